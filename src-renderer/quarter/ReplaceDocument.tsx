import type { DocumentInfo } from '@shared/document';
import type { Successor } from '@shared/quarter/contract';
import type { ReactNode } from 'react';
import { bridge } from '../state/api';
import { type Send, useJob } from '../state/job';
import { Tick } from '../ui/Form';
import { JobStatus } from '../ui/Status';

/** `dropped` holds the positions of the old marks that are not to be carried over. */
export type Replacement = Successor & { dropped: number[] };

interface Props {
  entity: string;
  document: DocumentInfo;
  replacement: Replacement | undefined;
  /** The provider or country that the case takes away, if this is the register that it comes from. */
  without: string | undefined;
  onReading: (isReading: boolean) => void;
  onChange: (replacement: Replacement | undefined) => void;
}

export function ReplaceDocument({
  entity,
  document: { hash, name },
  replacement,
  without,
  onReading,
  onChange,
}: Props): ReactNode {
  const job = useJob();
  const choose = async (send: Send): Promise<void> => {
    const [file] = await bridge.dialog({ open: 'documents' });
    if (!file) return;
    onReading(true);
    const successor = await send('quarters.successor', { entity, hash, file, without }).finally(() => onReading(false));
    onChange({ ...successor, dropped: [] });
  };
  return (
    <fieldset className="card stack" aria-label={name}>
      <div className="row spread">
        <p>
          <strong>{name}</strong>{' '}
          {replacement ? (
            `→ ${replacement.info.name} (${replacement.info.summary})`
          ) : (
            <span className="muted">stays as it is</span>
          )}
        </p>
        <button
          type="button"
          disabled={job.busy}
          onClick={() => (replacement ? onChange(undefined) : job.start(choose))}
        >
          {replacement ? 'Keep the old one' : 'Replace…'}
        </button>
      </div>
      <JobStatus job={job} />
      {replacement?.info.warnings.map((warning) => (
        <p key={warning} className="notice caution">
          {warning}
        </p>
      ))}
      {replacement?.marks.map(({ index, kind, was, now }) => (
        <div key={index} className="columns">
          <div>
            <p>
              {kind === 'pin' ? 'Pinned' : 'Excluded'} before: {was.where}
            </p>
            <small className="muted typed">{was.text}</small>
          </div>
          {now ? (
            <div>
              <Tick
                checked={!replacement.dropped.includes(index)}
                onChange={(carry) =>
                  onChange({
                    ...replacement,
                    dropped: carry
                      ? replacement.dropped.filter((each) => each !== index)
                      : [...replacement.dropped, index],
                  })
                }
              >
                {kind === 'pin' ? 'Pin' : 'Exclude'} this now: {now.where}
              </Tick>
              <small className="muted typed">{now.text}</small>
            </div>
          ) : (
            <p className="warn">Nothing like it was found in the new document, so this mark is not carried over.</p>
          )}
        </div>
      ))}
    </fieldset>
  );
}
