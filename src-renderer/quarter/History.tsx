import { gapInWords } from '@shared/figures/sentences';
import { longDay } from '@shared/figures/periods';
import { rounded } from '@shared/figures/units';
import { count } from '@shared/format';
import type { EntityHistory, Quarter } from '@shared/quarter/contract';
import type { Entity } from '@shared/workspace';
import type { ReactNode } from 'react';
import { useQuery, useSettings } from '../state/query';
import { Problem } from '../ui/Status';
import { Section } from '../ui/Text';
import { ActionTable } from './Actions';
import { Indicators } from './Indicators';

const MOST_QUARTERS = 8;
const STEP = 56;
const [TOP, HEIGHT] = [16, 56];

interface Bar {
  day: string;
  from: number;
  to: number;
  label: string;
  tone: string;
}

function Chart({
  title,
  bars,
  domain: [least, most],
}: {
  title: string;
  bars: Bar[];
  domain: [number, number];
}): ReactNode {
  const yOf = (value: number): number => TOP + (HEIGHT * (most - value)) / (most - least || 1);
  const month = (day: string): string =>
    new Date(day).toLocaleDateString('en-GB', { month: 'short', year: '2-digit', timeZone: 'UTC' });
  const width = STEP * bars.length;
  return (
    <figure>
      <figcaption className="muted">{title}</figcaption>
      <span className="unseen">{bars.map(({ day, label }) => `${longDay(day)}: ${label}.`).join(' ')}</span>
      <svg className="chart" aria-hidden width={width} height={TOP + HEIGHT + 20}>
        <line className="guide" x2={width} y1={yOf(0)} y2={yOf(0)} />
        {bars.map(({ day, from, to, label, tone }, index) => {
          const top = yOf(Math.max(from, to));
          return (
            <g key={day} className={tone} transform={`translate(${STEP * (index + 0.5)} 0)`} textAnchor="middle">
              <rect
                x={-7}
                width={14}
                y={top}
                height={Math.max(2, yOf(Math.min(from, to)) - top)}
                rx={2}
                fill="currentColor"
              />
              <text y={top - 4}>{label}</text>
              <text y={TOP + HEIGHT + 16}>{month(day)}</text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}

function rangeBar({ day, range, category }: Quarter): Bar {
  if (!range) return { day, from: 0, to: 0, label: 'none', tone: 'muted' };
  const { min, max } = range;
  return { day, from: min, to: max, label: min === max ? `${min}` : `${min}–${max}`, tone: category };
}

function Series({
  series: { name, statement, quarters: all },
}: {
  series: EntityHistory['dimensions'][number];
}): ReactNode {
  const quarters = all.slice(-MOST_QUARTERS);
  const latest = quarters.findLast(({ test }) => test)?.test;
  // Headroom in another unit cannot share the axis.
  const headrooms = quarters.flatMap(({ day, test }): Bar[] =>
    test && test.unit === latest?.unit
      ? [{ day, from: 0, to: test.headroom, label: rounded(test.headroom), tone: test.headroom < 0 ? 'bad' : 'good' }]
      : [],
  );
  const values = [0, ...headrooms.map(({ to }) => to)];
  return (
    <article className="card stack tight" aria-label={`History of ${name}`}>
      <strong>{name}</strong>
      <small className="muted">{statement}</small>
      <div className="row top history-charts">
        <Chart title="Range of scores" bars={quarters.map(rangeBar)} domain={[0, 100]} />
        {latest && (
          <Chart
            title={`Headroom, now ${gapInWords(latest.headroom, latest.unit)}`}
            bars={headrooms}
            domain={[Math.min(...values), Math.max(...values)]}
          />
        )}
      </div>
    </article>
  );
}

export function History({ entity }: { entity: Entity }): ReactNode {
  const { data, error } = useQuery('quarters.history', { entity: entity.id });
  const blind = useSettings()?.blind_review ?? true;
  const cases = Map.groupBy(blind ? [] : (data?.dimensions ?? []), ({ title }) => title);
  return (
    <>
      <Problem>{error}</Problem>
      {data && data.actions.length > 0 && (
        <Section title="Actions">
          <ActionTable actions={data.actions} />
        </Section>
      )}
      <Indicators entity={entity} />
      {data && data.dimensions.length > 0 && (
        <Section
          title="History"
          aside={blind ? 'Hidden while blind mode is on.' : 'The latest run for each as-of date.'}
        >
          {[...cases].map(([title, own]) => (
            <Section key={title} level={3} title={title}>
              <div className="history">
                {own.map((series, index) => (
                  <Series key={index} series={series} />
                ))}
              </div>
            </Section>
          ))}
          {data.left_out > 0 && <p className="muted">Not shown: {count(data.left_out, 'earlier or damaged run')}.</p>}
        </Section>
      )}
    </>
  );
}
