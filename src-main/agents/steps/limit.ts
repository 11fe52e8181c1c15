// Reads the limit that a dimension's statement sets: "more than 12 hours", "a quarter of equity", "below 100%".
import { type Amount, amountsIn } from './amounts';

const FRACTIONS: Record<string, number> = {
  half: 50,
  third: 100 / 3,
  quarter: 25,
  fifth: 20,
  tenth: 10,
  'two thirds': 200 / 3,
  'three quarters': 75,
};
const FRACTION = new RegExp(
  String.raw`^(?:a |one[ -])?(${Object.keys(FRACTIONS).join('|').replaceAll(' ', '[ -]')})\b`,
  'i',
);
const UPWARDS = /\b(?:exceed(?:s|ing)?|(?:more|longer|greater) than|over|above|beyond|at least) /gi;
const DOWNWARDS = /\b(?:below|under|less than|breach(?:es)?) /i;

function amountAtStart(text: string): Amount | undefined {
  const [label, fraction] = FRACTION.exec(text) ?? [];
  const value = FRACTIONS[fraction?.toLowerCase().replace('-', ' ') ?? ''];
  if (label && value) {
    const [span, unit] = /^ (?:of )?an? (hour|day|week|month|year)\b/.exec(text.slice(label.length)) ?? [];
    const [whole] = span ? amountsIn(`one ${unit}`) : [];
    return whole
      ? { label: label + span, value: (whole.value * value) / 100, unit: whole.unit }
      : { label, value, unit: '%' };
  }
  const counted = text.replace(/^an? /i, 'one ').replace(/ consecutive /, ' ');
  return amountsIn(counted).find((amount) => counted.startsWith(amount.label));
}

/** What the shock must pass for the statement to come true. */
export function ceilingOf(statement: string): Amount | undefined {
  return [...statement.matchAll(UPWARDS)]
    .map((match) => amountAtStart(statement.slice(match.index + match[0].length)))
    .find((amount) => amount !== undefined);
}

/** Null unless the statement is that something falls below a floor. It may name the floor without its figure. */
export function floorOf(statement: string): { stated: Amount | undefined } | null {
  const match = DOWNWARDS.exec(statement);
  return match && { stated: amountsIn(statement.slice(match.index)).find(({ unit }) => unit !== 'time') };
}
