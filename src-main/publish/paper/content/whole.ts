// The front never cuts a sentence. What does not fit is left to the annex, and the reader is told.
import { oneLine } from '@shared/compare/words';
import { type Words, quiet } from '../blocks';
import { emsOf } from '../measure';
import { type AnnexId, annexLink } from './references';
import { sentencesIn } from '@shared/sentences';

/** A link's statement would read as a fact without the answer that follows it. */
const ANSWER = /^(Yes|No|Open)[.:]/;
/** Nothing this long fits a page, so it need not be measured. */
const LONGEST = 4000;

export function fits(text: string, ems: number): boolean {
  return text.length <= LONGEST && emsOf(text) <= ems;
}

/** As many of its first sentences as fit. Empty when the first does not. */
export function wholeSentences(text: string, ems: number): string {
  const flat = oneLine(text);
  if (fits(flat, ems)) return flat;
  const starts = sentencesIn(flat.slice(0, LONGEST + 1), 0)
    .slice(1)
    .flatMap(({ start }) => (ANSWER.test(flat.slice(start)) ? [] : flat.slice(0, start).trimEnd()));
  return starts.findLast((start) => fits(start, ems)) ?? '';
}

export function whole(text: string, ems: number, annex: AnnexId): Words {
  const kept = wholeSentences(text, ems);
  if (kept === oneLine(text)) return kept;
  return [kept && `${kept} `, quiet(kept ? 'Continued in ' : 'See '), annexLink(annex), quiet('.')];
}

/** A name is printed whole, or something else stands for it. */
export function nameOr(name: string, ems: number, instead: string): string {
  return fits(oneLine(name), ems) ? oneLine(name) : instead;
}

/** Whole lines in order, for as long as they fit together. */
export function linesThatFit(lines: string[], ems: number): string[] {
  const end = lines.findIndex((_, index) => !fits(lines.slice(0, index + 1).join(' '), ems));
  return end < 0 ? lines : lines.slice(0, end);
}
