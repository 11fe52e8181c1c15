import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { upTo } from '@shared/collections';
import { LIMITS } from '@shared/limits';
import { expect, test } from 'vitest';
import { CASE, ELECTRON, Laptop } from '../support/app';
import { scanOf, scannedPdf } from '../support/drawing';
import { standInOllama } from '../support/ollama';
import { openWindow, useServer } from '../support/window';
import { megabytes, peakMegabytes, report, reportRatio, seconds, sideBySide } from './measure';

async function importer(laptop: Laptop) {
  const { app, ask } = await openWindow(laptop);
  const add = async (file: string) => {
    await ask('entities.delete', { id: 'e' });
    await ask('entities.save', { id: 'e', ...CASE.entity });
    return seconds(async () => expect(await ask('documents.add', { entity: 'e', files: [file] })).toEqual([]));
  };
  return { laptop, add, pid: app.process().pid! };
}

test('OCR of three pages', async () => {
  const { laptop, add } = await importer(useServer(new Laptop(), (await standInOllama()).host));
  const pictures = upTo(3).map((page) =>
    scanOf(
      upTo(40).map(
        (line) => `Portfolio ${page * 40 + line} holds deposits, collateral and loans that fall due within the year.`,
      ),
    ),
  );
  const files = pictures.map((picture, page) => laptop.write(`${page}.png`, picture));
  const scan = laptop.write('scan.pdf', await scannedPdf(pictures));
  const bare = () => seconds(() => promisify(execFile)(ELECTRON, ['test/bench/bare-ocr.js', ...files]));
  reportRatio('OCR against bare tesseract.js, s', await sideBySide(3, () => add(scan), bare), 1.3);
});

test('a CSV file at its limit', async () => {
  const { laptop, add, pid } = await importer(useServer(new Laptop(), (await standInOllama()).host));
  const row = (at: number) => `L${10_000_000 + at},Société ${at % 10},2024-03-31,${1000 + (at % 9000)}.50,€,A\n`;
  const rows = upTo(Math.floor(LIMITS.csvBytes / Buffer.byteLength(row(0))) - 2).map(row);
  const file = laptop.write('loans.csv', `Loan,Borrower,Date,Amount,Currency,Grade\n${rows.join('')}`);
  const idle = megabytes(pid);
  report('A CSV file at its limit, MB above idle', (await peakMegabytes(pid, add(file))) - idle, 1024);
});
