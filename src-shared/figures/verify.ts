// Checks that a key figure stands where its source says.
import { z } from 'zod';
import type { Figure } from '../case';
import type { Excerpt } from '../document';
import { type Amount, type Notation, amountsOf, notationOf } from './numbers';
import { isPercent, moneyUnit, sameCurrency } from './units';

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
  'A verified figure is printed where its source says, in a unit that does not contradict its own. That it is the right number for its name is your judgement.';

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

/** Losses and costs are printed in brackets and kept as their size, so only a negative figure must have its sign. */
function sameNumber(value: number, printed: number): boolean {
  return equal(value, value < 0 ? printed : Math.abs(printed));
}

function stands({ value, unit }: Figure, amount: Amount): boolean {
  const money = moneyUnit(unit);
  if (!money)
    return (
      sameNumber(value, amount.value) && !(isPercent(unit) && amount.scale && amount.currency && amount.label === null)
    );
  if (amount.percent) return false;
  if (amount.currency && !sameCurrency(amount.currency, money.currency, [amount.currency, money.currency]))
    return false;
  return amount.scale ? sameNumber(value * money.scale, amount.value * amount.scale) : sameNumber(value, amount.value);
}

/** Of several places, the one whose line shares most words with the figure's name. */
function likeness({ name }: Figure, text: string, { start }: Amount): number {
  const before = text.slice(Math.max(text.lastIndexOf('\n', start), start - 200, 0), start).toLowerCase();
  return (name.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? []).filter((word) => before.includes(word)).length;
}

export function checkFigures(figures: readonly Figure[], documents: readonly Source[]): FigureCheck[] {
  const notations = new Map<Source, Notation>();
  const read = new Map<Excerpt, Amount[]>();
  const amountsIn = (document: Source, excerpt: Excerpt): Amount[] => {
    if (!notations.has(document)) notations.set(document, notationOf(document.excerpts));
    if (!read.has(excerpt)) read.set(excerpt, amountsOf(excerpt, notations.get(document) as Notation));
    return read.get(excerpt) ?? [];
  };
  return figures.map((figure): FigureCheck => {
    const { id, source } = figure;
    if (!source) return { id, verified: null, problem: null, found: null };
    const failed = (problem: string): FigureCheck => ({ id, verified: false, problem, found: null });
    const name = fileNameOf(source.document);
    const named = documents.filter(
      ({ info }) => info.name.normalize().toLowerCase() === name.normalize().toLowerCase(),
    );
    if (named.length === 0) return failed(`${name} is not among the entity’s documents`);
    const places = named.flatMap((document) =>
      document.excerpts.flatMap((excerpt, index) =>
        excerpt.form === 'margin' || (source.page && excerpt.page && excerpt.page !== source.page)
          ? []
          : amountsIn(document, excerpt).map((amount) => ({ document: document.info.hash, index, excerpt, amount })),
      ),
    );
    const [best] = places
      .filter(({ amount }) => stands(figure, amount))
      .toSorted((a, b) => likeness(figure, b.excerpt.text, b.amount) - likeness(figure, a.excerpt.text, a.amount));
    if (best) {
      const { document, index, amount } = best;
      return { id, verified: true, problem: null, found: { document, index, start: amount.start, end: amount.end } };
    }
    const where = source.page ? `on page ${source.page} of ${name}` : `in ${name}`;
    return places.some(({ amount }) => equal(Math.abs(figure.value), Math.abs(amount.value)))
      ? failed(`the number is ${where}, but with another unit or sign`)
      : failed(`the number is not ${where}`);
  });
}

export function checkInWords({ verified, problem }: Pick<FigureCheck, 'verified' | 'problem'>): string {
  if (verified === null) return 'no source';
  return verified ? 'verified' : `not verified: ${problem}`;
}
