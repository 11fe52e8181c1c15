import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { upTo } from '@shared/collections';
import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { CASE, ELECTRON, Laptop } from '../support/app';
import { makePdf } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { openWindow, useServer } from '../support/window';
import { megabytes, peakMegabytes, report, reportRatio, seconds, sideBySide } from './measure';

const given = process.env.DISSENSUS_BENCH_PDF;
const generated = (page: number) =>
  upTo(40)
    .map((line) => `Portfolio ${page}-${line} holds deposits, collateral and loans.`)
    .join(' ');
const pdf = given ? readFileSync(given) : await makePdf(upTo(184).map(generated));

async function tenfold(): Promise<Uint8Array> {
  const [source, long] = [await PDFDocument.load(pdf), await PDFDocument.create()];
  for (const _ of upTo(10))
    for (const page of await long.copyPages(source, source.getPageIndices())) long.addPage(page);
  return long.save();
}

test(`importing ${given ? 'DISSENSUS_BENCH_PDF' : 'a generated PDF of 184 pages'} in the window`, async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host);
  const [short, long] = [laptop.write('short.pdf', pdf), laptop.write('long.pdf', await tenfold())];
  const { app, ask } = await openWindow(laptop);
  const pid = app.process().pid!;
  const fresh = async () => {
    await ask('entities.delete', { id: 'e' });
    await ask('entities.save', { id: 'e', ...CASE.entity });
  };
  const add = (file: string) =>
    seconds(async () => expect(await ask('documents.add', { entity: 'e', files: [file] })).toEqual([]));

  const bare = () => seconds(() => promisify(execFile)(ELECTRON, ['test/bench/bare-extraction.js', short]));
  const [importing, extracting] = await sideBySide(3, () => fresh().then(() => add(short)), bare);
  reportRatio('Import against bare extraction, s', [importing!, extracting!], 2);

  const { entity: _entity, ...body } = CASE;
  const id = await ask('cases.save', { entity: 'e', body });
  reportRatio(
    'Fourteen supplements against that import, s',
    [await seconds(() => ask('runs.preview', { source: { case: id }, options: { model: 'stand-in' } })), importing!],
    1,
  );

  const loadOf = async (file: string) => {
    await fresh();
    const idle = megabytes(pid);
    let [done, slowest] = [false, 0];
    const added = add(file).finally(() => (done = true));
    const peak = peakMegabytes(pid, added);
    for (; !done; await sleep(100)) slowest = Math.max(slowest, await seconds(() => ask('settings.get', {})));
    return { time: await added, memory: (await peak) - idle, slowest };
  };
  const [once, tenTimes] = [await loadOf(short), await loadOf(long)];
  reportRatio('Ten times the pages, s', [tenTimes.time, once.time], 12);
  reportRatio('Ten times the pages, MB above idle', [tenTimes.memory, once.memory], 12);
  report('The window’s slowest request meanwhile, s', tenTimes.slowest, 0.5);
});
