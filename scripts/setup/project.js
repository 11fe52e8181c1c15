// Installs the npm packages and builds the app, each only when its inputs have changed.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SetupError, root, say, succeeds } from './tools.js';

const SOURCE_FOLDERS = ['src-main', 'src-renderer', 'src-shared'];

/** An installed package ships already built, with no source. */
export const isCheckout = existsSync(path.join(root, 'src-main'));

/**
 * @param {string} stampFile
 * @param {string[]} inputs
 * @param {() => void} step
 */
function whenChanged(stampFile, inputs, step) {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(path.relative(root, input)).update(readFileSync(input));
  const digest = hash.digest('hex');
  const stamp = path.join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  step();
  writeFileSync(stamp, digest);
}

export function ensurePackages() {
  whenChanged('node_modules/.installed', [path.join(root, 'package-lock.json')], () => {
    say('Installing npm packages');
    // No package needs its install script.
    const args = ['ci', '--ignore-scripts', '--include=dev', '--global=false', '--loglevel=error', '--progress'];
    if (!succeeds('npm', args, { shell: process.platform === 'win32' })) {
      throw new SetupError('npm could not install the packages. Check the connection and try again.');
    }
  });
}

export function ensureBuild() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name)),
  ).toSorted((a, b) => a.localeCompare(b));
  const settings = ['package-lock.json', 'electron.vite.config.ts'].map((file) => path.join(root, file));
  whenChanged('out/.built', [...settings, ...sources], () => {
    say('Building');
    const builder = path.join(root, 'node_modules/electron-vite/bin/electron-vite.js');
    if (!succeeds(process.execPath, [builder, 'build', '--logLevel', 'error'])) {
      throw new SetupError('The build failed.');
    }
  });
}
