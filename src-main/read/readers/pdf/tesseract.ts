// Tesseract's WebAssembly, called directly: the reader has a process of its own already, and this way holds no code
// that could fetch a language.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import type { OcrFiles } from '../options';
import type { Bitmap } from './bitmap';

interface Api {
  Init(folder: null, language: string, engineMode: number): number;
  SetVariable(name: string, value: string): void;
  SetImageFile(orientation: number, angle: number): number;
  Recognize(monitor: null): number;
  GetJSONText(): string;
}

interface Module {
  FS: { writeFile(name: string, bytes: Uint8Array): void };
  TessBaseAPI: new () => Api;
}

const boxSchema = z.object({ x0: z.number(), y0: z.number(), x1: z.number(), y1: z.number() });
const lineSchema = z.object({
  bbox: boxSchema,
  baseline: boxSchema.nullish(),
  rowAttributes: z.object({ rowHeight: z.number() }).nullish().catch(null),
  words: z.array(z.object({ text: z.string().nullable(), confidence: z.number(), bbox: boxSchema })),
});
const resultSchema = z.object({
  blocks: z.array(z.object({ paragraphs: z.array(z.object({ lines: z.array(lineSchema) })) })),
});
export type OcrLine = z.infer<typeof lineSchema>;

const NEURAL_ENGINE = 1;

/** Returns a function that reads the lines of an image. `onProgress` hears how far it is into each. */
export async function startTesseract(
  files: OcrFiles,
  onProgress: (fraction: number) => void,
): Promise<(bitmap: Bitmap) => OcrLine[]> {
  const create = createRequire(import.meta.url)(files.engine) as (settings: object) => Promise<Module>;
  const silent = (): void => {};
  const module = await create({
    print: silent,
    printErr: silent,
    TesseractProgress: (percent: number) => onProgress(percent / 100),
  });
  module.FS.writeFile('eng.traineddata', gunzipSync(await readFile(files.language)));
  const api = new module.TessBaseAPI();
  if (api.Init(null, 'eng', NEURAL_ENGINE) !== 0) throw new Error('Text recognition could not start.');
  return ({ width, height, scale, grey }) => {
    module.FS.writeFile('/input', Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]));
    // As one block, a table keeps its lone figures. Columns of prose are told apart afterwards, by place.
    api.SetVariable('tessedit_pageseg_mode', '6');
    api.SetVariable('user_defined_dpi', String(Math.round(scale * 72)));
    if (api.SetImageFile(1, 0) === 1 || api.Recognize(null) !== 0) return [];
    const { blocks } = resultSchema.parse(JSON.parse(api.GetJSONText()));
    return blocks.flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines));
  };
}
