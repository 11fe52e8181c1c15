// One dimension of the map, as pure SVG for both the screen and the paper. It takes its colour from `currentColor`.
import type { ReactNode } from 'react';
import type { PlottedPosition } from '../what-if/rows';
import type { DimensionView } from '../run/view';

export const TICKS = [0, 25, 50, 75, 100];
const LINE = 15;
const PADDING = 12;

/** Percentages, so that the plot needs no measuring. The margins leave room for labels. */
export function xOf(score: number): string {
  return `${(60 + 9 * score) / 10}%`;
}

interface MarkProps {
  position: PlottedPosition;
  agent: string;
  y: number;
  repeats: boolean;
  tooltip: boolean;
}

function AgentMark({ position, agent, y, repeats, tooltip }: MarkProps): ReactNode {
  const { score, low, high, supported } = position;
  const draws = repeats && position.repeats.length > 1 ? position.repeats : [];
  return (
    <g>
      {tooltip && (
        <title>{`${agent} ${score} (${low}–${high})${supported ? '' : ', no verified evidence'}${draws.length > 0 ? `; repeats ${draws.join(', ')}` : ''}`}</title>
      )}
      <text x={xOf(Math.min(low, ...draws))} dx={-9} y={y} dy="0.35em" fill="var(--ink, #1d2130)" stroke="none">
        {agent}
      </text>
      <line x1={xOf(low)} x2={xOf(high)} y1={y} y2={y} strokeOpacity={0.55} />
      {draws.map((draw, index) => (
        <line key={index} x1={xOf(draw)} x2={xOf(draw)} y1={y - 5} y2={y + 5} />
      ))}
      <circle cx={xOf(score)} cy={y} r={4} fill={supported ? undefined : 'var(--paper, #fff)'} />
    </g>
  );
}

/** A mark that is not an agent's: its own shape, in ink, with its name on the roomier side. */
function OtherMark({ score, y, shape, name }: { score: number; y: number; shape: string; name: string }): ReactNode {
  return (
    <g fill="var(--ink, #1d2130)" fontSize={10.5}>
      <text x={xOf(score)} y={y} dy="0.35em" textAnchor="middle">
        {shape}
      </text>
      <text x={xOf(score)} dx={score > 50 ? -9 : 9} y={y} dy="0.35em" textAnchor={score > 50 ? 'end' : 'start'}>
        {`${name.length > 24 ? `${name.slice(0, 23)}…` : name} ${score}`}
      </text>
    </g>
  );
}

interface Props {
  row: Pick<DimensionView, 'range' | 'reference' | 'camps'> &
    Partial<Pick<DimensionView, 'review'>> & { positions: PlottedPosition[] };
  repeats?: boolean;
  tooltips?: boolean;
  /** An agent's label, where there is room for more than its id. */
  nameOf?: (agent: string) => string;
}

export function DotPlot({ row, repeats = false, tooltips = true, nameOf = (agent) => agent }: Props): ReactNode {
  const { positions, range, reference, camps } = row;
  const others = [
    ...(reference ? [{ score: reference.score, shape: '▼', name: 'reference' }] : []),
    ...(row.review?.estimates ?? []).map(({ author, score, blind }) => ({
      score,
      shape: '■',
      name: blind ? `${author}, blind` : author,
    })),
  ];
  const lowCamp = camps?.low.length ?? Infinity;
  const yOf = (line: number): number => PADDING + line * LINE + (line >= lowCamp ? LINE / 2 : 0);
  const othersFrom = yOf(positions.length) + 5;
  const height = Math.max(
    52,
    (others.length > 0 ? othersFrom + (others.length - 1) * LINE : yOf(positions.length - 1)) + PADDING,
  );
  const rule = { stroke: 'var(--line, #e3e1db)' };
  return (
    <svg width="100%" height={height} aria-hidden="true" overflow="visible">
      {range && (
        <rect
          x={xOf(range.min)}
          width={`${0.9 * (range.max - range.min)}%`}
          height={height}
          fill="currentColor"
          opacity={0.09}
        />
      )}
      {TICKS.map((tick) => (
        <line key={tick} x1={xOf(tick)} x2={xOf(tick)} y2={height} {...rule} />
      ))}
      {reference && (
        <line
          x1={xOf(reference.score)}
          x2={xOf(reference.score)}
          y2={othersFrom}
          stroke="var(--ink, #1d2130)"
          strokeDasharray="2 3"
        />
      )}
      <g fill="currentColor" stroke="currentColor" strokeWidth={1.5} textAnchor="end" fontSize={10.5} fontWeight={600}>
        {positions.map((position, line) => (
          <AgentMark
            key={position.agent}
            position={position}
            agent={nameOf(position.agent)}
            y={yOf(line)}
            repeats={repeats}
            tooltip={tooltips}
          />
        ))}
      </g>
      {others.length > 0 && positions.length > 0 && (
        <line x1={xOf(0)} x2={xOf(100)} y1={othersFrom - 9} y2={othersFrom - 9} {...rule} />
      )}
      {others.map((mark, line) => (
        <OtherMark key={line} {...mark} y={othersFrom + line * LINE} />
      ))}
    </svg>
  );
}

export function ScoreAxis(): ReactNode {
  return (
    <svg width="100%" height={18} aria-hidden="true">
      {TICKS.map((tick) => (
        <text key={tick} x={xOf(tick)} y={13} textAnchor="middle" fontSize={11} fill="currentColor">
          {tick}
        </text>
      ))}
    </svg>
  );
}

export const PLOT_LEGEND =
  '● an agent’s score, on a line from its low to its high bound   ○ no verified evidence   ▼ the reference   ■ a reviewer’s estimate';
