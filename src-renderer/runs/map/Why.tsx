import { count, dateTime, listed, sentenceCase, signed } from '@shared/format';
import type { Ruling } from '@shared/run/entries';
import type { Estimate, Veto } from '@shared/map/estimate';
import type { DimensionView } from '@shared/run/view';
import { estimateInWords, rangeInWords } from '@shared/run/wording';
import { type ReactNode, useState } from 'react';
import { Bars } from '../../charts/Bars';
import { useJob } from '../../state/job';
import { Field } from '../../ui/Form';
import { JobStatus } from '../../ui/Status';
import { Fact, Section } from '../../ui/Text';
import { useRun } from '../context';
import { PassNotice } from '../Progress';
import { Quotes } from '../Quote';
import { useAuthor } from '../review/author';

function Contributions({ estimate: { contributions, probability } }: { estimate: Estimate }): ReactNode {
  const parts = [
    { agent: 'Base', value: contributions.base },
    ...contributions.agents,
    { agent: 'Calibration', value: contributions.calibration },
  ];
  const reach = Math.max(0.1, ...parts.map(({ value }) => Math.abs(value)));
  const bars = parts.map(({ agent, value }) => ({
    name: agent,
    value: signed(value, 2),
    parts: [{ from: 0, to: value, hollow: value < 0 }],
  }));
  return (
    <>
      <Bars bars={bars} domain={[-reach, reach]} origin={0} />
      <p className="muted">
        The bars are log-odds. They add up to {signed(Math.log(probability / (1 - probability)), 2)}, which is a
        probability of {probability.toFixed(2)}.
      </p>
    </>
  );
}

function VetoRuling({ dimension, veto }: { dimension: string; veto: Veto }): ReactNode {
  const { run } = useRun();
  const author = useAuthor();
  const [reason, setReason] = useState('');
  const job = useJob();
  const rule = (decision: Ruling['decision']) => (): void =>
    job.start(async (send) => {
      await send('vetoes.rule', {
        run: run.id,
        revision: run.revision ?? undefined,
        dimension,
        decision,
        reason,
        author: await author.sign(),
      });
      setReason('');
    });
  return (
    <div className="notice caution stack">
      <p>
        <strong>
          Veto, {veto.state}: {sentenceCase(veto.reason).toLowerCase()}.
        </strong>{' '}
        {veto.grounds}
      </p>
      <Quotes evidence={veto.evidence} />
      {veto.rulings.map((each) => (
        <p key={each.id}>
          {sentenceCase(each.decision)} by {each.author}, {dateTime(each.at)}: {each.reason}
        </p>
      ))}
      {author.field}
      <Field label="Reason for your ruling" value={reason} onChange={setReason} />
      <div className="row">
        <button disabled={!reason.trim()} onClick={rule('upheld')}>
          Uphold
        </button>
        <button disabled={!reason.trim()} onClick={rule('overruled')}>
          Overrule
        </button>
      </div>
      <JobStatus job={job} />
    </div>
  );
}

export function Why({ row }: { row: DimensionView }): ReactNode {
  const { run } = useRun();
  const { estimate } = row;
  if (!run.revision || row.positions.length === 0) return null;
  if (row.corrected)
    return (
      <Section level={3} title="Why?">
        <p>No estimate. It is made from uncorrected scores, and a person’s answers stand behind these.</p>
      </Section>
    );
  if (!estimate) {
    return (
      <Section level={3} title="Why?" aside="pre-calibration">
        <p>
          No estimate. Until it is calibrated it is little more than an average, which would hide that this is{' '}
          {row.category}.
        </p>
      </Section>
    );
  }
  const { outcomes, from_other_versions, stage } = estimate.aggregator;
  return (
    <Section level={3} title="Why?" aside="the estimate, computed by code">
      <p>
        <strong>{estimateInWords(estimate)}</strong>, confidence {estimate.confidence.toFixed(2)}. The dimension is{' '}
        {row.category}, and its scores are {rangeInWords(row)}.
      </p>
      <Contributions estimate={estimate} />
      <p className="muted">
        {stage === 'cold_start'
          ? 'Fixed, equal weights: an average of the scores’ log-odds.'
          : `Trained on ${count(outcomes, 'outcome')}.`}{' '}
        {from_other_versions > 0 && `${count(from_other_versions, 'outcome')} came from other prompts or models. `}
        {estimate.absent.length > 0 && `Absent, whether they abstained or failed: ${listed(estimate.absent)}.`}
      </p>
      <Fact name="Supervisor">{estimate.explanation}</Fact>
      <PassNotice id="supervisor" />
      {estimate.veto && <VetoRuling dimension={row.dimension} veto={estimate.veto} />}
    </Section>
  );
}
