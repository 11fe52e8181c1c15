import { insertEntry } from '@main/store/entries';
import { insertRun } from '@main/store/runs';
import { expect, test } from 'vitest';
import { crowdedRun } from '../publish/paper/runs';
import { Laptop, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { openWindow, useServer } from '../support/window';
import { BARE_ELECTRON, reportRatio, seconds, sideBySide } from './measure';

async function laptopWithRun() {
  const laptop = new Laptop();
  const [db, record] = [databaseOf(laptop), crowdedRun(20, 'The bank is short of cash.')];
  insertRun(db, record, { entity_id: null, hosts: null }, 'partial');
  for (const entry of record.entries) insertEntry(db, record.inputs.id, entry);
  return { laptop, run: record.inputs.id };
}

test('a paper for 20 dimensions from the command line, against a bare Electron that prints a blank PDF', async () => {
  const [{ laptop, run }, bare] = [await laptopWithRun(), new Laptop()];
  bare.command = BARE_ELECTRON;
  const paper = () => seconds(() => laptop.json('export', run, '--out', laptop.path('paper.pdf')));
  const blank = () => seconds(async () => expect((await bare.try('print')).status).toBe(0));
  reportRatio('The paper against a blank PDF, from the command line, s', await sideBySide(5, paper, blank), 3);
});

test('a paper for 20 dimensions against a blank PDF, both in a new hidden window of the running app', async () => {
  const { laptop, run } = await laptopWithRun();
  const { app, ask } = await openWindow(useServer(laptop, (await standInOllama()).host));
  const paper = () => ask('exchange.export', { run, file: laptop.path('paper.pdf') });
  const blank = () =>
    app.evaluate(async ({ BrowserWindow }) => {
      const window = new BrowserWindow({
        show: false,
        webPreferences: { offscreen: true, partition: `${Date.now()}` },
      });
      await window.loadURL('data:text/html,');
      await window.webContents.printToPDF({});
      window.destroy();
    });
  reportRatio(
    'The paper against a blank PDF, s',
    await sideBySide(
      3,
      () => seconds(paper),
      () => seconds(blank),
    ),
    3,
  );
});
