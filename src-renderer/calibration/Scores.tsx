import type { TrackRecord } from '@shared/calibration';
import { scoreRows } from '@shared/scoring';
import type { ReactNode } from 'react';
import { Reliability } from '../charts/Reliability';
import { Table } from '../ui/Table';

export function Scores({ record }: { record: Omit<TrackRecord, 'predictions'> }): ReactNode {
  return (
    <div className="columns">
      <Reliability bins={record.bins} />
      <div>
        <Table label="Scores" columns={['Measure', 'Value']} rows={scoreRows(record)} />
      </div>
    </div>
  );
}
