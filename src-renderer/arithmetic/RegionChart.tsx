import type { Formula, Values } from '@shared/arithmetic/formula';
import { type TestResult, breachRegion } from '@shared/arithmetic/region';
import type { NamedParameter } from '@shared/arithmetic/stress';
import { upTo } from '@shared/collections';
import { rounded } from '@shared/figures/units';
import { percent } from '@shared/format';
import { type ReactNode, useState } from 'react';
import { Select } from '../ui/Form';

const [COLUMNS, ROWS, CELL] = [200, 110, 2];
const [WIDTH, HEIGHT] = [COLUMNS * CELL, ROWS * CELL];
const [LEFT, TOP, RIGHT, BOTTOM] = [52, 10, 24, 24];

/** Each unbroken stretch of a row is one rectangle. */
function pathOf(grid: TestResult[][], wanted: TestResult): string {
  return grid
    .flatMap((row, up) =>
      [
        ...row
          .map((verdict) => (verdict === wanted ? '#' : ' '))
          .join('')
          .matchAll(/#+/g),
      ].map(
        ({ 0: { length }, index }) =>
          `M${index * CELL} ${HEIGHT - up * CELL}h${length * CELL}v-${CELL}h-${length * CELL}z`,
      ),
    )
    .join('');
}

interface Props {
  gap: Formula;
  /** Those that the test uses. There are at least two. */
  parameters: NamedParameter[];
  values: Values;
}

export function RegionChart({ gap, parameters, values }: Props): ReactNode {
  const [chosen, choose] = useState<{ across?: string; up?: string }>({});
  const across = parameters.find(({ id }) => id === chosen.across) ?? (parameters[0] as NamedParameter);
  const others = parameters.filter(({ id }) => id !== across.id);
  const up = others.find(({ id }) => id === chosen.up) ?? (others[0] as NamedParameter);
  const grid = breachRegion(gap, values, [across, up], [COLUMNS, ROWS]);
  const [breaching, valueless] = [pathOf(grid, 'breaches'), pathOf(grid, 'undefined')];
  const share = grid.flat().filter((verdict) => verdict === 'breaches').length / (COLUMNS * ROWS);

  const along = ({ id, low, high }: NamedParameter): number => ((values.get(id) ?? low) - low) / (high - low);
  const ticks = ({ low, high }: NamedParameter): [number, string][] =>
    upTo(5).map((step) => [step / 4, rounded(low + ((high - low) * step) / 4)]);
  const title = ({ name, unit }: NamedParameter): string => (unit ? `${name} (${unit})` : name);
  const axis = (label: string, side: 'across' | 'up', own: NamedParameter, from: NamedParameter[]): ReactNode =>
    parameters.length > 2 ? (
      <Select
        label={label}
        value={own.id}
        options={from.map((each) => [each.id, title(each)])}
        onChange={(id) => choose({ across: across.id, up: up.id, [side]: id })}
      />
    ) : (
      <small className={side}>{side === 'up' ? `↑ ${title(own)}` : `${title(own)} →`}</small>
    );
  const extent =
    share === 0
      ? 'Nothing here breaches the limit.'
      : `The shaded part, ${share < 0.005 ? 'under 1%' : percent(share)} of the chart, breaches the limit.`;
  return (
    <figure className="stack tight region">
      {axis('Up', 'up', up, others)}
      <svg viewBox={`${-LEFT} ${-TOP} ${LEFT + WIDTH + RIGHT} ${TOP + HEIGHT + BOTTOM}`} aria-hidden>
        <path className="breaches" d={breaching} />
        <path className="valueless" d={valueless} />
        <rect width={WIDTH} height={HEIGHT} />
        {ticks(across).map(([at, label]) => (
          <text key={at} x={at * WIDTH} y={HEIGHT + 16} textAnchor="middle">
            {label}
          </text>
        ))}
        {ticks(up).map(([at, label]) => (
          <text key={at} x={-8} y={(1 - at) * HEIGHT + 4} textAnchor="end">
            {label}
          </text>
        ))}
        <circle cx={along(across) * WIDTH} cy={(1 - along(up)) * HEIGHT} r={5} />
      </svg>
      {axis('Across', 'across', across, parameters)}
      <figcaption className="muted">
        <small>
          {extent} The dot is where the sliders stand.{valueless && ' In the grey part the formula has no value.'}
        </small>
      </figcaption>
    </figure>
  );
}
