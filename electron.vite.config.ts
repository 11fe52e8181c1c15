import { cpSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'electron-vite';

const resolve = { alias: { '@shared': path.resolve('src-shared'), '@main': path.resolve('src-main') } };

/** pdf.js loads these at run time, and must find them in the app. */
function copyPdfData(folders: string[], target: string) {
  const copy = (folder: string) =>
    cpSync(`node_modules/pdfjs-dist/${folder}`, `${target}/${folder}`, { recursive: true });
  return { name: 'copy-pdf-data', writeBundle: () => folders.forEach(copy) };
}

/** Text recognition and its English, with their licence. The script is CommonJS, and finds its WebAssembly beside it. */
const copyOcr = {
  name: 'copy-ocr',
  writeBundle: () => {
    const engine = 'tesseract-core-relaxedsimd-lstm';
    const files = {
      [`tesseract.js-core/${engine}.js`]: 'tesseract.cjs',
      [`tesseract.js-core/${engine}.wasm`]: `${engine}.wasm`,
      'tesseract.js-core/LICENSE': 'LICENSE',
      '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz': 'eng.traineddata.gz',
    };
    for (const [from, to] of Object.entries(files)) cpSync(`node_modules/${from}`, `out/main/ocr/${to}`);
  },
};

/** electron-vite adds a `require` that clashes with fflate's own. The bundler already supplies one where it is needed. */
const withoutRequireShim = {
  name: 'without-require-shim',
  configResolved: ({ plugins }: { plugins: readonly { name: string; renderChunk?: unknown }[] }) => {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk;
  },
};

/** The licences of the libraries that are bundled. */
const license = { fileName: 'LICENCES.md' };

export default defineConfig({
  main: {
    resolve,
    // Or React, which draws the paper, would run with its development checks.
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [copyPdfData(['cmaps'], 'out/main'), copyOcr, withoutRequireShim],
    build: {
      license,
      // Less text to read at each start of a command, an agent or a worker.
      minify: true,
      // Everything but SQLite is bundled: each agent process starts faster, and the installed app is small.
      externalizeDeps: false,
      rollupOptions: {
        external: ['better-sqlite3-multiple-ciphers'],
        input: {
          index: 'src-main/index.ts',
          agent: 'src-main/models/agent-process/main.ts',
          worker: 'src-main/worker.ts',
        },
        // Or a folder's index.ts would bring all of that folder into each process that uses one function of it.
        treeshake: { moduleSideEffects: [{ test: /src-main/, sideEffects: false }] },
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
    plugins: [copyPdfData(['cmaps', 'standard_fonts', 'wasm'], 'out/renderer')],
    worker: { format: 'es' },
    build: { license, minify: true, rollupOptions: { input: 'src-renderer/index.html' } },
  },
});
