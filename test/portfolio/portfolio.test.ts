import { mkdirSync, readFileSync } from 'node:fs';
import { firmsIn } from '@main/portfolio/folder';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Laptop, databaseOf, filesHolding } from '../support/app';
import { BOOK, RUN_ON_CASH, bankReport, writeFolder } from '../support/book';
import { standInOllama } from '../support/ollama';
import { never } from '../support/stand-in';

const AGENTS = ['--agents', 'LS,FC,SR'];
const ranking = ({ entities }) => entities.map(({ name, rank }) => [name, rank]);

test('a firm is known by its file’s name without the period, unless that would make two alike', () => {
  const names = [
    'acme-2022q3-10q.pdf',
    'Bolt & Sons Annual Report 2024.pdf',
    'bank-7.pdf',
    'x-2021.txt',
    'x-2022.txt',
    '2025.pdf',
  ];
  const files = Object.fromEntries([...names, '.DS_Store', '~$open.docx', 'case.yaml'].map((name) => [name, '']));
  expect(firmsIn(writeFolder(new Laptop(), 'book', files)).map(({ name }) => name)).toEqual([
    '2025',
    'Bolt & Sons',
    'Acme',
    'Bank 7',
    'x-2021',
    'x-2022',
  ]);
});

test('a first pass ranks the firms, breaks a tie by the breach, loses only the bad file, and follows them to next year', async () => {
  const laptop = new Laptop();
  const file = laptop.write('run.json', JSON.stringify(RUN_ON_CASH));
  const folder = writeFolder(laptop, 'book', { ...BOOK, 'elm.pdf': '%PDF-1.7 broken' });
  const first = await laptop.exits(3, 'portfolio', file, folder, '--no-model', ...AGENTS, '--out', 'book.pdf');
  expect(ranking(first)).toEqual([
    ['Cedar Bank', 1],
    ['Birch', 2],
    ['Alder', 3],
    ['Dogwood', null],
    ['Elm', null],
  ]);
  const [cedar, birch, alder, dogwood, elm] = first.entities;
  for (const firm of [cedar, birch])
    expect(firm.dimensions).toMatchObject([{ category: 'mixed', range: { min: 60, max: 80 } }]);
  // 30% of 7,600 is 11.4 times a cash of 200.
  expect(cedar.breach).toBeCloseTo(10.4);
  expect(alder.highest).toBe(0);
  expect(dogwood).toMatchObject({ missing: ['uninsured'], highest: null, run: expect.any(String) });
  expect(elm).toMatchObject({ run: null, entity: null, problem: expect.stringContaining('elm.pdf') });
  expect(first.in_common[0]).toMatchObject({ kind: 'pathway', firms: ['Cedar Bank', 'Birch'] });
  expect((await laptop.json('read', 'book.pdf')).summary).toContain('2 pages');

  const again = await laptop.exits(3, 'portfolio', file, folder, '--no-model', ...AGENTS);
  expect(again.entities.map(({ run }) => run)).toEqual(first.entities.map(({ run }) => run));

  const next = writeFolder(laptop, 'next', {
    'alder-2026-10k.md': bankReport({ uninsured: 7900, cash: 100, year: 2026 }),
    'birch-2024-10k.md': bankReport({ uninsured: 500, year: 2024 }),
  });
  const later = await laptop.exits(
    3,
    'portfolio',
    file,
    next,
    '--no-model',
    ...AGENTS,
    '--after',
    first.id,
    '--out',
    'book.xlsx',
  );
  expect(later.entities[0]).toMatchObject({
    name: 'Alder',
    entity: alder.entity,
    earlier: { run: alder.run, as_of: '2025-12-31' },
  });
  expect(later.entities[0].earlier.moves).toMatchObject([
    { before: { max: 0 }, after: { max: 80 }, because: [expect.stringContaining('2,370')] },
  ]);
  expect(later.entities[2]).toMatchObject({
    run: birch.run,
    problem: expect.stringContaining('as of 31 December 2024'),
  });
  const texts = strFromU8(unzipSync(readFileSync(laptop.path('book.xlsx')))['xl/sharedStrings.xml']!);
  expect(texts).toContain('unknown');

  await laptop.json('correct', cedar.run, 'cash', 'USD 7777 million', '--author', 'A', '--reason', 'Restated.');
  expect((await laptop.json('portfolios', first.id)).entities[2]).toMatchObject({ name: 'Cedar Bank', highest: 0 });
  await laptop.json('delete', cedar.run);
  expect(filesHolding(laptop.data, '7,777')).toEqual([]);
});

