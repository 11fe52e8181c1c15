import { count } from '@shared/format';
import { horizonEnd, currentOutcome } from '@shared/review/outcomes';
import { type ReactNode, useState } from 'react';
import { useQuery } from '../../state/query';
import { Table } from '../../ui/Table';
import { Section } from '../../ui/Text';
import { useRun } from '../context';
import { OutcomeButtons, OutcomeRecord } from '../map/Outcomes';

export function OutcomesDue(): ReactNode {
  const { run, showTab } = useRun();
  const [hasEnded] = useState(() => horizonEnd(run) < new Date().toISOString());
  const due = useQuery('outcomes.uses', hasEnded ? { run: run.id } : null).data?.filter(({ state }) => state === 'due');
  if (!due?.length) return null;
  return (
    <p className="notice news">
      The horizon has ended, and {count(due.length, 'outcome is', 'outcomes are')} due.{' '}
      <button className="link" onClick={() => showTab('Outcomes')}>
        Record what happened
      </button>
    </p>
  );
}

export function OutcomesTab(): ReactNode {
  const { run } = useRun();
  const uses = useQuery('outcomes.uses', { run: run.id }).data;
  return (
    <Section
      title="What happened"
      aside="Choose Void if the scenario never came. A correction keeps the earlier entry."
    >
      <Table
        label="Outcomes"
        columns={['Dimension', 'Statement', 'Did it come true?', 'Does it count?']}
        rows={run.map.map((row) => [
          row.name,
          row.statement,
          <OutcomeButtons
            key="record"
            run={run.id}
            dimension={row.dimension}
            name={row.name}
            current={currentOutcome(row.outcomes)}
          />,
          <OutcomeRecord key="use" row={row} uses={uses} />,
        ])}
      />
    </Section>
  );
}
