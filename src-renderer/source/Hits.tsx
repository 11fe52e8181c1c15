import type { Excerpt } from '@shared/document';
import { typedFinder } from '@shared/find-typed';
import { count } from '@shared/format';
import type { Stretch } from '@shared/quotes/find';
import { CELL_BAR, tableParts } from '@shared/table-text';
import type { ReactNode } from 'react';

const MOST_HITS = 50;
const CONTEXT = 80;

/** A hit in a table's row is shown with the row's name and the column's heading. */
function surroundings(piece: Excerpt, { start, end }: Stretch): { place: string; before: string; after: string } {
  const { text, place, form } = piece;
  const linesBefore = text.slice(0, start).split('\n');
  const { headings, rows } = form === 'table' ? tableParts(piece) : { headings: [], rows: [] };
  const row = rows.findIndex(({ index }) => index === linesBefore.length - 1);
  if (row < 0)
    return {
      place,
      before: `…${text.slice(Math.max(0, start - CONTEXT), start)}`,
      after: `${text.slice(end, end + CONTEXT)}…`,
    };
  const before = linesBefore.at(-1) ?? '';
  const heading = headings.at(-1)?.split(CELL_BAR)[before.split(CELL_BAR).length - 1];
  // The row's own number is known where the passage skips none.
  const own = place.replace(/rows (\d+)-(\d+)$/, (all, first: string, last: string) =>
    Number(last) - Number(first) + 1 === rows.length ? `row ${Number(first) + row}` : all,
  );
  return {
    place: heading ? `${own} · ${heading}` : own,
    before: before.length > 2 * CONTEXT ? `${before.slice(0, CONTEXT)}…${before.slice(-CONTEXT)}` : before,
    after: text.slice(end, end + CONTEXT).split('\n')[0] ?? '',
  };
}

interface Props {
  pieces: Excerpt[];
  query: string;
  onChoose: (position: number, words: Stretch) => void;
}

export function Hits({ pieces, query, onChoose }: Props): ReactNode {
  const find = typedFinder(query);
  const hits = pieces.flatMap((piece, at) => find(piece).map((words) => ({ piece, at, words })));
  return (
    <div className="stack hits">
      <output className="muted">
        Found in {count(hits.length, 'place')}
        {hits.length > MOST_HITS && `; the first ${MOST_HITS} are here`}.
      </output>
      {hits.slice(0, MOST_HITS).map(({ piece, at, words }) => {
        const { place, before, after } = surroundings(piece, words);
        return (
          <button key={`${at}/${words.start}`} className="item" onClick={() => onChoose(at, words)}>
            <strong>{place}</strong> {before}
            <mark>{piece.text.slice(words.start, words.end)}</mark>
            {after}
          </button>
        );
      })}
    </div>
  );
}
