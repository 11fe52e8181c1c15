import { z } from 'zod';
import type { Forecast } from '@shared/scoring';

const LEAST = 0.01;
const MOST = 0.99;

/** The corners of a non-decreasing curve, ascending. */
export const curveSchema = z.array(z.object({ raw: z.number(), calibrated: z.number().min(LEAST).max(MOST) })).min(1);
export type Curve = z.infer<typeof curveSchema>;

interface Pool {
  from: number;
  to: number;
  yes: number;
  count: number;
}

/** The least-squares non-decreasing fit, by pooling adjacent violators. */
export function fitIsotonic(forecasts: readonly Forecast[]): Curve {
  const ties = [...Map.groupBy(forecasts, ({ probability }) => probability)].sort(([a], [b]) => a - b);
  const pools: Pool[] = [];
  for (const [raw, tied] of ties) {
    let pool: Pool = { from: raw, to: raw, yes: tied.filter(({ happened }) => happened).length, count: tied.length };
    for (let last = pools.at(-1); last && last.yes * pool.count >= pool.yes * last.count; last = pools.at(-1)) {
      pools.pop();
      pool = { from: last.from, to: raw, yes: last.yes + pool.yes, count: last.count + pool.count };
    }
    pools.push(pool);
  }
  return pools.flatMap(({ from, to, yes, count }) => {
    const calibrated = Math.min(Math.max(yes / count, LEAST), MOST);
    return (from === to ? [from] : [from, to]).map((raw) => ({ raw, calibrated }));
  });
}

/** Straight between the corners, and flat beyond the ends. */
export function calibrate(curve: Curve, raw: number): number {
  const next = curve.findIndex((corner) => corner.raw > raw);
  if (next <= 0) return curve.at(next)!.calibrated;
  const low = curve[next - 1]!;
  const high = curve[next]!;
  return low.calibrated + ((raw - low.raw) / (high.raw - low.raw)) * (high.calibrated - low.calibrated);
}
