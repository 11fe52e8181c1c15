// Checks that a key figure stands where its source says.
import { z } from 'zod';
import type { Figure, KeyFigures } from '../case';
import { maxBy } from '../collections';
import type { Excerpt } from '../document';
import { type Located, type Place, isSize, resultOf } from './figure-at';
import { daysOfMonths, measureOf, quantityInWords } from './measure';
import { isSameEnd, longDay, monthOf } from './periods';
import { figuresIn, quantitiesIn } from './quantities';
import { type Quantity, baseOf } from './quantity';
import { isClearUnit, sameCurrency } from './units';

export const figureCheckSchema = z.object({
  id: z.string(),
  /** Null for a figure with no source. */
  verified: z.boolean().nullable(),
  /** Why it is not verified. */
  problem: z.string().nullable(),
  /** Where its digits stand: the document's hash, the passage's position in it, and the characters. */
  found: z.object({ document: z.string(), index: z.int(), start: z.int(), end: z.int() }).nullable(),
});
export type FigureCheck = z.infer<typeof figureCheckSchema>;

export const WHAT_A_VERIFIED_FIGURE_IS =
  'A verified figure is printed where its source says, as the same kind of thing, with the same currency, scale, sign and period. That it is the right number for its name is your judgement.';

interface Source {
  info: { name: string; hash: string };
  excerpts: Excerpt[];
}

/** A case file may name a document by its path. */
export function fileNameOf(document: string): string {
  return document.split(/[\\/]/).at(-1) ?? document;
}

export function sourceInWords({ source }: Figure): string | null {
  return source ? `${fileNameOf(source.document)}${source.page ? `, page ${source.page}` : ''}` : null;
}

function equal(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-12 * Math.abs(b);
}

type Claim = Pick<Figure, 'name' | 'value' | 'unit' | 'as_of'> & Place & { entityDay: string | undefined };

function wordsBefore({ excerpt: { text }, quantity: { start } }: Located): string {
  return text.slice(Math.max(text.lastIndexOf('\n', start), start - 200, 0), start);
}

/** A loss may be kept as its size where it is printed in brackets, and as a negative result where it is called a loss. */
function hasItsSign({ name, value }: Claim, located: Located): boolean {
  const { value: printed, tag, cell } = located.quantity;
  if ([printed, tag?.value].some((each) => each !== undefined && Math.sign(each) === Math.sign(value))) return true;
  const words = cell ? cell.row : wordsBefore(located).slice(-60);
  return value > 0 ? isSize(name) || isSize(`${name} ${words}`) : /\b(?:loss|deficit)\b/i.test(words) && isSize(words);
}

function isSameQuantity(claim: Claim, quantity: Quantity): boolean {
  const { kind, currency } = measureOf(claim.unit);
  const isNumber = (each: string): boolean => each === 'plain' || each === 'count';
  const isSameKind = kind === quantity.kind || (isNumber(kind) && isNumber(quantity.kind));
  const isSameCurrency =
    !currency ||
    (quantity.currency !== null && sameCurrency(currency, quantity.currency, [currency, quantity.currency]));
  return isSameKind && isSameCurrency && equal(Math.abs(baseOf(claim)), Math.abs(quantity.base));
}

function periodProblem({ unit, as_of, entityDay }: Claim, { kind, per, period, cell }: Quantity): string | null {
  const wanted = measureOf(unit).per;
  const printed = per ?? (period?.months ? daysOfMonths(period.months) : null);
  // A column that is headed by a year alone holds that year's flows.
  const mayBe = printed ?? (cell && period?.end.length === 4 ? daysOfMonths(12) : null);
  // A count takes its rate from the sentence, as in "900 a minute, against a peak of 700".
  if (wanted && (mayBe || kind === 'money') && !equal(wanted, mayBe ?? NaN))
    return mayBe ? 'for a period of another length' : 'with no length of period';
  if (!period) return null;
  // A later date beside an undated figure is more often when it falls due.
  const isOther = as_of ? !isSameEnd(as_of, period.end) : entityDay && monthOf(period.end) < monthOf(entityDay);
  return isOther ? `for ${longDay(period.end)}` : null;
}

