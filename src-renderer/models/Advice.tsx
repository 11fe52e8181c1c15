import { ADVICE_COLUMNS, adviceRow } from '@shared/model-advice';
import type { ReactNode } from 'react';
import { useQuery } from '../state/query';
import { Loaded } from '../ui/Status';
import { Table } from '../ui/Table';

export function Advice({ onChoose }: { onChoose: (name: string) => void }): ReactNode {
  const advice = useQuery('models.advice', {}, 0);
  return (
    <Loaded query={advice}>
      {(models) => (
        <Table
          label="Models to consider"
          columns={ADVICE_COLUMNS}
          rows={models.map((model) => [
            <button key="choose" className="link" onClick={() => onChoose(model.name)}>
              {model.name}
            </button>,
            ...adviceRow(model).slice(1),
          ])}
        />
      )}
    </Loaded>
  );
}
