// The figures that a report gave by itself, on one screen to confirm.
import type { FoundFigures } from '@shared/evidence';
import { longDay } from '@shared/figures/periods';
import { figureInWords, sumInWords } from '@shared/figures/sentences';
import { count, listed } from '@shared/format';
import type { Entity } from '@shared/workspace';
import { type ReactNode, useState } from 'react';
import { useJob } from '../state/job';
import { useSettledQuery } from '../state/settled';
import { Tick } from '../ui/Form';
import { JobStatus } from '../ui/Status';
import { Table } from '../ui/Table';
import type { Found } from './FigureSource';

interface Props {
  entity: Entity;
  onOpen: (found: Found) => void;
}

export function UsualFigures({ entity, onOpen }: Props): ReactNode {
  const { id, documents, figures = [] } = entity;
  const { data, isStale } = useSettledQuery('figures.usual', documents.length > 0 ? { entity: id } : null, documents);
  const [unticked, setUnticked] = useState<string[]>([]);
  const job = useJob();
  const isNew = (wanted: string): boolean => !figures.some((own) => own.id === wanted);
  const offered = data?.found.filter(({ figure }) => isNew(figure.id)) ?? [];
  if (!data || isStale || offered.length === 0) return null;
  const ticked = offered.map(({ figure }) => figure).filter((figure) => !unticked.includes(figure.id));
  const missing = data.missing.filter((each) => isNew(each.id)).map(({ name }) => name);

  const row = ({ figure, where, at }: FoundFigures['found'][number]): ReactNode[] => {
    const { sum, row: label, column } = figure.source ?? {};
    const toggle = (isTicked: boolean): void =>
      setUnticked(isTicked ? unticked.filter((each) => each !== figure.id) : [...unticked, figure.id]);
    return [
      <Tick key="name" checked={ticked.includes(figure)} onChange={toggle}>
        {figure.name}
      </Tick>,
      figureInWords(figure),
      <small key="source">
        <button className="link" onClick={() => onOpen(at)}>
          {where}
        </button>{' '}
        <span className="muted">
          {sum ? sumInWords(sum) : label && `${label}${column ? `, under “${column}”` : ''}`}
        </span>
      </small>,
    ];
  };
  // Once some are confirmed, those that the analyst passed over stay out of the way.
  return (
    <details className="card" open={figures.length === 0}>
      <summary>
        <strong>
          {count(offered.length, figures.length === 0 ? 'figure' : 'more figure')} found in {data.document}, for{' '}
          {longDay(data.period)}
        </strong>
      </summary>
      <div className="stack">
        <Table
          label="Figures that were found"
          columns={['Figure', 'Value', 'Where it stands']}
          rows={offered.map(row)}
        />
        {missing.length > 0 && (
          <p className="muted">
            Not stated, or in doubt: {listed(missing)}. Look for any that you need, or add it by hand.
          </p>
        )}
        <div className="row">
          <button
            className="primary"
            disabled={job.busy || ticked.length === 0}
            onClick={() => job.start((send) => send('figures.confirm', { entity: id, figures: ticked }))}
          >
            Confirm {count(ticked.length, 'figure')}
          </button>
          <JobStatus job={job} />
        </div>
      </div>
    </details>
  );
}
