import { count, percent, thousands } from '@shared/format';
import { WHAT_VERIFIED_MEANS } from '@shared/quotes/evidence';
import { HOW_TO_READ } from '@shared/run/checks';
import { type AgentView, quotesOf } from '@shared/run/progress';
import type { ReactNode } from 'react';
import { ToAskFor } from '../../evidence/ToAskFor';
import { useQuery } from '../../state/query';
import { Empty } from '../../ui/Status';
import { Table } from '../../ui/Table';
import { Section } from '../../ui/Text';
import { useRun } from '../context';
import { WantedFacts } from '../map/Grounds';

function verifiedShare({ total, verified }: AgentView['quotes']): string {
  return total === 0 ? 'none made' : `${verified} of ${total} (${percent(verified / total)})`;
}

export function EvidenceTab(): ReactNode {
  const { run, showSource } = useRun();
  const passages = useQuery('runs.passages', { run: run.id }, 0).data ?? [];
  const sought = run.map.filter(({ facts }) => facts.length > 0);
  const given = ({ id: agent, shown, calls }: AgentView): ReactNode =>
    calls === 0 ? (
      'Not asked'
    ) : (
      <details>
        <summary>{count(shown.length, 'passage')}</summary>
        {passages
          .filter(({ id }) => shown.includes(id))
          .map(({ id, where }) => (
            <p key={id}>
              <button className="link" onClick={() => showSource({ passage: id })}>
                {id} · {where}
              </button>
              {run.pins.some((pin) => pin.passage === id && pin.agents.includes(agent)) && <strong> Pinned</strong>}
            </p>
          ))}
      </details>
    );
  return (
    <>
      <ToAskFor asks={run.to_ask_for} />
      {sought.length > 0 && (
        <Section title="Facts looked for">
          <Table
            label="Facts by dimension"
            columns={['Dimension', 'Fact, and its best passage']}
            rows={sought.map((row) => [row.name, <WantedFacts key="facts" row={row} />])}
          />
        </Section>
      )}
      <Section
        title="What nobody saw"
        aside="Each agent gets the passages that were chosen for it and fit its context."
      >
        {run.coverage.length === 0 ? (
          <Empty>This run had no documents, only the overview and the scenario.</Empty>
        ) : (
          <Table
            label="Coverage of each document"
            columns={[
              'Document',
              'Passages seen by anyone',
              'Screened by code',
              'Excluded by you',
              'Text that nobody saw',
            ]}
            rows={run.coverage.map(({ document, name, seen, passages: total, screened, unseen_share }) => [
              <button key="open" className="link" onClick={() => showSource({ document })}>
                {name}
              </button>,
              `${thousands(seen)} of ${thousands(total)}`,
              count(screened, 'passage'),
              count(run.documents.find(({ hash }) => hash === document)?.excluded.length ?? 0, 'passage'),
              <span key="share" className="row">
                <progress aria-label={`Unseen share of ${name}`} value={unseen_share} /> {percent(unseen_share)}
              </span>,
            ])}
          />
        )}
      </Section>
      {run.settings.method === 'steps' ? (
        <Section title="What each agent read from">
          <p className="muted">
            An agent reads single sentences and rows of these passages. {HOW_TO_READ[run.scored_by]}
          </p>
          <Table
            label="Evidence by agent"
            columns={['Agent', 'Passages']}
            rows={run.agents.map((agent) => [`${agent.id} ${agent.name}`, given(agent)])}
          />
        </Section>
      ) : (
        <Section
          title="What each agent was given, and quoted"
          aside={`Verified in all: ${verifiedShare(quotesOf(run))}`}
        >
          <p className="muted">{WHAT_VERIFIED_MEANS}</p>
          <Table
            label="Evidence by agent"
            columns={['Agent', 'Quotations verified', 'Given']}
            rows={run.agents.map((agent) => [`${agent.id} ${agent.name}`, verifiedShare(agent.quotes), given(agent)])}
          />
        </Section>
      )}
    </>
  );
}
