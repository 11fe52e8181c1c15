import type { Check } from '@shared/assessment';
import { type Sentence, sentenceLine } from './sentences';
import { tagged } from './step';

/** A check, before its sentences become the position's evidence. */
export interface Finding extends Omit<Check, 'evidence'> {
  sentences: Sentence[];
}

/** Numbered sentences, for a model to cite. Steps that begin with the same list have it read once. */
export class FactList {
  readonly sentences: Sentence[];
  readonly block: string;

  constructor(sentences: Sentence[]) {
    this.sentences = sentences;
    this.block = tagged(
      'facts',
      sentences.map((each) => `${this.numberOf(each)}: ${sentenceLine(each)}`),
    );
  }

  numberOf(sentence: Sentence): string {
    return String(this.sentences.indexOf(sentence) + 1);
  }

  numbers(): string[] {
    return this.sentences.map((each) => this.numberOf(each));
  }

  at(number: string): Sentence | undefined {
    return this.sentences[Number(number) - 1];
  }
}

export function sharesSource(one: Finding, other: Finding): boolean {
  return one.sentences.some((sentence) => other.sentences.includes(sentence));
}

/** Whether a fact, or a comparison, speaks for the adverse event. */
export function isDanger({ kind, answer }: Finding): boolean {
  return answer === (kind === 'comparison' ? 'no' : 'danger');
}
