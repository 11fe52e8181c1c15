import type { Flag, Screen } from '@shared/screen/flag';
import type { Entity, StoredCase } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { type Send, useJob } from '../state/job';
import { useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { Dialog } from '../ui/Dialog';
import { Empty, JobStatus } from '../ui/Status';

interface Props {
  entity: Entity;
  flag: Flag;
  kind: Screen['kinds'][number] | undefined;
}

function pin(send: Send, { entity, flag: { at } }: Props, isPinned = true): Promise<void> {
  const mark = isPinned ? ({ kind: 'pin', agents: null } as const) : null;
  return send('documents.mark', { entity: entity.id, hash: at.document, index: at.index, mark });
}

function DimensionDialog({ onClose, ...props }: Props & { onClose: () => void }): ReactNode {
  const { entity, flag, kind } = props;
  const cases = useQuery('cases.list', {}).data?.filter(({ entity_id }) => entity_id === entity.id);
  const job = useJob();
  if (!kind) return null;
  const add = ({ id, title, scenario, dimensions }: StoredCase): void =>
    job.start(async (send) => {
      if (await send('drafts.get', { key: `case/${id}` }))
        throw new Error(`“${title}” has changes that are not saved. Finish those first.`);
      const dimension = { id: `flag-${flag.kind}`, name: flag.name, statement: kind.statement };
      if (!dimensions.some((each) => each.id === dimension.id))
        await send('cases.save', {
          id,
          entity: entity.id,
          body: { title, scenario, dimensions: [...dimensions, dimension] },
        });
      await pin(send, props);
      toast(`“${title}” has the dimension “${flag.name}”, and the passage is pinned.`);
      onClose();
    });
  return (
    <Dialog title="Add it to a case" onClose={onClose}>
      <p>The dimension will say: {kind.statement} You can reword it in the case.</p>
      {cases?.length === 0 && <Empty>This entity has no case yet. Make one first.</Empty>}
      <div className="row">
        {cases?.map((each) => (
          <button key={each.id} disabled={job.busy} onClick={() => add(each)}>
            {each.title}
          </button>
        ))}
      </div>
      <JobStatus job={job} />
    </Dialog>
  );
}

export function FlagActions(props: Props): ReactNode {
  const { entity, flag } = props;
  const [isChoosing, setChoosing] = useState(false);
  const job = useJob();
  const isPinned = entity.marks.some(
    ({ document, index, mark }) => document === flag.at.document && index === flag.at.index && mark.kind === 'pin',
  );
  return (
    <div className="row chips">
      <button
        aria-pressed={isPinned}
        aria-label={`Pin: ${flag.name}`}
        onClick={() => job.start((send) => pin(send, props, !isPinned))}
      >
        Pin
      </button>
      <button aria-label={`Make a dimension of: ${flag.name}`} onClick={() => setChoosing(true)}>
        Dimension…
      </button>
      <JobStatus job={job} />
      {isChoosing && <DimensionDialog {...props} onClose={() => setChoosing(false)} />}
    </div>
  );
}
