// One dimension, drawn by the same chart as on screen.
import { DotPlot, PLOT_LEGEND, ScoreAxis } from '@shared/charts/DotPlot';
import { required } from '@shared/errors';
import type { DimensionView } from '@shared/run/view';
import { isValidElement } from 'react';
import type { Picture } from '@shared/review/paper';
import { PICTURE_WIDTH, TONES } from '../layout';
import { shorten } from '../measure';
import { rowInWords } from './map';
import { shapesOf } from './shapes';

const AXIS_HEIGHT = 18;
/** Room for an agent's name beside a score of 0, in pixels and in the label's ems. */
const INSET = 200;
const NAME_EMS = 19;

export const DIMENSION_LEGEND = `In the pictures: ${PLOT_LEGEND.replaceAll(/ {2,}/g, ' · ')} · a tick is one repeat.`;

export function dimensionPicture(row: DimensionView, id: string, nameOf: (agent: string) => string): Picture {
  // Called, not mounted, because a page must know a picture's height before it is drawn.
  const plot = DotPlot({ row, repeats: true, tooltips: false, nameOf: (agent) => shorten(nameOf(agent), NAME_EMS) });
  const height =
    AXIS_HEIGHT +
    Math.ceil(required(isValidElement<{ height: number }>(plot) ? plot.props.height : null, 'the plot’s height'));
  const scores = row.positions.map(({ agent, score }) => `${nameOf(agent)} ${score}`).join('; ');
  const drawing = (
    <svg x={INSET} width={PICTURE_WIDTH - INSET} height={height} overflow="visible">
      <g color={TONES.quiet}>
        <ScoreAxis />
      </g>
      <g color={TONES[row.category]} transform={`translate(0 ${AXIS_HEIGHT})`}>
        {plot}
      </g>
    </svg>
  );
  return { kind: 'picture', id, alt: `${rowInWords(row)} Scores: ${scores}.`, height, drawing: shapesOf(drawing) };
}
