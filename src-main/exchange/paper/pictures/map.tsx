// The whole map in one picture. The screen gives each agent a line, which one page has no room for.
import { TICKS } from '@shared/charts/DotPlot';
import { CATEGORY_LEGEND } from '@shared/run/category';
import type { Position } from '@shared/run/map';
import type { DimensionView, RunView } from '@shared/run/view';
import { byCategory, rangeInWords, referenceInWords, shapeInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { type Picture, present } from '../blocks';
import { inReadingOrder } from '../content/references';
import { PICTURE_WIDTH, RULE_COLOUR, TONES } from '../layout';
import { shorten } from '../measure';

const NAME_WIDTH = 190;
const PLOT = { left: 232, width: 296 };
const SPREAD_RIGHT = PICTURE_WIDTH - 64;
const GROUP_HEIGHT = 19;
const ROW = { tight: 17, roomy: 34 };

export const MAP_LEGEND =
  '● an agent’s score (the lowest and the highest are named) · ○ no verified evidence · ▼ the reference · ■ a reviewer’s estimate';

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

/** Empty when several agents share the score. */
function endLabel({ positions }: DimensionView, score: number): string {
  const own = positions.filter((position) => position.score === score);
  return own.length === 1 ? shorten(own[0]?.agent ?? '', 2.4) : '';
}

/** Drawn about y = 0. The reference sits above the agents' line and reviewers below it. */
function Row({ row, height }: { row: DimensionView; height: number }): ReactNode {
  const { range, reference } = row;
  const roomy = height === ROW.roomy;
  const edge = height / 2;
  const mark = roomy ? 7 : 5;
  return (
    <>
      <line x2={PICTURE_WIDTH} y1={-edge} y2={-edge} stroke={RULE_COLOUR} />
      {TICKS.map((tick) => (
        <line key={tick} x1={xOf(tick)} x2={xOf(tick)} y1={-edge} y2={edge} stroke={RULE_COLOUR} strokeWidth={0.6} />
      ))}
      <text y={roomy ? -2 : 4} fontSize={11} fontWeight="bold">
        {shorten(row.name, NAME_WIDTH / 12.5)}
      </text>
      {roomy && (
        <text y={11} fontSize={9.5} fill={TONES.quiet}>
          {shorten(row.statement, NAME_WIDTH / 9.5)}
        </text>
      )}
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
          <text x={xOf(range.min) - 7} y={3.3} textAnchor="end">{`${endLabel(row, range.min)} ${range.min}`}</text>
          {range.max > range.min && (
            <text x={xOf(range.max) + 7} y={3.3}>{`${range.max} ${endLabel(row, range.max)}`}</text>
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
        {shapeInWords(row)}
      </text>
    </>
  );
}

export function rowInWords(row: DimensionView): string {
  const facts = [row.category, rangeInWords(row), shapeInWords(row), referenceInWords(row)];
  return shorten(`${shorten(row.name, 40)}: ${present(facts).join(', ')}.`, 120);
}

/** Disputes first, in at most this many lines. A dimension takes two when all can. */
export function mapPicture(run: RunView, lines: number): Picture {
  const rows = inReadingOrder(run).slice(0, lines);
  const rowHeight = 2 * rows.length <= lines ? ROW.roomy : ROW.tight;
  const groups: ReactNode[] = [];
  let top = 0;
  for (const { category, rows: own } of byCategory(rows)) {
    const { symbol, rule } = CATEGORY_LEGEND[category];
    groups.push(
      <g key={category} color={TONES[category]} transform={`translate(0 ${top})`}>
        <text y={GROUP_HEIGHT - 5} fontSize={9.5}>
          <tspan fill="currentColor" fontWeight="bold">{`${symbol} ${category.toUpperCase()}`}</tspan>
          <tspan dx={6} fill={TONES.quiet}>
            {rule}
          </tspan>
        </text>
        {own.map((row, index) => (
          <g key={index} transform={`translate(0 ${GROUP_HEIGHT + (index + 0.5) * rowHeight})`}>
            <Row row={row} height={rowHeight} />
          </g>
        ))}
      </g>,
    );
    top += GROUP_HEIGHT + own.length * rowHeight;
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
  return { kind: 'picture', id: 'map', alt, height: top + 2, drawing };
}
