import type { Excerpt, Passage } from '@shared/document';
import { count, listed } from '@shared/format';
import { WHAT_VERIFIED_MEANS } from '@shared/quotes/evidence';
import type { Stretch } from '@shared/quotes/find';
import { citersByPassage } from '@shared/run/citations';
import type { ReactNode } from 'react';
import { ComputedFrom } from '../register/SourceRows';
import { type SourceTarget, useRun } from '../runs/context';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Viewer } from './Viewer';

type Piece = Excerpt & Partial<Pick<Passage, 'id' | 'rows_left_out'>>;

/** The whole document if it is on this machine, and otherwise the passages that the run holds. */
function piecesOf(own: Passage[], excerpts: Excerpt[] | null): Piece[] {
  const pieceOf = (passage: Passage): Piece => ({
    ...passage,
    place: `${passage.id} · ${passage.where}`,
    ...(passage.withheld !== undefined && { form: 'prose', text: '(The run file left this passage out.)' }),
  });
  if (!excerpts) return own.map(pieceOf);
  const pieces = new Map<number, Piece>(excerpts.entries());
  // The run's own copy is what its quotations point into.
  for (const passage of own) if (passage.withheld === undefined) pieces.set(passage.index, pieceOf(passage));
  return [...pieces.values()];
}

export function RunSource({ target, onClose }: { target: SourceTarget; onClose: () => void }): ReactNode {
  const { run } = useRun();
  const passages = useQuery('runs.passages', { run: run.id }, 0).data;
  const hash = 'document' in target ? target.document : passages?.find(({ id }) => id === target.passage)?.document;
  const document = run.documents.find((each) => each.hash === hash);
  const stored = useQuery('documents.excerpts', hash ? { hash, reader: document?.reader ?? 1 } : null, 0).data;
  if (!passages || (hash && stored === undefined)) return null;

  const figure = stored?.length && 'document' in target ? target.figure : undefined;
  // A figure's place is counted in the whole passage, of which the run may hold only some rows.
  const pieces = piecesOf(
    passages.filter(
      ({ document: own, index, rows_left_out }) =>
        own === (hash ?? null) && !(rows_left_out && index === figure?.index),
    ),
    stored ?? null,
  );
  const positionOf = (id: string): number => pieces.findIndex((piece) => piece.id === id);
  const spans = 'passage' in target ? (target.spans ?? []) : [];
  const at = 'passage' in target ? positionOf(spans[0]?.passage ?? target.passage) : (figure?.index ?? 0);
  const citers = citersByPassage(run);
  const footer = (position: number): ReactNode => {
    const { id = '', rows_left_out } = pieces[position] ?? {};
    if (position === figure?.index && !id) return null;
    const pin = run.pins.find(({ passage }) => passage === id);
    const readers = run.agents.filter(({ shown }) => shown.includes(id)).map((agent) => agent.id);
    const quoters = [...(citers.get(id) ?? [])];
    return (
      <small className="muted">
        {readers.length === 0
          ? 'No agent was given it.'
          : `Given to ${readers.length === run.agents.length ? 'every agent' : listed(readers)}.`}{' '}
        {pin && <strong>Pinned by the analyst. </strong>}
        {rows_left_out && `The table’s ${count(rows_left_out, 'other row was', 'other rows were')} not sent. `}
        {quoters.length > 0 ? <strong className="good">Cited by {quoters.join('; ')}.</strong> : 'Nobody cited it.'}
      </small>
    );
  };
  return (
    <Dialog wide title={document?.name ?? 'What every agent was given'} onClose={onClose}>
      {document && !stored && (
        <p className="notice caution">
          The document is not on this laptop. These are the passages that came with the run.
        </p>
      )}
      {stored?.length === 0 && (
        <p className="notice">
          Another version of Dissensus read the document for this run. These are the passages that the run kept.
        </p>
      )}
      <Viewer
        pdf={stored && document?.kind === 'pdf' ? document : null}
        pieces={pieces}
        start={{
          at: Math.max(0, at),
          marks: new Map<number, Stretch>(
            figure ? [[figure.index, figure]] : spans.map((span) => [positionOf(span.passage), span]),
          ),
        }}
        footer={(position) => (
          <>
            <ComputedFrom hash={hash} piece={pieces[position]} startsOpen={position === at} />
            {footer(position)}
          </>
        )}
      />
      <small className="muted">{WHAT_VERIFIED_MEANS}</small>
    </Dialog>
  );
}
