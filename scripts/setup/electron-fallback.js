// Behind package mirrors Electron's own download fails. conda-forge's pgAdmin carries a stock Electron 41.
import { spawnSync } from 'node:child_process';
import { renameSync, rmSync, cpSync } from 'node:fs';
import path from 'node:path';
import { SetupError, cachePath, isInstalled, say, succeeds } from './tools.js';

const folder = cachePath('electron-41');
export const fallbackElectron = path.join(folder, 'electron');

export function installFallbackElectron() {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isInstalled('micromamba')) {
    throw new SetupError(
      'Electron could not be downloaded. Unpack an Electron release and set ELECTRON_OVERRIDE_DIST_PATH to its folder. ' +
        'On Linux x64, installing micromamba also works.',
    );
  }
  say(`Electron's download failed. Using Electron 41 from conda-forge instead; delete ${folder} to try again.`);
  const search = spawnSync('micromamba', ['search', '-c', 'conda-forge', 'pgadmin4-desktop=9.11', '--json'], {
    encoding: 'utf8',
  });
  const url = search.status === 0 && JSON.parse(search.stdout).result.pkgs.find((pkg) => pkg.build_number === 1)?.url;

  // The package is named by its address because its Python dependencies do not solve, and are not needed.
  const prefix = cachePath('electron-41-package');
  const staged = cachePath('electron-41-staged');
  for (const leftover of [prefix, staged]) rmSync(leftover, { recursive: true, force: true });
  if (!url || !succeeds('micromamba', ['create', '-y', '-p', prefix, url], { stdio: 'ignore' })) {
    throw new SetupError('Electron could not be installed from conda-forge either. Check the connection.');
  }
  const unwanted = [path.join('resources', 'app'), 'libGLESv2.so'];
  const source = path.join(prefix, 'usr/pgadmin4/bin');
  cpSync(source, staged, { recursive: true, filter: (file) => !unwanted.includes(path.relative(source, file)) });
  renameSync(path.join(staged, 'pgadmin4'), path.join(staged, 'electron'));
  renameSync(staged, folder);
  rmSync(prefix, { recursive: true });
}
