import type { Excerpt } from '@shared/document';
import type { Stretch } from '@shared/quotes/find';
import type { ReactNode } from 'react';
import { PickableText } from './PickableText';

const CELL_BAR = ' | ';

interface Part {
  text: string;
  offset: number;
}

function partsOf({ text, offset }: Part, separator: string): Part[] {
  let next = offset;
  return text.split(separator).map((part) => {
    const start = next;
    next += part.length + separator.length;
    return { text: part, offset: start };
  });
}

function Marked({
  piece,
  part: { text, offset },
  mark,
}: {
  piece: Excerpt;
  part: Part;
  mark: Stretch | undefined;
}): ReactNode {
  const [start, end] = mark ? [Math.max(0, mark.start - offset), Math.min(text.length, mark.end - offset)] : [0, 0];
  const stretch = (from: number, to?: number): ReactNode => (
    <PickableText piece={piece} text={text.slice(from, to)} offset={offset + from} />
  );
  if (start >= end) return stretch(0);
  return (
    <>
      {stretch(0, start)}
      <mark>{stretch(start, end)}</mark>
      {stretch(end)}
    </>
  );
}

/** A passage as prose or as its table, with some words highlighted. */
export function PieceText({ piece, mark }: { piece: Excerpt; mark: Stretch | undefined }): ReactNode {
  const { text, form } = piece;
  const whole = { text, offset: 0 };
  if (form !== 'table')
    return (
      <p className="typed">
        <Marked piece={piece} part={whole} mark={mark} />
      </p>
    );
  return (
    <table className="sheet">
      <tbody>
        {partsOf(whole, '\n').map((line, row) => {
          const Cell = row === 0 ? 'th' : 'td';
          return (
            <tr key={row}>
              {partsOf(line, CELL_BAR).map((cell, column) => (
                <Cell key={column}>
                  <Marked piece={piece} part={cell} mark={mark} />
                </Cell>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
