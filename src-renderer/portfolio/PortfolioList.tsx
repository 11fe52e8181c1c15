import { type CaseBody, SCENARIO_GROUPS } from '@shared/scenarios';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';
import { FolderDrop } from './FolderDrop';
import { workThrough } from './queue';

function ScenarioChoice({ folder, onClose }: { folder: string; onClose: () => void }): ReactNode {
  const library = useQuery('scenarios.list', {}, 0).data ?? [];
  const cases = useQuery('cases.list', {}, 0).data ?? [];
  const job = useJob();
  const begin = ({ title, scenario, dimensions }: CaseBody): void =>
    job.start(async (send) => {
      const question = { body: { title, scenario, dimensions } };
      const portfolio = await send('portfolios.add', { folder, question, options: { noModel: true } });
      workThrough(portfolio);
      go({ screen: 'portfolios', portfolio });
    });
  const stated = ({ scenario }: CaseBody): string => JSON.stringify(scenario);
  const own = [...new Map(cases.map((each) => [stated(each), each])).values()].filter(
    (each) => !library.some(({ body }) => stated(body) === stated(each)),
  );
  const groups: [string, CaseBody[]][] = [
    ['Your own cases', own],
    ...[...Map.groupBy(library.toReversed(), ({ group }) => group)].map(([group, families]): [string, CaseBody[]] => [
      SCENARIO_GROUPS[group],
      families.toReversed().map(({ body }) => body),
    ]),
  ];
  return (
    <Dialog title="Which scenario?" onClose={onClose}>
      <p>
        Every firm in the folder gets a first pass, which needs no model and takes about as long as reading the files.
      </p>
      {groups.map(
        ([name, bodies]) =>
          bodies.length > 0 && (
            <Section key={name} title={name} level={3}>
              <div className="row chips">
                {bodies.map((body) => (
                  <button
                    key={stated(body)}
                    title={body.scenario.brief}
                    disabled={job.busy}
                    onClick={() => begin(body)}
                  >
                    {body.title}
                  </button>
                ))}
              </div>
            </Section>
          ),
      )}
      <JobStatus job={job} />
    </Dialog>
  );
}

export function PortfolioList(): ReactNode {
  const portfolios = useQuery('portfolios.list', {}).data ?? [];
  const [folder, setFolder] = useState<string | null>(null);
  return (
    <div className="page">
      <h1>Portfolios</h1>
      <p className="lead">Put one scenario to many firms, and see which of them matter.</p>
      <FolderDrop onFolder={setFolder}>
        <strong>Drop a folder here, or choose one</strong>{' '}
        <span className="muted">It holds one filing or contract for each firm, or one subfolder for each.</span>
      </FolderDrop>
      {portfolios.map(({ id, name, title }) => (
        <button key={id} className="card choice" onClick={() => go({ screen: 'portfolios', portfolio: id })}>
          <strong>{name}</strong> <span className="muted">{title}</span>
        </button>
      ))}
      {folder && <ScenarioChoice folder={folder} onClose={() => setFolder(null)} />}
    </div>
  );
}
