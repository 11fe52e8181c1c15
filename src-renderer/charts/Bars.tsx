import type { ReactNode } from 'react';

export interface Bar {
  name: string;
  /** The figures, in words. A bar is never the only way to read them. */
  value: string;
  /** Stretches of the axis. A hollow one differs in more than colour. */
  parts: { from: number; to: number; hollow?: boolean }[];
}

interface Props {
  bars: Bar[];
  domain: [number, number];
  /** Where to draw a line through every bar. */
  origin?: number;
}

/** Named horizontal bars on one axis: the tornado, the "Why?" panel and the timeline. */
export function Bars({ bars, domain: [min, max], origin }: Props): ReactNode {
  const share = (length: number): string => `${(100 * length) / (max - min || 1)}%`;
  return (
    <ul className="bars">
      {bars.map(({ name, value, parts }, index) => (
        <li key={index}>
          <span>{name}</span>
          <span className="track">
            {parts.map(({ from, to, hollow }, part) => (
              <span
                key={part}
                className={hollow ? 'bar hollow' : 'bar'}
                style={{ left: share(Math.min(from, to) - min), width: share(Math.abs(to - from)) }}
              />
            ))}
            {origin !== undefined && <span className="origin" style={{ left: share(origin - min) }} />}
          </span>
          <span className="figures">{value}</span>
        </li>
      ))}
    </ul>
  );
}
