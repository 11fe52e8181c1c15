import type { DocumentInfo } from '@shared/document';
import type { Entity, Mark } from '@shared/workspace';
import type { ReactNode } from 'react';
import { ComputedFrom } from '../register/SourceRows';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { JobStatus, Loaded } from '../ui/Status';
import { Viewer } from './Viewer';

interface MarkProps {
  mark: Mark | undefined;
  agents: string[];
  onChange: (mark: Mark | null) => void;
}

function MarkControls({ mark, agents, onChange }: MarkProps): ReactNode {
  const pinned = mark?.kind === 'pin' ? (mark.agents ?? agents) : [];
  const toggle = (agent: string): void => {
    const next = agents.filter((each) => (each === agent) !== pinned.includes(each));
    onChange(next.length === 0 ? null : { kind: 'pin', agents: next.length === agents.length ? null : next });
  };
  return (
    <>
      <div className="row chips">
        <button
          aria-pressed={mark?.kind === 'pin'}
          onClick={() => onChange(mark?.kind === 'pin' ? null : { kind: 'pin', agents: null })}
        >
          Pin
        </button>
        <button
          aria-pressed={mark?.kind === 'exclude'}
          onClick={() => onChange(mark?.kind === 'exclude' ? null : { kind: 'exclude' })}
        >
          Exclude
        </button>
      </div>
      {mark?.kind === 'pin' && (
        <fieldset className="row chips">
          <legend>Always given to</legend>
          {agents.map((agent) => (
            <button key={agent} aria-pressed={pinned.includes(agent)} onClick={() => toggle(agent)}>
              {agent}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}

export function EntityDocument({
  entity,
  document,
  onClose,
}: {
  entity: Entity;
  document: DocumentInfo;
  onClose: () => void;
}): ReactNode {
  const { hash } = document;
  const excerpts = useQuery('documents.excerpts', { hash }, 0);
  const agents = useQuery('agents.list', {}, 0).data?.map(({ id }) => id) ?? [];
  const job = useJob();
  const footer = (index: number): ReactNode => (
    <MarkControls
      agents={agents}
      mark={entity.marks.find((each) => each.document === hash && each.index === index)?.mark}
      onChange={(mark) => job.start((send) => send('documents.mark', { entity: entity.id, hash, index, mark }))}
    />
  );
  return (
    <Dialog wide title={document.name} onClose={onClose}>
      <p className="muted">
        This is what the agents can read. Pin a passage to make sure that they get it, or exclude it from new runs.
      </p>
      <JobStatus job={job} />
      <Loaded query={excerpts}>
        {(pieces) => (
          <Viewer
            pdf={document.kind === 'pdf' ? document : null}
            pieces={pieces ?? []}
            start={{ at: -1, marks: new Map() }}
            footer={(index) => (
              <>
                <ComputedFrom hash={hash} piece={pieces?.[index]} />
                {footer(index)}
              </>
            )}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
