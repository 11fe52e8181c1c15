// What every set-up step shares. Set-up runs on the system's Node (20.19 or later), before any build.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A problem that the user can mend. It is shown without a stack. */
export class SetupError extends Error {}

/** @param {string[]} parts */
export function cachePath(...parts) {
  const platformCache = {
    darwin: path.join(homedir(), 'Library', 'Caches'),
    win32: process.env.LOCALAPPDATA,
  }[process.platform];
  const base = process.env.XDG_CACHE_HOME || platformCache || path.join(homedir(), '.cache');
  return path.join(process.env.DISSENSUS_CACHE_DIR || path.join(base, 'dissensus'), ...parts);
}

/** @param {string} message */
export function say(message) {
  process.stderr.write(`[set-up] ${message}\n`);
}

/**
 * Runs a command with all its output on standard error, which keeps standard output for results.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/** @param {string} command */
export function isInstalled(command) {
  const name = process.platform === 'win32' ? `${command}.exe` : command;
  return (process.env.PATH ?? '').split(path.delimiter).some((folder) => existsSync(path.join(folder, name)));
}

/**
 * Installs Debian packages as root; anyone else is told the command.
 * @param {string[]} packages
 * @param {string} purpose
 */
export function installSystemPackages(packages, purpose) {
  if (process.getuid?.() === 0 && isInstalled('apt-get')) {
    say(`Installing ${packages.join(', ')} ${purpose}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    succeeds('apt-get', ['update', '-qq'], { env });
    if (succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env })) return;
  }
  throw new SetupError(
    `System packages are missing ${purpose}. On Debian or Ubuntu, run:\n  sudo apt-get install ${packages.join(' ')}`,
  );
}

/** @param {() => Promise<number> | number} main */
export async function exitWith(main) {
  try {
    process.exitCode = await main();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
