// The yardstick for OCR: tesseract.js on some pictures and nothing else.
import path from 'node:path';
import { createWorker } from 'tesseract.js';

const langPath = path.resolve('node_modules/@tesseract.js-data/eng/4.0.0_best_int');
const worker = await createWorker('eng', 1, { langPath, cacheMethod: 'none' });
for (const picture of process.argv.slice(2)) await worker.recognize(picture);
await worker.terminate();
