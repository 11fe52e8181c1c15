// Finds where each question and figure of some pathways is most likely answered.
import { interleave, unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import { asUnit } from '@shared/figures/measure';
import { quantitiesIn } from '@shared/figures/quantities';
import type { Link } from '@shared/pathways/pathway';
import type { Sources } from '@shared/pathways/records';
import type { Span } from '@shared/quotes/evidence';
import { stemmer } from 'stemmer';
import { keywords } from './keywords';
import { isBrief } from './passages';
import { Finder, STATES_FROM } from './search/finder';
import { type Line, linesOf } from './search/lines';
import { termsOf } from './search/vocabulary';

export interface SoughtFact {
  fact: string;
  ask: string;
  words: string[];
  /** Null for a question. For a figure, the kind of quantity that answers it. */
  figure: { unit: string | undefined } | null;
}

const MOST_SOURCES = 4;
/** A further passage must score this share of the best. */
const RIVAL_FROM = 0.35;
/** A close passage scores this share of the best, and has one of the link's phrases or so many of its words. */
const CLOSE_FROM = 0.65;
const CLOSE_WORDS = 3;
/** A line is close to a figure when it has this share of the words of one of its names. */
const NAMED_FROM = 0.6;
const PINNED = 1.5;
const EXCERPT_CHARACTERS = 420;
const LONGEST_SENTENCE = 600;
const MOST_CANDIDATES = 30;

export function soughtBy(links: readonly Link[]): SoughtFact[] {
  const all = links.flatMap(({ id, ask, words = [], figures = {} }): SoughtFact[] => [
    ...(ask ? [{ fact: id, ask, words, figure: null }] : []),
    ...Object.entries(figures).flatMap(([fact, figure]) =>
      figure.ask ? { fact, ask: figure.ask, words: figure.words ?? [], figure: { unit: figure.unit } } : [],
    ),
  ]);
  return [...Map.groupBy(all, ({ fact }) => fact).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({ ...first, words: unique(same.flatMap(({ words }) => words)) })),
  );
}

interface Ranked {
  passage: Passage;
  /** Those that use the words, best first. */
  lines: Line[];
  isClose: boolean;
}

interface Found {
  span: Span;
  isClose: boolean;
}

/** Whole phrases count as much as all their words alone, so that a document need not use the exact ones. */
function rankedFor(finder: Finder, phrases: string[], text: string, pinned: ReadonlySet<string>): Ranked[] {
  const names = unique([
    ...phrases,
    ...termsOf(text)
      .filter((each) => each.length > 1)
      .flat(),
  ]);
  const words = keywords([text, ...phrases].join(' ')).filter((word) => word !== 'firm');
  const [byName, byWord] = [finder.index.scores(names), finder.index.scores(words)];
  const scored = finder.open
    .map((passage, at) => {
      const weight = finder.weights.ofPassage(passage) * (pinned.has(passage.id) ? PINNED : 1);
      return { passage, at, score: ((byName[at] ?? 0) + (byWord[at] ?? 0)) * weight };
    })
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES);
  const lines = finder.linesWith([...names, ...words]);
  const holding = words.map((word) => new Set(finder.index.matching([word])));
  const best = scored[0]?.score ?? 0;
  return scored
    .filter(({ score }) => score >= RIVAL_FROM * best)
    .map(({ passage, at, score }) => ({
      passage,
      lines: lines.get(passage) ?? [],
      isClose:
        score >= CLOSE_FROM * best &&
        ((byName[at] ?? 0) > 0 || holding.filter((each) => each.has(at)).length >= Math.min(CLOSE_WORDS, words.length)),
    }));
}

function spanOf({ passage, start, end }: Pick<Line, 'passage' | 'start' | 'end'>): Span {
  return { passage: passage.id, start, end };
}

/** Shown alone, "their value" could be anything's. */
function withItsOpening(line: Line): Span {
  const { opening, end } = line;
  return spanOf(opening && end - opening.start <= LONGEST_SENTENCE ? { ...line, start: opening.start } : line);
}

/** The best line and as many neighbours as fit, towards the other lines that use the words. */
function excerptIn({ passage, lines }: Ranked): Span {
  const all = linesOf(passage).toSorted((a, b) => a.start - b.start);
  const rank = (line: Line | undefined): number => {
    const place = lines.findIndex(({ start }) => start === line?.start);
    return line ? (place < 0 ? lines.length : place) : Infinity;
  };
  let first = Math.max(
    0,
    all.findIndex(({ start }) => start === lines[0]?.start),
  );
  let last = first;
  const fits = (from: number, to: number): boolean =>
    (all[to]?.end ?? Infinity) - (all[from]?.start ?? -Infinity) <= EXCERPT_CHARACTERS;
  for (;;) {
    const [back, on] = [fits(first - 1, last), fits(first, last + 1)];
    if (!back && !on) break;
    if (on && (!back || rank(all[last + 1]) <= rank(all[first - 1]))) last++;
    else first--;
  }
  return spanOf({ passage, start: all[first]?.start ?? 0, end: all[last]?.end ?? passage.text.length });
}

function stemsOf(text: string): string[] {
  return keywords(text.replace(/\(.*?\)/g, ' '))
    .filter((word) => !['total', 'firm'].includes(word))
    .map(stemmer);
}

