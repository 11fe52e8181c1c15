import path from 'node:path';
import { defineConfig } from 'vitest/config';

// The mode picks the files: `test`, `bench`, or `traced` for those that the privacy proof runs in a namespace.
export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@shared': path.resolve('src-shared'), '@main': path.resolve('src-main') } },
  test: {
    include: [`test/**/*.${mode}.ts`],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: mode === 'test' ? 2 : 1,
    expect: { poll: { timeout: 90_000 } },
  },
}));
