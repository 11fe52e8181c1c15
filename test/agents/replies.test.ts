import { oddsOf } from '@main/models/agent-process/odds';
import { surest } from '@main/models/requests/step';
import { unsourcedFigures } from '@main/plan/one-reply/unsourced';
import { expect, test } from 'vitest';

test('odds are read at the last field, wherever the tokens happen to break', () => {
  const token = (text: string, odds = {}) => ({
    token: text,
    logprob: 0,
    top_logprobs: Object.entries(odds).map(([other, chance]) => ({ token: other, logprob: Math.log(chance) })),
  });
  const start = token('{"so":"no","answer":');
  expect(
    oddsOf([start, token('"y', { '"y': 0.3, '"Yes': 0.3, '"no': 0.2, '"nothing': 0.1 }), token('es"}')], ['yes', 'no']),
  ).toEqual({ yes: 0.75, no: 0.25 });
  expect(oddsOf([start, token('"yes"}', { '"yes"}': 0.1, '"maybe': 0.9 })], ['yes', 'no'])).toBeUndefined();
  expect(oddsOf([], ['yes', 'no'])).toBeUndefined();
});

test('a figure is unsourced unless a source has it, in whatever scale', () => {
  expect(unsourcedFigures(['CET1 falls 3.5 points on a loss of 1.9 billion.'], ['A loss of 1,900 million.'])).toEqual({
    unsourced: ['3.5'],
  });
});

test('a number that a source spells out is the source of its digits', () => {
  const source = 'Twenty-five firms, eighteen people, sixty days and three sites.';
  expect(unsourcedFigures(['25 firms, 18 people, 60 days, 3 sites, 20 or 5 or 8 more.'], [source])).toEqual({
    unsourced: ['20', '5', '8'],
  });
});

test('a spelled number is no source for the same digit in another scale', () => {
  const prose = 'It loses $1 billion, 3,000 staff, 3 sites and $2 million.';
  expect(unsourcedFigures([prose], ['One day, three sites and two million dollars.']).unsourced).toEqual([
    '1',
    '3,000',
  ]);
});

test('a reading is the likeliest answer, and none when that is less likely than not', () => {
  expect(surest('no', { yes: 0.6, no: 0.3, unknown: 0.1 })).toBe('yes');
  expect(surest('no', { yes: 0.43, no: 0.39, unknown: 0.18 })).toBe('unknown');
  expect(surest('no', undefined)).toBe('no');
});
