import { readFileSync, readdirSync, truncateSync } from 'node:fs';
import { decodeRunFile } from '@main/publish/run-file/decode';
import { redact } from '@main/publish/run-file/redact';
import { runFileSchema } from '@shared/run/file';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Laptop, THREE_AGENTS, databaseOf, filesHolding } from '../support/app';
import { standInOllama } from '../support/ollama';
import { addNote, recordOf, viewOf } from '../support/records';
import { resealed, runFileOf } from '../support/run-files';
import { assessment } from '../support/stand-in';

const record = recordOf({ liquidity: { ME: 42, LS: 75, FC: 78 } });
const text = String(await runFileOf(record));

test('the published JSON Schema is the one that imports use', async () => {
  await expect(
    `${JSON.stringify(z.toJSONSchema(runFileSchema, { io: 'input', reused: 'ref' }), null, 1)}\n`,
  ).toMatchFileSnapshot('../../docs/run-file.schema.json');
});

test('a file that mail or an editor re-saved still verifies', () => {
  for (const saved of [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), JSON.stringify(JSON.parse(text))])
    expect(decodeRunFile(Buffer.from(saved))).toMatchObject(record);
});

test.each<[string, () => string | Buffer, RegExp]>([
  ['an edited reply', () => text.replaceAll('"score": 42', '"score": 70'), /event 1 does not match its hash/],
  ['an edited passage', () => text.replace('€9.1bn', '€1.9bn'), /record does not match its hash/],
  ['a cut file', () => text.slice(0, 5000), /cut short/],
  ['a newer format', () => text.replace(/"format": \d/, '"format": 99'), /newer Dissensus \(format 99\)/],
  [
    'a forged map',
    () => resealed(JSON.parse(text.replace('"category": "contested"', '"category": "consensus"'))),
    /map does not follow/,
  ],
  [
    'a path for an id',
    () => resealed(JSON.parse(text.replaceAll(record.inputs.id, '../../outside'))),
    /id Invalid UUID/,
  ],
  ['another kind of file', () => '%PDF-1.7', /not a Dissensus run file/],
])('%s is refused with that cause', (_, content, cause) => {
  expect(() => decodeRunFile(Buffer.from(content()))).toThrow(cause);
});

test('a file cannot grant consent, set a host, install a prompt or make a call; one past the limit is refused', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const forged = JSON.parse(text);
  const wishes = { hosts: { ollama: ollama.host, anthropic: null }, consents: ['Anthropic'], allowRemote: true };
  for (const part of [forged, forged.record, forged.record.inputs, forged.record.inputs.settings])
    Object.assign(part, wishes);
  const { id } = await laptop.json('import', laptop.write('forged.dissensus', resealed(forged)));

  expect(await laptop.refusal('resume', id, '--repeats', '2', '--allow-remote')).toMatch(/was imported/);
  expect(ollama.requests).toEqual([]);
  const db = databaseOf(laptop);
  for (const table of ['consents', 'settings', 'agents'])
    expect(db.prepare(`SELECT * FROM ${table}`).all()).toEqual([]);
  expect(readdirSync(laptop.folder).toSorted()).toEqual(['data', 'forged.dissensus']);

  truncateSync(laptop.path('forged.dissensus'), 301 * 1024 ** 2);
  expect(await laptop.refusal('import', 'forged.dissensus')).toMatch(/limit is 300 MB/);
});

test.each([
  [
    'table',
    'Borrower | Amount | State\nAcme Ltd | 4,200 | default',
    'See Acme Ltd, 4,200, default.',
    'See [left out].',
  ],
  [
    'prose',
    'We hold account 4471-2209 for Zorblax, in default.',
    'Ask Zorblax about 4471-2209.',
    'Ask [left out] about [left out].',
  ],
  ['prose', 'The river is blue, says Blue River.', 'A blue river for Blue River.', 'A blue river for [left out].'],
  ['prose', '该银行的流动性缓冲严重不足。', '注意：流动性缓冲严重不足', '注意：[left out]'],
] as const)('a copy of a %s passage that is left out is blanked', (form, source, copy, blanked) => {
  const own = structuredClone(record);
  Object.assign(own.passages[2]!, { form, text: source });
  addNote(own, 'Analyst', { type: 'decision', text: copy });
  expect(viewOf(redact(own, 'cited')).conclusions[0]!.text).toBe(blanked);
});

