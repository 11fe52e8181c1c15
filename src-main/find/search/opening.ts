import type { Stretch } from '@shared/quotes/find';
import { SHORTEST_SENTENCE } from '@shared/sentences';

const NAMES_NO_SUBJECT = /^(\S+\s+){0,3}(their|they|them)\b/i;

/** The first sentence of a sentence's paragraph, where that is needed to say who "they" are. */
export function openingOf(text: string, sentences: readonly Stretch[], { start, end }: Stretch): Stretch | undefined {
  if (!NAMES_NO_SUBJECT.test(text.slice(start, end))) return undefined;
  const paragraphStart = text.lastIndexOf('\n\n', start) + 1;
  const first = sentences.find((each) => each.start >= paragraphStart && each.end - each.start >= SHORTEST_SENTENCE);
  return first && first.start < start ? first : undefined;
}
