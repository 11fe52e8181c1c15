import { upTo } from '@shared/collections';
import { expect, test } from 'vitest';
import { crowdedRun, store } from '../publish/paper/runs';
import { Laptop, ROOT } from '../support/app';
import { standInOllama } from '../support/ollama';
import { AGENT_NAMES, recordOf } from '../support/records';
import { openWindow, useServer } from '../support/window';
import { BARE_ELECTRON, reportRatio, seconds, sideBySide } from './measure';

const CROWDED = 'The bank is short of cash.';
const AS_A_COMMAND = ['--disable-gpu', '--enable-features=NetworkServiceInProcess2'];

/** The recorded run's positions five times over, so that the texts are as long as a real model writes them. */
async function realRun() {
  const laptop = new Laptop();
  const { id } = await laptop.json('import', `${ROOT}/resources/examples/recorded-run.dissensus`);
  const { map } = await laptop.json('show', id);
  const rows = upTo(20).map((index) => [
    `d${index}`,
    Object.fromEntries(map[index % map.length].positions.map((position) => [position.agent, position])),
  ]);
  return recordOf(Object.fromEntries(rows), { agents: Object.keys(AGENT_NAMES) });
}

test.each([
  ['nearly every agent scores every dimension', () => crowdedRun(20, CROWDED)],
  ['the positions are a real model’s', realRun],
])('a paper for 20 dimensions from the command line, against a bare Electron, when %s', async (kind, record) => {
  const laptop = new Laptop();
  const run = store(laptop, await record());
  const paper = () => seconds(() => laptop.json('export', run, '--out', laptop.path('paper.pdf')));
  const blankWith = (switches: string[]) => {
    const bare = new Laptop();
    bare.command = BARE_ELECTRON.toSpliced(1, 0, ...switches);
    return () => seconds(async () => expect((await bare.try('print')).status).toBe(0));
  };
  const [ours, blank, tuned] = await sideBySide(15, paper, blankWith([]), blankWith(AS_A_COMMAND));
  reportRatio(`The paper against a blank PDF when ${kind}, s`, [ours, blank], 3);
  reportRatio('The same when the bare Electron starts as a command does, s', [ours, tuned]);
});

test('a paper for 20 dimensions against a blank PDF, both in a new hidden window of the running app', async () => {
  const laptop = new Laptop();
  const run = store(laptop, crowdedRun(20, CROWDED));
  const { app, page } = await openWindow(useServer(laptop, (await standInOllama()).host));
  const preview = () => {
    // Only its length leaves the window, since the test's own connection is slow for a megabyte.
    const request = { ticket: 0, name: 'exchange.paper', input: { run } };
    return seconds(() =>
      page.evaluate(async (sent) => (await window['dissensus'].request(sent)).value.length, request),
    );
  };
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
  const [previewed, bare] = await sideBySide(7, preview, () => seconds(blank));
  reportRatio('Printing the preview, against a blank PDF, s', [previewed, bare], 3);
});
