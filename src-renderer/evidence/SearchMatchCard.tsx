import type { SearchMatch } from '@shared/evidence';
import type { Entity, Mark } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { EntityDocument } from '../source/EntityDocument';
import { PieceText } from '../source/PieceText';
import { useJob } from '../state/job';
import { Problem } from '../ui/Status';

type Place = Pick<SearchMatch, 'document' | 'index' | 'where'> & Partial<Pick<SearchMatch, 'start' | 'end'>>;

/** A passage's place, which opens it, and the buttons that pin or exclude it. `children` join the buttons. */
export function PlaceLine({
  entity,
  place,
  children,
}: {
  entity: Entity;
  place: Place;
  children?: ReactNode;
}): ReactNode {
  const job = useJob();
  const [isOpen, setOpen] = useState(false);
  const { document, index, where } = place;
  const current = entity.marks.find((each) => each.document === document && each.index === index)?.mark.kind;
  const toggle = (hash: string, label: string, mark: Mark): ReactNode => (
    <button
      type="button"
      aria-pressed={current === mark.kind}
      onClick={() =>
        job.start((send) =>
          send('documents.mark', { entity: entity.id, hash, index, mark: current === mark.kind ? null : mark }),
        )
      }
    >
      {label}
    </button>
  );
  return (
    <>
      <div className="row spread place">
        {document ? (
          <button type="button" className="link" onClick={() => setOpen(true)}>
            {where}
          </button>
        ) : (
          <span>{where}</span>
        )}
        <div className="row chips">
          {document && toggle(document, 'Pin', { kind: 'pin', agents: null })}
          {document && toggle(document, 'Exclude', { kind: 'exclude' })}
          {children}
        </div>
      </div>
      <Problem>{job.error}</Problem>
      {isOpen && document && (
        <EntityDocument entity={entity} at={{ ...place, document }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export function SearchMatchCard({
  entity,
  match,
  children,
}: {
  entity: Entity;
  match: SearchMatch;
  children?: ReactNode;
}): ReactNode {
  const { piece, where, page } = match;
  return (
    <div className="stack tight match">
      <section className="snippet" tabIndex={piece.form === 'table' ? 0 : undefined}>
        <PieceText piece={{ ...piece, place: where, page }} mark={undefined} />
      </section>
      <PlaceLine entity={entity} place={match}>
        {children}
      </PlaceLine>
    </div>
  );
}
