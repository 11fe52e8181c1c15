// Finds in a new document what stood in the one that it replaces. It only proposes: the analyst decides.
import type { Figure } from '../case';
import { maxBy } from '../collections';
import type { Excerpt } from '../document';
import { type Amount, MONTH, amountsOf, notationOf } from '../figures/numbers';
import { isPercent, moneyUnit, sameCurrency } from '../figures/units';
import { checkFigures } from '../figures/verify';
import { CELL_BAR, tableParts } from '../table-text';
import type { PassageMark } from '../workspace';

interface Source {
  info: { name: string; hash: string };
  excerpts: Excerpt[];
}

/** A row under its column's heading, or a sentence. */
export interface Place {
  where: string;
  text: string;
}

export interface FigureProposal {
  id: string;
  /** Null when the old figure was not where its source says. */
  was: Place | null;
  /** Best first, each in the old figure's unit. */
  candidates: (Place & { figure: Figure })[];
}

export interface MarkProposal {
  index: number;
  kind: PassageMark['mark']['kind'];
  was: Place;
  now: (Place & { index: number }) | null;
}

const MOST_CANDIDATES = 4;
const LEAST_LIKENESS = 0.55;
const [WORDS_BEFORE, WORDS_AFTER] = [7, 4];
const DAY = String.raw`\b\d\d?\s${MONTH}|\b${MONTH}(?:\s\d\d?\b(?![.,]\d))?`;
const PERIOD = new RegExp(String.raw`\b(?:19|20)\d\d\b|\b[QH][1-4]\b|\b[1-4]Q\d*|\bFY\s?\d+|${DAY}`, 'g');

/** Periods and numbers change from one report to the next, but "Tier 1" and "CET1" are names. */
function wordsOf(text: string, keepDigits = false): string[] {
  const words =
    text
      .replace(PERIOD, ' ')
      .toLowerCase()
      .match(/\p{L}[\p{L}\d]*|\d+(?:[.,]\d+)*/gu) ?? [];
  return words.map((word) => (/^\d/.test(word) && !(keepDigits && word.length <= 2) ? '#' : word));
}

/** Words and neighbouring pairs, so that order counts. */
function termsOf(words: string[]): Set<string> {
  return new Set([...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)]);
}

function likeness(one: Set<string>, other: Set<string>): number {
  return one.size + other.size === 0 ? 1 : (2 * one.intersection(other).size) / (one.size + other.size);
}

interface Located extends Place {
  amount: Amount;
  index: number;
  page: number | null;
  /** A row's label, or the words before a number. */
  lead: Set<string>;
  /** A column's heading, or the words after a number. */
  rest: Set<string>;
  /** The title and section of a table, or the place of a sentence. */
  setting: Set<string>;
  /** Its column among the periods, or its row where the periods run down the side. */
  column: { period: string; fromStart: number; fromEnd: number } | null;
}

function locate(excerpt: Excerpt, index: number, amount: Amount): Located {
  const { text, place, page } = excerpt;
  const [above, below] = [text.slice(0, amount.start), text.slice(amount.end)];
  const common = { amount, index, page, where: place };
  if (amount.label === null) {
    const [before = '', after = ''] = [above.split(/[.?!]\s+(?=\p{Lu})|\n/u).at(-1), below.split(/(?<=[.?!])\s|\n/)[0]];
    return {
      ...common,
      text: before + text.slice(amount.start, amount.end) + after,
      lead: termsOf(wordsOf(before).slice(-WORDS_BEFORE)),
      rest: termsOf(wordsOf(after).slice(0, WORDS_AFTER)),
      setting: termsOf(wordsOf(`${place} ${before} ${after}`)),
      column: null,
    };
  }
  const { headings, rows } = tableParts(excerpt);
  const lines = above.split('\n');
  const row = rows.find((each) => each.index === lines.length - 1);
  const cells = row?.line.split(CELL_BAR) ?? [];
  const at = (lines.at(-1) ?? '').split(CELL_BAR).length - 1;
  const heading = headings
    .map((line) => line.split(CELL_BAR)[at] ?? '')
    .join(' ')
    .trim();
  const [across, down] = [heading.match(PERIOD), amount.label.match(PERIOD)];
  const [position, length] = down && row ? [rows.indexOf(row), rows.length] : [at, cells.length];
  const titles = headings.map((line) => line.split(CELL_BAR)[0]);
  return {
    ...common,
    text: `${amount.label}${heading && `, under “${heading}”`}: ${cells[at]}`,
    lead: termsOf(wordsOf(amount.label, true)),
    rest: termsOf(wordsOf(heading)),
    setting: termsOf(wordsOf([place, ...titles, ...(row?.section ?? [])].join(' '))),
    column: { period: [...(across ?? []), ...(down ?? [])].join(' '), fromStart: position, fromEnd: length - position },
  };
}

