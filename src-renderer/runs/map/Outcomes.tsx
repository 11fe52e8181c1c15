import { dateTime, sentenceCase } from '@shared/format';
import type { Outcome } from '@shared/run/entries';
import { OUTCOME_NAMES, type OutcomeUse, currentOutcome } from '@shared/review/outcomes';
import type { DimensionView } from '@shared/run/view';
import type { ReactNode } from 'react';
import { useJob } from '../../state/job';
import { useQuery } from '../../state/query';
import { JobStatus } from '../../ui/Status';
import { Section } from '../../ui/Text';
import { useRun } from '../context';
import { creditOf, standing } from '@shared/review/standing';

interface ButtonsProps {
  run: string;
  dimension: string;
  /** In a table, where the buttons are short, the dimension's name tells them apart. */
  name?: string;
  current?: Outcome;
}

export function OutcomeButtons({ run, dimension, name, current }: ButtonsProps): ReactNode {
  const job = useJob();
  const record = (result: Outcome['result']) => (): void => {
    if (result !== current?.result) job.start((send) => send('outcomes.record', { run, dimension, result }));
  };
  return (
    <fieldset className="row chips outcome" aria-label={name ? `Outcome of ${name}` : 'Outcome'}>
      {(['yes', 'no', 'void'] as const).map((result) => (
        <button
          key={result}
          title={OUTCOME_NAMES[result]}
          aria-pressed={current?.result === result}
          onClick={record(result)}
        >
          {name ? sentenceCase(result) : OUTCOME_NAMES[result]}
        </button>
      ))}
      {current && (
        <button className="link" onClick={record('cleared')}>
          Clear
        </button>
      )}
      <JobStatus job={job} />
    </fieldset>
  );
}

export function OutcomeRecord({ row, uses }: { row: DimensionView; uses: OutcomeUse[] | undefined }): ReactNode {
  const use = uses?.find(({ dimension }) => dimension === row.dimension);
  return (
    <div className="stack tight">
      {use && <p className={use.state === 'due' ? 'warn' : undefined}>{use.reason}</p>}
      {row.outcomes.map((each) => (
        <small key={each.id} className="muted">
          {[
            OUTCOME_NAMES[each.result],
            creditOf(each),
            dateTime(each.at),
            each.note,
            !standing(row.outcomes).includes(each) && 'changed later',
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      ))}
    </div>
  );
}

export function Outcomes({ row }: { row: DimensionView }): ReactNode {
  const { run } = useRun();
  const uses = useQuery('outcomes.uses', { run: run.id }).data;
  return (
    <Section level={3} title="What happened">
      <OutcomeButtons run={run.id} dimension={row.dimension} current={currentOutcome(row.outcomes)} />
      <OutcomeRecord row={row} uses={uses} />
    </Section>
  );
}
