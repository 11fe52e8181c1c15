// Sets an amount of money against a key figure, since models cannot be trusted to divide.
import type { Figure } from '../case';
import { maxBy, unique } from '../collections';
import type { Piece } from './conventions';
import { figuresIn } from './quantities';
import { moneyUnit, sameCurrency, unitInWords, withUnit } from './units';

const MOST_AMOUNTS = 3;
const OWN_FUNDS = /\b(equity|CET ?1|capital|own funds|net assets)\b/i;

/** "Equity" reads as "equity" inside a sentence, and "CET1 capital" as it is. */
export function inSentence(name: string): string {
  return /^\p{Lu}\p{Ll}+(?![\p{L}\d])(?! \p{Lu}\p{Ll})/u.test(name)
    ? name.charAt(0).toLowerCase() + name.slice(1)
    : name;
}

/** The figure that the statement measures against, or else the entity's own funds, or else its first amount. */
function yardstick(figures: Figure[], statement: string): Figure | undefined {
  const spoken = new Set(statement.toLowerCase().match(/[\p{L}\d]+/gu));
  return maxBy(figures, ({ name }) => {
    const words = (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => word !== 'total');
    const named = words.length > 0 && words.every((word) => spoken.has(word));
    return (named ? 2 : 0) + (OWN_FUNDS.test(name) ? 1 : 0);
  });
}

function shareInWords(share: number): string {
  if (share >= 10) return `${Number(share.toPrecision(2)).toLocaleString('en-GB')} times`;
  if (share < 0.001) return 'less than 0.1% of';
  return `${share >= 0.095 ? Math.round(100 * share) : Number((100 * share).toFixed(1))}% of`;
}

/**
 * For the amounts within a stretch of a passage, sentences such as "$4,290 million is 107% of equity." An amount whose
 * currency or scale is not printed gets none.
 */
export function ratiosIn(
  passage: Piece,
  { start, end }: { start: number; end: number },
  figures: readonly Figure[],
  statement: string,
): string[] {
  const units = new Map(figures.map((figure) => [figure, moneyUnit(figure.unit)]));
  const inUse = [...units.values()].flatMap((unit) => unit?.currency ?? []);
  if (inUse.length === 0) return [];
  const sentences = figuresIn(passage).flatMap((amount) => {
    const { currency, scale } = amount;
    if (amount.start < start || amount.end > end || !currency || scale === 1 || amount.value === 0) return [];
    const comparable = figures.filter((figure) => {
      const unit = units.get(figure);
      return unit && figure.value > 0 && sameCurrency(currency, unit.currency, inUse);
    });
    const figure = yardstick(comparable, statement);
    const size = Math.abs(amount.value);
    const share = figure ? (size * scale) / (figure.value * (units.get(figure)?.scale ?? 1)) : 1;
    if (!figure || Math.abs(share - 1) < 1e-9) return [];
    const printed = withUnit(size, unitInWords(amount), passage.text.slice(amount.start, amount.end));
    return `${printed} is ${shareInWords(share)} ${inSentence(figure.name)}.`;
  });
  return unique(sentences).slice(0, MOST_AMOUNTS);
}