test('so is a copy of its heading', () => {
  const own = structuredClone(record);
  own.passages[2]!.where = 'annual-report.pdf, page 12, Talks to sell the bank';
  addNote(own, 'Analyst', { type: 'decision', text: 'Mind the talks to sell the bank.' });
  expect(viewOf(redact(own, 'cited')).conclusions[0]!.text).toBe('Mind the [left out].');
});

test('a cancelled run is still cancelled on another laptop', async () => {
  const laptop = new Laptop();
  const file = await runFileOf({ ...record, entries: record.entries.slice(0, 1) }, 'cancelled');
  const run = await laptop.json('import', laptop.write('run.dissensus', file));
  expect([run.status, run.caveats[0]]).toEqual(['cancelled', 'The run was cancelled before it finished.']);
});

test('what an export leaves out is really absent, and the file still verifies and merges', async () => {
  const [CITED, SHOWN] = [
    'Collateral of nine billion is placed with the central bank',
    'The canteen contract was quietly given to a cousin',
  ];
  const ollama = await standInOllama((call) => {
    const evidence = [{ passage: 'p3', quote: CITED }];
    return call.isPass
      ? undefined
      : assessment(call, undefined, { evidence, assumptions: [`It is true that ${SHOWN}.`] });
  });
  const [analyst, reviewer] = [new Laptop(), new Laptop({ DISSENSUS_PASSPHRASE: 'wrong horse' })];
  const report = `# Funding\n\n${CITED}.\n\n# Canteen scandal\n\n${SHOWN}.`;
  const run = await analyst.json(
    'run',
    analyst.writeCase({}, { 'report.md': report }),
    ...ollama.flags,
    ...THREE_AGENTS,
  );
  const exported = async (contents: string) => {
    await analyst.json('export', run.id, '--contents', contents, '--out', `${contents}.dissensus`);
    return readFileSync(analyst.path(`${contents}.dissensus`), 'utf8');
  };

  const [cited, whole] = [await exported('cited'), await exported('documents')];
  expect(cited).toContain(CITED);
  expect(cited).not.toMatch(/canteen|cousin/i);
  expect(whole).toContain(Buffer.from(report).toString('base64'));
  for (const place of [analyst.folder, '127.0.0.1']) expect(whole).not.toContain(place);

  const partial = await reviewer.json('import', analyst.path('cited.dissensus'));
  expect(partial.map[0]).toMatchObject({ category: 'contested', spread: 36 });
  expect(filesHolding(reviewer.data, 'cousin')).toEqual([]);
  await reviewer.json('annotate', run.id, 'liquidity', '--author', 'Treasury', '--text', 'Too high.');
  await reviewer.json('export', run.id, '--out', 'back.dissensus');
  expect(await analyst.json('import', reviewer.path('back.dissensus'))).toMatchObject({
    imported: { added: ['1 note by Treasury'] },
    map: run.map,
  });

  analyst.env.DISSENSUS_PASSPHRASE = 'correct horse';
  await analyst.json('export', run.id, '--contents', 'documents', '--encrypt', '--out', 'sealed.dissensus');
  expect(readFileSync(analyst.path('sealed.dissensus')).includes('Example Bank')).toBe(false);
  expect(await reviewer.refusal('import', analyst.path('sealed.dissensus'))).toMatch(/passphrase is wrong/);
  reviewer.env.DISSENSUS_PASSPHRASE = 'correct horse';
  expect((await reviewer.json('import', analyst.path('sealed.dissensus'))).map).toEqual(run.map);
});
