import { count, dateTime, thousands } from '@shared/format';
import { type ReactNode, useState } from 'react';
import { useQuery } from '../state/query';
import { Empty } from '../ui/Status';
import { Table } from '../ui/Table';
import { Section } from '../ui/Text';

const AT_A_TIME = 50;

export function Ledger(): ReactNode {
  const lines = useQuery('ledger.list', {}).data ?? [];
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <Section
      title="Ledger"
      aside={`${count(lines.length, 'call')}, of which ${thousands(lines.filter(({ remote }) => remote).length)} left this laptop`}
    >
      {lines.length === 0 ? (
        <Empty>No model has been called.</Empty>
      ) : (
        <Table
          label="Every call to a model"
          columns={['When', 'To', 'Entity', 'For', 'Bytes sent', 'Bytes received']}
          rows={lines
            .slice(0, shown)
            .map((line) => [
              dateTime(line.at),
              `${line.remote ? '↗ ' : ''}${line.destination}`,
              line.entity ?? '–',
              line.purpose,
              thousands(line.bytes_sent),
              line.bytes_received === null ? '–' : thousands(line.bytes_received),
            ])}
        />
      )}
      {lines.length > shown && (
        <div className="row">
          <button onClick={() => setShown(shown * 4)}>Show earlier calls</button>
        </div>
      )}
    </Section>
  );
}
