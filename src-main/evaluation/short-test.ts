// The reading test that ships with the app, and takes a laptop some minutes.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Passage } from '@shared/document';
import type { Span } from '@shared/quotes/evidence';
import { SHORT_TEST } from '@shared/reading-test';
import { z } from 'zod';
import { parseYaml } from '../system/yaml';
import type { SoughtFact } from '../find';

export const SILENT = 'not stated';

export interface TestQuestion extends Omit<SoughtFact, 'fact'> {
  document: string;
  firm: string;
  /** `yes`, `no`, a figure's number as printed, or `SILENT`. */
  label: string;
  passages: Passage[];
  /** What the reader is given, and whether the search found the labelled words by itself. */
  excerpts: (most: number) => { spans: Span[]; found: boolean };
}

export interface ReadingTest {
  questions: TestQuestion[];
  /** How many there are to choose from. */
  labelled: number;
}

const itemSchema = z.strictObject({
  passage: z.string(),
  ask: z.string(),
  unit: z.string().optional(),
  answer: z.coerce.string(),
});

export function shortTest(root: string): ReadingTest {
  const items = parseYaml(readFileSync(path.join(root, 'resources/reading-test.yaml'), 'utf8'), z.array(itemSchema));
  const questions = items.map(({ passage: text, ask, unit, answer }): TestQuestion => ({
    document: SHORT_TEST,
    firm: 'the one that this passage is about',
    ask,
    words: [],
    figure: unit ? { unit } : null,
    label: answer,
    passages: [{ id: 'p1', where: '', page: null, form: 'prose', text, document: null, index: 0, follows: null }],
    excerpts: () => ({ spans: [{ passage: 'p1', start: 0, end: text.length }], found: true }),
  }));
  return { questions, labelled: items.length };
}
