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
