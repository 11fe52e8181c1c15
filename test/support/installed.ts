import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { ELECTRON, type Laptop, THREE_AGENTS, environment, filesHolding } from './app';
import { scanOf, scannedPdf } from './drawing';
import { standInOllama } from './ollama';

/** As a user's shell has it, without what `npm test` added. The installed copy is spared a second download of Electron. */
const env = Object.fromEntries(
  Object.entries(environment({ ELECTRON_OVERRIDE_DIST_PATH: path.dirname(ELECTRON) })).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel|ignore_scripts))/.test(name),
  ),
);
export const shell = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd, env });

const WORDS = 'Sovereign bonds are 61% of the liquidity buffer today.';

/** Reads a scan, runs a case, encrypts what it stored, and writes a paper from that. */
export async function readsRunsAndExports(laptop: Laptop, program: string) {
  const ollama = await standInOllama();
  laptop.command = [program];
  laptop.env = {
    ...laptop.env,
    ELECTRON_OVERRIDE_DIST_PATH: env.ELECTRON_OVERRIDE_DIST_PATH!,
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
  };
  laptop.writeCase({}, { 'report.pdf': await scannedPdf([scanOf([WORDS])]) });
  const run = await laptop.json('run', 'case.yaml', ...ollama.flags, ...THREE_AGENTS);
  expect(run.map[0].positions[0].evidence).toMatchObject([{ verified: true, where: 'report.pdf, page 1 (scanned)' }]);

  expect(filesHolding(laptop.data, WORDS)).not.toEqual([]);
  laptop.env.DISSENSUS_DATA_PASSPHRASE = 'correct horse battery';
  await laptop.json('encrypt');
  await laptop.json('export', run.id, '--out', 'paper.pdf');
  expect((await laptop.json('read', 'paper.pdf')).passages[0].text).toContain('Sovereign spread shock');
  expect(filesHolding(laptop.data, WORDS)).toEqual([]);
}

export async function installedFrom(laptop: Laptop, source: string): Promise<string> {
  await shell(laptop.folder, 'npm', 'install', '--prefix', 'installed', '--no-audit', '--prefer-offline', source);
  return laptop.path('installed/node_modules/.bin/dissensus');
}
