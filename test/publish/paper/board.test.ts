// The paper as the built app prints and signs it.
import { readFileSync, statSync } from 'node:fs';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { AT_ONCE, Laptop, THREE_AGENTS } from '../../support/app';
import { standInOllama } from '../../support/ollama';
import { AGENT_NAMES, recordOf, viewOf } from '../../support/records';
import { exported, named, officeParts } from './reading';
import { crowdedRun, store } from './runs';
import { hashJson } from '@main/system/hash';

test.each([
  ['short texts', 'The bank is short of cash.'],
  ['long texts', 'WWW mmm the bank is a bank that has the risk of the bank. '.repeat(4)],
])('in the real PDF of a crowded run with %s, the annex starts on page three', async (_name, text) => {
  const laptop = new Laptop();
  await laptop.json('export', store(laptop, crowdedRun(12, text)), '--out', 'paper.pdf');
  const { text: pages } = await extractText(new Uint8Array(readFileSync(laptop.path('paper.pdf'))));
  expect(pages.findIndex((page) => page.includes('What is disputed'))).toBe(1);
  expect(pages.findIndex((page) => page.includes('Annex A: Caveats'))).toBe(2);
});

test('the real PDF has tags, bookmarks and links that work, even when its page is over 2 MB', async () => {
  const laptop = new Laptop();
  const mechanism = { name: 'A run', steps: ['<'.repeat(40_000)] };
  const liquidity = Object.fromEntries(Object.keys(AGENT_NAMES).map((agent) => [agent, { score: 10, mechanism }]));
  const id = store(laptop, recordOf({ liquidity }));
  await laptop.json('export', id, '--out', 'paper.html');
  expect(statSync(laptop.path('paper.html')).size).toBeGreaterThan(2 * 1024 ** 2);
  await laptop.json('export', id, '--out', 'paper.pdf');
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(laptop.path('paper.pdf'))));
  const contents = await pdf.getPage(3);
  expect(JSON.stringify(await contents.getStructTree())).toContain('"role":"H2"');
  expect(JSON.stringify(await pdf.getOutline())).toContain('Annex K');
  const last = (await contents.getAnnotations()).find(({ dest }) => dest === 'annex_since');
  expect(await pdf.getPageIndex((await pdf.getDestination(last.dest))![0])).toBe(pdf.numPages - 1);
});

test('in Excel a test is a formula over the inputs, and a name that looks like one stays text', async () => {
  const parts = officeParts(await exported('xlsx', viewOf(crowdedRun(1, '=1+1'))));
  expect(Object.values(parts).flatMap((part) => named(part, 'f').map(({ text }) => text))).toEqual([
    'Inputs!$C$2',
    '(Inputs!$C$2-Inputs!$C$3)',
    'Inputs!$C$2',
    '1000000000000',
    'ROUND(E2-G2,10)',
    'IF(H2<0,"breached","holds")',
  ]);
});

test('a signed version stays as it was through notes and repeats, travels in a run file, and cannot be altered', async () => {
  const [ollama, analyst, reader] = [await standInOllama(), new Laptop(), new Laptop()];
  const { id } = await analyst.json('run', analyst.writeCase(), ...ollama.flags, ...AT_ONCE, ...THREE_AGENTS);
  const paper = async (...flags: string[]): Promise<string> => {
    await analyst.json('export', id, '--out', 'paper.html', ...flags);
    return readFileSync(analyst.path('paper.html'), 'utf8');
  };
  await analyst.json('conclude', id, 'recommendation', '--author', 'Analyst', '--text', 'Enlarge the buffer.');
  const { version } = await analyst.json('sign-off', id, '--author', 'Head of Risk');
  expect(version).toMatchObject({ number: 1, signed_by: [{ author: 'Head of Risk' }] });
  const signed = await paper();
  expect(signed).toMatch(/Version 1, signed off by Head of Risk on \d+ \w+ 20\d\d/);

  await analyst.json('conclude', id, 'dissent', '--author', 'Finance', '--text', 'It costs too much.');
  expect((await analyst.json('resume', id, '--repeats', '2')).version).toMatchObject({ number: 2, signed_by: [] });
  expect(await paper()).toContain('Version 2: a draft, not signed off.');
  expect(await paper('--signed', '1')).toBe(signed);

  await analyst.json('export', id, '--out', 'run.dissensus', '--contents', 'cited');
  expect((await reader.json('import', analyst.path('run.dissensus'))).signed_versions).toEqual([version]);
  const {
    hash: _hash,
    signature: _signature,
    ...file
  } = JSON.parse(readFileSync(analyst.path('run.dissensus'), 'utf8'));
  file.record.events = file.record.events.filter(({ entry }) => entry.content?.type !== 'recommendation');
  const altered = reader.write('altered.dissensus', JSON.stringify({ ...file, hash: hashJson(file) }));
  expect(await reader.refusal('import', altered)).toMatch(/is not as it was signed/);
});
