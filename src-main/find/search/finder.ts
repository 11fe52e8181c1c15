// Finds the rows and sentences that state one fact.
import { sum, unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import { figuresIn } from '@shared/figures/quantities';
import type { Quantity } from '@shared/figures/quantity';
import { wordingsOf } from '@shared/evidence';
import { PassageIndex } from '../ranking';
import { type Line, linesOf } from './lines';
import { PassageWeights } from './weights';
import { tellingWords, termsOf } from './vocabulary';
import { worthFor, hasUnit } from './worth';

export interface Hit {
  line: Line;
  score: number;
  /** The share of the fact's terms, by rarity, that stand in the line or about it. */
  presence: number;
  /** The line's first figure. */
  amount: Quantity | undefined;
}

/** What a term counts for, by where it stands: in the line, in its headings, or in the passage or the one before. */
const IN_FRAME = 0.85;
const NEARBY = 0.45;
const NEARBY_PRESENCE = 0.6;
/** With less of a fact's terms present, a line is about something else. */
export const STATES_FROM = 0.75;
const TOGETHER_WITHIN = 8;
const OTHER_WORDING = 0.93;
const APART = 0.7;
const MOST_CANDIDATES = 300;
const MOST_HITS = 40;

interface Term {
  weight: number;
  /** By line, how many of its words the term takes up. */
  own: Map<number, number>;
  frames: Set<number>;
  passages: Set<number>;
}

export class Finder implements Disposable {
  readonly weights: PassageWeights;
  /** Over whole passages, in the order of `open`. */
  readonly index: PassageIndex;
  readonly #lines: Line[];
  readonly #lineIndex: PassageIndex;
  readonly #frameIndex: PassageIndex;
  readonly #frameNumbers: Map<string, number>;
  /** By frame, its lines. */
  readonly #framed: number[][];
  readonly #positions: Map<Passage, number>;
  readonly #terms = new Map<string, Term>();

  /** `open` are the passages that may be found. */
  constructor(
    all: readonly Passage[],
    readonly open: readonly Passage[],
    asOf: string | undefined,
  ) {
    this.weights = new PassageWeights(all, asOf);
    this.#positions = new Map(open.map((passage, position) => [passage, position]));
    this.#lines = open.flatMap(linesOf);
    const byFrame = Map.groupBy(this.#lines.keys(), (number) => this.#lines[number]?.frame ?? '');
    this.#frameNumbers = new Map([...byFrame.keys()].map((frame, number) => [frame, number]));
    this.#framed = [...byFrame.values()];
    this.index = new PassageIndex(open);
    this.#lineIndex = new PassageIndex(this.#lines.map(({ words }) => ({ text: words })));
    this.#frameIndex = new PassageIndex([...this.#frameNumbers.keys()].map((text) => ({ text })));
  }

  /** The figures in a line, years and the numbers in a row's label aside. */
  amountsOf({ passage, start, end, kind, words }: Line): Quantity[] {
    const label = kind === 'row' ? passage.text.indexOf(words.split('. ')[0] ?? '', start) : -1;
    const from = label >= 0 && label < end ? label + (words.split('. ')[0] ?? '').length : start;
    return figuresIn(passage).filter((amount) => amount.start >= from && amount.end <= end);
  }

  #term(names: string[]): Term {
    const key = names.toSorted().join('|');
    const cached = this.#terms.get(key);
    if (cached) return cached;
    const own = new Map<number, number>();
    for (const name of names) {
      const length = Math.max(1, tellingWords(name));
      for (const line of this.#lineIndex.matching([name])) own.set(line, Math.max(length, own.get(line) ?? 0));
    }
    const passages = new Set(this.index.matching(names));
    // Even the commonest word counts, and one that is nowhere counts no more than a rare one.
    const weight = Math.min(5, 1 + Math.log((this.open.length + 1) / (passages.size + 1)));
    const term = { weight, own, passages, frames: new Set(this.#frameIndex.matching(names)) };
    this.#terms.set(key, term);
    return term;
  }

  #hitsOf(wording: string, preference: number): Hit[] {
    const names = termsOf(wording);
    const terms = names.map((each) => this.#term(each));
    const whole = sum(terms.map(({ weight }) => weight));
    const pairs = names.slice(1).map(([next], at) => new Set(this.#lineIndex.matching([`${names[at]?.[0]} ${next}`])));
    const [first = [], second = []] = names;
    const together = names.length === 2 ? new Set(this.#lineIndex.near(first, second, TOGETHER_WITHIN)) : null;
    const worth = worthFor(wording, names.at(-1) ?? []);
    // A column's heading can be the whole fact, as "Notice period" is in a list of suppliers.
    const framed = [...(terms[0]?.frames ?? [])]
      .filter((frame) => terms.every(({ frames }) => frames.has(frame)))
      .flatMap((frame) => this.#framed[frame] ?? []);
    const covered = unique([...terms.flatMap(({ own }) => [...own.keys()]), ...framed]).map((number) => {
      const line = this.#lines[number] as Line;
      const frame = this.#frameNumbers.get(line.frame) ?? -1;
      const position = this.#positions.get(line.passage) ?? -1;
      const before = this.open[position - 1];
      // A table is often named by the sentence before it. Its other rows say nothing of this one.
      const around = line.row
        ? before?.id === line.passage.follows && before.form !== 'table'
          ? position - 1
          : -1
        : position;
      let [cover, presence, taken] = [0, 0, 0];
      for (const { weight, own, frames, passages } of terms) {
        const level = own.has(number) ? 1 : frames.has(frame) ? IN_FRAME : passages.has(around) ? NEARBY : 0;
        cover += (weight * level) / whole;
        presence += (weight * (level === NEARBY ? NEARBY_PRESENCE : Math.ceil(level))) / whole;
        taken += own.get(number) ?? 0;
      }
      // Two words prove little unless they stand together, or one of them is in a heading.
      const apart = together && !together.has(number) && !terms.some(({ frames }) => frames.has(frame));
      return {
        number,
        line,
        cover: apart ? APART * cover : cover,
        presence: apart ? APART * presence : presence,
        taken,
      };
    });
    return covered
      .filter(({ cover }) => cover >= 0.3)
      .map(({ number, line, cover, presence, taken }) => {
        // "Deposits" is the fact, and "Deposits with banks" another.
        const share = Math.min(1, taken / Math.max(1, tellingWords(line.words)));
        const exactness = line.kind === 'row' ? share : 0.3 + 0.5 * share;
        const inOrder = pairs.filter((pair) => pair.has(number)).length / Math.max(1, pairs.length);
        const score =
          cover ** 2 * (0.55 + 0.45 * exactness) * (1 + 0.1 * inOrder) * this.weights.ofPassage(line.passage);
        return { line, score, presence };
      })
      .toSorted((a, b) => b.score - a.score)
      .slice(0, MOST_CANDIDATES)
      .map(({ line, score, presence }) => {
        const amounts = this.amountsOf(line);
        const withUnit = amounts.find(hasUnit);
        const amount = (line.kind === 'sentence' && withUnit) || amounts[0];
        const own = this.weights.ofLine(line) / this.weights.ofPassage(line.passage);
        return { line, presence, amount, score: score * worth(line, amount) * own * preference };
      });
  }

  /** The lines nearest to a phrase, best first, whether or not they state it. */
  nearest(phrase: string): Hit[] {
    const best = new Map<Line, Hit>();
    for (const hit of wordingsOf(phrase).flatMap((wording, at) =>
      this.#hitsOf(wording, at === 0 ? 1 : OTHER_WORDING),
    )) {
      const rival = best.get(hit.line);
      const presence = Math.max(hit.presence, rival?.presence ?? 0);
      best.set(hit.line, { ...(rival && rival.score > hit.score ? rival : hit), presence });
    }
    return firmFirst([...best.values()].toSorted((a, b) => b.score - a.score).slice(0, MOST_CANDIDATES));
  }

  /** The lines that state a fact, best first. A glossary's entry does not, unless it gives a figure. */
  find(fact: string): Hit[] {
    return this.nearest(fact)
      .filter(
        ({ line, presence, amount }) =>
          presence >= STATES_FROM && (amount || !this.weights.isBoilerplate(line.passage)),
      )
      .slice(0, MOST_HITS);
  }

  /** The rows and sentences that hold any of the phrases, by passage. */
  linesWith(phrases: readonly string[]): Map<Passage, Line[]> {
    const scores = this.#lineIndex.scores(phrases);
    const found = this.#lines.flatMap((line, at) => (scores[at] ? [{ line, score: scores[at] }] : []));
    return Map.groupBy(
      found.toSorted((a, b) => b.score - a.score).map(({ line }) => line),
      ({ passage }) => passage,
    );
  }

  [Symbol.dispose](): void {
    for (const index of [this.index, this.#lineIndex, this.#frameIndex]) index[Symbol.dispose]();
  }
}

/**
 * A segment's table seldom says that it is one. But the whole firm's figure is repeated through a report, and an amount
 * of money is larger for the firm than for any part of it.
 */
function firmFirst(hits: Hit[]): Hit[] {
  const rivals = hits.filter(({ score }) => score >= 0.6 * (hits[0]?.score ?? 0));
  const sizeOf = ({ amount }: Hit): number =>
    amount && amount.kind !== 'duration' && amount.scale > 1 ? Math.abs(amount.base) : 0;
  const keyOf = (hit: Hit): string => (sizeOf(hit) || Math.abs(hit.amount?.value ?? 0)).toPrecision(3);
  const places = Map.groupBy(rivals, keyOf);
  const leaders = rivals.filter(({ score }) => score >= 0.85 * (hits[0]?.score ?? 0));
  const repeatsOf = (hit: Hit): number =>
    hit.amount ? unique((places.get(keyOf(hit)) ?? []).map(({ line }) => line.passage)).length : 0;
  // A larger amount that stands alone beside a well-repeated one is more likely something else under the same label.
  const settled = leaders.filter((hit) => sizeOf(hit) > 0 && repeatsOf(hit) >= 3);
  const largest = Math.max(0, ...(settled.length > 0 ? settled : leaders).map(sizeOf));
  return hits
    .map((hit) => {
      const size = sizeOf(hit) && largest ? Math.min(1, sizeOf(hit) / (0.9 * largest)) : 0.7;
      return {
        ...hit,
        score: hit.score * (1 + 0.04 * Math.min(4, Math.max(0, repeatsOf(hit) - 1))) * (0.8 + 0.2 * size),
      };
    })
    .toSorted((a, b) => b.score - a.score);
}
