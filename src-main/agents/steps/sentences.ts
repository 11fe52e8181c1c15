// Cuts an agent's passages into sentences and table rows, and finds those that bear on a question.
import { unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import type { Evidence } from '@shared/quotes/evidence';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { keywords } from '../../choose/keywords';
import { inline } from '../prompt-text';

export interface Sentence {
  passage: Passage;
  start: number;
  end: number;
  /** A row's headings, without which its figures mean nothing. Empty for prose. */
  headings: string;
}

type Range = Pick<Sentence, 'start' | 'end'>;

const LONGEST_HEADINGS = 300;
const LONGEST_SENTENCE = 480;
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
    const start: number =
      (isOpen ? ranges.pop()?.start : undefined) ?? index + segment.length - segment.trimStart().length;
    const end = index + segment.trimEnd().length;
    if (end > start) ranges.push({ start, end });
    isOpen = end > start && (ABBREVIATION.test(segment) || end - start < SHORTEST_SENTENCE);
  }
  return ranges.flatMap((range) => inPieces(text, range));
}

/** A list or a flattened table has no full stops, and would fill a step on its own. */
function inPieces(text: string, { start, end }: Range): Range[] {
  if (end - start <= LONGEST_SENTENCE) return [{ start, end }];
  const window = text.slice(start, start + LONGEST_SENTENCE);
  const clause = Math.max(window.lastIndexOf('; '), window.lastIndexOf('\n'));
  const cut =
    start + 1 + (clause > LONGEST_SENTENCE / 3 ? clause : Math.max(window.lastIndexOf(' '), LONGEST_SENTENCE / 3));
  return [{ start, end: cut }, ...inPieces(text, { start: cut, end })];
}

function linesOf({ text, heading_lines = 1 }: Passage): { headings: string; rows: Range[] } {
  const lines = [...text.matchAll(/.+/g)];
  const top = Math.min(heading_lines, lines.length - 1);
  return {
    headings: lines.slice(0, top).join(' / ').slice(0, LONGEST_HEADINGS),
    rows: lines
      .slice(top)
      .filter(([row]) => row.trim())
      .map(({ 0: row, index }) => ({ start: index, end: index + row.length })),
  };
}

/** Where each sentence or row stands, on its own. */
export function sentenceRanges(passage: Passage): Range[] {
  return passage.form === 'table' ? linesOf(passage).rows : proseRanges(passage.text);
}

function sentencesIn(passage: Passage): Sentence[] {
  const ranges = sentenceRanges(passage);
  const headings = passage.form === 'table' ? linesOf(passage).headings : '';
  return ranges.map(({ start, end }, index) => {
    // A probe leaves a gap where a sentence was, and nothing points back across that.
    const isNext = start - (ranges[index - 1]?.end ?? start) < SHORTEST_SENTENCE;
    const pointsBack = passage.form !== 'table' && isNext && POINTS_BACK.test(passage.text.slice(start, end));
    return { passage, start: pointsBack ? (ranges[index - 1]?.start ?? start) : start, end, headings };
  });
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
