import type { Excerpt } from '@shared/document';
import type { Stretch } from '@shared/quotes/find';
import { CELL_BAR } from '@shared/table-text';
import type { ReactNode } from 'react';
import { PickableText } from './PickableText';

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
  const lines = partsOf(whole, '\n');
  const { heading_lines: headings = 1, note_lines: notes = 0 } = piece;
  const loose = (line: Part): ReactNode => (
    <p key={line.offset} className="sheet-text">
      <Marked piece={piece} part={line} mark={mark} />
    </p>
  );
  const columns = lines[headings - 1]?.text.split(CELL_BAR).length;
  return (
    <>
      {lines.slice(0, Math.max(0, headings - 1)).map(loose)}
      <table className="sheet">
        <tbody>
          {lines.slice(Math.max(0, headings - 1), lines.length - notes).map((line, row) => {
            const cells = partsOf(line, CELL_BAR);
            const isSection = row > 0 && cells.length === 1 && columns !== 1;
            const isHeading = (row === 0 && headings > 0) || isSection;
            const isMarked = mark && mark.start < line.offset + line.text.length && mark.end > line.offset;
            return (
              <tr key={row} className={isMarked ? 'marked' : isSection ? 'section' : undefined}>
                {cells.map((cell, column) => {
                  const Cell = isHeading && cell.text ? 'th' : 'td';
                  return (
                    <Cell key={column} colSpan={isSection ? columns : undefined}>
                      <Marked piece={piece} part={cell} mark={mark} />
                    </Cell>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
      {lines.slice(lines.length - notes).map(loose)}
    </>
  );
}
