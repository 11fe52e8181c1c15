// Each of these builds the app afresh, which takes minutes. `npm run prove:install` runs them.
import { existsSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Laptop, ROOT } from '../support/app';
import { installedFrom, readsRunsAndExports, shell } from '../support/installed';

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

test('installed from a git URL, it runs', async () => {
  const laptop = new Laptop();
  await readsRunsAndExports(laptop, await installedFrom(laptop, `git+file://${ROOT}`));
});
