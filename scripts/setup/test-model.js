import { existsSync, mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { SetupError, cachePath, say, succeeds } from './tools.js';

const REPOSITORY = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const FILES = [
  'config.json',
  'generation_config.json',
  'special_tokens_map.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'model.safetensors',
];

/** Returns the folder of a small pretrained instruct model (270 MB), for the tests on real Ollama. */
export function ensureTestModel() {
  const folder = cachePath(path.basename(REPOSITORY));
  mkdirSync(folder, { recursive: true });
  for (const name of FILES.filter((each) => !existsSync(path.join(folder, each)))) {
    say(`Downloading ${REPOSITORY}/${name}`);
    const partial = cachePath('download.partial');
    const url = `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${REPOSITORY}/resolve/main/${name}`;
    if (!succeeds('curl', ['--fail', '--location', '--retry', '3', '--progress-bar', '--output', partial, url])) {
      throw new SetupError(
        `The test model could not be downloaded. Check the connection, or put its files in ${folder}.`,
      );
    }
    renameSync(partial, path.join(folder, name));
  }
  return folder;
}
