import type { Flag, Screen } from '@shared/screen/flag';
import type { Entity, StoredCase } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { type Send, useJob } from '../state/job';
import { useQuery } from '../state/query';
import { toast } from '../state/toasts';
import { Dialog } from '../ui/Dialog';
import { Empty, JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';
import type { RequestInput } from '@shared/contract';
import type { CaseBody } from '@shared/scenarios';

interface Props {
  entity: Entity;
  flag: Flag;
  kind: Screen['kinds'][number] | undefined;
}

function pin(send: Send, { entity, flag: { at } }: Props, isPinned = true): Promise<void> {
  const mark = isPinned ? ({ kind: 'pin', agents: null } as const) : null;
  return send('documents.mark', { entity: entity.id, hash: at.document, index: at.index, mark });
}

type Known = Props & { kind: NonNullable<Props['kind']> };

function useCasesOf({ id }: Entity): StoredCase[] | undefined {
  return useQuery('cases.list', {}).data?.filter(({ entity_id }) => entity_id === id);
}

async function assertSaved(send: Send, { id, title }: StoredCase): Promise<void> {
  if (await send('drafts.get', { key: `case/${id}` }))
    throw new Error(`“${title}” has changes that are not saved. Finish those first.`);
}

function DimensionDialog({ onClose, ...props }: Known & { onClose: () => void }): ReactNode {
  const { entity, flag, kind } = props;
  const cases = useCasesOf(entity);
  const job = useJob();
  const add = (stored: StoredCase): void =>
    job.start(async (send) => {
      await assertSaved(send, stored);
      const { id, title, scenario, dimensions } = stored;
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

/** What the new route is worth until the analyst gives it numbers of their own. */
const ROUTE = { strength: 0.5, usual: 0.2 };
const SEARCHED_CHARACTERS = 200;

/** A danger is a route of its own, since one more condition on an old route could only lower a score. */
async function addLink(send: Send, { entity, flag, kind }: Known, stored: StoredCase, at: number): Promise<string> {
  const { id, title, scenario, dimensions } = stored;
  const source = (own: StoredCase['dimensions']): RequestInput<'cases.save'> & { body: CaseBody } => ({
    entity: entity.id,
    body: { title, scenario, dimensions: own },
  });
  const before = (await send('pathways.ofCase', { source: source(dimensions) })).dimensions[at]?.pathways ?? [];
  const agent =
    kind.agents.find((each) => before.some((pathway) => pathway.agent === each)) ??
    before[0]?.agent ??
    kind.agents[0] ??
    'RT';
  const words = [flag.sentence.slice(0, SEARCHED_CHARACTERS).replace(/\s\S*$/, '')];
  const link = { id: `flag-${flag.kind}`, ask: kind.ask, words, holds_if: 'yes', usual: ROUTE.usual };
  const shocks = scenario.shocks?.length ? [{ id: 'flag-scenario', shock: scenario.shocks, usual: 0.1 }] : [];
  const own = before.filter((pathway) => pathway.agent === agent).map(({ source: _source, ...pathway }) => pathway);
  if (own.some(({ links }) => links.some((each) => each.id === link.id)))
    throw new Error('It has a link of this kind already.');
  const added = {
    agent,
    name: `Red flag: ${flag.name.toLowerCase()}`,
    strength: ROUTE.strength,
    links: [...shocks, link],
  };
  const changed = dimensions.map((each, place) =>
    place === at
      ? { ...each, pathways: [...(each.pathways ?? []).filter((other) => other.agent !== agent), ...own, added] }
      : each,
  );
  await send('pathways.ofCase', { source: source(changed) });
  await send('cases.save', { id, ...source(changed) });
  return agent;
}

function LinkDialog({ onClose, ...props }: Known & { onClose: () => void }): ReactNode {
  const cases = useCasesOf(props.entity);
  const job = useJob();
  const add = (stored: StoredCase, at: number): void =>
    job.start(async (send) => {
      await assertSaved(send, stored);
      const agent = await addLink(send, props, stored, at);
      toast(
        `${agent} has a new route to “${stored.dimensions[at]?.name}”. Give it your own numbers under Pathways in the case.`,
      );
      onClose();
    });
  return (
    <Dialog title="Which event does it make likelier?" onClose={onClose}>
      <p>An agent in its field gets one more route, whose link asks of this passage: {props.kind.ask}</p>
      {cases?.length === 0 && <Empty>This entity has no case yet. Make one first.</Empty>}
      {cases?.map((stored) => (
        <Section key={stored.id} title={stored.title} level={3}>
          <div className="row chips">
            {stored.dimensions.map(({ id, name }, at) => (
              <button key={id} disabled={job.busy} onClick={() => add(stored, at)}>
                {name}
              </button>
            ))}
          </div>
        </Section>
      ))}
      <JobStatus job={job} />
    </Dialog>
  );
}

export function FlagActions(props: Props): ReactNode {
  const { entity, flag, kind } = props;
  const [making, setMaking] = useState<'dimension' | 'link' | null>(null);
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
      <button aria-label={`Make a dimension of: ${flag.name}`} onClick={() => setMaking('dimension')}>
        Dimension…
      </button>
      <button aria-label={`Make a link of: ${flag.name}`} onClick={() => setMaking('link')}>
        Link…
      </button>
      <JobStatus job={job} />
      {kind && making === 'dimension' && <DimensionDialog {...props} kind={kind} onClose={() => setMaking(null)} />}
      {kind && making === 'link' && <LinkDialog {...props} kind={kind} onClose={() => setMaking(null)} />}
    </div>
  );
}
