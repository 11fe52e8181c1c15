import { CATEGORY_LEGEND } from '@shared/map/category';
import type { AgentView } from '@shared/run/progress';
import type { DimensionView } from '@shared/run/view';
import type { ReactNode } from 'react';
import { Table } from '../../ui/Table';
import { useRun } from '../context';

function Cell({ row, agent }: { row: DimensionView; agent: AgentView }): ReactNode {
  const { select } = useRun();
  const position = row.positions.find((each) => each.agent === agent.id);
  const silent = row.no_answer.includes(agent.id);
  const [text, meaning] = position
    ? [
        `${position.score}${position.supported ? '' : '*'}`,
        position.supported ? 'verified evidence' : 'no verified evidence',
      ]
    : silent
      ? [{ failed: '✕', timed_out: '◷' }[agent.state as string] ?? '…', agent.state.replace('_', ' ')]
      : ['–', 'cannot assess'];
  return (
    <button
      className="cell"
      aria-label={`${text}, ${meaning}: ${agent.id} on ${row.name}`}
      title={`${agent.name}: ${meaning}`}
      style={position && { background: `color-mix(in srgb, var(--consensus) ${position.score * 0.4}%, transparent)` }}
      onClick={() => select({ dimension: row.dimension, agent: agent.id })}
    >
      {text}
    </button>
  );
}

export function MatrixTab(): ReactNode {
  const { run } = useRun();
  return (
    <>
      <div className="matrix">
        <Table
          label="Scores by dimension and agent"
          columns={['Dimension', ...run.agents.map(({ id }) => id)]}
          rows={run.map.map((row) => [
            <>
              {row.name}{' '}
              <small className={row.category}>
                {CATEGORY_LEGEND[row.category].symbol} {row.category}
              </small>
            </>,
            ...run.agents.map((agent) => <Cell key={agent.id} row={row} agent={agent} />),
          ])}
        />
      </div>
      <small className="muted legend">
        * no verified evidence{'   '}– cannot assess{'   '}✕ failed{'   '}◷ timed out{'   '}… no answer yet
      </small>
    </>
  );
}
