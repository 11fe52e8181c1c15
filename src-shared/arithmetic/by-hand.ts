// Whether a formula already converts its own units, as in `outflow * 1000`. Such a formula must not be converted twice.
import { type Stated, measureOf } from '../figures/measure';
import { type Formula, leavesOf, refuse } from './formula';

type Known = ReadonlyMap<string, Stated>;

/** Shares, basis points and the calendar. Any other large factor could be hiding a thousand. */
const NO_SCALE = new Set([12, 24, 30, 52, 60, 90, 100, 360, 365, 10_000, 0.01, 0.0001]);
const OF_THE_CALENDAR = [3, 4, 5, 7, 12, 13, 24, 30, 31, 52, 60, 90, 91, 168, 250, 360, 365, 1440];

function isThousands(value: number): boolean {
  const power = Math.log10(Math.abs(value)) / 3;
  return Math.abs(power - Math.round(power)) < 1e-9;
}

/** The scale that its value is in: null for one that takes any, and NaN when it adds unlike ones. */
function scaleOf(formula: Formula, known: Known, countsNumbers: boolean): number | null {
  if (formula.kind === 'number') return null;
  if (formula.kind === 'id') {
    const { kind, scale } = measureOf(known.get(formula.id)?.unit);
    return kind === 'plain' ? null : kind === 'money' || kind === 'count' ? scale : 1;
  }
  const { operator, left, right } = formula;
  const [one, other] = [scaleOf(left, known, countsNumbers), scaleOf(right, known, countsNumbers)];
  if (operator === '^') return one === null || one === 1 ? one : NaN;
  if (operator !== '*' && operator !== '/')
    return one === null || other === null || Math.abs(one / other - 1) < 1e-9 ? (one ?? other) : NaN;
  if (one === null && other === null) return null;
  const factor = (side: Formula, scale: number | null): number => {
    const value = side.kind === 'number' ? side.value : side.kind === 'id' ? known.get(side.id)?.value : undefined;
    return scale ?? (countsNumbers && value !== undefined && isThousands(value) ? 1 / Math.abs(value) : 1);
  };
  return operator === '*' ? factor(left, one) * factor(right, other) : factor(left, one) / factor(right, other);
}

function factorsOf(formula: Formula): { value: number; at: number }[] {
  if (formula.kind !== 'operation') return [];
  const { operator, left, right, at } = formula;
  const own = [left, right].flatMap((side) =>
    side.kind === 'number' && '*/'.includes(operator) ? { value: side.value, at } : [],
  );
  return [...own, ...factorsOf(left), ...factorsOf(right)];
}

export function hasThousands(formulas: Formula[]): boolean {
  return formulas.flatMap(factorsOf).some(({ value }) => value !== 1 && isThousands(value));
}

/** `result` is the scale that the formulas' value must be in, if that is known. */
export function scalesAgree(formulas: Formula[], known: Known, result: number | null): boolean {
  return [false, true].some((countsNumbers) => {
    const scales = [result, ...formulas.map((formula) => scaleOf(formula, known, countsNumbers))].filter(
      (scale) => scale !== null,
    );
    return scales.every((scale) => Math.abs(scale / (scales[0] ?? 1) - 1) < 1e-9);
  });
}

/** Refuses a formula that may be converting in a way that code cannot follow. */
export function assertConvertsNothing(formulas: Formula[], known: Known): void {
  const odd = formulas.flatMap(factorsOf).find(({ value }) => (value >= 10 || value < 0.01) && !NO_SCALE.has(value));
  if (odd)
    refuse(
      `the figures have different scales, and ${odd.value} may be meant to convert them: give them one scale, or take that number out, since scales convert by themselves`,
      odd.at,
    );
  const leaves = formulas.flatMap(leavesOf).filter((leaf) => leaf.kind === 'id');
  const measures = leaves.map(({ id }) => measureOf(known.get(id)?.unit));
  const counted = leaves.find((_, at) => ['plain', 'count'].includes(measures[at]?.kind ?? ''));
  if (counted && measures.some(({ kind, scale }) => kind === 'money' && scale === 1))
    refuse(
      `the figures have different scales, and that of "${counted.id}" is not certain: give the amounts of money one scale`,
      counted.at,
    );
}

/** One that writes a time with its unit, such as `1 quarter`, leaves the calendar to code. */
export function convertsTime(formulas: Formula[]): boolean {
  const hasUnits = formulas.flatMap(leavesOf).some((leaf) => leaf.kind === 'id' && leaf.amount);
  return (
    !hasUnits &&
    formulas
      .flatMap(factorsOf)
      .some(({ value }) =>
        OF_THE_CALENDAR.some(
          (each) => each === value || Math.abs(each * value - 1) < 0.01 || (Math.floor(value) === each && each >= 30),
        ),
      )
  );
}
