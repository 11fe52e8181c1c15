// Amounts with their whole unit: money, shares, durations and rates, in digits or in words.
import type { Excerpt } from '../document';
import { Refusal } from '../errors';
import { CELL_BAR, tableParts } from '../table-text';
import { DURATION, PER, type Stated, measureOf } from './measure';
import { spelledNumbersIn } from './number-words';
import { type Amount, type Notation, amountsOf, numbersIn, unitOfAmount } from './numbers';
import { CURRENCY, SCALE, currencyOf, rounded, scaleOf, unitInWords, withCapitalCodes, withUnit } from './units';

/** `start` and `end` are those of its digits or its number words. */
export interface Quantity extends Stated {
  start: number;
  end: number;
}

type Piece = Pick<Excerpt, 'text' | 'form' | 'heading_lines' | 'note_lines'>;

const POINTS = String.raw`basis points?|bps?|percentage points?`;
const MONEY_AFTER = String.raw`(?:\s?(?<scale>${SCALE})\b)?(?:\s?(?<percent>%|per ?cent\b))?(?:\s(?:of\s)?(?<currency>${CURRENCY})(?!\p{L}))?`;
/** What may follow a number, up to the period of a rate. A contract repeats its words as digits: "thirty (30) days". */
const UNIT_AFTER = new RegExp(
  String.raw`^\)?${MONEY_AFTER}(?:[-\s](?:(?:consecutive|continuous|full|further|more)\s)?(?<word>${DURATION}|${POINTS})\b)?(?:(?:\s\p{Ll}+){0,2}?(?<per>${PER}))?`,
  'iu',
);

function unitAfter(
  text: string,
  end: number,
): Partial<Record<'scale' | 'percent' | 'currency' | 'word' | 'per', string>> {
  return UNIT_AFTER.exec(text.slice(end, end + 80).replace(/\s+/g, ' '))?.groups ?? {};
}

/** The one unit of time that a table's row or its column names. */
function durationOfCell(piece: Piece, { start, label }: Amount): string | undefined {
  if (label === null) return undefined;
  const column = piece.text.slice(piece.text.lastIndexOf('\n', start) + 1, start).split(CELL_BAR).length - 1;
  const above = tableParts(piece).headings.map((line) => line.split(CELL_BAR)[column] ?? '');
  return new RegExp(String.raw`(?:\(|\bin |, )(${DURATION})\b`, 'i').exec([label, ...above].join(' '))?.[1];
}

/** Money in a row's label may be in the table's thousands, as a cost is, or not, as a par value is. Nothing says which. */
function isInLabel({ text }: Piece, { start, end, label }: Amount): boolean {
  const from = label ? text.indexOf(label, text.lastIndexOf('\n', start) + 1) : -1;
  return (
    from >= 0 &&
    from <= start &&
    end <= from + (label?.length ?? 0) &&
    text.startsWith(CELL_BAR, from + (label?.length ?? 0))
  );
}

function inDigits(piece: Piece, notation: Notation): Quantity[] {
  const amounts = amountsOf(piece, notation);
  const isScaled = amounts.some(({ label, scale }) => label !== null && scale !== null);
  return amounts
    .filter((amount) => !amount.year && !(isScaled && isInLabel(piece, amount) && amount.currency && !amount.scale))
    .map((amount) => {
      const { start, end, value } = amount;
      const { word, per = '' } = unitAfter(piece.text, end);
      const unit = word ?? (unitOfAmount(amount) || (durationOfCell(piece, amount) ?? ''));
      return { start, end, value, unit: `${unit.toLowerCase() === word ? word : unit}${per}` };
    });
}

