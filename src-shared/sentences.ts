// Stored probes are checked by taking the same sentences away again, so a change here must raise RULES_VERSION.
import type { Stretch } from './quotes/find';

/** Anything shorter is a clause's number or a label, such as "Note 4." */
export const SHORTEST_SENTENCE = 16;
const ABBREVIATION = /(\b\p{L}|\b(Inc|Ltd|Co|Corp|No|Nos|Mr|Mrs|Ms|Dr|St|Art|vs|approx))\.\s*$/u;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

/** A short sentence goes with the next. */
export function sentencesIn(text: string, shortest = SHORTEST_SENTENCE): Stretch[] {
  const ranges: Stretch[] = [];
  let isOpen = false;
  // A line may be wrapped in mid-sentence, and the segmenter would end one there.
  for (const { segment, index } of segmenter.segment(text.replace(/\n(?![-•*] )/g, ' '))) {
    const start: number =
      (isOpen ? ranges.pop()?.start : undefined) ?? index + segment.length - segment.trimStart().length;
    const end = index + segment.trimEnd().length;
    if (end > start) ranges.push({ start, end });
    isOpen = end > start && (ABBREVIATION.test(segment) || end - start < shortest);
  }
  return ranges;
}
