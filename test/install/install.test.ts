import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ELECTRON, Laptop, ROOT, THREE_AGENTS, environment, filesHolding } from '../support/app';
import { scanOf, scannedPdf } from '../support/drawing';
import { standInOllama } from '../support/ollama';

/** As a user's shell has it, without what `npm test` added. The installed copy is spared a second download of Electron. */
const env = Object.fromEntries(
  Object.entries(environment({ ELECTRON_OVERRIDE_DIST_PATH: path.dirname(ELECTRON) })).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel|ignore_scripts))/.test(name),
  ),
);
const shell = (cwd: string, program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd, env });

const WORDS = 'Sovereign bonds are 61% of the liquidity buffer today.';

/** Reads a scan, runs a case, encrypts what it stored, and writes a paper from that. */
async function readsRunsAndExports(laptop: Laptop, program: string) {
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

async function installedFrom(laptop: Laptop, source: string): Promise<string> {
  await shell(laptop.folder, 'npm', 'install', '--prefix', 'installed', '--no-audit', '--prefer-offline', source);
  return laptop.path('installed/node_modules/.bin/dissensus');
}

test('the Linux archive, unpacked elsewhere, works with no Node, and its fuses are set', async () => {
  const laptop = new Laptop();
  await shell(ROOT, 'npm', 'run', 'package', '--', laptop.path('dist'));
  const archive = readdirSync(laptop.path('dist')).find((name) => name.endsWith('.tar.gz'))!;
  await shell(laptop.folder, 'tar', '-xzf', `dist/${archive}`);
  const unpacked = laptop.path(archive.replace('.tar.gz', ''));

  mkdirSync((laptop.env.PATH = laptop.path('bin')));
  for (const tool of ['id', 'dirname', 'readlink'])
    symlinkSync(
      ['/usr/bin', '/bin'].map((folder) => `${folder}/${tool}`).find(existsSync)!,
      laptop.path(`bin/${tool}`),
    );
  await readsRunsAndExports(laptop, path.join(unpacked, 'dissensus'));

  // After this marker come a version, a count, and a digit for each fuse.
  const binary = readFileSync(path.join(unpacked, 'dissensus-app'));
  const wire = binary.indexOf('dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX') + 34;
  const [runAsNode, , nodeOptions, inspect, integrity, onlyAsar, , filePrivileges] = binary.toString(
    'latin1',
    wire,
    wire + 8,
  );
  expect({ runAsNode, nodeOptions, inspect, filePrivileges, integrity, onlyAsar }).toEqual({
    runAsNode: '0',
    nodeOptions: '0',
    inspect: '0',
    filePrivileges: '0',
    integrity: '1',
    onlyAsar: '1',
  });
});

test('installed from `npm pack`, it runs', async () => {
  const laptop = new Laptop();
  await shell(ROOT, 'npm', 'pack', '--pack-destination', laptop.folder);
  const tarball = readdirSync(laptop.folder).find((name) => name.endsWith('.tgz'))!;
  await readsRunsAndExports(laptop, await installedFrom(laptop, laptop.path(tarball)));
});

test('installed from a git URL, it runs', async () => {
  const laptop = new Laptop();
  await readsRunsAndExports(laptop, await installedFrom(laptop, `git+file://${ROOT}`));
});
