import type { Excerpt } from '@shared/document';
import type { Stretch } from '@shared/quotes/find';
import type { ReactNode } from 'react';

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

function Marked({ part: { text, offset }, mark }: { part: Part; mark: Stretch | undefined }): ReactNode {
  const [start, end] = mark ? [Math.max(0, mark.start - offset), Math.min(text.length, mark.end - offset)] : [0, 0];
  if (start >= end) return text;
  return (
    <>
      {text.slice(0, start)}
      <mark>{text.slice(start, end)}</mark>
      {text.slice(end)}
    </>
  );
}

/** A passage as prose or as its table, with some words highlighted. */
export function PieceText({ piece: { text, form }, mark }: { piece: Excerpt; mark: Stretch | undefined }): ReactNode {
  const whole = { text, offset: 0 };
  if (form !== 'table')
    return (
      <p className="typed">
        <Marked part={whole} mark={mark} />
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
                  <Marked part={cell} mark={mark} />
                </Cell>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
