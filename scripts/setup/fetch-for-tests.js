// Fetches one of the things that the tests need, as a process of its own, so that downloads overlap.
import { ensureLlamaServer } from './llama-server.js';
import { ensureOllama } from './ollama.js';
import { ensureTestModel } from './test-model.js';
import { exitWith } from './tools.js';

await exitWith(() => {
  if (process.argv[2] === 'model') ensureTestModel();
  else {
    ensureOllama();
    ensureLlamaServer();
  }
  return 0;
});