function numbersOf({ excerpts }: Source): Located[] {
  const notation = notationOf(excerpts);
  return excerpts.flatMap((excerpt, index) =>
    excerpt.form === 'margin' || excerpt.form === 'contents'
      ? []
      : amountsOf(excerpt, notation).map((amount) => locate(excerpt, index, amount)),
  );
}

/** A new report prints last period's figure too, beside the new one and under the heading that it had. */
function columnScore({ column: was }: Located, { column: is }: Located): number {
  if (!was || !is) return 0;
  if (was.period !== '' && was.period === is.period) return -0.2;
  return 0.06 * Number(was.fromStart === is.fromStart) + 0.03 * Number(was.fromEnd === is.fromEnd);
}

function scoreOf(figure: Figure, was: Located | undefined, is: Located): number {
  const byName = likeness(termsOf(wordsOf(figure.name, true)), is.lead);
  if (!was) return byName;
  const lead = likeness(was.lead, is.lead);
  if (Boolean(was.column) !== Boolean(is.column)) return 0.7 * Math.max(lead, byName);
  if (was.column && lead < LEAST_LIKENESS) return 0;
  return (
    0.6 * lead + 0.2 * likeness(was.rest, is.rest) + 0.2 * likeness(was.setting, is.setting) + columnScore(was, is)
  );
}

/** In the old figure's unit, which the formulas expect. Null for another kind of quantity. */
function valueOf({ value, unit }: Figure, was: Amount | undefined, is: Amount): number | null {
  if (is.percent !== (was?.percent ?? isPercent(unit)) || (is.year && !was)) return null;
  const money = moneyUnit(unit);
  if (money && is.currency && !sameCurrency(is.currency, money.currency, [is.currency, money.currency])) return null;
  // A loss that was printed in brackets and kept as its size stays a size, and a gain in its place is then negative.
  const sign = was && was.value < 0 && value > 0 ? -1 : 1;
  return Number((sign * is.value * (money && is.scale ? is.scale / money.scale : 1)).toPrecision(14)) + 0;
}

export function proposeFigures(figures: Figure[], old: Source, next: Source): FigureProposal[] {
  if (figures.length === 0) return [];
  const [checks, numbers, notation] = [checkFigures(figures, [old]), numbersOf(next), notationOf(old.excerpts)];
  return figures.map((figure, at) => {
    const found = checks[at]?.found;
    const excerpt = found && old.excerpts[found.index];
    const amount = excerpt && amountsOf(excerpt, notation).find(({ start }) => start === found.start);
    const was = amount ? locate(excerpt, found.index, amount) : undefined;
    const ranked = numbers
      .map((is) => ({ is, score: scoreOf(figure, was, is) }))
      .filter(({ score }) => score >= LEAST_LIKENESS)
      .toSorted((a, b) => b.score - a.score)
      .flatMap(({ is: { where, text, page, amount: printed } }) => {
        const value = valueOf(figure, was?.amount, printed);
        const source = { document: next.info.name, page: page ?? undefined };
        return value === null ? [] : { where, text, figure: { ...figure, value, source } };
      });
    const candidates = [...Map.groupBy(ranked, (each) => each.figure.value).values()].flatMap((same) =>
      same.slice(0, 1),
    );
    return {
      id: figure.id,
      was: was ? { where: was.where, text: was.text } : null,
      candidates: candidates.slice(0, MOST_CANDIDATES),
    };
  });
}

export function proposeMarks(marks: PassageMark[], old: Source, next: Source): MarkProposal[] {
  if (marks.length === 0) return [];
  const passages = next.excerpts.map(({ text, place }, index) => ({
    index,
    where: place,
    text,
    terms: termsOf(wordsOf(text)),
  }));
  return marks.flatMap(({ index, mark }) => {
    const excerpt = old.excerpts[index];
    if (!excerpt) return [];
    const terms = termsOf(wordsOf(excerpt.text));
    const best = maxBy(
      passages.map((each) => ({ ...each, score: likeness(terms, each.terms) })),
      ({ score }) => score,
    );
    const now = best && best.score >= LEAST_LIKENESS ? { index: best.index, where: best.where, text: best.text } : null;
    return { index, kind: mark.kind, was: { where: excerpt.place, text: excerpt.text }, now };
  });
}

export interface SuccessorRequest {
  figures: Figure[];
  marks: PassageMark[];
  old: Source;
  next: Source;
}

export function proposeFor({ figures, marks, old, next }: SuccessorRequest): {
  figures: FigureProposal[];
  marks: MarkProposal[];
} {
  return { figures: proposeFigures(figures, old, next), marks: proposeMarks(marks, old, next) };
}
