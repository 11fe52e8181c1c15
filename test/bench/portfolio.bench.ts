import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { upTo } from '@shared/collections';
import { expect, test } from 'vitest';
import { Laptop, databaseOf } from '../support/app';
import { bankReport, writeFolder } from '../support/book';
import { openWindow } from '../support/window';
import { peakMegabytes, reportRatio, seconds, sideBySide } from './measure';

const FIRST_PASS = ['portfolio', 'funding-run'];

/** The PDFs of DISSENSUS_BENCH_FILINGS in turn, each made unlike by a comment at its end, or else invented reports. */
function filings(laptop: Laptop, count: number): string {
  const folder = process.env.DISSENSUS_BENCH_FILINGS;
  const real = folder ? readdirSync(folder).filter((name) => name.endsWith('.pdf')) : [];
  const filing = (at: number) =>
    folder
      ? [
          `firm-${at}.pdf`,
          Buffer.concat([readFileSync(path.join(folder, real[at % real.length]!)), Buffer.from(`\n%${at}\n`)]),
        ]
      : [`firm-${at}.md`, bankReport({ uninsured: 1000 + at })];
  return writeFolder(laptop, 'book', Object.fromEntries(upTo(count).map(filing)));
}

async function firstPass(count: number) {
  const laptop = new Laptop();
  const folder = filings(laptop, count);
  const began = performance.now();
  const { child, ended } = laptop.start(...FIRST_PASS, folder, '--no-model');
  const memory = await peakMegabytes(child.pid!, ended);
  expect((await ended).status).toBe(0);
  return { laptop, folder, memory, time: (performance.now() - began) / 1000 };
}

test('a first pass over forty filings', async () => {
  const [few, many] = [await firstPass(4), await firstPass(40)];
  const files = readdirSync(many.folder).map((name) => path.join(many.folder, name));
  const reading = await seconds(async () => {
    for (const file of files) expect((await many.laptop.try('read', file)).status).toBe(0);
  });
  reportRatio('Against reading them one after another, s', [many.time, reading], 1.2);
  reportRatio('Peak memory against four, MB', [many.memory, few.memory], 1.5);
}, 3_600_000);

test('opening a portfolio of 400 firms', async () => {
  const laptop = new Laptop();
  await laptop.json(
    ...FIRST_PASS,
    writeFolder(laptop, 'book', { 'firm.md': bankReport({ uninsured: 7000 }) }),
    '--no-model',
  );
  // Rows that share one entity cost what any others do, since each keeps its own standing.
  const db = databaseOf(laptop);
  for (const size of [40, 400]) {
    db.prepare('INSERT INTO portfolios SELECT ?, ?, body FROM portfolios WHERE rowid = 1').run(
      `${size}-firms`,
      `/${size} firms`,
    );
    const copy = db.prepare(
      'INSERT INTO portfolio_firms SELECT ?, ?, entity_id, body, standing FROM portfolio_firms WHERE rowid = 1',
    );
    for (const at of upTo(size)) copy.run(`${size}-firms`, `Firm ${at}`);
  }
  const { page, go, button } = await openWindow(laptop);
  const opening = (size: number) => async () => {
    await go('Portfolios');
    const choice = button(new RegExp(`^${size} firms`));
    await choice.waitFor();
    return seconds(async () => {
      await choice.dispatchEvent('click');
      await page.waitForFunction((rows) => document.querySelectorAll('.firms tbody tr').length === rows, size);
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    });
  };
  reportRatio('Against 40, s', await sideBySide(3, opening(400), opening(40)), 10);
});
