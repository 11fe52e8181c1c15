// What the detail of a dimension shows of pathways: one position's, the two camps' side by side, and the way to edit them.
import { type Position, campPositions } from '@shared/map/map';
import { survivalInWords } from '@shared/pathways/dispute';
import { leadInWords, restsOnInWords } from '@shared/pathways/wording';
import type { DimensionView } from '@shared/run/view';
import { type ReactNode, useState } from 'react';
import { useRun } from '../runs/context';
import { Quotes } from '../runs/Quote';
import { useAuthor } from '../runs/review/author';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Field, Select } from '../ui/Form';
import { JobStatus, Loaded } from '../ui/Status';
import { Fact } from '../ui/Text';
import { Diagram } from './Diagram';
import { PathwayEditor } from './PathwayEditor';

function EditDialog({ row, agent, onClose }: { row: DimensionView; agent: string; onClose: () => void }): ReactNode {
  const { run } = useRun();
  const author = useAuthor();
  const [reason, setReason] = useState('');
  const place = { run: run.id, agent, dimension: row.dimension };
  const query = useQuery('pathways.ofPosition', place, 0);
  return (
    <Dialog wide title={`${agent}’s pathways to ${row.name}`} onClose={onClose}>
      <p className="muted">
        {row.statement} An edit makes a new revision of this run, under your name. No model reads a new link: it waits
        in Check.
      </p>
      <Loaded query={query}>
        {(pathways) => (
          <PathwayEditor
            agent={agent}
            pathways={pathways}
            assessed={run.case}
            dimension={row.dimension}
            onSave={async (send, edited) => {
              if (!reason.trim()) throw new Error('Give the reason for your edit.');
              await send('pathways.edit', { ...place, pathways: edited, reason, author: await author.sign() });
              onClose();
            }}
          >
            {author.field}
            <Field label="Reason for the edit" className="broad" value={reason} onChange={setReason} />
          </PathwayEditor>
        )}
      </Loaded>
    </Dialog>
  );
}

export function EditPathways({ row, agent }: { row: DimensionView; agent: string }): ReactNode {
  const { isLatest } = useRun();
  const [isOpen, open] = useState(false);
  return (
    isLatest && (
      <div className="row chips">
        <button onClick={() => open(true)}>Edit {agent}’s pathways…</button>
        {isOpen && <EditDialog row={row} agent={agent} onClose={() => open(false)} />}
      </div>
    )
  );
}

export function AddPathway({ row }: { row: DimensionView }): ReactNode {
  const { run, isLatest } = useRun();
  const [agent, choose] = useState('');
  const others = run.agents.filter(({ id }) => row.cannot_assess.some((each) => each.agent === id && !each.pathways));
  if (!isLatest || others.length === 0) return null;
  return (
    <>
      <Select
        label="Add a pathway for another agent"
        value={agent}
        options={[['', 'Choose…'], ...others.map(({ id, name }) => [id, `${id} · ${name}`] as const)]}
        onChange={choose}
      />
      {agent && <EditDialog row={row} agent={agent} onClose={() => choose('')} />}
    </>
  );
}

function Leads({ row, position: { agent, leads = [] } }: { row: DimensionView; position: Position }): ReactNode {
  const { run, isLatest } = useRun();
  const author = useAuthor();
  const job = useJob();
  const take = (lead: number): void =>
    job.start(async (send) =>
      send('pathways.takeLead', { run: run.id, agent, dimension: row.dimension, lead, author: await author.sign() }),
    );
  return leads.map((lead, index) => (
    <details key={index}>
      <summary>{leadInWords(lead)}</summary>
      <div className="stack tight">
        <Quotes evidence={[lead.evidence]} />
        {isLatest && author.field}
        <div className="row chips">{isLatest && <button onClick={() => take(index)}>Make it a link</button>}</div>
        <JobStatus job={job} />
      </div>
    </details>
  ));
}

export function PositionPaths({ row, position }: { row: DimensionView; position: Position }): ReactNode {
  const { run } = useRun();
  const { agent, score, low, high, repeats, pathways = [], evidence } = position;
  return (
    <div className="stack reasoning">
      <p>
        <strong className="large">{score}</strong>{' '}
        <span className="muted">
          {low}–{high} · {agent} · {run.agents.find(({ id }) => id === agent)?.name}
        </span>
      </p>
      {position.rests_on && <p className="warn">⚠ {restsOnInWords(position)}</p>}
      <Diagram pathways={pathways} evidence={evidence} crux={row.crux?.link} />
      <Leads row={row} position={position} />
      <Fact name="Repeats">{repeats.length > 1 ? repeats.join(', ') : null}</Fact>
      <EditPathways row={row} agent={agent} />
    </div>
  );
}

export function Dispute({ row }: { row: DimensionView }): ReactNode {
  const [isOpen, open] = useState(false);
  if (!row.crux) return null;
  return (
    <>
      <p className="muted">
        {survivalInWords(row.crux)}{' '}
        <button className="link" onClick={() => open(true)}>
          See all routes side by side
        </button>
      </p>
      {isOpen && (
        <Dialog wide title={`${row.name}: the two camps’ routes`} onClose={() => open(false)}>
          <p className="lead">
            <strong>The crux.</strong> {row.synthesis[0]?.crux}
          </p>
          <div className="columns camps">
            {(['low', 'high'] as const).map((camp) => (
              <section key={camp} className="stack">
                <h3>The {camp} camp</h3>
                {campPositions(row, camp).map((position) => (
                  <PositionPaths key={position.agent} row={row} position={position} />
                ))}
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
