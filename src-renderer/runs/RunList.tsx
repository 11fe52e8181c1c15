import { dateTime, sentenceCase } from '@shared/format';
import { type ReactNode, useState } from 'react';
import { chooseRunFile } from '../shell/notices';
import { useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery, useSettings } from '../state/query';
import { Field } from '../ui/Form';
import { Empty, JobStatus, Problem } from '../ui/Status';
import { Table } from '../ui/Table';
import { openRecordedRun } from './recorded-run';
import { BlindSwitch } from './review/BlindSwitch';

const AT_A_TIME = 100;

export function RunList(): ReactNode {
  const { data: runs, error } = useQuery('runs.list', {});
  const job = useJob();
  const blind = useSettings()?.blind_review ?? true;
  const [filter, setFilter] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const [shown, setShown] = useState(AT_A_TIME);
  const found =
    runs?.filter(({ title, entity }) => `${title} ${entity}`.toLowerCase().includes(filter.toLowerCase())) ?? [];
  const [after, before] = runs?.filter(({ id }) => ticked.includes(id)) ?? [];
  const tick = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked.slice(-1), id]);

  return (
    <div className="page">
      <div className="row spread">
        <h1>Runs</h1>
        <div className="row">
          <button
            disabled={!before}
            onClick={() => before && after && go({ screen: 'runs', compare: [before.id, after.id] })}
          >
            Compare the two ticked
          </button>
          <button onClick={() => void chooseRunFile()}>Open a run file…</button>
        </div>
      </div>
      <BlindSwitch />
      <Problem>{error}</Problem>
      {runs?.length === 0 && (
        <Empty>
          No runs yet. Run a case, drop a colleague’s .dissensus file on this window, or{' '}
          <button className="link" disabled={job.busy} onClick={() => job.start((send) => openRecordedRun(send))}>
            explore a recorded run
          </button>
          .
        </Empty>
      )}
      <JobStatus job={job} />
      {filter && runs && found.length === 0 && <Empty>No run has “{filter}” in its case or entity.</Empty>}
      {runs && runs.length > 10 && (
        <Field label="Find by case or entity" type="search" value={filter} onChange={setFilter} />
      )}
      {found.length > 0 && (
        <Table
          label="Stored runs"
          columns={['Case', 'Entity', 'Started', 'Model', 'Status', 'Contested', 'Compare']}
          rows={found.slice(0, shown).map((run) => [
            <button key="open" className="link" onClick={() => go({ screen: 'runs', run: run.id })}>
              {run.title}
            </button>,
            run.entity,
            dateTime(run.created_at),
            run.model,
            `${sentenceCase(run.damaged ? 'damaged' : run.status)}${run.imported ? ', imported' : ''}`,
            blind || run.status === 'running' ? '–' : `${run.contested} of ${run.dimensions}`,
            <input
              key="tick"
              type="checkbox"
              aria-label={`Compare ${run.title} of ${dateTime(run.created_at)}`}
              checked={ticked.includes(run.id)}
              onChange={() => tick(run.id)}
            />,
          ])}
        />
      )}
      {found.length > shown && (
        <div className="row">
          <button onClick={() => setShown(shown * 4)}>Show earlier runs</button>
        </div>
      )}
    </div>
  );
}
