// Cuts an agent's passages into sentences and table rows, and finds those that bear on a question.
import { unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import type { Evidence } from '@shared/quotes/evidence';
import { CELL_BAR, tableParts } from '@shared/table-text';
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { keywords } from '../../choose/keywords';
import { SHORTEST_SENTENCE, openingOf } from '../../choose/search/opening';
import { termsOf } from '../../choose/search/vocabulary';
import { inline } from '../prompt-text';

export interface Sentence {
  passage: Passage;
  start: number;
  end: number;
  /** A row's headings, without which its figures mean nothing. Empty for prose. */
  headings: string;
  /** Its heading, or the first sentence of its paragraph where that says who "they" are. */
  opening?: string;
}

type Range = Pick<Sentence, 'start' | 'end'>;

const LONGEST_TITLE = 120;
const LONGEST_SENTENCE = 480;
const ABBREVIATION = /(\b\p{L}|\b(Inc|Ltd|Co|Corp|No|Nos|Mr|Mrs|Ms|Dr|St|Art|vs|approx))\.\s*$/u;
const POINTS_BACK =
  /^(It|They|But|However|Otherwise)\b|^(\S+\s+){0,3}(those|these|such)\b|^(That|This|Those|These|Such|The same)\b|\bthen\b/;

const HEADING = /^([^\n.!?:;,\d]{1,60})\n\n+(?=\p{Lu})/u;
/** In words. */
const LONGEST_HEADING = 7;
const RUNS_ON = /\b(an?|the|and|or|of|to|by|for|from|in|on|at|with|that|is|are)\s*$/i;
const DENIES = /\b(no|not|never|without|except\w*|exclu\w+)\b/i;

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

export function proseRanges(text: string): Range[] {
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

/** A long title is cut, and the columns' headings never are. */
function headingsOf(lines: string[]): string {
  return lines.map((line) => (line.includes(CELL_BAR) ? line : line.slice(0, LONGEST_TITLE))).join(' / ');
}

/** Each row under its headings and its section's label, and then each footnote on its own. */
function tableLines(passage: Passage): Omit<Sentence, 'passage'>[] {
  const lines = [...passage.text.matchAll(/^.*$/gm)].map(({ 0: line, index }) => ({
    start: index,
    end: index + line.length,
  }));
  const heading_lines = Math.min(passage.heading_lines ?? 1, lines.length - 1);
  const { headings, rows } = tableParts({ ...passage, heading_lines });
  const under = rows.flatMap(({ index, section }) => {
    const range = lines[index];
    return range ? { ...range, headings: headingsOf([...headings, ...section]) } : [];
  });
  const notes = lines.slice(lines.length - (passage.note_lines ?? 0)).flatMap((range) => inPieces(passage.text, range));
  return [...under, ...notes.map((range) => ({ ...range, headings: '' }))].filter(({ start, end }) =>
    passage.text.slice(start, end).trim(),
  );
}

/** Where each sentence or row stands, on its own. */
export function sentenceRanges(passage: Passage): Range[] {
  return passage.form === 'table' ? tableLines(passage) : proseRanges(passage.text);
}

/** A line that denies what follows, or that runs on into it, belongs in the quotation. */
function isOnlyAHeading(line: string): boolean {
  return line.trim().split(/\s+/).length <= LONGEST_HEADING && !DENIES.test(line) && !RUNS_ON.test(line);
}

function sentencesIn(passage: Passage): Sentence[] {
  if (passage.form === 'table') return tableLines(passage).map((line) => ({ passage, ...line }));
  const { text } = passage;
  const ranges = proseRanges(text);
  return ranges.map(({ start, end }, index) => {
    const before = ranges[index - 1];
    // A probe leaves a gap where a sentence was, and nothing points back across that.
    const pointsBack = before && start - before.end < SHORTEST_SENTENCE && POINTS_BACK.test(text.slice(start, end));
    const from = pointsBack ? before.start : start;
    const [heading, title = ''] = HEADING.exec(text.slice(from, end)) ?? [];
    if (heading && isOnlyAHeading(title))
      return { passage, start: from + heading.length, end, headings: '', opening: title };
    if (pointsBack) return { passage, start: from, end, headings: '' };
    const opening = openingOf(text, ranges, { start, end });
    return { passage, start, end, headings: '', ...(opening && { opening }) };
  });
}

export function wordsOf({ passage, start, end }: Sentence): string {
  return passage.text.slice(start, end);
}

/** As a model is shown it. */
export function sentenceLine(sentence: Sentence): string {
  const { headings, opening } = sentence;
  const place = headings ? ` (a row under: ${headings})` : opening ? ` (after: ${opening})` : '';
  return inline(wordsOf(sentence) + place);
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

/** The words that say what a text is about. The entity's name says nothing, since any sentence may hold it. */
export function stemsBesides(name: string, text: string): string[] {
  const named = stemsOf(name);
  return stemsOf(text).filter((stem) => !named.includes(stem));
}

/** Its words, and one more token for each term of art, which is the same whatever name the text gives it. */
function tokensOf(text: string): string[] {
  const terms = termsOf(text).filter((names) => names.length > 1);
  return unique([
    ...stemsOf(text),
    ...terms.map((names) => names.map((name) => name.toLowerCase()).toSorted()[0] ?? ''),
  ]);
}

/** A row whose whole label is asked for is the figure itself. Long footnotes share more words, and only talk about it. */
function isRowFor(sentence: Sentence, asked: string[]): boolean {
  const label = sentence.headings
    ? stemsOf(
        wordsOf(sentence)
          .split(CELL_BAR)[0]
          ?.replace(/\(.*?\)/g, '') ?? '',
      )
    : [];
  return label.length > 0 && label.every((stem) => asked.includes(stem));
}

export class Sentences {
  /** In the order of their passages, each wording once. */
  readonly all: Sentence[];
  /** Those of the passages that the analyst pinned. */
  readonly pinned: Sentence[];
  readonly #index = new MiniSearch({ fields: ['words', 'place'], tokenize: tokensOf });

  constructor(passages: Passage[], pinnedIds: string[] = []) {
    const byWording = Map.groupBy(passages.flatMap(sentencesIn), sentenceLine);
    this.all = [...byWording.values()].flatMap((copies) => copies.slice(0, 1));
    this.pinned = this.all.filter(({ passage }) => pinnedIds.includes(passage.id));
    this.#index.addAll(
      this.all.map((sentence, id) => ({
        id,
        words: `${sentence.opening ?? ''} ${wordsOf(sentence)}`,
        place: sentence.headings,
      })),
    );
  }

  /** Best first. Those in the `preferred` passages, which were chosen for the dimension, count double. */
  search(query: string, preferred: string[] = []): Sentence[] {
    const asked = stemsOf(query);
    const weightOf = (sentence: Sentence): number =>
      (preferred.includes(sentence.passage.id) ? 2 : 1) * (isRowFor(sentence, asked) ? 3 : 1);
    return this.#index
      .search(query, { boost: { place: 0.3 } })
      .flatMap(({ id, score }) => {
        const sentence = this.all[Number(id)];
        return sentence ? { sentence, score: score * weightOf(sentence) } : [];
      })
      .toSorted((a, b) => b.score - a.score)
      .map(({ sentence }) => sentence);
  }
}
