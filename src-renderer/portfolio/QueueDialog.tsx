// Queues firms for a full run. The first of them is previewed, so that a refusal comes before the night and not after it.
import { count, duration } from '@shared/format';
import { type Isolation, type ModelChoice } from '@shared/model';
import type { Firm } from '@shared/portfolio/view';
import { someOf } from '@shared/portfolio/wording';
import { type ReactNode, useState } from 'react';
import { ModelPicker } from '../models/ModelPicker';
import { type Send, useJob } from '../state/job';
import { changeSettings, useQuery, useSettings } from '../state/query';
import { useSettledQuery } from '../state/settled';
import { Dialog } from '../ui/Dialog';
import { Field, Select } from '../ui/Form';
import { JobStatus, Problem } from '../ui/Status';
import { workThrough } from './queue';

const ISOLATIONS = [
  ['strict', 'Strict: agents share no cache'],
  ['shared', 'Shared: common text is read once'],
] as const;

export function QueueDialog({
  portfolio,
  firms,
  onClose,
}: {
  portfolio: string;
  firms: Firm[];
  onClose: () => void;
}): ReactNode {
  const settings = useSettings();
  const entities =
    useQuery('entities.list', {}).data?.filter(({ id }) => firms.some(({ entity }) => entity === id)) ?? [];
  const [picked, setPicked] = useState<ModelChoice | null>();
  const [level, setLevel] = useState<Isolation>();
  const [atOnce, setAtOnce] = useState('');
  const job = useJob();
  const model = picked === undefined ? (settings?.model ?? null) : picked;
  const chosen = { provider: model?.provider, model: model?.name };
  const again = firms.find(({ run }) => run)?.run;
  const { data, error, isStale } = useSettledQuery(
    'runs.preview',
    model && again ? { source: { again }, options: chosen } : null,
    entities.map(({ consents }) => consents.length),
  );
  const preview = isStale ? undefined : data;
  const remote = [...(preview?.destinations ?? []), ...(preview?.planner ? [preview.planner] : [])].map(
    ({ name }) => name,
  );
  const barred = entities.filter(({ consents }) => remote.some((name) => !consents.includes(name)));
  const isolation = level ?? preview?.plan?.default_isolation ?? 'strict';
  const seconds = preview?.plan?.forecasts[isolation].seconds;

  const allow = async (send: Send): Promise<void> => {
    for (const { id } of barred)
      for (const destination of remote) await send('entities.consent', { id, destination, allowed: true });
  };
  const begin = async (send: Send): Promise<void> => {
    const options = { ...chosen, isolation, parallel: atOnce ? Number(atOnce) : undefined };
    await send('portfolios.queue', { portfolio, firms: firms.map(({ name }) => name), options });
    await changeSettings({ model });
    workThrough(portfolio);
    onClose();
  };
  return (
    <Dialog title={`Have a model read for ${count(firms.length, 'firm')}`} onClose={onClose}>
      {settings && <ModelPicker value={model} onChange={setPicked} unchosen="Choose…" />}
      <div className="row fields">
        <Select label="Isolation" value={isolation} options={ISOLATIONS} onChange={setLevel} />
        <Field
          label="Calls at once"
          type="number"
          min={1}
          max={64}
          placeholder="Usual"
          value={atOnce}
          onChange={setAtOnce}
        />
      </div>
      {isStale ? <p className="muted loading">Checking the model…</p> : <Problem>{error}</Problem>}
      {barred.length > 0 && (
        <div className="notice caution stack">
          <p>
            <strong>
              Local-only:{' '}
              {someOf(
                barred.map(({ name }) => name),
                Infinity,
              )}
              .
            </strong>{' '}
            A run would send their key figures, the scenario and passages of their documents to {remote.join(' and ')}.
            Nothing has been sent.
          </p>
          <div className="row">
            <button onClick={() => job.start(allow)}>
              Allow the text of {count(barred.length, 'firm')} to go there
            </button>
          </div>
        </div>
      )}
      {preview?.plan && barred.length === 0 && (
        <p className={`notice ${remote.length > 0 ? 'caution' : 'news'}`}>
          {remote.length > 0 ? `↗ Their text goes to ${remote.join(' and ')}.` : '✓ Nothing leaves this laptop.'} The
          most exposed go first.{' '}
          {seconds ? `If they are like the first, it takes about ${duration(seconds * firms.length)}. ` : ''}
          If the app is closed, the queue waits until you continue it.
        </p>
      )}
      {preview?.plan?.warnings.map((warning) => (
        <p key={warning} className="notice caution">
          {warning}
        </p>
      ))}
      <JobStatus job={job} />
      <div className="row">
        <button
          className="primary"
          disabled={!preview?.plan || barred.length > 0 || job.busy}
          onClick={() => job.start(begin)}
        >
          Queue {firms.length === 1 ? 'it' : 'them'}
        </button>
      </div>
    </Dialog>
  );
}
