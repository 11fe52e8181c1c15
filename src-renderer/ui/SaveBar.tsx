import type { ReactNode } from 'react';
import type { Draft } from '../state/draft';

export function SaveBar({ draft }: { draft: Pick<Draft<object>, 'isChanged' | 'discard'> }): ReactNode {
  return (
    <div className="row">
      <button className="primary" disabled={!draft.isChanged}>
        Save
      </button>
      {draft.isChanged && (
        <>
          <button type="button" onClick={draft.discard}>
            Discard changes
          </button>
          <span className="muted">Not saved yet. What you typed is kept, even if you quit.</span>
        </>
      )}
    </div>
  );
}
