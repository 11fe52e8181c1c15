// Where a test's verdict changes as one input moves. Whole stretches are ruled out by bounding the formula over them, so
// a narrow dip is not stepped over, as it would be by sampling.
import { type Formula, OPERATIONS, type Values, evaluate } from './formula';

type Bounds = [least: number, most: number];

const UNBOUNDED: Bounds = [-Infinity, Infinity];
const HALVINGS = 46;
/** Bounds are loose where an input cancels itself. Past this many looks, only a change of verdict is followed far. */
const MOST_LOOKS = 4000;
const COARSE_HALVINGS = 9;

/** Works out once every part that does not depend on the id. */
function fixed(formula: Formula, values: Values, id: string): Formula {
  if (formula.kind === 'number' || (formula.kind === 'id' && formula.id === id)) return formula;
  if (formula.kind === 'id') return { kind: 'number', value: evaluate(formula, values) };
  const folded = { ...formula, left: fixed(formula.left, values, id), right: fixed(formula.right, values, id) };
  const isConstant = folded.left.kind === 'number' && folded.right.kind === 'number';
  return isConstant ? { kind: 'number', value: evaluate(folded, values) } : folded;
}

/** For a formula whose only id lies within `stretch`. */
function boundsOf(formula: Formula, stretch: Bounds): Bounds {
  if (formula.kind === 'id') return stretch;
  if (formula.kind === 'number') return [formula.value, formula.value];
  const { operator } = formula;
  const left = boundsOf(formula.left, stretch);
  const right = boundsOf(formula.right, stretch);
  const throughZero = operator === '^' && left[0] <= 0 && left[1] >= 0;
  if (operator === '/' && right[0] <= 0 && right[1] >= 0) return UNBOUNDED;
  if ((operator === '^' && left[0] < 0 && right[0] !== right[1]) || (throughZero && right[0] < 0)) return UNBOUNDED;
  const operate = OPERATIONS[operator];
  const a = operate(left[0], right[0]);
  const b = operate(left[0], right[1]);
  const c = operate(left[1], right[0]);
  const d = operate(left[1], right[1]);
  const least = Math.min(a, b, c, d, throughZero ? 0 : a);
  return Number.isNaN(least) ? UNBOUNDED : [least, Math.max(a, b, c, d, throughZero ? 0 : a)];
}

interface Range {
  id: string;
  base: number;
  low: number;
  high: number;
}

/** The value nearest the base at which `gap` turns negative, or ceases to be. `size` is that of the quantities whose gap it is. */
export function breakingPoint(
  gap: Formula,
  values: Values,
  { id, base, low, high }: Range,
  size: number,
): number | null {
  const own = fixed(gap, values, id);
  const gapAt = (value: number): number => evaluate(own, new Map([[id, value]]), () => NaN);
  const edge = -1e-13 * size;
  const isBreached = gapAt(base) < edge;
  const differs = (value: number): boolean => (isBreached ? gapAt(value) >= edge : gapAt(value) < edge);
  let looks = 0;
  const firstChange = (near: number, far: number, depth: number): number | null => {
    const [least, most] = boundsOf(own, near < far ? [near, far] : [far, near]);
    if (isBreached ? most < edge : least >= edge) return null;
    if (depth === HALVINGS) return differs(far) ? far : null;
    if (++looks > MOST_LOOKS && depth >= COARSE_HALVINGS && !differs(far)) return null;
    const middle = (near + far) / 2;
    return firstChange(near, middle, depth + 1) ?? firstChange(middle, far, depth + 1);
  };
  const [nearest] = [low, high]
    .flatMap((end) => {
      looks = 0;
      return firstChange(base, end, 0) ?? [];
    })
    .toSorted((a, b) => Math.abs(a - base) - Math.abs(b - base));
  if (nearest === undefined) return null;
  return Math.abs(nearest) < 1e-12 * (high - low) ? 0 : Number(nearest.toPrecision(10));
}
