import { cpSync } from 'node:fs';
import { importRun } from '@main/publish/import-run';
import { deriveKey, newSalt } from '@main/store/cipher';
import { openDatabase } from '@main/store/database';
import { encryptFolder } from '@main/store/encryption';
import { writeSettings } from '@main/store/preferences';
import { median, upTo } from '@shared/collections';
import { settingsSchema } from '@shared/workspace';
import { test } from 'vitest';
import { AT_ONCE, Laptop } from '../support/app';
import { pdfOfPages } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { AGENT_NAMES, recordOf } from '../support/records';
import { bundleOf } from '../support/run-files';
import { type Window, openWindow } from '../support/window';
import { processorSeconds, reportRatio, seconds, sideBySide } from './measure';

const ROUNDS = 7;

/** Passes the part of its work that counts to `time`. */
type Trial = (time: (work: () => Promise<unknown>) => Promise<void>) => Promise<unknown>;

/** The target is for time on the clock. Processor time is given too, since other work on the machine hardly moves it. */
async function compare(name: string, rounds: number, trials: Trial[], atMost: number): Promise<void> {
  const used = trials.map((): number[] => []);
  const measures = trials.map((trial, index) => async () => {
    let took = NaN;
    await trial(async (work) => {
      const before = processorSeconds();
      took = await seconds(work);
      used[index]!.push(processorSeconds() - before);
    });
    return took;
  });
  reportRatio(`${name}, s`, await sideBySide(rounds, ...measures), atMost);
  reportRatio(`${name}, processor s`, used.map(median));
}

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

  const starting =
    (laptop: Laptop): Trial =>
    async (time) => {
      let window!: Window;
      await time(async () => {
        window = await openWindow(laptop);
        await window.page.waitForFunction(() => document.querySelector('h1'));
        await window.ask('runs.list', {});
      });
      await window.app.close();
    };
  await compare('Starting the window, deriving the key', ROUNDS, [encrypted, plain].map(starting), 1.25);

  const opening = async (laptop: Laptop): Promise<Trial> => {
    const { page, go } = await openWindow(laptop);
    let next = 0;
    return async (time) => {
      await go('Runs');
      const link = page.locator('main button', { hasText: 'Sovereign spread shock' }).nth(next++);
      await link.waitFor();
      await time(async () => {
        await link.dispatchEvent('click');
        await page.waitForFunction(() => document.querySelector('button.map-row'));
      });
    };
  };
  await compare('Opening a run', ROUNDS, [await opening(encrypted), await opening(plain)], 1.25);
});

test('importing a run file with its documents, against reading them afresh', async () => {
  const [sender, ollama] = [new Laptop(), await standInOllama()];
  const file = sender.writeCase({}, { 'filing.pdf': '' });
  if (process.env.DISSENSUS_BENCH_PDF) cpSync(process.env.DISSENSUS_BENCH_PDF, sender.path('filing.pdf'));
  else sender.write('filing.pdf', await pdfOfPages(2000));
  const { id } = await sender.json('run', file, ...ollama.flags, ...AT_ONCE, '--method', 'steps');
  await sender.json('export', id, '--contents', 'documents', '--out', 'run.dissensus');
  // A command's worker outlives it by a moment, so its processor time could not be counted.
  const timed = (command: string, name: string) => () => seconds(() => new Laptop().json(command, sender.path(name)));
  reportRatio('Import, s', await sideBySide(3, timed('import', 'run.dissensus'), timed('read', 'filing.pdf')), 1.5);
});
