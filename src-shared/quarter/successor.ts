// Finds in a new document what stood in the one that it replaces. It only proposes: the analyst decides.
import type { Figure } from '../case';
import { maxBy } from '../collections';
import type { Excerpt } from '../document';
import { figureAt, unitWithPeriod } from '../figures/figure-at';
import { PER, daysOfMonths, measureOf, perMonths } from '../figures/measure';
import { MONTH, monthOf } from '../figures/periods';
import { figuresIn } from '../figures/quantities';
import { type Quantity, baseOf } from '../figures/quantity';
import { sumInWords } from '../figures/sentences';
import { sameCurrency } from '../figures/units';
import { type UsualFigure, usualFiguresIn } from '../figures/usual/find';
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
  quantity: Quantity;
  excerpt: Excerpt;
  index: number;
  /** A row's label, or the words before a number. */
  lead: Set<string>;
  /** A column's heading, or the words after a number. */
  rest: Set<string>;
  /** The title and section of a table, or the place of a sentence. */
  setting: Set<string>;
  /** Its column among the periods, or its row where the periods run down the side. */
  column: { period: string; fromStart: number; fromEnd: number } | null;
}

function locate(excerpt: Excerpt, index: number, quantity: Quantity): Located {
  const { text, place } = excerpt;
  const { start, end, cell } = quantity;
  const [above, below] = [text.slice(0, start), text.slice(end)];
  const common = { quantity, excerpt, index, where: place };
  if (!cell) {
    const [before = '', after = ''] = [above.split(/[.?!]\s+(?=\p{Lu})|\n/u).at(-1), below.split(/(?<=[.?!])\s|\n/)[0]];
    return {
      ...common,
      text: before + text.slice(start, end) + after,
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
  const [across, down] = [heading.match(PERIOD), cell.row.match(PERIOD)];
  const [position, length] = down && row ? [rows.indexOf(row), rows.length] : [at, cells.length];
  const titles = headings.map((line) => line.split(CELL_BAR)[0]);
  return {
    ...common,
    text: `${cell.row}${heading && `, under “${heading}”`}: ${cells[at]}`,
    lead: termsOf(wordsOf(cell.row, true)),
    rest: termsOf(wordsOf(heading)),
    setting: termsOf(wordsOf([place, ...titles, ...(row?.section ?? [])].join(' '))),
    column: { period: [...(across ?? []), ...(down ?? [])].join(' '), fromStart: position, fromEnd: length - position },
  };
}

function numbersOf({ excerpts }: Source): Located[] {
  return excerpts.flatMap((excerpt, index) =>
    excerpt.form === 'margin' || excerpt.form === 'contents'
      ? []
      : figuresIn(excerpt).map((quantity) => locate(excerpt, index, quantity)),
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

/** In the old figure's currency and scale, which a formula's bare numbers are in. Null for another kind of quantity. */
function inUnitOf({ unit }: Figure, next: Pick<Figure, 'value' | 'unit'>): Pick<Figure, 'value' | 'unit'> | null {
  const [was, is] = [measureOf(unit), measureOf(next.unit)];
  if (was.kind === 'plain' || (is.kind === 'plain' && was.kind !== 'money' && was.kind !== 'share'))
    return { value: next.value, unit };
  const currencies = [was.currency, is.currency].filter((currency) => currency !== null);
  if (was.kind !== is.kind || !sameCurrency(currencies[0] ?? '', currencies.at(-1) ?? '', currencies)) return null;
  const value = Number((baseOf(next) / was.scale).toPrecision(14)) + 0;
  // Nine months' income follows six months'.
  const isOtherLength = was.per && is.per && was.per !== is.per;
  return {
    value,
    unit: isOtherLength
      ? unit?.replace(new RegExp(PER, 'i'), ` ${perMonths(Math.round((is.per ?? 0) / daysOfMonths(1)))}`)
      : unit,
  };
}

/** The new report's own usual figure, for one that was the old report's. */
function ofUsual(figure: Figure, next: UsualFigure | undefined): FigureProposal['candidates'] {
  const converted = next && inUnitOf(figure, next.figure);
  if (!next || !converted) return [];
  const { where, text } = locate(next.at.excerpt, next.at.index, next.at.quantity);
  const { as_of, source } = next.figure;
  return [
    { where, text: source?.sum ? sumInWords(source.sum) : text, figure: { ...figure, ...converted, as_of, source } },
  ];
}

function ofLikeWords(
  figure: Figure,
  was: Located | undefined,
  numbers: Located[],
  document: string,
): FigureProposal['candidates'] {
  const before = was?.quantity.period;
  // A loss that was printed in brackets and kept as its size stays a size, and a gain in its place is then negative.
  const sign = was && was.quantity.value < 0 && figure.value > 0 ? -1 : 1;
  const ranked = numbers
    .filter(
      ({ quantity: { period, unsettled } }) =>
        !unsettled && !(before && period && monthOf(period.end) < monthOf(before.end)),
    )
    .map((is) => ({ is, score: scoreOf(figure, was, is) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .toSorted((a, b) => b.score - a.score)
    .flatMap(({ is }) => {
      const converted = inUnitOf(figure, { value: sign * is.quantity.value, unit: unitWithPeriod(is.quantity) });
      const { as_of, source } = figureAt(is, document);
      return converted ? { where: is.where, text: is.text, figure: { ...figure, ...converted, as_of, source } } : [];
    });
  return [...Map.groupBy(ranked, (each) => each.figure.value).values()]
    .flatMap((same) => same.slice(0, 1))
    .slice(0, MOST_CANDIDATES);
}

export function proposeFigures(figures: Figure[], old: Source, next: Source): FigureProposal[] {
  if (figures.length === 0) return [];
  const checks = checkFigures({ figures }, [old]);
  const [before, after] = [
    usualFiguresIn(old.excerpts, old.info.name).found,
    usualFiguresIn(next.excerpts, next.info.name).found,
  ];
  let numbers: Located[] | undefined;
  return figures.map((figure, at) => {
    const found = checks[at]?.found;
    const excerpt = found && old.excerpts[found.index];
    const quantity = excerpt && figuresIn(excerpt).find(({ start }) => start === found.start);
    const was = quantity ? locate(excerpt, found.index, quantity) : undefined;
    const usual = before.find(({ base }) => base === baseOf(figure))?.figure.id;
    const sum = figure.source?.sum;
    const successor = after.find((each) => each.figure.id === (usual ?? (sum && figure.id)));
    return {
      id: figure.id,
      was: was ? { where: was.where, text: sum ? sumInWords(sum) : was.text } : null,
      // Words alone cannot follow a sum.
      candidates:
        (successor ?? sum)
          ? ofUsual(figure, successor)
          : ofLikeWords(figure, was, (numbers ??= numbersOf(next)), next.info.name),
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
