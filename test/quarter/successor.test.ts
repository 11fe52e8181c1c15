import type { Figure } from '@shared/case';
import type { Excerpt } from '@shared/document';
import { proposeFigures, proposeMarks } from '@shared/quarter/successor';
import { expect, test } from 'vitest';

function document(name: string, ...texts: string[]) {
  const excerpts = texts.map((text): Excerpt => ({
    place: 'Capital',
    page: null,
    form: text.includes(' | ') ? 'table' : 'prose',
    text,
  }));
  return { info: { name, hash: name }, excerpts };
}

const CAPITAL: Figure = { id: 'tier1', name: 'Capital', value: 840, unit: 'EUR million', source: { document: 'old' } };
const TABLE = '€m | Q2 2026 | Q1 2026\nTier 2 capital | 120 | 110\nTier 1 capital | 840 | 800';

test.each([
  [
    'the newest column first',
    TABLE,
    '€m | Q3 2026 | Q2 2026\nTier 2 capital | 130 | 120\nTier 1 capital | 790 | 840',
    790,
  ],
  [
    'a column added at the end',
    '€m | Q1 2026 | Q2 2026\nTier 1 capital | 800 | 840',
    '€m | Q1 2026 | Q2 2026 | Q3 2026\nTier 1 capital | 800 | 840 | 790',
    790,
  ],
  [
    'rows that are named by their dates',
    '€m | Capital\nDecember 31, 2025 | 800\nProfit | 40\nMarch 31, 2026 | 840',
    '€m | Capital\nDecember 31, 2025 | 800\nProfit | 30\nDividend | (40)\nJune 30, 2026 | 790',
    790,
  ],
  [
    'a dated row added at the end',
    '€m | Capital\nBalance at 31 December 2025 | 800\nBalance at 31 March 2026 | 840',
    '€m | Capital\nBalance at 31 December 2025 | 800\nBalance at 31 March 2026 | 840\nBalance at 30 June 2026 | 790',
    790,
  ],
  ['another scale', TABLE, '€bn | Q3 2026 | Q2 2026\nTier 1 capital | 0.79 | 0.84', 790],
  ['a profit that became a loss', '€m | 2025\nResult | 840', '€m | 2026\nResult | (35)', -35],
  ['a loss kept as its size', '€m | 2025\nImpairments | (840)', '€m | 2026\nImpairments | (900)', 900],
  [
    'a sentence',
    'Capital was EUR 840 million, against a need of EUR 500 million.',
    'Costs were EUR 9 million. Capital was EUR 790 million, against a need of EUR 510 million.',
    790,
  ],
  ['a row that is gone', TABLE, '€m | Q3 2026\nDeposits | 840', undefined],
])('a figure is followed through %s', (_name, old, next, value) => {
  const [proposal] = proposeFigures([CAPITAL], document('old', old), document('new', next));
  expect(proposal!.candidates[0]?.figure.value).toBe(value);
});

test('a pin follows its words to another place, and one whose words are gone is not guessed', () => {
  const old = document(
    'old',
    'The repo line of EUR 2 billion can be withdrawn at a day’s notice.',
    'The branch in Leeds has closed.',
  );
  const next = document(
    'new',
    'We thank our staff.',
    'Costs fell.',
    'The repo line of EUR 3 billion can be withdrawn at a day’s notice.',
  );
  const marks = [0, 1].map((index) => ({ document: 'old', index, mark: { kind: 'pin' as const, agents: null } }));
  expect(proposeMarks(marks, old, next).map(({ now }) => now?.index)).toEqual([2, undefined]);
});
