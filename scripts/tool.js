// Runs a development tool from node_modules on Electron's Node, since the system's may be too old for it.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { root } from './setup/tools.js';

/**
 * @param {string[]} runner Electron, after any program that wraps it.
 * @param {string} script Relative to node_modules.
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 */
export function runTool([program, ...rest], script, args, env = {}) {
  const result = spawnSync(program, [...rest, path.join(root, 'node_modules', script), ...args], {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: '1' },
  });
  return result.status ?? 1;
}
