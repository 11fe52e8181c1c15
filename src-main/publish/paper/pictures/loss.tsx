// What a loss reaches, laid out as on screen.
import type { Loss } from '@shared/register/loss';
import { type TreeNode, edgeOf, layOut, lossTree, rowsIn } from '@shared/register/tree';
import { lossInWords } from '@shared/register/wording';
import type { ReactNode } from 'react';
import type { Picture } from '@shared/review/paper';
import { PICTURE_WIDTH, RULE_COLOUR, SHADE_COLOUR, TONES } from '../layout';
import { shorten } from '../measure';
import { shapesOf } from './shapes';

const ROW = 38;
const BOX = 32;
const PADDING = 6;
const WIDTH = PICTURE_WIDTH - 2;
/** More would not leave room on the page for the words around it. */
const MOST_ROWS = 18;

function Box({ node: { kind, title, note, critical, row, left, right } }: { node: TreeNode }): ReactNode {
  const width = (right - left) * WIDTH;
  const room = width - 2 * PADDING;
  const isLost = kind === 'lost';
  return (
    <g transform={`translate(${left * WIDTH} ${row * ROW + (ROW - BOX) / 2})`}>
      <rect
        width={width}
        height={BOX}
        rx={4}
        fill={isLost ? TONES.ink : kind === 'company' ? SHADE_COLOUR : '#fff'}
        stroke={critical && kind === 'function' ? TONES.warning : RULE_COLOUR}
        strokeDasharray={kind === 'folded' ? '3 2' : undefined}
      />
      <text x={PADDING} y={13} fontSize={10} fontWeight="bold" fill={isLost ? '#fff' : TONES.ink}>
        {shorten(title, room / 10.3)}
      </text>
      <text x={PADDING} y={26} fontSize={8.5} fill={isLost ? '#fff' : TONES.quiet}>
        {shorten(note, room / 8.2)}
      </text>
    </g>
  );
}

export function lossPicture(loss: Loss): Picture {
  const tree = lossTree(loss);
  let most = MOST_ROWS;
  while (rowsIn(layOut(loss, tree, most)) > MOST_ROWS) most--;
  const nodes = layOut(loss, tree, most);
  const drawing = (
    <g transform="translate(1 0)">
      {nodes.map((node) => (
        <path key={node.key} d={edgeOf(node, WIDTH, ROW)} fill="none" stroke={TONES.quiet} />
      ))}
      {nodes.map((node) => (
        <Box key={node.key} node={node} />
      ))}
    </g>
  );
  return {
    kind: 'picture',
    id: 'loss',
    alt: lossInWords(loss),
    height: rowsIn(nodes) * ROW,
    drawing: shapesOf(drawing),
  };
}
