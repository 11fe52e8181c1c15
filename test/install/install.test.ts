import { readdirSync } from 'node:fs';
import { test } from 'vitest';
import { Laptop, ROOT } from '../support/app';
import { installedFrom, readsRunsAndExports, shell } from '../support/installed';

test('installed from `npm pack`, it runs', async () => {
  const laptop = new Laptop();
  await shell(ROOT, 'npm', 'pack', '--pack-destination', laptop.folder);
  const tarball = readdirSync(laptop.folder).find((name) => name.endsWith('.tgz'))!;
  await readsRunsAndExports(laptop, await installedFrom(laptop, laptop.path(tarball)));
});
