import { cpSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'electron-vite';

const resolve = { alias: { '@shared': path.resolve('src-shared'), '@main': path.resolve('src-main') } };

export default defineConfig({
  main: {
    resolve,
    plugins: [
      {
        name: 'copy-pdf-character-maps',
        writeBundle: () => cpSync('node_modules/pdfjs-dist/cmaps', 'out/main/cmaps', { recursive: true }),
      },
    ],
    build: {
      // Everything but SQLite is bundled: each agent process starts faster, and the installed app is small.
      externalizeDeps: false,
      rollupOptions: {
        external: ['better-sqlite3'],
        input: {
          index: 'src-main/index.ts',
          agent: 'src-main/agents/process/main.ts',
          worker: 'src-main/processes/worker-main.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve,
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rollupOptions: { input: 'src-main/shell/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  },
  renderer: {
    resolve,
    root: 'src-renderer',
    build: { minify: true, rollupOptions: { input: 'src-renderer/index.html' } },
  },
});
