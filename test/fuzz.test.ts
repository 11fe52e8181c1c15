// Each parser that we wrote gives a result or a clear error, whatever it is fed.
import { InvalidReply } from '@main/models/requests/reply-format';
import { assessmentFormat } from '@main/plan/one-reply/reply';
import { parseAgentFile, readPrompt } from '@main/plan/roster';
import { parseCaseFile } from '@main/plan/cases/case-file';
import { parseHistory } from '@main/score/estimate/history-file';
import { decodeRunFile } from '@main/publish/run-file/decode';
import { Refusal } from '@shared/errors';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { CASE, ROOT } from './support/app';
import { PASSAGES, addNote, recordOf } from './support/records';
import { resealed, runFileOf } from './support/run-files';
import { type Call, assessment } from './support/stand-in';

const RUNS = { seed: 7, numRuns: 1000 };
const TRAPS = [
  '\0',
  '\r',
  '\n',
  '"',
  ': ',
  '- ',
  '&a ',
  '*a',
  '!!binary ',
  '<<: ',
  '? ',
  '---\n',
  '__proto__',
  '1e999',
  '\ud800',
  ';',
  ',',
  '\t',
  '['.repeat(3000),
  '{"a":'.repeat(2000),
  '9'.repeat(400),
];

function damagedText(text: string) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(20),
    fc.oneof(fc.constantFrom(...TRAPS), fc.string({ unit: 'binary' })),
  );
  return fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .array(edit, { minLength: 1, maxLength: 4 })
        .map((edits) => edits.reduce((was, [at, cut, added]) => was.slice(0, at) + added + was.slice(at + cut), text)),
    },
    fc.nat(text.length).map((length) => text.slice(0, length)),
    fc.json(),
  );
}

/** The same JSON with one value replaced, which gets past the syntax to the logic. */
function damagedValue(original: object) {
  const pathsOf = (value): string[][] =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((rest) => [key, ...rest])])
      : [];
  const replacement = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(0, -1, 2 ** 40, '', 'p9', 'constructor', null, []),
  );
  return fc.tuple(fc.constantFrom(...pathsOf(original)), replacement).map(([keys, value]) => {
    const copy = structuredClone(original);
    keys.slice(0, -1).reduce((parent, key) => parent[key], copy)[keys.at(-1)!] = value;
    return copy;
  });
}

async function survives<T>(inputs: fc.Arbitrary<T>, parse: (input: T) => unknown): Promise<void> {
  let refused = 0;
  await fc.assert(
    fc.property(inputs, (input) => {
      try {
        parse(input);
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof InvalidReply)) throw error;
        expect(error.message).toMatch(/\w+ \w+/);
        refused++;
      }
    }),
    RUNS,
  );
  expect(refused).toBeGreaterThan(RUNS.numRuns / 20);
}

test('case files', async () => {
  const texts = fc.oneof(
    damagedText(stringify(CASE)),
    damagedValue(CASE).map((value) => stringify(value)),
  );
  await survives(fc.oneof({ weight: 9, arbitrary: texts.map((text) => Buffer.from(text)) }, fc.uint8Array()), (bytes) =>
    parseCaseFile(bytes, '/cases'),
  );
});

test('replies', async () => {
  const reply = assessment({ who: 'FC', user: 'd1 (Liquidity)', passages: PASSAGES } as unknown as Call);
  await survives(
    fc.oneof(
      damagedText(JSON.stringify(reply)),
      damagedValue(reply).map((value) => JSON.stringify(value)),
    ),
    assessmentFormat(['d1'], 90, PASSAGES).read,
  );
});

test('agent files', async () => {
  await survives(damagedText(readPrompt(ROOT, 'agents/LS').slice(0, 1500)), parseAgentFile);
});

test('histories', async () => {
  const rows = [1, 2, 3].flatMap((n) =>
    ['a', 'b'].map((agent) => `q${n},2024-01-0${n},2024-02-1${n},${agent},${20 * n},${n % 2}`),
  );
  await survives(damagedText(['question,asked_on,resolved_on,agent,score,outcome', ...rows].join('\n')), (text) =>
    parseHistory(Buffer.from(text)),
  );
});

test('run files, damaged or forged with fresh hashes', async () => {
  const record = recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } });
  addNote(record, 'Analyst', { type: 'comment', dimension: 'liquidity', text: 'A note.' });
  const text = String(await runFileOf(record));
  const file = JSON.parse(text);
  const parts = { inputs: file.record.inputs, passages: file.record.passages, entries: record.entries };
  const forged = damagedValue(parts)
    .filter((each) => Array.isArray((each as typeof parts).entries))
    .map((each) => {
      const { entries, ...rest } = each as typeof parts;
      return resealed({ ...file, record: { ...file.record, ...rest, events: entries.map((entry) => ({ entry })) } });
    });
  await survives(
    fc.oneof(
      damagedText(text).map((damaged) => Buffer.from(damaged)),
      { weight: 4, arbitrary: forged },
    ),
    decodeRunFile,
  );
});
