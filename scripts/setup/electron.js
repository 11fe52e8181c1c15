import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fallbackElectron, installFallbackElectron } from './electron-fallback.js';
import { installSystemPackages, say, succeeds } from './tools.js';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];

/** Electron's download ignores a proxy unless it is told to use it. */
export function downloadEnvironment(env) {
  const hasProxy = Object.keys(env).some((name) => /^https?_proxy$/i.test(name));
  return { ...(hasProxy && { ELECTRON_GET_USE_PROXY: '1' }), ...env };
}

function findElectron() {
  const folder = path.dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  const pathFile = path.join(folder, 'path.txt');
  const downloaded = () => path.join(folder, 'dist', readFileSync(pathFile, 'utf8'));

  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return path.join(override, process.platform === 'win32' ? 'electron.exe' : 'electron');
  if (existsSync(pathFile)) return downloaded();
  if (existsSync(fallbackElectron)) return fallbackElectron;

  say('Downloading Electron');
  // Its failure is a stack trace. What to do about it is said below, in a line.
  const env = downloadEnvironment(process.env);
  if (succeeds(process.execPath, [path.join(folder, 'install.js')], { stdio: 'ignore', env })) return downloaded();
  installFallbackElectron();
  return fallbackElectron;
}

/** Returns the path of an Electron that starts on this machine. */
export function ensureElectron() {
  const electron = findElectron();
  if (process.platform === 'linux') {
    const linked = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
    if (linked.includes('not found')) installSystemPackages(LIBRARIES, 'for Electron');
  }
  return electron;
}
