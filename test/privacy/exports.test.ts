// Plants a marker in everything that an export should leave out, and looks for each in every format.
import { readFileSync } from 'node:fs';
import { decodeRunFile } from '@main/publish/run-file/decode';
import { writeDraft } from '@main/store/preferences';
import { strFromU8, unzipSync } from 'fflate';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { CASE, Laptop, THREE_AGENTS, databaseOf } from '../support/app';
import { makeXlsx } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { assessment, firstWords, passReply } from '../support/stand-in';

const CITED = 'Collateral of nine billion is placed with the central bank';
const REPORT = `# Funding\n\n${CITED}.

# Vexmoor affair\n\nLiquidity spreads and deposits: the quibbleworth canteen contract went quietly to a cousin.

# Borrowers\n\nSovereign exposure is held for Zorblax under account 447122091 at present.`;

/** In passages that agents were shown and did not cite. */
const UNCITED = ['Vexmoor', 'quibbleworth', 'Zorblax', '447122091'];
/** In nothing that any agent was shown. */
const NEVER = ['Nightjar', 'Snarkfield', 'Grumbold', 'sk-ant-Wibble', '127.0.0.1', 'PRIVATE KEY'];

async function textOf(file: string): Promise<string> {
  const bytes = new Uint8Array(readFileSync(file));
  if (file.endsWith('.pdf')) return (await extractText(bytes, { mergePages: true })).text;
  return /\.(docx|xlsx)$/.test(file)
    ? Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join()
    : strFromU8(bytes);
}

function found(text: string, markers: string[]): string[] {
  return markers.filter((marker) => text.toLowerCase().includes(marker.toLowerCase()));
}

test('no format holds what it should leave out, and a run file holds the passages that its preview listed', async () => {
  const ollama = await standInOllama((call) => {
    const holding = (words: string) => call.passages.filter(({ text }) => text.includes(words));
    const canteen = holding('quibbleworth').map(firstWords);
    if (call.who === 'scanner') return passReply(call, { evidence: canteen });
    if (call.isPass) return undefined;
    const evidence = holding(CITED).map(({ id }) => ({ passage: id, quote: CITED }));
    return assessment(call, undefined, {
      evidence,
      assumptions: ['Zorblax (447122091) will pay.'],
      depends_on: ['Zorblax'],
    });
  });
  const laptop = new Laptop({ ANTHROPIC_API_KEY: 'sk-ant-Wibble' });
  const book = makeXlsx([
    {
      name: 'Loans',
      rows: [
        ['Desk', 'Limit'],
        ['Rates', 40],
      ],
    },
    { name: 'Project Nightjar', state: 'hidden', rows: [['Snarkfield', 1]] },
  ]);
  const run = await laptop.json(
    'run',
    laptop.writeCase({}, { 'report.md': REPORT, 'book.xlsx': book }),
    ...ollama.flags,
    ...THREE_AGENTS,
  );
  writeDraft(databaseOf(laptop), { key: 'note', entity: null, run: run.id, text: 'Grumbold' });
  await laptop.json('annotate', run.id, 'liquidity', '--author', 'Analyst', '--text', 'Ask Zorblax first.');
  // The markers really are in the run, and the Scanner really did quote what no agent cited.
  expect(found(JSON.stringify(run), [...UNCITED, 'Nightjar'])).toEqual([...UNCITED, 'Nightjar']);

  const exported = async (name: string, ...flags: string[]) => {
    await laptop.json('export', run.id, '--out', name, ...flags);
    return textOf(laptop.path(name));
  };
  const [cited, ...others] = await Promise.all([
    exported('cited.dissensus', '--contents', 'cited'),
    ...['dissensus', 'pdf', 'docx', 'html', 'xlsx', 'csv'].map((ending) => exported(`run.${ending}`)),
  ]);
  expect(found(cited, UNCITED)).toEqual([]);
  for (const text of [cited, ...others])
    expect(found(text, [...NEVER, laptop.folder, 'nine billion'])).toEqual(['nine billion']);

  const preview = await laptop.json('export', run.id, '--out', 'x.dissensus', '--contents', 'cited', '--dry-run');
  expect(JSON.parse(cited).record.passages.filter(({ text }) => text !== '')).toMatchObject(preview.passages);
  expect(preview.notes).toEqual([{ author: 'Analyst', text: 'Ask [left out] first.' }]);
  expect(await laptop.json('import', 'cited.dissensus')).toMatchObject({
    imported: { added: [] },
    documents: run.documents,
  });
  expect((await new Laptop().json('verify', laptop.path('cited.dissensus'))).origin.made_by).toHaveLength(1);
});

test('the records of a turn of steps give away nothing that was read and not cited', async () => {
  const ollama = await standInOllama(({ step, user }) =>
    step === 'read' ? { answer: user.includes(CITED) ? 'yes' : 'unknown' } : undefined,
  );
  const laptop = new Laptop();
  const links = [
    ['collateral', 'Is collateral placed with the central bank?'],
    ['canteen contract', 'Did the canteen contract go to a relative?'],
    ['sovereign exposure', 'Is sovereign exposure held for one borrower?'],
  ].map(([words, ask], at) => ({ id: `l${at}`, ask, words, holds_if: 'yes', usual: 0.5 }));
  const pathways = [{ agent: 'LS', name: 'Funding dries up', strength: 0.8, links }];
  const file = laptop.writeCase({ dimensions: [{ ...CASE.dimensions[0], pathways }] }, { 'report.md': REPORT });
  const { id } = await laptop.json('run', file, ...ollama.inSteps, '--agents', 'LS');
  const [cited = '', shown = ''] = await Promise.all(
    ['cited', 'shown'].map(async (contents) => {
      const written = await laptop.json('export', id, '--contents', contents, '--out', `${contents}.dissensus`);
      return textOf(written.file);
    }),
  );
  expect(found(shown, UNCITED)).toEqual(UNCITED);
  expect(found(cited, [...UNCITED, 'nine billion'])).toEqual(['nine billion']);
  expect(decodeRunFile(Buffer.from(cited)).inputs.id).toBe(id);
});
