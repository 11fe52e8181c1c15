import { cpSync } from 'node:fs';
import { importRun } from '@main/publish/import-run';
import { deriveKey, newSalt } from '@main/store/cipher';
import { openDatabase } from '@main/store/database';
import { encryptFolder } from '@main/store/encryption';
import { writeSettings } from '@main/store/preferences';
import { upTo } from '@shared/collections';
import { settingsSchema } from '@shared/workspace';
import { test } from 'vitest';
import { AT_ONCE, Laptop } from '../support/app';
import { pdfOfPages } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { AGENT_NAMES, recordOf } from '../support/records';
import { bundleOf } from '../support/run-files';
import { openWindow } from '../support/window';
import { reportRatio, seconds, sideBySide } from './measure';

const ROUNDS = 7;

test('with 1,000 stored runs, encrypted against plain', async () => {
  const passphrase = 'correct horse battery';
  const [encrypted, plain] = [new Laptop({ DISSENSUS_DATA_PASSPHRASE: passphrase }), new Laptop()];
  const db = openDatabase(plain.data);
  writeSettings(db, settingsSchema.parse({ ollama_host: (await standInOllama()).host }));
  const scores = Object.fromEntries(Object.keys(AGENT_NAMES).map((agent, index) => [agent, 20 + 4 * index]));
  const table = Object.fromEntries(upTo(4).map((index) => [`risk${index}`, scores]));
  db.transaction(() => upTo(1000).forEach(() => importRun(db, bundleOf(recordOf(table)))))();
  db.close();
  cpSync(plain.data, encrypted.data, { recursive: true });
  encryptFolder(encrypted.data, await deriveKey(passphrase, newSalt()));

  const listing = (laptop: Laptop) => () => seconds(() => laptop.json('list'));
  reportRatio(
    'The list command, with the key derived from the passphrase, s',
    await sideBySide(ROUNDS, listing(encrypted), listing(plain)),
    1.25,
  );

  const starting = (laptop: Laptop) => async () => {
    const began = performance.now();
    const { app, page, ask } = await openWindow(laptop);
    await page.waitForFunction(() => document.querySelector('h1'));
    await ask('runs.list', {});
    const took = (performance.now() - began) / 1000;
    return app.close().then(() => took);
  };
  reportRatio(
    'Start, with the key derived from the passphrase, s',
    await sideBySide(ROUNDS, starting(encrypted), starting(plain)),
    1.25,
  );

  const opening = async (laptop: Laptop) => {
    const { page, go, button } = await openWindow(laptop);
    let next = 0;
    return async () => {
      await go('Runs');
      const link = button('Sovereign spread shock').nth(next++);
      await link.waitFor();
      return seconds(async () => {
        await link.dispatchEvent('click');
        await page.waitForFunction(() => document.querySelector('button.map-row'));
      });
    };
  };
  reportRatio(
    'Opening a run, s',
    await sideBySide(2 * ROUNDS + 1, await opening(encrypted), await opening(plain)),
    1.25,
  );
});

test('importing a run file with its documents, against reading them afresh', async () => {
  const [sender, ollama] = [new Laptop(), await standInOllama()];
  const file = sender.writeCase({}, { 'filing.pdf': '' });
  if (process.env.DISSENSUS_BENCH_PDF) cpSync(process.env.DISSENSUS_BENCH_PDF, sender.path('filing.pdf'));
  else sender.write('filing.pdf', await pdfOfPages(2000));
  const { id } = await sender.json('run', file, ...ollama.flags, ...AT_ONCE, '--method', 'steps');
  await sender.json('export', id, '--contents', 'documents', '--out', 'run.dissensus');
  const timed = (command: string, name: string) => () => seconds(() => new Laptop().json(command, sender.path(name)));
  reportRatio('Import, s', await sideBySide(3, timed('import', 'run.dissensus'), timed('read', 'filing.pdf')), 1.5);
});
