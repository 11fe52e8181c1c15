import type { ReactNode } from 'react';
import type { Autosave } from '../state/autosave';
import { ConfirmButton } from './Confirm';
import { Problem } from './Status';

interface Props {
  draft: Pick<Autosave<object>, 'isChanged' | 'isSaved' | 'problem' | 'undo'>;
  /** Makes something that is not stored yet. */
  onCreate?: () => void;
}

export function SaveBar({ draft: { isChanged, isSaved, problem, undo }, onCreate }: Props): ReactNode {
  const state = onCreate
    ? isChanged && 'What you type is kept, even if you quit.'
    : !problem && (isChanged ? (isSaved ? 'Saved.' : 'Saving…') : 'Changes are saved as you type.');
  return (
    <>
      <Problem>{problem && `Not saved yet. ${problem} What you typed is kept, even if you quit.`}</Problem>
      <div className="row">
        {onCreate && (
          <button type="button" className="primary" disabled={!isChanged} onClick={onCreate}>
            Save
          </button>
        )}
        {isChanged && (
          <ConfirmButton
            label={onCreate ? 'Discard' : 'Undo my changes'}
            question={onCreate ? 'Discard what you typed?' : 'Undo your changes?'}
            consequence={
              onCreate ? 'It cannot be brought back.' : 'The form goes back to how it was when you opened it.'
            }
            work={() => Promise.resolve(undo())}
          />
        )}
        <span className="muted">{state}</span>
      </div>
    </>
  );
}
