// Nothing is destroyed, and nothing leaves, unless the user asked for it.
import { readFileSync } from 'node:fs';
import { describeExport, gatherRun } from '@main/publish/export-run';
import { saveCase } from '@main/store/cases';
import { saveEntity } from '@main/store/entities';
import { linkCase } from '@main/store/quarters';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { AT_ONCE, CASE, Laptop, THREE_AGENTS, databaseOf, filesHolding } from '../support/app';
import { standInOllama } from '../support/ollama';
import { recordOf } from '../support/records';
import { storeRun } from '../support/run-files';
import { passReply } from '../support/stand-in';
import { assertReplaceable } from '@main/system/own-files';
import { EXPORT_FORMATS } from '@shared/run/file';

test('a back-up replaces only a back-up, and none that holds more', async () => {
  const laptop = new Laptop();
  const id = storeRun(laptop.data);
  await laptop.json('backup', 'early.db');
  await laptop.json('conclude', id, 'decision', '--author', 'Board', '--text', 'Approved.');
  await laptop.json('backup', 'good.db');
  await laptop.json('backup', 'good.db');
  const good = readFileSync(laptop.path('good.db'));
  expect(await laptop.refusal('--data-dir', 'mistyped', 'backup', 'good.db')).toMatch(/holds 1 run that .* lacks/);
  expect(readFileSync(laptop.path('good.db')).equals(good)).toBe(true);
  await laptop.json('restore', 'early.db');
  expect(await laptop.refusal('backup', 'good.db')).toMatch(/holds 1 event/);
  await laptop.json('backup', 'good.db', '--replace');

  const notes = laptop.write('notes.docx', 'My own notes, which are longer than the header of a database.');
  expect(await laptop.refusal('backup', notes, '--replace')).toMatch(/is not a back-up/);
  expect(readFileSync(notes, 'utf8')).toMatch(/^My own notes/);
});

test('an export replaces an earlier export of its kind, and no other file', async () => {
  const laptop = new Laptop({ DISSENSUS_PASSPHRASE: 'x' });
  const id = storeRun(laptop.data);
  const theirs = zipSync({ 'docProps/core.xml': Buffer.from('<cp:lastModifiedBy>A person</cp:lastModifiedBy>') });
  for (const format of EXPORT_FORMATS) {
    const { file } = await laptop.json('export', id, '--out', `own.${format}`);
    expect(() => assertReplaceable(file, format)).not.toThrow();
    for (const other of EXPORT_FORMATS.filter((each) => each !== format))
      expect(() => assertReplaceable(file, other)).toThrow(/exists, and is not/);
  }
  const file = laptop.write('theirs.docx', theirs);
  expect(await laptop.refusal('export', id, '--out', file)).toMatch(/exists, and is not an unedited paper/);
  expect(readFileSync(file).equals(theirs)).toBe(true);
  expect(await laptop.refusal('export', id, '--out', 'new.dissensus', '--encrypt')).toMatch(/at least 8 characters/);
});

function stringsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsOf) : [];
}

test('a later run holds no word of the earlier one’s documents or brief, and its preview has every text that leaves', async () => {
  const ollama = await standInOllama((call) =>
    call.who === 'synthesis' && call.user.includes('MARK-')
      ? passReply(call, { crux: 'MARK-document says so.' })
      : undefined,
  );
  const laptop = new Laptop();
  const flags = [...ollama.flags, ...AT_ONCE, ...THREE_AGENTS];
  const scenario = (brief: string) => ({ scenario: { ...CASE.scenario, brief } });
  const earlier = await laptop.json(
    'run',
    laptop.writeCase(scenario('MARK-brief: spreads widen.'), {
      'report.md': 'MARK-document: sovereign bonds are 61% of the buffer.',
    }),
    ...flags,
  );
  expect(JSON.stringify(earlier.map[0].synthesis)).toContain('MARK-document');
  const later = await laptop.json(
    'run',
    laptop.writeCase(scenario('Deposits leave within a week.')),
    '--after',
    earlier.id,
    ...flags,
  );

  for (const contents of ['cited', 'shown', 'documents']) {
    const options = ['export', later.id, '--out', `${contents}.dissensus`, '--contents', contents];
    const [preview] = await Promise.all([laptop.json(...options, '--dry-run'), laptop.json(...options)]);
    const text = readFileSync(laptop.path(`${contents}.dissensus`), 'utf8');
    expect(text).not.toContain('MARK-');
    const shown = new Set(stringsOf(preview));
    expect(stringsOf(JSON.parse(text)).filter((each) => /\s/.test(each) && !shown.has(each))).toEqual([]);
  }
  expect((await laptop.try('export', earlier.id, '--out', 'a.dissensus', '--dry-run')).stdout).toContain(
    'sovereign bonds are 61%',
  );

  expect((await laptop.json('delete', earlier.id)).later_runs).toMatchObject([{ id: later.id }]);
  expect(filesHolding(laptop.data, 'MARK-')).toEqual([]);
});

test('a run of an earlier release that froze such words shows them in its preview, and cannot leave as cited only', () => {
  const laptop = new Laptop();
  const previous = {
    run: crypto.randomUUID(),
    created_at: '2026-01-01T00:00:00.000Z',
    as_of: null,
    classification: 'Secret',
    changes: { headroom: [], key_figures: [], register: [], scenario: [] },
    method_changed: false,
    kept_figures: [],
    dimensions: [
      {
        id: 'liquidity',
        statement: 'It fails.',
        range: null,
        open_dispute: { name: 'Liquidity', crux: 'An old quotation.' },
      },
    ],
    actions: [],
    indicators: [],
  };
  const id = storeRun(laptop.data, recordOf({ liquidity: { ME: 42 } }, { inputs: { rules: 4, previous } }));
  const db = databaseOf(laptop);
  expect(describeExport(gatherRun(db, id, 'shown')).other_texts.map(({ text }) => text)).toContain('An old quotation.');
  expect(() => gatherRun(db, id, 'cited')).toThrow(/words of the run before/);
});

test('a run that a case was rolled forward from is deleted only on purpose', async () => {
  const laptop = new Laptop();
  const id = storeRun(laptop.data);
  const db = databaseOf(laptop);
  linkCase(db, saveCase(db, saveEntity(db, CASE.entity), CASE), { run: id, kept: [] });
  expect(await laptop.refusal('delete', id)).toMatch(
    /“Sovereign spread shock” was rolled forward from it.*“Confidential”/,
  );
  expect((await laptop.json('delete', id, '--force')).cases).toEqual([CASE.title]);
});
