// Copies of one run that each left other things out.
import { mergeRecords } from '@main/publish/run-file/merge';
import { redact } from '@main/publish/run-file/redact';
import {
  UNKNOWN,
  closedUp,
  contentOf,
  mapWording,
  outlineOf,
  spreadOut,
  wordingByPath,
} from '@main/review/entry-wording';
import { hashJson } from '@main/system/hash';
import { type Entry, type RunRecord, entrySchema } from '@shared/run/entries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { PASSAGES, addNote, recordOf, viewOf } from '../support/records';

const whole = recordOf({
  liquidity: { ME: 42, LS: 75, FC: { score: 82, assumptions: [`Since ${PASSAGES[2]!.text}`] } },
});
addNote(whole, 'Analyst', { type: 'estimate', dimension: 'liquidity', score: 30, text: 'I typed [left out] myself.' });
addNote(whole, 'Audit', { type: 'decision', text: `Remember: ${PASSAGES[2]!.text}` });

/** Leaves out any stretches of any texts, as no rule of the app would. */
function withGaps(entry: Entry, draws: number[]): Entry {
  let next = 0;
  const draw = (below: number) => draws[next++ % draws.length]! % (below + 1);
  const blanked = closedUp(
    mapWording(entry, (text) => {
      const start = draw(text.length);
      const length = draw(2) === 0 ? 0 : draw(text.length - start);
      return text.slice(0, start) + UNKNOWN.repeat(length) + text.slice(start + length);
    }),
  );
  return blanked.gaps ? { ...blanked, redacted_from: hashJson(entry) } : entry;
}

const copy = fc
  .tuple(
    fc.constantFrom('documents' as const, 'shown' as const, 'cited' as const),
    fc.array(fc.nat(), { minLength: 3, maxLength: 9 }),
  )
  .map(([contents, draws]) =>
    redact({ ...whole, entries: whole.entries.map((entry) => withGaps(entry, draws)) }, contents),
  );

const merged = (copies: RunRecord[]) => copies.reduce(mergeRecords);
const lettersOf = (entry: Entry) => [...wordingByPath(spreadOut(entry)!).values()].join('\n').split('');

test('merges of any redactions, in any order, agree, change no value, and lose no letter', async () => {
  const inTwoOrders = fc
    .array(copy, { minLength: 2, maxLength: 4 })
    .chain((copies) =>
      fc.tuple(fc.constant(copies), fc.shuffledSubarray([...copies, ...copies], { minLength: 2 * copies.length })),
    );
  await fc.assert(
    fc.property(inTwoOrders, ([copies, shuffled]) => {
      const result = merged(copies);
      expect(merged(shuffled)).toEqual(result);
      expect(result.entries.map(outlineOf)).toEqual(whole.entries.map(outlineOf));
      for (const [index, entry] of result.entries.entries()) {
        const had = copies.map(({ entries }) => lettersOf(entries[index]!));
        const expected = lettersOf(whole.entries[index]!).map((letter, at) =>
          had.some((each) => each[at] === letter) ? letter : UNKNOWN,
        );
        expect(lettersOf(entry).join('')).toBe(expected.join(''));
      }
      expect(merged([result, whole])).toEqual(whole);
    }),
    { seed: 16, numRuns: 60 },
  );
});

const cited = redact(whole, 'cited');
const fromFirstRelease = { ...cited, entries: cited.entries.map(({ gaps: _gaps, ...entry }) => entry) };

test.each([
  ['a score', '"score":82', '"score":100'],
  ['a word beside a gap', 'Remember:', 'Forget it:'],
  [
    'a verdict',
    '"verified":true,"reanchored_from":null,"where":"annual-report.pdf, page 84","page":84',
    '"verified":false,"reanchored_from":null,"where":"annual-report.pdf, page 84","page":84',
  ],
])('a copy with gaps cannot alter %s', (_, from, to) => {
  for (const honest of [cited, fromFirstRelease]) {
    const forged: RunRecord = {
      ...honest,
      entries: honest.entries.map((entry) =>
        entry.redacted_from ? JSON.parse(JSON.stringify(entry).replace(from, to)) : entry,
      ),
    };
    expect(forged).not.toEqual(honest);
    for (const other of [cited, fromFirstRelease, whole])
      for (const pair of [
        [other, forged],
        [forged, other],
      ])
        expect(() => merged(pair)).toThrow(/under one id/);
  }
});

test('a copy from the first release, which noted no lengths, is still filled in', () => {
  expect(viewOf(fromFirstRelease).conclusions[0]!.text).toBe('Remember: [left out].');
  expect([merged([fromFirstRelease, cited]), merged([fromFirstRelease, whole])]).toEqual([cited, whole]);
});

test('gaps that were filled with other words are caught by the entry’s hash', () => {
  const note = whole.entries.at(-1)!;
  const half = (text: string): RunRecord => ({
    ...whole,
    entries: [{ ...closedUp(mapWording(note, () => text)), redacted_from: hashJson(note) }],
  });
  const text = [...wordingByPath(note).values()][0]!;
  const first = half(UNKNOWN.repeat(8) + text.slice(8));
  const second = (start: string) => half(start + UNKNOWN.repeat(text.length - 8));
  expect(merged([first, second('Remember')]).entries).toEqual([contentOf(note)]);
  expect(() => merged([first, second('Ignoring')])).toThrow(/under one id/);
});

test('no word from a fixed list in an entry’s schema counts as wording', () => {
  const wording: string[] = [];
  const visit = (schema: unknown, key: string): void => {
    if (typeof schema !== 'object' || schema === null) return;
    const {
      properties = {},
      enum: choices = [],
      const: only,
      ...rest
    } = schema as { properties?: object; enum?: unknown[]; const?: unknown };
    for (const word of [...choices, only].filter((each) => typeof each === 'string'))
      if (wordingByPath({ [key]: word } as unknown as Entry).size > 0) wording.push(`${key}: ${word}`);
    for (const [name, inner] of Object.entries(properties)) visit(inner, name);
    for (const inner of Object.values(rest)) visit(inner, key);
  };
  visit(z.toJSONSchema(entrySchema, { io: 'input' }), '');
  expect(wording).toEqual([]);
});
