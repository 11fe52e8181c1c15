// Each stated limit, in the real app, with every process capped in memory and processor time.
import { truncateSync } from 'node:fs';
import { upTo } from '@shared/collections';
import { expect, test } from 'vitest';
import { AT_ONCE, CASE, Laptop } from '../support/app';
import { declaring, makeXlsx, pdfOfPages } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { processes } from '../support/real-model';

const MB = 1024 ** 2;

function capped(): Laptop {
  const laptop = new Laptop();
  laptop.command = ['prlimit', `--data=${2048 * MB}`, '--cpu=60', ...laptop.command];
  return laptop;
}

function fileOf(laptop: Laptop, name: string, bytes: number): string {
  truncateSync(laptop.write(name, ''), bytes);
  return name;
}

const dimensions = (amount: number) =>
  upTo(amount).map((n) => ({ id: `risk${n}`, name: `Risk ${n}`, statement: `Limit ${n} is breached.` }));
const documents = (amount: number) => Object.fromEntries(upTo(amount).map((n) => [`${n}.txt`, `Report ${n}.`]));

test.each<[string, (laptop: Laptop) => string[] | Promise<string[]>]>([
  ['200 MB', (laptop) => ['read', fileOf(laptop, 'big.pdf', 200 * MB + 1)]],
  ['5,000', async (laptop) => ['read', laptop.write('long.pdf', await pdfOfPages(5001))]],
  [
    '1.0 GB',
    (laptop) => [
      'read',
      laptop.write('bomb.xlsx', declaring(makeXlsx([{ name: 'S', rows: [[1]] }]), 'xl/sheet0.xml', 'size', 1025 * MB)),
    ],
  ],
  ['200 documents', (laptop) => ['run', laptop.writeCase({}, documents(201))]],
  ['100 dimensions', (laptop) => ['run', laptop.writeCase({ dimensions: dimensions(101) })]],
  ['2 MB', (laptop) => ['run', fileOf(laptop, 'case.yaml', 2 * MB + 1)]],
  ['300 MB', (laptop) => ['import', fileOf(laptop, 'run.dissensus', 300 * MB + 1)]],
  ['20 MB', (laptop) => ['backtest', fileOf(laptop, 'history.csv', 20 * MB + 1)]],
])('past the limit of %s, input is refused', async (limit, command) => {
  const laptop = capped();
  expect(await laptop.refusal(...(await command(laptop)))).toContain(limit);
});

test('100 dimensions and 5,000 pages are within the caps', async () => {
  const [laptop, ollama] = [capped(), await standInOllama()];
  const file = laptop.writeCase({ ...CASE, dimensions: dimensions(100) }, { 'long.pdf': await pdfOfPages(5000) });
  const run = await laptop.json('run', file, ...ollama.flags, ...AT_ONCE, '--agents', 'LS');
  expect([run.map.length, run.documents[0].pages]).toEqual([100, 5000]);
});

test('a reader that dies ends alone, and the next file is still read', async () => {
  const laptop = new Laptop();
  const file = laptop.writeCase(
    {},
    { 'first.csv': `Desk,Limit\n${'Rates,40\n'.repeat(2_000_000)}`, 'second.pdf': 'not a PDF' },
  );
  const { child, ended } = laptop.start('run', file);
  const reader = () => processes(child.pid).find(({ command }) => command.includes('NodeService'));
  await expect.poll(reader).toBeDefined();
  process.kill(reader()!.pid, 'SIGKILL');
  expect(await ended).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/first.csv: .*perhaps out of memory.*\nsecond.pdf: .*not a PDF/),
  });
});
