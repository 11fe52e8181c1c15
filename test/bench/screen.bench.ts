import { loadDocument } from '@main/read/load-document';
import { readKinds } from '@main/find/screen/kinds';
import { screenDocuments } from '@main/find/screen/screen';
import { upTo } from '@shared/collections';
import { test } from 'vitest';
import { Laptop, ROOT } from '../support/app';
import { BANK_REPORT } from '../support/bank-report';
import { reportRatio, seconds } from './measure';

test('screening a report, and one of ten times the pages', async () => {
  const laptop = new Laptop();
  const file = process.env.DISSENSUS_BENCH_PDF ?? laptop.write('report.md', BANK_REPORT.repeat(100));
  const began = performance.now();
  const { info, excerpts } = await loadDocument(file, () => {});
  const reading = (performance.now() - began) / 1000;
  const kinds = readKinds({ root: ROOT, dataFolder: laptop.data });
  const screening = async (times: number) => {
    const documents = [{ info, excerpts: upTo(times).flatMap(() => structuredClone(excerpts)) }];
    const time = await seconds(async () => screenDocuments({ documents, marks: [], kinds }));
    return { time, heap: process.memoryUsage().heapUsed / 1e6 };
  };
  const [once, tenfold] = [await screening(1), await screening(10)];
  reportRatio('Against reading it, s', [once.time, reading], 0.5);
  reportRatio('Ten times the pages, s', [tenfold.time, once.time], 12);
  reportRatio('Ten times the pages, MB of heap in use', [tenfold.heap, once.heap], 12);
});
