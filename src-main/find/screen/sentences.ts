import type { Passage } from '@shared/document';
import type { Flag } from '@shared/screen/flag';
import type { Kind } from '@shared/screen/kind';
import { linesOf } from '../search/lines';
import { plain } from './phrases';

export interface Sentence {
  passage: Passage;
  start: number;
  end: number;
  /** On one line. */
  words: string;
}

const LONGEST_TEXT = 2000;

/** A bullet begins a matter of its own. Those of symbol fonts are private characters. */
const ITEM = /[^•▪\uf000-\uf0ff\s][^•▪\uf000-\uf0ff]*/g;

export function sentencesOf(passage: Passage): Sentence[] {
  return linesOf(passage).flatMap(({ start, end }) =>
    [...passage.text.slice(start, end).matchAll(ITEM)].map(({ index, 0: item }) => ({
      passage,
      start: start + index,
      end: start + index + item.trimEnd().length,
      words: plain(item.trimEnd()),
    })),
  );
}

/** `around` is the stretch of the passage to quote, which is cut to its limit from the sentence outwards. */
export function flagOf(
  { id, name }: Kind,
  document: string,
  { passage, start, end, words }: Sentence,
  around: { start: number; end: number },
  rest: Pick<Flag, 'gravity' | 'state' | 'percent_of_equity'>,
): Flag {
  const from = Math.min(start, Math.max(around.start, end - LONGEST_TEXT));
  return {
    kind: id,
    name,
    text: passage.text.slice(from, Math.min(around.end, from + LONGEST_TEXT)),
    document,
    page: passage.page,
    where: passage.where,
    at: { document: passage.document ?? '', index: passage.index, start, end },
    sentence: words.slice(0, LONGEST_TEXT),
    ...rest,
    gravity: Number(rest.gravity.toFixed(3)),
    repeated: [],
  };
}
