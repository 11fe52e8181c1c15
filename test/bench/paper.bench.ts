import { insertEntry } from '@main/store/entries';
import { insertRun } from '@main/store/runs';
import { test } from 'vitest';
import { crowdedRun } from '../publish/paper/runs';
import { Laptop, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { openWindow, useServer } from '../support/window';
import { reportRatio, seconds, sideBySide } from './measure';

test('a paper for 20 dimensions against a blank PDF, both in a new hidden window of the running app', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host);
  const [db, record] = [databaseOf(laptop), crowdedRun(20, 'The bank is short of cash.')];
  insertRun(db, record, { entity_id: null, hosts: null }, 'partial');
  for (const entry of record.entries) insertEntry(db, record.inputs.id, entry);
  const { app, ask } = await openWindow(laptop);
  const paper = () => ask('exchange.export', { run: record.inputs.id, file: laptop.path('paper.pdf') });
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
