import { forecastInWords } from '@shared/run/wording';
import { count, listed, thousands } from '@shared/format';
import { type Isolation, type Method, type ModelChoice, isolationSchema } from '@shared/model';
import type { Entity, RunPreview } from '@shared/workspace';
import { type ReactNode, useEffect, useState } from 'react';
import { ModelPicker } from '../models/ModelPicker';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { changeSettings, useSettings } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Select, Tick } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import type { RequestInput } from '@shared/contract';

const ISOLATION_MEANS: Record<Isolation, string> = {
  strict: 'Strict: no cache or batch is shared between agents.',
  shared: 'Shared: the common text is read once, through one cache.',
};
const METHODS: [Method | 'no-model', string][] = [
  ['steps', 'By pathways: a model reads, and code scores'],
  ['no-model', 'By pathways, with no model: you answer'],
  ['one-reply', 'In one free reply, which needs a large model'],
];
const REPEATS = [
  ['1', 'None: noise is not measured'],
  ['3', '3 for each agent'],
  ['5', '5 for each agent'],
] as const;

interface Props {
  /** Null for a run that came from a case file, which has no consent to store. */
  entity: Entity | null;
  source: RequestInput<'runs.preview'>['source'];
  onClose: () => void;
}

function Planner({
  planner: { name, allowed, requests },
  onAllow,
}: {
  planner: NonNullable<RunPreview['planner']>;
  onAllow: (() => void) | null;
}): ReactNode {
  return (
    <div className="notice caution stack">
      <p>
        <strong>{allowed ? `↗ Drafts go to ${name}.` : `The planner is remote: ${name}.`}</strong> It gets the scenario,
        the statements and the frameworks, with the firm’s name masked, and no document or figure.
        {!allowed && ' Nothing has been sent.'}
      </p>
      <details>
        <summary>Every word that it may be sent</summary>
        <pre>{requests.map(({ text }) => text).join('\n\n———\n\n')}</pre>
      </details>
      {!allowed && onAllow && (
        <div className="row">
          <button onClick={onAllow}>Allow these words to go there</button>
        </div>
      )}
    </div>
  );
}

export function StartDialog({ entity, source, onClose }: Props): ReactNode {
  const settings = useSettings();
  const [picked, setPicked] = useState<ModelChoice | null>();
  const [repeats, setRepeats] = useState('1');
  const [method, setMethod] = useState<Method | 'no-model'>('steps');
  const [think, setThink] = useState(false);
  const [level, setLevel] = useState<Isolation>();
  const [preview, setPreview] = useState<RunPreview | null>(null);
  const [checks, setChecks] = useState(0);
  const job = useJob();
  const { start, cancel } = job;

  const model = picked === undefined ? (settings?.model ?? null) : picked;
  const noModel = method === 'no-model';
  const options = noModel
    ? { noModel }
    : { provider: model?.provider, model: model?.name, method, think, repeats: Number(repeats) };
  const asked = noModel || model ? JSON.stringify({ source, options }) : null;
  const consents = entity?.consents.length;
  useEffect(() => {
    start(async (send) => {
      setPreview(null);
      if (asked) setPreview(await send('runs.preview', JSON.parse(asked) as RequestInput<'runs.preview'>));
    });
    return cancel;
  }, [start, cancel, asked, consents, checks]);

  const allowing = (destination: string): (() => void) | null =>
    entity && (() => job.start((send) => send('entities.consent', { id: entity.id, destination, allowed: true })));
  const plan = preview?.plan;
  const isolation = level ?? plan?.default_isolation;
  const barred = preview?.destinations.find(({ allowed }) => !allowed);
  const begin = async (send: Send): Promise<void> => {
    if (!noModel) await changeSettings({ model });
    go({ screen: 'runs', run: await send('runs.start', { source, options: { ...options, isolation } }) });
    onClose();
  };
  return (
    <Dialog title="Run this case" onClose={onClose}>
      {settings && !noModel && <ModelPicker edition={checks} value={model} onChange={setPicked} unchosen="Choose…" />}
      <div className="row fields">
        <Select label="How agents score" value={method} options={METHODS} onChange={setMethod} />
        {!noModel && <Select label="Repeats" value={repeats} options={REPEATS} onChange={setRepeats} />}
      </div>
      {!noModel && (
        <Tick checked={think} onChange={setThink}>
          Let the model think briefly before each answer, if it can. That is many times slower.
        </Tick>
      )}
      {barred && (
        <div className="notice caution stack">
          <p>
            <strong>{entity?.name ?? 'This case'} is local-only, and this model is remote.</strong> A run would send its
            overview and key figures, the scenario and passages of its documents to {barred.name}. Nothing has been
            sent.
          </p>
          {entity && (
            <div className="row">
              <button onClick={allowing(barred.name) ?? undefined}>Allow this entity’s text to go there</button>
            </div>
          )}
        </div>
      )}
      {preview?.planner && <Planner planner={preview.planner} onAllow={allowing(preview.planner.name)} />}
      {plan && (
        <>
          <p className={`notice ${preview.destinations.length > 0 ? 'caution' : 'news'}`}>
            {preview.destinations.length > 0
              ? `↗ The case goes to ${listed(preview.destinations.map((each) => each.name))}.`
              : `✓ ${preview.planner ? 'No document' : 'Nothing'} leaves this laptop.`}{' '}
            {count(plan.agents, 'agent')}
            {plan.context !== null && `, each with a context of ${thousands(plan.context)} tokens`}.
          </p>
          <fieldset className="stack" hidden={noModel}>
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
        {!plan && !barred && !preview?.planner && (
          <button disabled={job.busy} onClick={() => setChecks(checks + 1)}>
            Check again
          </button>
        )}
      </div>
    </Dialog>
  );
}
