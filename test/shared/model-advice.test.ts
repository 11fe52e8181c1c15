import { adviseModels } from '@shared/model-advice';
import { expect, test } from 'vitest';

test.each([
  [3.8, undefined],
  [7.6, 'granite3.3:2b'],
  [15.3, 'granite3.3:8b'],
  [18, 'granite3.3:8b'],
  [64, 'granite3.3:8b'],
])('a laptop that reports %s GB is advised %s', (gigabytes, name) => {
  expect(adviseModels(gigabytes * 1024 ** 3).find(({ recommended }) => recommended)?.name).toBe(name);
});

test.each([
  ['0.24.0', []],
  ['0.30.5', ['gemma4:12b']],
  ['0.31.2', ['gemma4:12b', 'qwen3.5:9b']],
])('of the models that need a newer engine, Ollama %s is advised %j', (version, names) => {
  const advised = adviseModels(64 * 1024 ** 3, version).map(({ name }) => name);
  expect(advised.filter((name) => ['gemma4:12b', 'qwen3.5:9b'].includes(name))).toEqual(names);
});
