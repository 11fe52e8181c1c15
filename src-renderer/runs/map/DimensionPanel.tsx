import { count } from '@shared/format';
import { HOW_TO_READ } from '@shared/run/checks';
import type { DimensionView } from '@shared/run/view';
import { noiseInWords, panelInWords, pivotalInWords, referenceInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { Diagram } from '../../pathways/Diagram';
import { AddPathway, Dispute, EditPathways } from '../../pathways/PositionPaths';
import { Lines, Section } from '../../ui/Text';
import { useRun } from '../context';
import { State } from '../Progress';
import { DimensionReview } from '../review/DimensionReview';
import { CategoryBadge } from './CategoryBadge';
import { CampChecks } from './Checks';
import { Grounds } from './Grounds';
import { Outcomes } from './Outcomes';
import { Chains, ChallengeCard } from './PassNotes';
import { Positions } from './Positions';
import { Probe } from './Probe';
import { Why } from './Why';

function Silent({ row }: { row: DimensionView }): ReactNode {
  const { run, selection } = useRun();
  const failed = run.agents.filter(({ id }) => row.no_answer.includes(id));
  if (row.cannot_assess.length + failed.length === 0) return null;
  const asked = [...row.cannot_assess.map(({ agent }) => agent), ...row.no_answer].includes(selection?.agent ?? '');
  return (
    <details open={asked || row.positions.length === 0}>
      <summary>{panelInWords(row)}</summary>
      {row.cannot_assess.map(
        ({ agent, reason, pathways, evidence = [] }) =>
          pathways && (
            <details key={agent} className="stack" open={agent === selection?.agent}>
              <summary>{`${agent} does not score: ${reason}`}</summary>
              <Diagram pathways={pathways} evidence={evidence} />
              <EditPathways row={row} agent={agent} />
            </details>
          ),
      )}
      <Lines
        items={row.cannot_assess.flatMap(({ agent, reason, pathways }) =>
          pathways ? [] : `${agent} cannot assess: ${reason}`,
        )}
      />
      {run.scored_by === 'pathways' && <AddPathway row={row} />}
      {failed.map((agent) => (
        <p key={agent.id}>
          {agent.id}: <State work={agent} />
        </p>
      ))}
    </details>
  );
}

export function DimensionPanel({ row }: { row: DimensionView }): ReactNode {
  const { run, select } = useRun();
  return (
    <section className="panel" aria-label={`Detail of ${row.name}`}>
      <div className="row spread">
        <CategoryBadge row={row} />
        <button className="link" onClick={() => select(null)}>
          Close
        </button>
      </div>
      <div>
        <h2 className="large">{row.name}</h2>
        <p className="muted">{row.statement}</p>
      </div>
      {row.synthesis.map(({ crux }, index) => (
        <p key={index} className="lead">
          <strong>The crux.</strong> {crux}
        </p>
      ))}
      <Dispute row={row} />
      {row.reference && (
        <p className={row.reference.prominent ? 'notice problem' : undefined}>▼ {referenceInWords(row)}.</p>
      )}
      <Positions row={row} />
      <small className="muted">{HOW_TO_READ[run.scored_by]}</small>
      {run.scored_by === 'earlier steps' && <CampChecks row={row} />}
      <Probe row={row} />
      <Silent row={row} />
      <Grounds row={row} />
      {row.synthesis.length > 0 && (
        <Section level={3} title="Synthesis" aside="both chains; it resolves nothing">
          {row.synthesis.map((synthesis, index) => (
            <Chains key={index} synthesis={synthesis} />
          ))}
        </Section>
      )}
      {row.challenges.length > 0 && (
        <Section level={3} title="Red Team">
          {row.challenges.map((challenge, index) => (
            <ChallengeCard key={index} challenge={challenge} />
          ))}
        </Section>
      )}
      <Section level={3} title="Noise" aside={row.noise && count(run.repeats, 'repeat')}>
        <p>
          {noiseInWords(row.noise)} {pivotalInWords(row)}
        </p>
      </Section>
      <Why row={row} />
      <DimensionReview row={row} />
      <Outcomes row={row} />
    </section>
  );
}
