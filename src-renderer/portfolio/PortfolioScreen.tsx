// Firms by dimensions, most exposed first.
import { count } from '@shared/format';
import type { Firm, PortfolioView } from '@shared/portfolio/view';
import { WHAT_A_FIRST_PASS_IS, tallyInWords } from '@shared/portfolio/wording';
import { type ReactNode, useEffect, useState } from 'react';
import { useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery, useSettings } from '../state/query';
import { ConfirmButton } from '../ui/Confirm';
import { SaveAs } from '../ui/SaveAs';
import { JobStatus, Loaded } from '../ui/Status';
import { InCommon, WhoMoved } from './Across';
import { FirmRow } from './FirmRow';
import { FolderDrop } from './FolderDrop';
import { useQueueWork, workThrough } from './queue';
import { QueueDialog } from './QueueDialog';
import { request } from '../state/api';

const EXPORTS = { pdf: 'Paper…', docx: 'For Word…', xlsx: 'Workbook…' };

function Queue({ id, entities, is_working }: PortfolioView): ReactNode {
  const [work, job] = [useQueueWork(id), useJob()];
  const firms = entities.flatMap(({ name, queued }) => (queued ? name : []));
  if (work.busy || firms.length === 0) return <JobStatus job={work} />;
  if (is_working)
    return <p className="notice">A command is working through its queue: {count(firms.length, 'firm')} to go.</p>;
  return (
    <div className="notice caution row">
      The queue has stopped, with {count(firms.length, 'firm')} to go.
      <button onClick={() => workThrough(id)}>Continue</button>
      <button onClick={() => job.start((send) => send('portfolios.queue', { portfolio: id, firms, options: null }))}>
        Empty the queue
      </button>
      <JobStatus job={work.error ? work : job} />
    </div>
  );
}

function Portfolio({ view }: { view: PortfolioView }): ReactNode {
  const { id, name, title, dimensions, entities, rule } = view;
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [queuing, setQueuing] = useState<Firm[] | null>(null);
  const job = useJob();
  const runs = entities.flatMap(({ run, earlier }) => [run ?? [], earlier?.run ?? []].flat()).join();
  useEffect(() => void request('portfolios.seen', { runs: runs.split(',').filter(Boolean) }), [runs]);
  const chosen = entities.filter((firm) => ticked.has(firm.name));
  const readable = (chosen.length > 0 ? chosen : entities).filter(({ entity }) => entity);
  const choose = (firm: string, isChosen: boolean): void =>
    setTicked(isChosen ? ticked.union(new Set([firm])) : ticked.difference(new Set([firm])));
  const update = (folder: string): void =>
    job.start(async (send) =>
      workThrough(await send('portfolios.add', { folder, into: id, options: { noModel: true } })),
    );
  return (
    <div className="page wide">
      <div className="row spread wrapping">
        <div>
          <h1>
            {name}: {title}
          </h1>
          <p className="muted">{tallyInWords(entities)}.</p>
        </div>
        <div className="row chips">
          <button className="primary" disabled={!readable.some(({ run }) => run)} onClick={() => setQueuing(readable)}>
            Run {chosen.length > 0 ? count(readable.length, 'chosen firm') : 'all'} on a model…
          </button>
          {Object.entries(EXPORTS).map(([format, label]) => (
            <SaveAs
              key={format}
              job={job}
              name={`${name} - ${title}.${format}`}
              write={(send, file) => send('portfolios.export', { portfolio: id, file })}
            >
              {label}
            </SaveAs>
          ))}
          {chosen.length > 0 ? (
            <ConfirmButton
              key="remove"
              label="Take out"
              question={`Take ${count(chosen.length, 'firm')} out of this portfolio?`}
              consequence="Their documents and runs stay, under Cases."
              work={(send) => send('portfolios.remove', { portfolio: id, firms: [...ticked] })}
            />
          ) : (
            <ConfirmButton
              label="Delete"
              question="Delete this portfolio?"
              consequence="Its firms stay under Cases, with their documents and runs."
              work={(send) => send('portfolios.delete', { portfolio: id }).then(() => go({ screen: 'portfolios' }))}
            />
          )}
        </div>
      </div>
      <Queue {...view} />
      <JobStatus job={job} />
      <small className="muted">{rule} * Mostly on open links.</small>
      <table className="firms" aria-label="Firms by dimensions">
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">Chosen</span>
            </th>
            <th scope="col">Rank</th>
            <th scope="col">Firm</th>
            {dimensions.map((dimension) => (
              <th key={dimension.id} scope="col" title={dimension.statement}>
                {dimension.name}
              </th>
            ))}
            <th scope="col">Why</th>
          </tr>
        </thead>
        <tbody>
          {entities.map((firm) => (
            <FirmRow
              key={firm.name}
              firm={firm}
              dimensions={dimensions}
              isChosen={ticked.has(firm.name)}
              onChoose={(isChosen) => choose(firm.name, isChosen)}
            />
          ))}
        </tbody>
      </table>
      {entities.some(({ run, model }) => run && !model) && <small className="muted">{WHAT_A_FIRST_PASS_IS}</small>}
      <WhoMoved entities={entities} />
      <InCommon in_common={view.in_common} />
      <FolderDrop onFolder={update}>
        <strong>Next quarter, drop the folder of new filings here</strong>{' '}
        <span className="muted">Firms are known by their files’ names, whatever period those name.</span>
      </FolderDrop>
      {queuing && <QueueDialog portfolio={id} firms={queuing} onClose={() => setQueuing(null)} />}
    </div>
  );
}

export function PortfolioScreen({ id }: { id: string }): ReactNode {
  const [query, isBlind] = [useQuery('portfolios.get', { portfolio: id }), useSettings()?.blind_review];
  const [isShown, setShown] = useState(false);
  if (isBlind === undefined) return null;
  if (!isBlind || isShown) return <Loaded query={query}>{(view) => <Portfolio view={view} />}</Loaded>;
  return (
    <div className="page">
      <p className="notice caution">
        Blind review is on, and a portfolio shows every firm’s scores. Once you have seen them, your estimates on those
        runs are no longer blind.{' '}
        <button className="link" onClick={() => setShown(true)}>
          Show the portfolio
        </button>
      </p>
    </div>
  );
}
