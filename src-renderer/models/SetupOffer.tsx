import type { ReactNode } from 'react';
import { type Send, useJob } from '../state/job';
import { changeSettings, useQuery } from '../state/query';
import { JobStatus } from '../ui/Status';

/** Offers what a first run still lacks: Ollama, and then a model. Nothing is fetched without this click. */
export function SetupOffer({ edition, onFetched }: { edition: number; onFetched: () => void }): ReactNode {
  const offer = useQuery('models.offer', {}, edition).data;
  const job = useJob();
  if (!offer) return null;
  const { model, question } = offer;
  const accept = async (send: Send): Promise<void> => {
    if (model) await changeSettings({ model: { provider: 'ollama', ...(await send('models.pull', { name: model })) } });
    else await send('models.fetchOllama', {});
    onFetched();
  };
  return (
    <div className="notice stack">
      <p>{question}</p>
      <div className="row">
        <button className="primary" disabled={job.busy} onClick={() => job.start(accept)}>
          Fetch {model ?? 'Ollama'}
        </button>
      </div>
      <JobStatus job={job} />
    </div>
  );
}
