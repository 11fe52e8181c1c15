import { percent } from '@shared/format';
import type { ReliabilityBin } from '@shared/scoring';
import type { ReactNode } from 'react';

const TICKS = [0, 0.25, 0.5, 0.75, 1];
const x = (share: number): number => 52 + 260 * share;
const y = (share: number): number => 280 - 260 * share;

/** What was predicted against what happened. Each dot is labelled with its number of predictions. */
export function Reliability({ bins }: { bins: ReliabilityBin[] }): ReactNode {
  const filled = bins.filter(({ count }) => count > 0);
  const words = filled.map(
    ({ count, predicted, observed }) => `${count} predicted at ${percent(predicted)}, ${percent(observed)} happened`,
  );
  return (
    <svg className="chart consensus" width={350} height={322}>
      <title>{`Reliability diagram: ${words.join('; ')}`}</title>
      {TICKS.map((tick) => (
        <g key={tick}>
          <path className="rule" d={`M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}`} />
          <text x={x(tick)} y={y(0) + 16} textAnchor="middle">
            {percent(tick)}
          </text>
          <text x={x(0) - 6} y={y(tick) + 4} textAnchor="end">
            {percent(tick)}
          </text>
        </g>
      ))}
      <path className="guide" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
      {filled.map(({ from, count, predicted, observed }) => (
        <g key={from}>
          <circle cx={x(predicted)} cy={y(observed)} r={4.5} fill="currentColor" />
          <text x={x(predicted) + 7} y={y(observed) - 5}>
            {count}
          </text>
        </g>
      ))}
      <text x={x(0.5)} y={316} textAnchor="middle">
        Predicted (each dot shows its count)
      </text>
      <text transform={`translate(11 ${y(0.5)}) rotate(-90)`} textAnchor="middle">
        Happened
      </text>
    </svg>
  );
}
