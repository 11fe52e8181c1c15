// Cuts an agent's passages into sentences and table rows, and finds those that bear on a question.
import { unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import type { Evidence } from '@shared/quotes/evidence';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { keywords } from '../../evidence/keywords';
import { inline } from '../prompt-text';

export interface Sentence {
  passage: Passage;
  start: number;
  end: number;
  /** A row's headings, without which its figures mean nothing. Empty for prose. */
  headings: string;
}

type Range = Pick<Sentence, 'start' | 'end'>;

const LONGEST_HEADINGS = 400;
/** Anything shorter is a clause's number or a label, and goes with what follows. */
const SHORTEST_SENTENCE = 16;
const ABBREVIATION = /(\b\p{L}|\b(Inc|Ltd|Co|Corp|No|Nos|Mr|Mrs|Ms|Dr|St|Art|vs|approx))\.\s*$/u;
const POINTS_BACK =
  /^(It|They|But|However|Otherwise)\b|^(\S+\s+){0,3}(those|these|such)\b|^(That|This|Those|These|Such|The same)\b|\bthen\b/;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

function proseRanges(text: string): Range[] {
  const ranges: Range[] = [];
  let isOpen = false;
  // A line may be wrapped in mid-sentence, and the segmenter would end one there.
  for (const { segment, index } of segmenter.segment(text.replace(/\n(?![-•*] )/g, ' '))) {
    const start: number = (isOpen ? ranges.pop()?.start : undefined) ?? index;
    const end = index + segment.trimEnd().length;
    if (end > start) ranges.push({ start, end });
    isOpen = end > start && (ABBREVIATION.test(segment) || end - start < SHORTEST_SENTENCE);
  }
  return ranges.map(({ start, end }, index) => ({
    start: POINTS_BACK.test(text.slice(start, end)) ? (ranges[index - 1]?.start ?? start) : start,
    end,
  }));
}

function sentencesIn(passage: Passage): Sentence[] {
  if (passage.form !== 'table') return proseRanges(passage.text).map((range) => ({ passage, ...range, headings: '' }));
  const lines = [...passage.text.matchAll(/.+/g)];
  const top = Math.min(passage.heading_lines ?? 1, lines.length - 1);
  const headings = lines.slice(0, top).join(' / ').slice(0, LONGEST_HEADINGS);
  return lines.slice(top).map(({ 0: row, index }) => ({ passage, start: index, end: index + row.length, headings }));
}

export function wordsOf({ passage, start, end }: Sentence): string {
  return passage.text.slice(start, end);
}

/** As a model is shown it. */
export function sentenceLine(sentence: Sentence): string {
  return inline(sentence.headings ? `${wordsOf(sentence)} (a row under: ${sentence.headings})` : wordsOf(sentence));
}

/** The model only points. The words are the source's own. */
export function evidenceOf(sentence: Sentence): Evidence {
  const { passage, start, end } = sentence;
  return {
    passage: passage.id,
    quote: wordsOf(sentence),
    verified: true,
    attached: true,
    reanchored_from: null,
    where: passage.where,
    page: passage.page,
    spans: [{ passage: passage.id, start, end }],
    nearest: null,
  };
}

export function stemsOf(text: string): string[] {
  return unique(keywords(text).map(stemmer));
}

export class Sentences {
  /** In the order of their passages, each wording once. */
  readonly all: Sentence[];
  /** Those of the passages that the analyst pinned. */
  readonly pinned: Sentence[];
  readonly #index = new MiniSearch({ fields: ['words', 'headings'], tokenize: stemsOf });

  constructor(passages: Passage[], pinnedIds: string[] = []) {
    const byWording = Map.groupBy(passages.flatMap(sentencesIn), sentenceLine);
    this.all = [...byWording.values()].flatMap((copies) => copies.slice(0, 1));
    this.pinned = this.all.filter(({ passage }) => pinnedIds.includes(passage.id));
    this.#index.addAll(this.all.map((sentence, id) => ({ id, words: wordsOf(sentence), headings: sentence.headings })));
  }

  /** Best first. */
  search(query: string): Sentence[] {
    return this.#index.search(query, { boost: { headings: 0.3 } }).flatMap(({ id }) => this.all[Number(id)] ?? []);
  }
}
