// What a document says once, and means throughout: how it writes numbers, its currency, and the scale of its tables.
import { maxBy, unique } from '../collections';
import type { Conventions, Excerpt } from '../document';
import { notationOf } from './numbers';
import { ANY_CURRENCY, currencyOf, unitIn } from './units';

export type Piece = Pick<Excerpt, 'text' | 'form' | 'heading_lines' | 'note_lines' | 'conventions' | 'tags'>;

const DECLARATION =
  /\b(?:(?:all|the)\s(?:\w+\s){0,3}?(?:amounts|figures|values|statements|accounts)\b[^.\d]{0,80}?\b(?:are|is)|^\(?(?:amounts|figures))\s(?:\w+\s){0,2}?in\s(?<unit>[^.;]{3,80})|\bAlle\s(?:Beträge|Angaben)\b[^.]{0,40}?\bin\s(?<foreign>.{3,20})/gim;
const AMERICAN =
  /\bSecurities and Exchange Commission\b|\bFDIC\b|\bForm 10-[KQ]\b|\bFederal Reserve\b|\bU\.?S\.? ?(?:dollars|\$)|\bUSD\b/i;
const OTHER_DOLLAR =
  /\b(?:expressed|presented|stated|reported|thousands|millions) (?:in|of) (Canadian|Australian|New Zealand|Singapore|Hong Kong) dollars/i;
const MOSTLY = 0.8;

function mainCurrency(text: string): string | null {
  const named = (text.match(ANY_CURRENCY) ?? []).map(currencyOf);
  const other = OTHER_DOLLAR.exec(text)?.[1];
  const dollar = other ? unitIn(`${other} dollars`).currency : AMERICAN.test(text) ? 'USD' : '$';
  const meant = named.map((currency) => (currency === '$' ? dollar : currency));
  const [commonest = null, times = []] = maxBy([...Map.groupBy(meant, (each) => each)], ([, all]) => all.length) ?? [];
  return times.length >= MOSTLY * meant.length ? commonest : null;
}

function declaredIn({ text, form }: Excerpt): { currency: string | null; scale: number | null }[] {
  if (form !== 'prose') return [];
  return [...text.replace(/(?<![.\n])\n(?!\n)/g, ' ').matchAll(DECLARATION)]
    .map(({ groups = {} }) => unitIn((groups.unit ?? groups.foreign ?? '').replace(/\b(except|unless)\b.*/is, '')))
    .filter(({ scale }) => scale !== null);
}

/** A run keeps only some passages, so each that has a number carries what the whole document settles for it. */
export function withConventions(excerpts: Excerpt[]): Excerpt[] {
  const notation = notationOf(excerpts);
  const main = mainCurrency(excerpts.map(({ text }) => text).join('\n'));
  const declarations = excerpts.map(declaredIn);
  const all = unique(declarations.flat().map(({ scale }) => scale));
  const hasScales = excerpts.some(
    ({ form, text, heading_lines = 1 }) => form === 'table' && unitIn(text.split('\n', heading_lines).join('\n')).scale,
  );
  // A report may state its unit in the notes, after the tables that use it.
  let declared = all.length === 1 ? declarations.flat()[0] : undefined;
  return excerpts.map((excerpt, at) => {
    declared = declarations[at]?.at(-1) ?? declared;
    if (!/\d/.test(excerpt.text) || excerpt.computed) return excerpt;
    const currency = declared?.currency && declared.currency !== '$' ? declared.currency : main;
    const conventions: Conventions = {
      ...notation,
      ...(currency && { currency }),
      ...(declared?.scale ? { scale: declared.scale } : hasScales && { scales_elsewhere: true }),
    };
    return { ...excerpt, conventions };
  });
}

/** Typed text, and a passage of an earlier reader, are judged alone. */
export function conventionsOf(piece: Piece): Conventions {
  return piece.conventions ?? notationOf([piece]);
}
