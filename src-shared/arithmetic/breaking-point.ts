// Where a formula reaches zero as one input moves. Whole stretches are ruled out by bounding the formula over them, so
// a narrow dip is not stepped over, as it would be by sampling.
import { type Formula, OPERATIONS, type Values, evaluate } from './formula';

type Bounds = [least: number, most: number];

const UNBOUNDED: Bounds = [-Infinity, Infinity];
const HALVINGS = 52;
/** Bounds are loose where an input cancels itself. Past this many looks, only a change of sign is followed far. */
const MOST_LOOKS = 4000;
const COARSE_HALVINGS = 9;

function boundsOf(formula: Formula, values: Values, id: string, stretch: Bounds): Bounds {
  if (formula.kind === 'id' && formula.id === id) return stretch;
  if (formula.kind !== 'operation') {
    const value = evaluate(formula, values);
    return [value, value];
  }
  const left = boundsOf(formula.left, values, id, stretch);
  const right = boundsOf(formula.right, values, id, stretch);
  const holdsZero = ([least, most]: Bounds): boolean => least <= 0 && most >= 0;
  const operate = OPERATIONS[formula.operator];
  const corners = left.flatMap((a) => right.map((b) => operate(a, b)));
  if (formula.operator === '/' && holdsZero(right)) return UNBOUNDED;
  if (formula.operator === '^') {
    if ((left[0] < 0 && right[0] !== right[1]) || (holdsZero(left) && right[0] < 0)) return UNBOUNDED;
    if (holdsZero(left)) corners.push(0);
  }
  return corners.some(Number.isNaN) ? UNBOUNDED : [Math.min(...corners), Math.max(...corners)];
}

interface Range {
  id: string;
  base: number;
  low: number;
  high: number;
}

/** The value nearest the base at which `gap` is zero. `size` is that of the quantities whose gap it is. */
export function breakingPoint(
  gap: Formula,
  values: Values,
  { id, base, low, high }: Range,
  size: number,
): number | null {
  const moved = new Map(values);
  const gapAt = (value: number): number => evaluate(gap, moved.set(id, value), () => NaN);
  let looks = 0;
  const firstZero = (near: number, far: number, depth: number): number | null => {
    const [least, most] = boundsOf(gap, values, id, [Math.min(near, far), Math.max(near, far)]);
    if (least > 1e-14 * size || most < -1e-14 * size) return null;
    // A jump through a division by zero changes the sign too, and reaches nothing.
    if (depth === HALVINGS) return Math.abs(gapAt(far)) <= 1e-7 * size ? far : null;
    if (++looks > MOST_LOOKS && depth >= COARSE_HALVINGS && !(gapAt(near) * gapAt(far) <= 0)) return null;
    const middle = (near + far) / 2;
    return firstZero(near, middle, depth + 1) ?? firstZero(middle, far, depth + 1);
  };
  const [nearest] = [low, high]
    .flatMap((end) => {
      looks = 0;
      return end === base ? (Math.abs(gapAt(base)) <= 1e-14 * size ? base : []) : (firstZero(base, end, 0) ?? []);
    })
    .toSorted((a, b) => Math.abs(a - base) - Math.abs(b - base));
  if (nearest === undefined) return null;
  return Math.abs(nearest) < 1e-12 * (high - low) ? 0 : Number(nearest.toPrecision(10));
}
