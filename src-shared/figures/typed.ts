// Quantities as people type them, in an answer or in a formula.
import { Refusal } from '../errors';
import { POINTS } from './in-prose';
import { DURATION, PER, type Stated, measureOf } from './measure';
import { type Notation, numbersIn } from './numbers';
import { quantitiesIn } from './quantities';
import { CURRENCY, SCALE, withCapitalCodes } from './units';

const TYPED: Notation = { decimal: '.', spaces: false };
const IN_FORMULA = new RegExp(
  String.raw`(?<![\p{L}\d_.])(?:(?<before>${CURRENCY})\s?)?(?<digits>\d+(?:\.\d+)?)(?<after>(?:\s?(?:${SCALE}))?(?:\s(?:${CURRENCY}))?|\s?(?:${DURATION}|${POINTS}|percent))(?<per>\s(?:an?|per)\s(?:${DURATION}))?(?![\p{L}\d_.]|\s+\p{L})`,
  'gu',
);

/** In a formula, the numbers that are written with a unit, from their first character to their last. */
export function amountsWithUnits(formula: string): (Stated & { start: number; end: number })[] {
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
  const found = quantitiesIn({
    text: year ? `${text.slice(0, year.end)}.0${text.slice(year.end)}` : text,
    form: 'prose',
    conventions: TYPED,
  });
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
