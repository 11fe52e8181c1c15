import type { DocumentInfo, Excerpt } from '@shared/document';
import type { Stretch } from '@shared/quotes/find';
import { type ReactNode, Suspense, lazy, useDeferredValue, useEffect, useRef, useState } from 'react';
import { Field } from '../ui/Form';
import { Empty } from '../ui/Status';
import { Hits } from './Hits';
import { PieceText } from './PieceText';

// pdf.js is most of the window's code, and most starts never need it.
const PdfPage = lazy(async () => ({ default: (await import('./PdfPage')).PdfPage }));

const PIECES_AT_A_TIME = 20;

/** A place in the list of pieces, and the words to highlight in each piece, by its position. */
export interface Focus {
  at: number;
  marks: Map<number, Stretch>;
}

interface Props {
  /** Set when the PDF itself is on this machine. */
  pdf: DocumentInfo | null;
  pieces: Excerpt[];
  start: Focus;
  footer: (position: number) => ReactNode;
}

export function Viewer({ pdf, pieces, start, footer }: Props): ReactNode {
  const sheetOf = (position: number): number =>
    pdf ? (pieces[position]?.page ?? 1) : Math.floor(position / PIECES_AT_A_TIME) + 1;
  const [focus, setFocus] = useState(start);
  const [sheet, setSheet] = useState(sheetOf(Math.max(0, start.at)));
  // What is in the page box while it is being typed in, which may be nothing.
  const [typedSheet, setTypedSheet] = useState<string | null>(null);
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed.trim());
  const focused = useRef<HTMLElement>(null);
  useEffect(() => {
    (focused.current?.querySelector('mark') ?? focused.current)?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }, [focus, query]);

  const sheets = pdf?.pages ?? sheetOf(pieces.length - 1);
  const here = pieces
    .map((piece, position) => ({ piece, position, mark: focus.marks.get(position) }))
    .filter(({ position }) => sheetOf(position) === sheet);
  const choose = (at: number, words: Stretch): void => {
    setFocus({ at, marks: new Map([[at, words]]) });
    setSheet(sheetOf(at));
    setTyped('');
  };
  const turnTo = (wanted: number): void => setSheet(Math.min(sheets, Math.max(1, Math.round(wanted))));
  return (
    <>
      <div className="row fields">
        <Field label="Search this document" type="search" value={typed} onChange={setTyped} />
        {sheets > 1 && (
          <>
            <button data-repeats disabled={sheet === 1} onClick={() => turnTo(sheet - 1)}>
              Previous
            </button>
            <Field
              label={`${pdf ? 'Page' : 'Part'}, of ${sheets}`}
              type="number"
              value={typedSheet ?? String(sheet)}
              onBlur={() => setTypedSheet(null)}
              onChange={(value) => {
                setTypedSheet(value);
                if (value) turnTo(Number(value));
              }}
            />
            <button data-repeats disabled={sheet === sheets} onClick={() => turnTo(sheet + 1)}>
              Next
            </button>
          </>
        )}
      </div>
      {query ? (
        <Hits pieces={pieces} query={query} onChoose={choose} />
      ) : (
        <div className="viewer">
          {pdf && (
            <Suspense fallback={<div className="pdf" />}>
              <PdfPage
                hash={pdf.hash}
                number={sheet}
                quoted={here.flatMap(({ piece, mark }) => (mark ? [{ ...mark, text: piece.text }] : []))}
              />
            </Suspense>
          )}
          <section className="stack" aria-label="Passages" tabIndex={0}>
            {here.length === 0 && <Empty>No text was read here.</Empty>}
            {here.map(({ piece, position, mark }) => (
              <article
                key={position}
                ref={position === focus.at ? focused : undefined}
                className="card stack piece"
                aria-current={position === focus.at}
              >
                <small className="muted">{piece.place}</small>
                <PieceText piece={piece} mark={mark} />
                {footer(position)}
              </article>
            ))}
          </section>
        </div>
      )}
    </>
  );
}
