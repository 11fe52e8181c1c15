// Two formulas with a sign between them, such as `restore > 10 days`.
import { unique } from '../collections';
import type { Stated } from '../figures/measure';
import { type Formula, idsOf, parseFormula, refuse } from './formula';
import { workWithUnits } from './with-units';

const SIGN = /[<>]=?|[≤≥]/g;
/** Within this share of its limit, a comparison is no certainty. */
const CLOSE = 0.25;
/** A limit of 0 would make any margin endless. */
const MOST_MARGIN = 1000;

export interface Comparison {
  sides: [value: Formula, limit: Formula];
  holdsAbove: boolean;
  holdsAtLimit: boolean;
}

/** A percentage is its number, so its sign can go. Spaces keep each message's place true. */
function sideOf(typed: string, from: number, to: number): Formula {
  const side = typed.slice(from, to).replace(/(?<=\d ?)%/g, ' ');
  if (side.trim() === '') refuse('a comparison needs a value on each side of its sign', Math.max(1, from));
  return parseFormula(' '.repeat(from) + side);
}

export function parseComparison(typed: string): Comparison {
  const [sign, second] = typed.matchAll(SIGN);
  if (!sign) refuse('a comparison needs one of the signs >, <, >= and <=', 1);
  if (second) refuse('a link makes one comparison, so give the other a link of its own', second.index + 1);
  return {
    sides: [sideOf(typed, 0, sign.index), sideOf(typed, sign.index + sign[0].length, typed.length)],
    holdsAbove: /[>≥]/.test(sign[0]),
    holdsAtLimit: /[=≤≥]/.test(sign[0]),
  };
}

export function idsOfComparison({ sides }: Comparison): string[] {
  return unique(sides.flatMap(idsOf));
}

export interface Compared {
  value: Stated;
  limit: Stated;
  holds: boolean;
  /** How far past its limit it is, as a share of the limit and at most `MOST_MARGIN`. Negative when it is short of it. */
  margin: number;
  /** How surely it holds if the figures are right: 0.5 at the limit, and 0 or 1 from a quarter away. */
  certainty: number;
}

export function compare({ sides, holdsAbove, holdsAtLimit }: Comparison, known: ReadonlyMap<string, Stated>): Compared {
  const { values, unit } = workWithUnits(sides, known);
  const [value = 0, limit = 0] = values;
  const margin = value === limit ? 0 : ((holdsAbove ? 1 : -1) * (value - limit)) / Math.abs(limit);
  return {
    value: { value, unit },
    limit: { value: limit, unit },
    holds: margin > 0 || (margin === 0 && holdsAtLimit),
    margin: Math.max(-MOST_MARGIN, Math.min(MOST_MARGIN, margin)),
    certainty: 0.5 + 0.5 * Math.max(-1, Math.min(1, margin / CLOSE)),
  };
}
