import { runText } from '@main/cli/run-text';
import { paperOf } from '@main/publish/paper/content/paper';
import type { RunRecord } from '@shared/run/entries';
import { expect, test } from 'vitest';
import { addEntry, addNote, recordOf, viewOf } from '../support/records';
import { linesOf } from './paper/reading';

const fresh = () => recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } });

function amend(record: RunRecord, note: string, author: string, text: string, saw?: string): void {
  addEntry(record, { kind: 'amendment', author, revision: null, note, replaces: [note], text, saw });
}

function printed(record: RunRecord) {
  const run = viewOf(record);
  return { terminal: runText(run, false).join('\n'), front: linesOf(paperOf(run).parts.slice(0, 2).flat()).join('\n') };
}

test.each([
  { type: 'recommendation' },
  { type: 'dissent' },
  { type: 'action', owner: 'Treasury', due: '2027-03-31' },
  { type: 'comment', dimension: 'liquidity' },
] as const)('both conflicting edits of a $type are printed, each under its editor’s name', (content) => {
  const record = fresh();
  const note = addNote(record, 'Analyst', { ...content, text: 'Enlarge it.' });
  amend(record, note, 'Audit', 'Halve it.');
  amend(record, note, 'Finance', 'Leave it.');
  const { terminal, front } = printed(record);
  // The paper leaves comments to its annex.
  for (const text of content.type === 'comment' ? [terminal] : [terminal, front])
    expect(text).toMatch(
      /Enlarge it\..*\s+Edited by Audit, in conflict: Halve it\.\s+Edited by Finance, in conflict: Leave it\./,
    );
});

test('a reviewer’s recommendation stands after the analyst’s, and only one’s own displaces one’s own', () => {
  const record = fresh();
  addNote(record, 'Analyst', { type: 'recommendation', text: 'A first thought.' });
  addNote(record, 'Audit', { type: 'recommendation', text: 'Do nothing.' });
  addNote(record, 'Analyst', { type: 'recommendation', text: 'Enlarge it.' });
  expect(printed(record).front.match(/^Recommendation: .*?\(\w+/gm)).toEqual([
    'Recommendation: Enlarge it. (Analyst',
    'Recommendation: Do nothing. (Audit',
  ]);
});

test('a blind estimate stays beside the latest', () => {
  const record = fresh();
  for (const score of [20, 50, 60])
    addNote(record, 'Audit', { type: 'estimate', dimension: 'liquidity', score, blind: score === 20, text: 'Mine.' });
  expect(viewOf(record).map[0]!.review.estimates.map(({ score }) => score)).toEqual([20, 60]);
  expect(printed(record).front).toMatch(/estimates 20 \(blind\)[^]*estimates 60/);
});

test('an edit made around a gap comes home with the author’s words in it', () => {
  const record = fresh();
  const note = addNote(record, 'Analyst', { type: 'decision', text: 'Call Acme Ltd about 4471 today.' });
  amend(record, note, 'Audit', 'Write to [left out] about [left out].', 'Call [left out] about [left out] today.');
  expect(viewOf(record).conclusions).toMatchObject([{ text: 'Write to Acme Ltd about 4471.', text_by: 'Audit' }]);
  expect(JSON.stringify(printed(record))).not.toContain('left out');
});