/** How near a printed quantity comes to the claim, and why it falls short. Null when it is another number altogether. */
function judged(claim: Claim, located: Located): { nearness: number; problem: string | null } | null {
  const { quantity } = located;
  const isSame = isSameQuantity(claim, quantity);
  if (!isSame && !equal(Math.abs(claim.value), Math.abs(quantity.value))) return null;
  if (quantity.unsettled) return { nearness: 1, problem: `but the document does not settle its ${quantity.unsettled}` };
  if (!isSame)
    return { nearness: 0, problem: quantity.unit ? `but as ${quantityInWords(quantity)}` : 'but with no such unit' };
  if (!hasItsSign(claim, located)) return { nearness: 2, problem: 'but with the other sign' };
  const problem = periodProblem(claim, quantity);
  return problem ? { nearness: 3, problem: `but ${problem}` } : { nearness: 4, problem: null };
}

function isInPlace({ row, column }: Place, { cell }: Quantity): boolean {
  const key = (words = ''): string =>
    words
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, '');
  return key(cell?.row).startsWith(key(row)) && key(cell?.column).includes(key(column));
}

/** Of several places, the one that it was taken from, or else the one whose line shares most words with its name. */
function likeness({ name, passage }: Claim, located: Located): number {
  const before = wordsBefore(located).toLowerCase();
  const shared = (name.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? []).filter((word) => before.includes(word)).length;
  return located.index === passage ? 99 : shared;
}

type Outcome = Pick<FigureCheck, 'problem' | 'found'>;

function search(claim: Claim, name: string, documents: readonly Source[]): Outcome {
  const { page, row, column, value } = claim;
  const failed = (problem: string): Outcome => ({ problem, found: null });
  if (page && !documents.some(({ excerpts }) => excerpts.some((each) => each.page)))
    return failed(`${name} has no pages, so it has no page ${page}`);
  const read = Math.abs(value) < 1000 ? quantitiesIn : figuresIn;
  const places = documents.flatMap(({ info, excerpts }) =>
    excerpts.flatMap((excerpt, index) =>
      (excerpt.form === 'margin' || (page && excerpt.page !== page) ? [] : read(excerpt)).flatMap((quantity) => {
        const located = { quantity, excerpt, index };
        const verdict = judged(claim, located);
        return verdict && isInPlace(claim, quantity) ? { ...verdict, located, document: info.hash } : [];
      }),
    ),
  );
  const best = maxBy(places, ({ nearness, located }) => 100 * nearness + likeness(claim, located));
  const where = `${(row ?? column) ? 'in its cell ' : ''}${page ? `on page ${page} of ${name}` : `in ${name}`}`;
  if (!best) return failed(`the number is not ${where}`);
  if (best.problem) return failed(`the number is ${where}, ${best.problem}`);
  const { index, quantity } = best.located;
  return { problem: null, found: { document: best.document, index, start: quantity.start, end: quantity.end } };
}

function outcomeOf(
  figure: Figure & Required<Pick<Figure, 'source'>>,
  entityDay: string | undefined,
  documents: readonly Source[],
): Outcome {
  const { document, sum, ...place } = figure.source;
  const name = fileNameOf(document);
  const named = documents.filter(({ info }) => info.name.normalize().toLowerCase() === name.normalize().toLowerCase());
  if (named.length === 0) return { problem: `${name} is not among the entity’s documents`, found: null };
  if (!isClearUnit(figure.unit))
    return { problem: `its unit “${figure.unit}” has a word that is no scale`, found: null };
  if (!sum) return search({ ...figure, ...place, entityDay }, name, named);
  const parts = sum.parts.map((part) => search({ ...part, as_of: figure.as_of, entityDay }, name, named));
  const currencies = [figure, ...sum.parts].flatMap(({ unit }) => measureOf(unit).currency ?? []);
  // A sum is kept to the last digit of its unit.
  const follows =
    new Set(currencies).size === 1 && Math.abs(baseOf(figure) - resultOf(sum)) <= measureOf(figure.unit).scale / 2;
  return (
    parts.find(({ problem }) => problem) ??
    (follows && parts[0] ? parts[0] : { problem: 'its sum gives another amount', found: null })
  );
}

export function checkFigures({ figures = [], as_of }: KeyFigures, documents: readonly Source[]): FigureCheck[] {
  return figures.map(({ source, ...figure }): FigureCheck => {
    if (!source) return { id: figure.id, verified: null, problem: null, found: null };
    const outcome = outcomeOf({ ...figure, source }, as_of, documents);
    return { id: figure.id, verified: outcome.found !== null, ...outcome };
  });
}

export function checkInWords({ verified, problem }: Pick<FigureCheck, 'verified' | 'problem'>): string {
  if (verified === null) return 'no source';
  return verified ? 'verified' : `not verified: ${problem}`;
}