test('a queue that is killed goes on with the run that it had reached, and a remote model needs consent first', async () => {
  let hangs = true;
  const ollama = await standInOllama(({ system }) => (hangs && system.includes('Birch') ? never() : undefined));
  const laptop = new Laptop();
  const question = structuredClone(RUN_ON_CASH);
  for (const { links } of question.dimensions[0]!.pathways)
    links.push({
      id: 'q',
      ask: 'Are uninsured deposits stated?',
      words: ['uninsured deposits'],
      holds_if: 'yes',
      usual: 0.5,
    } as never);
  const file = laptop.write('run.json', JSON.stringify(question));
  const { 'alder-2025-10k.md': alder, 'birch-2025-10k.md': birch } = BOOK;
  const command = [
    'portfolio',
    file,
    writeFolder(laptop, 'book', { 'alder.md': alder, 'birch.md': birch }),
    '--agents',
    'LS',
  ];

  expect(await laptop.refusal(...command, '--host', 'http://192.0.2.1:11434', '--model', 'x')).toContain(
    '--allow-remote',
  );
  const { child, ended } = laptop.start(...command, ...ollama.inSteps);
  await expect.poll(() => ollama.calls.some(({ system }) => system.includes('Birch'))).toBe(true);
  child.kill('SIGKILL');
  await ended;
  hangs = false;
  const ofAlder = () => ollama.calls.filter(({ system }) => system.includes('Alder')).length;
  const before = ofAlder();
  expect(ranking(await laptop.json(...command, ...ollama.inSteps))).toEqual([
    ['Birch', 1],
    ['Alder', 2],
  ]);
  expect(ofAlder()).toBe(before);
  expect(databaseOf(laptop).prepare('SELECT status FROM runs').pluck().all()).toEqual(['complete', 'complete']);
});

test('dropping the folder again keeps a model’s reading, and the earlier report when its successor cannot be read', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const question = structuredClone(RUN_ON_CASH);
  question.dimensions[0]!.statement = 'Birch and its peers run out of cash.';
  const file = laptop.write('run.json', JSON.stringify(question));
  const { 'alder-2025-10k.md': alder, 'birch-2025-10k.md': birch } = BOOK;
  const folder = writeFolder(laptop, 'book', { 'alder-2025.md': alder, 'birch-2025.md': birch });
  const read = await laptop.json('portfolio', file, folder, ...AGENTS, ...ollama.inSteps);
  databaseOf(laptop).exec("UPDATE portfolio_firms SET body = json_set(body, '$.last', NULL)");
  const again = await laptop.json('portfolio', file, folder, ...AGENTS, '--no-model');
  expect(again.entities.map(({ run }) => run)).toEqual(read.entities.map(({ run }) => run));

  laptop.write('book/alder-2026.md', bankReport({ uninsured: 900, year: 2026 }));
  expect(await laptop.refusal('portfolio', file, folder, '--no-model')).toContain(
    'alder-2026.md and alder-2025.md seem to be of one firm',
  );

  mkdirSync(laptop.path('next/Birch'), { recursive: true });
  laptop.write('next/Birch/report.pdf', '%PDF-1.7 broken');
  laptop.write('next/Birch/news.txt', 'The bank has opened a branch by the harbour.');
  const later = await laptop.exits(3, 'portfolio', file, 'next', ...AGENTS, '--no-model', '--after', read.id);
  expect(later.entities[0]).toMatchObject({ name: 'Birch', rank: 1, problem: expect.stringContaining('report.pdf') });

  await laptop.json('validation-pack', '--out', 'pack.html');
  expect(readFileSync(laptop.path('pack.html'), 'utf8')).toMatch(/and its peers run out of cash/);
  expect(readFileSync(laptop.path('pack.html'), 'utf8')).not.toContain('Birch');
});
