import { FINDING_NAMES, findingKindSchema } from '@shared/passes';
import type { Finding } from '@shared/run/view';
import { panelInWords } from '@shared/run/wording';
import type { ReactNode } from 'react';
import { Bars } from '../../charts/Bars';
import { Convergence } from '../../charts/Convergence';
import { Empty } from '../../ui/Status';
import { Fact, Lines, Section } from '../../ui/Text';
import { useRun } from '../context';
import { PassNotice } from '../Progress';
import { Quotes } from '../Quote';

function Timeline({ finding: { risks, window } }: { finding: Finding }): ReactNode {
  const horizon = useRun().run.case.scenario.horizon_days;
  const bars = risks.map(({ agent, name, score, from_day, to_day }) => ({
    name: `${agent} ${score} · ${name}`,
    value: `days ${from_day}–${to_day}`,
    parts: [
      { from: from_day, to: to_day, hollow: true },
      ...(window ? [{ from: window.from_day, to: window.to_day }] : []),
    ],
  }));
  return (
    <>
      <Bars bars={bars} domain={[0, horizon]} />
      <small className="muted">From day 0 to day {horizon}. The solid part is when they overlap.</small>
    </>
  );
}

function FindingCard({ finding }: { finding: Finding }): ReactNode {
  const { run, showSource } = useRun();
  const {
    title,
    basis,
    passages: [passage],
    risks,
    window,
    note,
  } = finding;
  const flag = run.flags.find((each) => finding.kind === 'red_flag' && each.passage === passage && each.name === title);
  return (
    <div className="card stack">
      <h3>
        {passage ? (
          <button className="link" onClick={() => showSource({ passage, spans: flag && [flag] })}>
            {title}
          </button>
        ) : (
          title
        )}
      </h3>
      {finding.out_of_date && <p className="warn">Out of date: a score that it rests on has been corrected since.</p>}
      {flag && <Fact name={flag.where}>{flag.text}</Fact>}
      <Fact name="Found by code">{basis}</Fact>
      {window ? (
        <Timeline finding={finding} />
      ) : (
        <Lines items={risks.map(({ agent, score, name }) => `${agent} ${score} · ${name}`)} />
      )}
      {note ? (
        <>
          <Fact name={`The Scanner, which finds it ${note.material ? '' : 'not '}material`}>{note.explanation}</Fact>
          <Quotes evidence={note.evidence} />
        </>
      ) : (
        <p className="muted">The model has not explained it.</p>
      )}
    </div>
  );
}

export function FindingsTab(): ReactNode {
  const { run, select } = useRun();
  const sparse = run.map.filter(({ category }) => category === 'sparse');
  if (!run.revision) return <Empty>The Scanner starts when the map is made.</Empty>;
  return (
    <>
      <PassNotice id="scanner" />
      {sparse.length > 0 && (
        <Section title="Sparse dimensions">
          {sparse.map((row) => (
            <p key={row.dimension}>
              <button className="link" onClick={() => select({ dimension: row.dimension })}>
                {row.name}
              </button>
              : {panelInWords(row)}
            </p>
          ))}
        </Section>
      )}
      {findingKindSchema.options.map((kind) => {
        const findings = run.findings.filter((finding) => finding.kind === kind);
        return (
          <Section key={kind} title={FINDING_NAMES[kind]} aside={findings.length === 0 && 'none found'}>
            {kind === 'convergence' && findings.length > 0 && <Convergence findings={findings} />}
            {findings.map((finding) => (
              <FindingCard key={finding.id} finding={finding} />
            ))}
          </Section>
        );
      })}
    </>
  );
}
