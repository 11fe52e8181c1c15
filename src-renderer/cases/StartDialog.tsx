import { forecastInWords } from '@shared/run/wording';
import { count, listed, thousands } from '@shared/format';
import { type Isolation, type Method, type ModelChoice, isolationSchema } from '@shared/model';
import type { Entity, RunPreview } from '@shared/workspace';
import { type ReactNode, useEffect, useState } from 'react';
import { ModelPicker } from '../models/ModelPicker';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { changeSettings, useQuery, useSettings } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Select, Tick } from '../ui/Form';
import { JobStatus } from '../ui/Status';

const ISOLATION_MEANS: Record<Isolation, string> = {
  strict: 'Strict: no cache or batch is shared between agents.',
  shared: 'Shared: the common text is read once, through one cache.',
};
const METHODS: [Method, string][] = [
  ['steps', 'In small steps, which suits local models'],
  ['one-reply', 'In one reply, which needs a large model'],
];
const REPEATS = [
  ['1', 'None: noise is not measured'],
  ['3', '3 for each agent'],
  ['5', '5 for each agent'],
] as const;

interface Props {
  entity: Entity;
  caseId: string;
  onClose: () => void;
}

export function StartDialog({ entity, caseId, onClose }: Props): ReactNode {
  const settings = useSettings();
  const [picked, setPicked] = useState<ModelChoice | null>();
  const [repeats, setRepeats] = useState('1');
  const [method, setMethod] = useState<Method>();
  const [level, setLevel] = useState<Isolation>();
  const [preview, setPreview] = useState<RunPreview | null>(null);
  const [checks, setChecks] = useState(0);
  const job = useJob();
  const { start, cancel } = job;

  const model = picked === undefined ? (settings?.model ?? null) : picked;
  const [provider, name, consents] = [model?.provider, model?.name, entity.consents.length];
  useEffect(() => {
    start(async (send) => {
      setPreview(null);
      if (name)
        setPreview(
          await send('runs.preview', {
            case: caseId,
            options: { provider, model: name, method, repeats: Number(repeats) },
          }),
        );
    });
    return cancel;
  }, [start, cancel, caseId, provider, name, method, repeats, consents, checks]);

  const usualMethod = useQuery('models.providers', {}, 0).data?.find((each) => each.name === provider)?.method;
  const plan = preview?.plan;
  const isolation = level ?? plan?.default_isolation;
  const barred = preview?.destinations.find(({ allowed }) => !allowed);
  const begin = async (send: Send): Promise<void> => {
    await changeSettings({ model });
    const options = { provider, model: name, method, repeats: Number(repeats), isolation };
    go({ screen: 'runs', run: await send('runs.start', { source: { case: caseId }, options }) });
  };
  return (
    <Dialog title="Run this case" onClose={onClose}>
      {settings && <ModelPicker edition={checks} value={model} onChange={setPicked} unchosen="Choose…" />}
      <div className="row fields">
        <Select
          label="How agents are asked"
          value={method ?? usualMethod ?? 'steps'}
          options={METHODS}
          onChange={setMethod}
        />
        <Select label="Repeats" value={repeats} options={REPEATS} onChange={setRepeats} />
      </div>
      {barred && (
        <div className="notice caution stack">
          <p>
            <strong>{entity.name} is local-only, and this model is remote.</strong> A run would send its overview and
            key figures, the scenario and passages of its documents to {barred.name}. Nothing has been sent.
          </p>
          <div className="row">
            <button
              onClick={() =>
                job.start((send) =>
                  send('entities.consent', { id: entity.id, destination: barred.name, allowed: true }),
                )
              }
            >
              Allow this entity’s text to go there
            </button>
          </div>
        </div>
      )}
      {plan && (
        <>
          <p className={`notice ${preview.destinations.length > 0 ? 'caution' : 'news'}`}>
            {preview.destinations.length > 0
              ? `↗ The case goes to ${listed(preview.destinations.map((each) => each.name))}.`
              : '✓ Nothing leaves this laptop.'}{' '}
            {count(plan.agents, 'agent')}, each with a context of {thousands(plan.context)} tokens.
          </p>
          <fieldset className="stack">
            <legend>Isolation</legend>
            {isolationSchema.options.map((each) => (
              <Tick key={each} group="isolation" checked={each === isolation} onChange={() => setLevel(each)}>
                {ISOLATION_MEANS[each]} <strong>{forecastInWords(plan.forecasts[each])}</strong>
              </Tick>
            ))}
          </fieldset>
          {plan.warnings.map((warning) => (
            <p key={warning} className="notice caution">
              {warning}
            </p>
          ))}
        </>
      )}
      <JobStatus job={job} />
      <div className="row">
        <button className="primary" disabled={!plan || job.busy} onClick={() => job.start(begin)}>
          Start the run
        </button>
        {!plan && !barred && (
          <button disabled={job.busy} onClick={() => setChecks(checks + 1)}>
            Check again
          </button>
        )}
      </div>
    </Dialog>
  );
}
