// The whole map in one picture. The screen gives each agent a line, which one page has no room for.
import { TICKS } from '@shared/charts/DotPlot';
import { sum } from '@shared/collections';
import { count } from '@shared/format';
import { CATEGORY_LEGEND } from '@shared/map/category';
import type { Position } from '@shared/map/map';
import type { DimensionView, RunView } from '@shared/run/view';
import { byCategory, rangeInWords, referenceInWords, shapeInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { present } from '../blocks';
import type { Picture } from '@shared/review/paper';
import { frontName, inReadingOrder } from '../content/references';
import { fits, nameOr } from '../content/whole';
import { PICTURE_WIDTH, RULE_COLOUR, TONES } from '../layout';
import { wrap } from '../measure';
import { shapesOf } from './shapes';

const NAME_WIDTH = 290;
const PLOT = { left: 312, width: 236 };
const SPREAD_RIGHT = PICTURE_WIDTH - 64;
const GROUP_HEIGHT = 19;
const LINE_HEIGHT = 11.5;
const ROW_PADDING = 7;

/** Only the marks that the first so many rows have. */
export function mapLegend(run: RunView, dimensions: number): string {
  const rows = inReadingOrder(run).slice(0, dimensions);
  return present([
    '● an agent’s score',
    rows.some(({ positions }) => positions.some(({ supported }) => !supported)) && '○ one with no verified evidence',
    rows.some(({ reference }) => reference) && '▼ the in-house score, unseen by agents',
    rows.some(({ review }) => review.estimates.length > 0) && '■ a reviewer’s estimate',
  ]).join(' · ');
}

/** A row's name and statement, each whole or not at all. */
interface Label {
  row: DimensionView;
  name: string[];
  statement: string[];
  height: number;
}

function labelOf(run: RunView, row: DimensionView, ems: number): Label {
  const name = wrap(frontName(run, row, ems), NAME_WIDTH / 12) ?? [frontName(run, row, 0)];
  const statement = (fits(row.statement, Math.min(ems, 110)) && wrap(row.statement, NAME_WIDTH / 9.5)) || [];
  return { row, name, statement, height: ROW_PADDING + LINE_HEIGHT * (name.length + statement.length) };
}

function xOf(score: number): number {
  return PLOT.left + (PLOT.width * score) / 100;
}

/** Equal scores are stacked, so that one dot does not hide the others. */
function Dots({ positions, spread }: { positions: Position[]; spread: number }): ReactNode {
  return [...Map.groupBy(positions, ({ score }) => score).values()].flatMap((equal) =>
    equal.map(({ agent, score, supported }, index) => (
      <circle
        key={agent}
        cx={xOf(score)}
        cy={(index - (equal.length - 1) / 2) * Math.min(5, spread / equal.length)}
        r={3}
        fill={supported ? 'currentColor' : '#fff'}
        stroke="currentColor"
        strokeWidth={1.3}
      />
    )),
  );
}

/** Drawn about y = 0. The reference sits above the agents' line and reviewers below it. */
function Row({ row, name, statement, height }: Label): ReactNode {
  const { range, reference } = row;
  const roomy = statement.length > 0;
  const edge = height / 2;
  const mark = roomy ? 7 : 5;
  return (
    <>
      <line x2={PICTURE_WIDTH} y1={-edge} y2={-edge} stroke={RULE_COLOUR} />
      {TICKS.map((tick) => (
        <line key={tick} x1={xOf(tick)} x2={xOf(tick)} y1={-edge} y2={edge} stroke={RULE_COLOUR} strokeWidth={0.6} />
      ))}
      {[...name, ...statement].map((line, index) => (
        <text
          key={index}
          y={-edge + 1.5 + LINE_HEIGHT * (index + 1)}
          {...(index < name.length ? { fontSize: 11, fontWeight: 'bold' } : { fontSize: 9.5, fill: TONES.quiet })}
        >
          {line}
        </text>
      ))}
      {range && (
        <g fontSize={9.5}>
          <rect
            x={xOf(range.min)}
            width={xOf(range.max) - xOf(range.min)}
            y={-5}
            height={10}
            fill="currentColor"
            opacity={0.16}
          />
          <text x={xOf(range.min) - 7} y={3.3} textAnchor="end">
            {range.min}
          </text>
          {range.max > range.min && (
            <text x={xOf(range.max) + 7} y={3.3}>
              {range.max}
            </text>
          )}
        </g>
      )}
      <Dots positions={row.positions} spread={height - 8} />
      {reference && (
        <path
          d={`M${xOf(reference.score) - mark * 0.6} ${-edge + (roomy ? 3 : 0)}h${mark * 1.2}l${-mark * 0.6} ${mark}z`}
        />
      )}
      {row.review.estimates.map(({ score }, index) => (
        <rect
          key={index}
          x={xOf(score) - (mark - 1) / 2}
          y={edge - mark - (roomy ? 2 : 0)}
          width={mark - 1}
          height={mark - 1}
        />
      ))}
      <text x={SPREAD_RIGHT} y={4} textAnchor="end" fontSize={11} fontWeight="bold">
        {row.spread ?? '–'}
      </text>
      <text x={PICTURE_WIDTH - 2} y={4} textAnchor="end" fontSize={9.5} fill={TONES.quiet}>
        {count(row.positions.length, 'agent')}
      </text>
    </>
  );
}

export function rowInWords(row: DimensionView): string {
  const facts = [row.category, rangeInWords(row), shapeInWords(row), nameOr(referenceInWords(row) ?? '', 80, '')];
  return `${nameOr(row.name, 60, 'A dimension')}: ${present(facts).join(', ')}.`;
}

/** Disputes first. `ems` is the most room for a name or a statement. */
export function mapPicture(run: RunView, dimensions: number, ems: number): Picture {
  const rows = inReadingOrder(run).slice(0, dimensions);
  const groups: ReactNode[] = [];
  let top = 0;
  for (const { category, rows: own } of byCategory(rows)) {
    const { symbol, rule } = CATEGORY_LEGEND[category];
    const labels = own.map((row) => labelOf(run, row, ems));
    const above = (index: number): number => GROUP_HEIGHT + sum(labels.slice(0, index).map(({ height }) => height));
    groups.push(
      <g key={category} color={TONES[category]} transform={`translate(0 ${top})`}>
        <text y={GROUP_HEIGHT - 5} fontSize={9.5}>
          <tspan fill="currentColor" fontWeight="bold">{`${symbol} ${category.toUpperCase()}`}</tspan>
          <tspan dx={6} fill={TONES.quiet}>
            {rule}
          </tspan>
        </text>
        {labels.map((label, index) => (
          <g key={index} transform={`translate(0 ${above(index) + label.height / 2})`}>
            <Row {...label} />
          </g>
        ))}
      </g>,
    );
    top += above(labels.length);
  }
  const drawing = (
    <g fill={TONES.ink}>
      <g fontSize={9.5} fill={TONES.quiet} transform={`translate(0 ${GROUP_HEIGHT - 5})`}>
        {TICKS.map((tick) => (
          <text key={tick} x={xOf(tick)} textAnchor="middle">
            {tick}
          </text>
        ))}
        <text x={SPREAD_RIGHT} textAnchor="end">
          spread
        </text>
      </g>
      {groups}
    </g>
  );
  const alt = `The agents’ scores for each dimension, from 0 to 100. ${rows.map(rowInWords).join(' ')}`;
  return { kind: 'picture', id: 'map', alt, height: Math.ceil(top) + 2, drawing: shapesOf(drawing) };
}