/** Rows and sentences that give such a quantity. One that only repeats an earlier one's figures is left out. */
function figureLines(finder: Finder, { ask, words, figure }: SoughtFact, pinned: ReadonlySet<string>): Found[] {
  const valuesIn = ({ passage, start, end }: Line): number[] =>
    quantitiesIn(passage)
      .filter(
        (quantity) =>
          quantity.start >= start &&
          quantity.end <= end &&
          quantity.unsettled !== 'scale' &&
          asUnit(quantity, figure?.unit),
      )
      .map(({ value }) => value);
  const wordings = words.length > 0 ? words : [ask];
  const names = wordings
    .flatMap((wording) => [wording, ...(termsOf(wording).length === 1 ? termsOf(wording).flat() : [])])
    .map(stemsOf)
    .filter(({ length }) => length > 0);
  // "Equity" is the figure, and "Liabilities and equity" another.
  const isItsRow = ({ kind, words: label }: Line): boolean =>
    kind === 'row' && names.some((name) => name.join() === stemsOf(label).join());
  const isNamed = ({ passage, words: own, row, opening, frame }: Line): boolean => {
    const stems = stemsOf(row || opening ? `${own} ${frame}` : own);
    // A key figure bears its exact name, so one with only part of the name is another figure.
    const share = passage.document === null ? 1 : NAMED_FROM;
    return (
      own.length <= LONGEST_SENTENCE &&
      names.some((name) => name.filter((stem) => stems.includes(stem)).length >= share * name.length)
    );
  };
  const hits = finder.nearest(wordings.join(' / ')).filter(({ presence }) => presence >= STATES_FROM);
  const stating = hits
    .filter(({ score, line }) => isItsRow(line) || score >= CLOSE_FROM * (hits[0]?.score ?? 0))
    .map(({ line }) => line);
  const near = rankedFor(finder, words, ask, pinned).flatMap(({ lines, passage, isClose }) => {
    const line = [...lines, ...linesOf(passage)].find((each) => valuesIn(each).length > 0);
    return line ? { line, isClose: isClose && isNamed(line) } : [];
  });
  const best = [...stating.filter(isItsRow), ...stating.filter((line) => !isItsRow(line))]
    .slice(0, MOST_CANDIDATES)
    .map((line) => ({ line, isClose: isNamed(line) }));
  const given = new Set<number>();
  const found = [...best.slice(0, 2), ...interleave([near, best.slice(2)])]
    .toSorted((a, b) => Number(b.isClose) - Number(a.isClose))
    .values()
    .filter(({ line }) => {
      const values = valuesIn(line);
      const isNew = values.some((value) => !given.has(value));
      for (const value of values) given.add(value);
      return isNew;
    })
    .take(MOST_SOURCES)
    .toArray();
  // Once a row bears the figure's very name, only another such row is a rival to it.
  const hasItsRow = found.some(({ line }) => isItsRow(line));
  return found.map(({ line, isClose }) => ({
    span: withItsOpening(line),
    isClose: isClose && (!hasItsRow || isItsRow(line)),
  }));
}

function foundIn(finder: Finder, sought: SoughtFact, pinned: ReadonlySet<string>): Found[] {
  if (sought.figure) return figureLines(finder, sought, pinned);
  return rankedFor(finder, sought.words, sought.ask, pinned)
    .slice(0, MOST_SOURCES)
    .map((ranked) => ({ span: excerptIn(ranked), isClose: ranked.isClose }));
}

/** `profile` searches the overview and the key figures, which are offered beside the documents only if they come close. */
export function sourcesOf(
  sought: SoughtFact[],
  documents: Finder,
  profile: Finder,
  pinned: ReadonlySet<string> = new Set(),
): Sources {
  return sought.map((each) => {
    const [read, own] = [foundIn(documents, each, pinned), foundIn(profile, each, pinned)];
    const all = read.length > 0 ? read.toSpliced(2, 0, ...own.filter(({ isClose }) => isClose).slice(0, 1)) : own;
    const found = all.toSorted((a, b) => Number(b.isClose) - Number(a.isClose)).slice(0, MOST_SOURCES);
    return {
      fact: each.fact,
      spans: found.map(({ span }) => span),
      close: found.filter(({ isClose }) => isClose).length,
    };
  });
}

/** The excerpts nearest to some phrases and a text, best first. */
export function excerptsAbout(
  finder: Finder,
  phrases: string[],
  text: string,
  pinned: ReadonlySet<string> = new Set(),
): Span[] {
  return rankedFor(finder, phrases, text, pinned).map(excerptIn);
}

export function excerptOfPin(passage: Passage): Span {
  return { passage: passage.id, start: 0, end: passage.text.length };
}

/** Among the passages that a run has frozen. The brief is the question, and no evidence. */
export function searchFrozen<Result>(
  passages: readonly Passage[],
  asOf: string | undefined,
  search: (documents: Finder, profile: Finder) => Result,
): Result {
  const open = passages.filter((passage) => passage.withheld === undefined && !isBrief(passage));
  const { own = [], read = [] } = Object.groupBy(open, ({ document }) => (document === null ? 'own' : 'read'));
  using documents = new Finder(read, read, asOf);
  using profile = new Finder(own, own, asOf);
  return search(documents, profile);
}
