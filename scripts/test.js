// Sets up everything that the tests need, then runs them. Arguments go to vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { ensureDisplay, ensurePrograms } from './setup/development.js';
import { ensureElectron } from './setup/electron.js';
import { ensureLlamaServer } from './setup/llama-server.js';
import { ensureOllama } from './setup/ollama.js';
import { ensureBuild, ensurePackages } from './setup/project.js';
import { ensureTestModel } from './setup/test-model.js';
import { exitWith, root } from './setup/tools.js';
import { runTool } from './tool.js';

/** @param {'model' | 'servers'} what */
function fetchMeanwhile(what) {
  const script = path.join(root, 'scripts/setup/fetch-for-tests.js');
  return once(spawn(process.execPath, [script, what], { stdio: ['ignore', 2, 2] }), 'exit');
}

const args = ['run', ...process.argv.slice(2)];

await exitWith(async () => {
  if (args.join(' ').includes('--mode quick')) {
    ensurePackages();
    return runTool([ensureElectron()], 'vitest/vitest.mjs', args);
  }
  ensurePrograms({ curl: 'curl', strace: 'strace', ip: 'iproute2', unshare: 'util-linux', ps: 'procps', git: 'git' });
  const [model, servers] = [fetchMeanwhile('model'), fetchMeanwhile('servers')];
  const display = ensureDisplay();
  ensurePackages();
  ensureBuild();
  // Electron may come through micromamba too, which does one thing at a time.
  await servers;
  const electron = ensureElectron();
  await model;
  // Each is there by now. One that could not be fetched is tried once more.
  const env = {
    DISSENSUS_OLLAMA: ensureOllama() ?? '',
    DISSENSUS_TEST_LLAMA_SERVER: ensureLlamaServer() ?? '',
    DISSENSUS_TEST_MODEL: ensureTestModel(),
  };
  return runTool([...display, electron], 'vitest/vitest.mjs', args, env);
});
