// Sets up everything that the tests need, then runs them. Arguments go to vitest.
import { ensureApp, ensureDisplay, ensurePrograms } from './setup/development.js';
import { ensureLlamaServer } from './setup/llama-server.js';
import { ensureOllama } from './setup/ollama.js';
import { ensureTestModel } from './setup/test-model.js';
import { exitWith } from './setup/tools.js';
import { runTool } from './tool.js';

await exitWith(() => {
  const electron = ensureApp();
  ensurePrograms({ curl: 'curl', strace: 'strace', ip: 'iproute2', unshare: 'util-linux', ps: 'procps', git: 'git' });
  const env = {
    DISSENSUS_OLLAMA: ensureOllama() ?? '',
    DISSENSUS_TEST_LLAMA_SERVER: ensureLlamaServer() ?? '',
    DISSENSUS_TEST_MODEL: ensureTestModel(),
  };
  return runTool([...ensureDisplay(), electron], 'vitest/vitest.mjs', ['run', ...process.argv.slice(2)], env);
});