function inWords(text: string): Quantity[] {
  return spelledNumbersIn(text).flatMap(({ start, end, value, isFraction }) => {
    if (/^\s*\(\d/.test(text.slice(end, end + 4))) return [];
    const article = isFraction ? (/^\s(?:of\s)?an?(?=\s)/.exec(text.slice(end))?.[0].length ?? 0) : 0;
    const { scale, percent, currency, word, per = '' } = unitAfter(text, end + article);
    const before = new RegExp(String.raw`(${CURRENCY})\s?$`).exec(text.slice(Math.max(0, start - 5), start))?.[1];
    const named = currency ?? before;
    const money = unitInWords({ currency: named ? currencyOf(named) : null, scale: scale ? scaleOf(scale) : null });
    const unit = word ?? (percent ? '%' : money);
    if (isFraction && !unit) return { start, end, value: Number((100 * value).toFixed(2)), unit: '%' };
    return { start, end, value, unit: `${unit}${per}` };
  });
}

export function quantitiesIn(piece: Piece, notation: Notation): Quantity[] {
  return [...inDigits(piece, notation), ...inWords(piece.text)].toSorted((a, b) => a.start - b.start);
}

const TYPED: Notation = { decimal: '.', spaces: false };
const IN_FORMULA = new RegExp(
  String.raw`(?<![\p{L}\d_.])(?:(?<before>${CURRENCY})\s?)?(?<digits>\d+(?:\.\d+)?)(?<after>(?:\s?(?:${SCALE}))?(?:\s(?:${CURRENCY}))?|\s?(?:${DURATION}|${POINTS}|percent))(?<per>\s(?:an?|per)\s(?:${DURATION}))?(?![\p{L}\d_.]|\s+\p{L})`,
  'gu',
);

/** In a formula, the numbers that are written with a unit, from their first character to their last. */
export function amountsWithUnits(formula: string): Quantity[] {
  return [...formula.matchAll(IN_FORMULA)].flatMap(({ 0: found, index, groups = {} }) => {
    const { before = '', digits, after = '', per = '' } = groups;
    const unit = `${before} ${after.trim()}${per}`.trim();
    return measureOf(unit).kind === 'plain'
      ? []
      : { start: index, end: index + found.length, value: Number(digits), unit };
  });
}

/** One quantity as a person types it, such as "EUR 40 million", "12.5%" or "two weeks". */
export function parseQuantity(typed: string): Stated {
  const text = withCapitalCodes(typed.trim());
  if (/\d,\d\d?(?!\d)|\d\.\d{3}[.,]|\d \d{3}\b/.test(text))
    throw new Refusal(
      `“${typed}” could be read in two ways. Write a point before decimals, and no spaces between digits.`,
    );
  // Four digits that are typed as an answer are no year.
  const [year] = numbersIn(text, TYPED).filter((each) => each.year);
  const found = quantitiesIn(
    { text: year ? `${text.slice(0, year.end)}.0${text.slice(year.end)}` : text, form: 'prose' },
    TYPED,
  );
  const [only] = found;
  if (!only || found.length > 1)
    throw new Refusal(`“${typed}” is not one quantity, such as “EUR 40 million” or “12 days”.`);
  const known = new RegExp(
    String.raw`${PER}|\b(?:${DURATION}|${POINTS}|per ?cent|of)\b|${CURRENCY}|(?:${SCALE})\b|[^\p{L}]`,
    'giu',
  );
  const unread = (text.slice(0, only.start) + text.slice(only.end)).replace(known, '');
  // A count may name its things. A word beside a currency may be a mistyped scale.
  if (unread && !['plain', 'count'].includes(measureOf(only.unit).kind))
    throw new Refusal(`“${typed}” has a word that is no unit. Write it as “EUR 40 million” or “12 days”.`);
  return { value: only.value, unit: only.unit };
}

/** With every digit, as in "USD 79.47 billion" or "EUR 2 million a week". */
export function quantityInWords({ value, unit }: Stated, number = rounded(value, 'all')): string {
  const named = unit.replace(/^money\b ?/, '');
  const rate = new RegExp(PER, 'i').exec(named);
  const what = named.slice(0, rate?.index);
  const counted = measureOf(what).kind === 'duration' ? what.replace(/s?$/, value === 1 ? '' : 's') : what;
  return `${withUnit(value, counted, number)}${rate?.[0] ?? ''}`;
}
