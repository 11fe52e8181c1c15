// The yardstick for an import: a PDF's text and nothing else.
import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';

await extractText(new Uint8Array(readFileSync(process.argv[2])));
