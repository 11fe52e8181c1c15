// A dimension's pathways in the case editor: those that a run would use, to read, to edit or to draft.
import type { Case } from '@shared/case';
import { listed } from '@shared/format';
import type { Pathway } from '@shared/pathways/pathway';
import { SOURCE_NAMES } from '@shared/pathways/wording';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { type Send, useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/Form';
import { JobStatus, Problem } from '../ui/Status';
import { PathwayEditor } from './PathwayEditor';

interface Props {
  entity: Entity;
  body: Omit<Case, 'entity'>;
  index: number;
  onChange: (pathways: Pathway[]) => void;
  onClose: () => void;
}

function bare({ source: _source, ...pathway }: Pathway & { source?: string }): Pathway {
  return pathway;
}

export function CasePathways({ entity, body, index, onChange, onClose }: Props): ReactNode {
  const agents = useQuery('agents.list', {}, 0).data ?? [];
  const withOwn = (pathways: Pathway[]): Props['body'] => ({
    ...body,
    dimensions: body.dimensions.map((each, at) => (at === index ? { ...each, pathways } : each)),
  });
  const { data, error } = useQuery('pathways.ofCase', { source: { entity: entity.id, body } }, 0);
  const [chosen, choose] = useState('');
  const job = useJob();
  const dimension = body.dimensions[index];
  if (!dimension) return null;
  const own = dimension.pathways ?? [];
  // A fault in the case's own pathways must not lock them away from the editor that could mend it.
  const { pathways, to_draft } = data?.dimensions[index] ?? {
    pathways: error ? own.map((each) => ({ ...each, source: 'case' as const })) : [],
    to_draft: [] as string[],
  };
  const agent = chosen || pathways[0]?.agent;
  const shown = pathways.filter((each) => each.agent === agent);
  const besides = own.filter((each) => each.agent !== agent);
  const save = async (send: Send, edited: Pathway[]): Promise<void> => {
    await send('pathways.ofCase', { source: { entity: entity.id, body: withOwn([...besides, ...edited]) } });
    onChange([...besides, ...edited]);
    onClose();
  };
  const draft = async (send: Send): Promise<void> => {
    const found = await send('pathways.ofCase', {
      source: { entity: entity.id, body },
      draft: true,
      only: dimension.id,
    });
    const drafted = found.dimensions[index]?.pathways.filter(({ source }) => source === 'drafted') ?? [];
    onChange([...own, ...drafted.map(bare)]);
    if (found.problems.length > 0 || drafted.length === 0)
      throw new Error(found.problems.join('\n') || 'Every agent found it outside its field.');
  };
  const nameOf = ({ id, name }: { id: string; name: string }): [string, string] => {
    const source = pathways.find((each) => each.agent === id)?.source;
    return [id, `${id} · ${name}: ${source ? SOURCE_NAMES[source] : to_draft.includes(id) ? 'to be drafted' : 'none'}`];
  };
  return (
    <Dialog wide title={`Pathways to ${dimension.name}`} onClose={onClose}>
      <p className="muted">
        {dimension.statement} What you save here becomes the case’s own, in place of that agent’s ready-made or drafted
        pathways.
      </p>
      <Problem>{error}</Problem>
      <div className="row fields">
        <Select
          label="Agent"
          value={agent ?? ''}
          options={[['', 'Choose…'], ...agents.map(nameOf)]}
          onChange={choose}
        />
        {shown[0]?.source === 'case' && (
          <button onClick={() => onChange(besides)}>Delete the case’s own for {agent}</button>
        )}
        {to_draft.length > 0 && (
          <button disabled={job.busy} title={`It asks ${listed(to_draft)}.`} onClick={() => job.start(draft)}>
            Draft the missing ones now
          </button>
        )}
      </div>
      <JobStatus job={job} />
      {agent && (data ?? error) && (
        <PathwayEditor
          key={JSON.stringify([agent, shown])}
          agent={agent}
          pathways={shown.map(bare)}
          assessed={{ ...body, entity }}
          dimension={dimension.id}
          onSave={save}
        />
      )}
    </Dialog>
  );
}
