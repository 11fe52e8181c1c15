import path from 'node:path';
import { defineConfig } from 'vitest/config';

// Ollama's threads spin while they wait for each other, so beside other work it is many times slower.
const ON_REAL_OLLAMA = ['test/providers/real-ollama.test.ts', 'test/privacy/nothing-leaves.test.ts'];

// The mode picks the files: `test`, `bench`, `guide` for the guide's pictures, or `traced` for those that the privacy proof runs in a namespace.
export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@shared': path.resolve('src-shared'), '@main': path.resolve('src-main') } },
  test: {
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 90_000 } },
    ...(mode === 'test'
      ? {
          projects: [
            {
              extends: true,
              test: { name: 'together', include: ['test/**/*.test.ts'], exclude: ON_REAL_OLLAMA, maxWorkers: 2 },
            },
            {
              extends: true,
              test: { name: 'alone', include: ON_REAL_OLLAMA, maxWorkers: 1, sequence: { groupOrder: 1 } },
            },
          ],
        }
      : { include: [`test/**/*.${mode}.ts`], maxWorkers: 1 }),
  },
}));
