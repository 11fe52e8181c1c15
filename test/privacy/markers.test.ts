// Plants any marker in what an export should leave out, repeats it in every text of every kind of entry, and looks for it.
import { encodeRunFile } from '@main/publish/run-file/encode';
import { withoutHiddenSheets } from '@main/review/reading-notes';
import { redact } from '@main/publish/run-file/redact';
import { mapWording } from '@main/review/entry-wording';
import { type RunRecord, entriesOf } from '@shared/run/entries';
import type { Contents } from '@shared/run/file';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exported } from '../publish/paper/reading';
import { typicalRun } from '../publish/paper/runs';
import { PASSAGES, addEntry, viewOf } from '../support/records';
import { bundleOf } from '../support/run-files';

function reviewedRun(): RunRecord {
  const record = typicalRun();
  const { revision, conclusions } = viewOf(record);
  const [by, note, text] = [{ author: 'Audit', revision: revision! }, conclusions[0]!.id, 'Words.'];
  addEntry(record, { kind: 'amendment', ...by, note, replaces: [note], text });
  addEntry(record, { kind: 'ruling', ...by, dimension: 'processor', decision: 'overruled', reason: text });
  addEntry(record, { kind: 'paper_text', ...by, subject: { type: 'crux', id: 'liquidity' }, text });
  addEntry(record, { kind: 'outcome', author: 'Audit', dimension: 'capital', result: 'no', note: text });
  // Repeats and variants are more of the same.
  const entries = record.entries.filter(
    (entry) => entry.kind !== 'call' || entry.task.kind === 'pass' || (entry.task.repeat === 0 && !entry.task.variant),
  );
  return { ...record, entries };
}

const RUN = reviewedRun();

const word = fc.stringMatching(/^[qxzж][aeiouéø][qxzk]{2}[aeiou][a-z]{0,4}$/);
const name = word.map((letters) => letters[0]!.toUpperCase() + letters.slice(1));
const marker = fc.oneof(
  name,
  fc.array(name, { minLength: 2, maxLength: 3 }).map((words) => words.join(' ')),
  fc.stringMatching(/^([A-Z]{2})?7\d{6,9}([ /.-]8\d{5})?$/),
  fc.array(word, { minLength: 6, maxLength: 8 }).map((words) => words.join(' ')),
);
/** Where the marker stands in the passage. */
const place = fc.constantFrom<(secret: string) => object>(
  (secret) => ({ text: `The loan to ${secret} is in default.` }),
  (secret) => ({ text: `${secret}: see above.` }),
  (secret) => ({ form: 'table', text: `Borrower | State\n${secret} | default` }),
  (secret) => ({ text: 'It is in default.', where: `annual-report.pdf, ${secret}` }),
);
/** How somebody repeats it. */
const retelling = fc.constantFrom<(text: string, secret: string) => string>(
  (text, secret) => `${text} ${secret}`,
  (text, secret) => `(${secret}’s) ${text}`,
  (text, secret) => `${text}\n“${secret.toUpperCase()}”.`,
  (_, secret) => secret,
);

function withPassage(changes: object, hiddenSheet: string): RunRecord {
  const record = structuredClone(RUN);
  record.passages.push({ ...PASSAGES[3]!, id: 'p5', index: 2, page: null, where: 'annual-report.pdf', ...changes });
  record.inputs.documents[0]!.warnings.push(`Hidden sheets were left out: Loans and ${hiddenSheet}.`);
  return record;
}

async function runFileText(record: RunRecord, contents: Contents): Promise<string> {
  return strFromU8(await encodeRunFile({ bundle: bundleOf(redact(record, contents)) }));
}

/** No part of it may be left either. */
function tracesOf(secret: string, text: string): string[] {
  const lower = text.replace(/[\da-f]{64}|[\da-f-]{36}|\d\.\d{10,}/g, '').toLowerCase();
  return secret.split(/[ /.-]/).filter((part) => lower.includes(part.toLowerCase()));
}

test('a file of what was cited holds nothing of a passage that was not, whoever repeated it and where', async () => {
  const isTheSources = (text: string) => PASSAGES.some((each) => [each.text, each.where].includes(text));
  await fc.assert(
    fc.asyncProperty(marker, place, retelling, async (secret, placed, retold) => {
      const record = withPassage(placed(secret), secret);
      for (const call of entriesOf(record, 'call')) call.shown.push('p5');
      record.entries = record.entries.map((entry) =>
        mapWording(entry, (text) => (isTheSources(text) ? text : retold(text, secret))),
      );
      expect(tracesOf(secret, JSON.stringify(record.entries))).not.toEqual([]);
      expect(tracesOf(secret, await runFileText(record, 'cited'))).toEqual([]);
    }),
    { seed: 16, numRuns: 30 },
  );
});

test('no format names a hidden sheet, or holds a passage that nobody was shown', async () => {
  await fc.assert(
    fc.asyncProperty(marker, place, async (secret, placed) => {
      const record = withPassage(placed(secret), secret);
      const run = viewOf(record, 'partial');
      expect(tracesOf(secret, JSON.stringify(run))).not.toEqual([]);
      const texts = [await runFileText(record, 'shown')];
      // A PDF is the HTML, printed.
      for (const format of ['html', 'csv', 'docx', 'xlsx'] as const) {
        const bytes = await exported(format, withoutHiddenSheets(run));
        const parts = format.endsWith('x') ? Object.values(unzipSync(bytes)) : [bytes];
        texts.push(...parts.map((part) => strFromU8(part)));
      }
      expect(tracesOf(secret, texts.join())).toEqual([]);
    }),
    { seed: 16, numRuns: 4 },
  );
});
