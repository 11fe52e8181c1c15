import type { Check } from '@shared/assessment';
import { type Sentence, sentenceLine } from './sentences';
import { tagged } from './step';

/** A check, before its sentences become the position's evidence. */
export interface Finding extends Omit<Check, 'evidence'> {
  sentences: Sentence[];
}

/** Numbered sentences, for a model to cite. */
export function factsBlock(sentences: Sentence[]): { block: string; numbers: string[] } {
  const numbers = sentences.map((_, index) => `s${index + 1}`);
  return {
    block: tagged(
      'facts',
      sentences.map((each, index) => `${numbers[index]}: ${sentenceLine(each)}`),
    ),
    numbers,
  };
}

export function sharesSource(one: Finding, other: Finding): boolean {
  return one.sentences.some((sentence) => other.sentences.includes(sentence));
}
