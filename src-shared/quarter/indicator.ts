// Something to watch, as a threshold on a key figure.
import { z } from 'zod';
import type { Figure } from '../case';
import { figureInWords } from '../figures/sentences';
import { wordsSchema } from '../review/review-entries';

export const indicatorSchema = z.object({
  id: z.uuid(),
  name: wordsSchema,
  figure: wordsSchema,
  trips: z.enum(['below', 'above']),
  threshold: z.number(),
});
export type Indicator = z.infer<typeof indicatorSchema>;

export interface IndicatorCheck {
  id: string;
  /** Null when the figure no longer exists. */
  tripped: boolean | null;
  text: string;
}

export function checkIndicator(
  { id, name, figure, trips, threshold }: Indicator,
  figures: readonly Figure[],
): IndicatorCheck {
  const found = figures.find((each) => each.id === figure);
  if (!found) return { id, tripped: null, text: `“${name}” cannot be checked, because there is no figure ${figure}.` };
  const tripped = trips === 'below' ? found.value < threshold : found.value > threshold;
  const limit = figureInWords({ ...found, value: threshold });
  const stands = `at ${figureInWords(found)}, “${found.name}” is ${tripped ? '' : 'not '}${trips} its threshold of ${limit}`;
  return { id, tripped, text: `“${name}” has ${tripped ? '' : 'not '}tripped: ${stands}.` };
}
