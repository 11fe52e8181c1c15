import type { Check } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { SetupOffer } from '../models/SetupOffer';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Loaded } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';

const VERDICTS: Record<Check['state'], ReactNode> = {
  ok: <span className="good">✓ Ready</span>,
  note: <span className="warn">△ Note</span>,
  problem: <span className="bad">✕ To mend</span>,
};

export function SetupCheck({
  edition = 0,
  offerSettings = false,
  onFetched,
}: {
  edition?: number;
  offerSettings?: boolean;
  onFetched?: () => void;
}): ReactNode {
  const [again, setAgain] = useState(0);
  const checks = useQuery('setup.check', {}, edition + again);
  return (
    <Section title="Set-up">
      <Loaded query={checks}>
        {(found) => (
          <Table
            label="Set-up check"
            columns={['Part', 'State', 'Detail']}
            rows={found.map(({ name, state, detail, remedy }) => [
              name,
              VERDICTS[state],
              <>
                {detail} {remedy && <strong>{remedy}</strong>}
              </>,
            ])}
          />
        )}
      </Loaded>
      <SetupOffer edition={edition + again} onFetched={onFetched ?? (() => setAgain(again + 1))} />
      <div className="row">
        <button onClick={() => setAgain(again + 1)}>Check again</button>
        {offerSettings && <button onClick={() => go({ screen: 'settings' })}>Models and settings</button>}
      </div>
    </Section>
  );
}
