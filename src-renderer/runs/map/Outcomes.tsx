import { dateTime } from '@shared/format';
import { type Outcome, resultSchema } from '@shared/run/entries';
import type { DimensionView } from '@shared/run/view';
import type { ReactNode } from 'react';
import { useJob } from '../../state/job';
import { JobStatus } from '../../ui/Status';
import { Section } from '../../ui/Text';
import { useRun } from '../context';

const MEANINGS: Record<Outcome['result'], string> = {
  yes: 'Yes, it happened',
  no: 'No, it did not',
  void: 'Void: the scenario never came',
};

export function Outcomes({ row: { dimension, outcomes } }: { row: DimensionView }): ReactNode {
  const { run } = useRun();
  const job = useJob();
  const standing = outcomes.at(-1);
  return (
    <Section level={3} title="What happened">
      <div className="row chips">
        {resultSchema.options.map((result) => (
          <button
            key={result}
            aria-pressed={standing?.result === result}
            onClick={() => job.start((send) => send('outcomes.record', { run: run.id, dimension, result }))}
          >
            {MEANINGS[result]}
          </button>
        ))}
      </div>
      {outcomes.map((each) => (
        <small key={each.id} className="muted">
          {MEANINGS[each.result]} ·{' '}
          {[each.author, dateTime(each.at), each.note, each !== standing && 'corrected later']
            .filter(Boolean)
            .join(' · ')}
        </small>
      ))}
      <JobStatus job={job} />
    </Section>
  );
}
