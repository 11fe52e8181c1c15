import { count, dateTime } from '@shared/format';
import { type FamilyRecord, SCENARIO_GROUPS, type ScenarioFamily } from '@shared/scenarios';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { JobStatus, Loaded } from '../ui/Status';
import { Table } from '../ui/Table';
import { Fact, Lines, Section } from '../ui/Text';

function FamilyDialog({
  entity,
  family: { name, body },
  onClose,
}: {
  entity: string;
  family: ScenarioFamily;
  onClose: () => void;
}): ReactNode {
  const job = useJob();
  const { brief, question, horizon_days, parameters = [] } = body.scenario;
  const start = (): void =>
    job.start(async (send) => go({ screen: 'cases', entity, case: await send('cases.save', { entity, body }) }));
  return (
    <Dialog title={name} onClose={onClose}>
      <p>{brief}</p>
      <div className="stack tight">
        <Fact name="Question">{question}</Fact>
        <Fact name="Horizon">{count(horizon_days, 'day')}</Fact>
      </div>
      <h3>Parameters</h3>
      <Lines
        items={parameters.map((each) => `${each.name}: ${each.base} ${each.unit}, from ${each.low} to ${each.high}`)}
      />
      <h3>Dimensions</h3>
      <Lines items={body.dimensions.map(({ statement }) => statement)} />
      <JobStatus job={job} />
      <div className="row">
        <button className="primary" disabled={job.busy} onClick={start}>
          Make this a case
        </button>
        <span className="muted">You can then change every word and figure.</span>
      </div>
    </Dialog>
  );
}

function LastRun({ record }: { record: FamilyRecord | undefined }): ReactNode {
  if (!record) return <span className="muted">Not yet</span>;
  return (
    <>
      <button className="link" onClick={() => go({ screen: 'runs', run: record.run })}>
        {dateTime(record.at)}
      </button>
      {record.partial && <span className="warn"> in part</span>}
      {record.runs > 1 && <span className="muted"> · {count(record.runs, 'run')}</span>}
    </>
  );
}

/** The library, with what this entity has assessed of it. */
export function ScenarioFamilies({ entity }: { entity: string }): ReactNode {
  const library = useQuery('scenarios.list', {}, 0);
  const records = useQuery('scenarios.assessed', { entity }).data ?? [];
  const [open, setOpen] = useState<ScenarioFamily>();
  const rowOf = (family: ScenarioFamily): ReactNode[] => [
    <button key="name" className="link" onClick={() => setOpen(family)}>
      {family.name}
    </button>,
    <LastRun key="run" record={records.find((record) => record.family === family.id)} />,
  ];
  return (
    <Section title="Scenarios" aside="Starting points to adapt. Assessing them shows compliance with no regulation.">
      <Loaded query={library}>
        {(families) => (
          <div className="columns families">
            {[...Map.groupBy(families, ({ group }) => SCENARIO_GROUPS[group])].map(([group, own]) => (
              <Table
                key={group}
                label={`${group} scenarios`}
                columns={[group, 'Last assessed']}
                rows={own.map(rowOf)}
              />
            ))}
          </div>
        )}
      </Loaded>
      {open && <FamilyDialog entity={entity} family={open} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
