// What the tests, the checks and the benchmarks need before they start.
import { spawnSync } from 'node:child_process';
import { ensureElectron } from './electron.js';
import { ensureBuild, ensurePackages } from './project.js';
import { installSystemPackages } from './tools.js';

/** Returns the path of Electron. */
export function ensureApp() {
  ensurePackages();
  ensureBuild();
  return ensureElectron();
}

/** @param {Record<string, string>} packages The Debian package of each program. */
export function ensurePrograms(packages) {
  if (process.platform !== 'linux') return;
  const isThere = (program) =>
    spawnSync('sh', ['-c', 'PATH="$PATH:/sbin:/usr/sbin" command -v "$0"', program]).status === 0;
  const missing = Object.entries(packages).filter(([program]) => !isThere(program));
  if (missing.length > 0)
    installSystemPackages(
      missing.map(([, name]) => name),
      'for the tests',
    );
}

/** Returns the words to put before a command that opens windows. */
export function ensureDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY) return [];
  ensurePrograms({ 'xvfb-run': 'xvfb', xauth: 'xauth' });
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1440x900x24'];
}
