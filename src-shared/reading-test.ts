// How a model did as a reader on this laptop. A result belongs to its test.
import { z } from 'zod';
import { count, percent } from './format';
import { providerSchema, readingStyleSchema } from './model';

export const SHORT_TEST = 'the short test';

export const readingResultSchema = z.object({
  model: z.string(),
  provider: providerSchema,
  style: readingStyleSchema,
  think: z.boolean(),
  /** The short test, or the name of a folder with the size and the seed of its sample. */
  test: z.string(),
  at: z.string(),
  asked: z.int(),
  /** Where the documents give the answer, and where they do not. */
  stated: z.object({ right: z.int(), wrong: z.int(), left_open: z.int() }),
  silent: z.object({ right: z.int(), made_up: z.int() }),
  /** Right answers and right silences, over all. */
  accuracy: z.number(),
  /** The share of its answers that were right, held from 0.5 to 0.95. Null when it gave too few to say. */
  reliability: z.number().nullable(),
  seconds_per_question: z.number(),
});
export type ReadingResult = z.infer<typeof readingResultSchema>;

export interface ReadingEvaluation extends ReadingResult {
  seed: number;
  /** How many questions the labels hold. */
  labelled: number;
  /** The labelled words were among the passages that the search chose. */
  found: { count: number; of: number };
  /** What later runs will trust its readings at: the lowest of its tests. */
  trusted_at: number | null;
  items: { document: string; question: string; label: string; answer: string }[];
}

export const READING_COLUMNS = ['Model', 'Test', 'Right', 'Wrong', 'Left open', 'For a question'];

export function readingRow({ model, think, style, test, asked, stated, silent, ...result }: ReadingResult): string[] {
  const madeUp = silent.made_up > 0 ? ` (${silent.made_up} made up)` : '';
  return [
    `${model}${think ? ', thinking' : ''}${style === 'batched' ? ', batched' : ''}`,
    `${test}, ${count(asked, 'question')}`,
    `${stated.right + silent.right} (${percent(result.accuracy)})`,
    `${stated.wrong + silent.made_up}${madeUp}`,
    String(stated.left_open),
    `${result.seconds_per_question.toFixed(1)} s`,
  ];
}
