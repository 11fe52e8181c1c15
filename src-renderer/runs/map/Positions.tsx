import { heldInWords, unsourcedInWords } from '@shared/run/checks';
import { type Position, campPositions } from '@shared/map/map';
import type { DimensionView } from '@shared/run/view';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { PositionPaths } from '../../pathways/PositionPaths';
import { Fact } from '../../ui/Text';
import { useRun } from '../context';
import { Quotes } from '../Quote';
import { Checks, Prose } from './Checks';

function Reasoning({ position }: { position: Position }): ReactNode {
  const { run } = useRun();
  const { agent, score, low, high, confidence, mechanism, repeats, unsourced } = position;
  return (
    <div className="stack reasoning">
      <p>
        <strong className="large">{score}</strong>{' '}
        <span className="muted">
          {low}–{high} · {confidence} confidence
        </span>
      </p>
      <div>
        <p className="muted">
          {agent} · {run.agents.find(({ id }) => id === agent)?.name}
        </p>
        <strong>{mechanism.name}</strong>
      </div>
      <ol>
        {mechanism.steps.map((step, index) => (
          <li key={index}>
            <Prose text={step} unsourced={unsourced} />
          </li>
        ))}
      </ol>
      {position.verdict_score !== undefined && <p className="warn">{heldInWords(position)}</p>}
      {unsourced && <p className="warn">{unsourcedInWords(position)}</p>}
      {position.checks ? <Checks position={position} /> : <Quotes evidence={position.evidence} />}
      {!position.supported && <p className="bad">○ No verified evidence.</p>}
      {position.bounds_widened && <p className="warn">Its bounds missed its score, and were widened.</p>}
      <Fact name="Assumes">{position.assumptions.join(' · ')}</Fact>
      <Fact name="Depends on">{position.depends_on.join(' · ')}</Fact>
      <Fact name="When">{`days ${position.from_day} to ${position.to_day}`}</Fact>
      <Fact name="From the model’s memory, unchecked">{position.precedent}</Fact>
      <Fact name="Repeats">{repeats.length > 1 ? repeats.join(', ') : null}</Fact>
    </div>
  );
}

/** One agent's reasoning at a time, out of a camp or the whole panel. */
function Group({
  row,
  title,
  positions,
  first,
}: {
  row: DimensionView;
  title: string;
  positions: Position[];
  first: 0 | -1;
}): ReactNode {
  const wanted = useRun().selection?.agent;
  const [chosen, choose] = useState(wanted);
  const group = useRef<HTMLFieldSetElement>(null);
  const holdsWanted = positions.some(({ agent }) => agent === wanted);
  useEffect(() => {
    if (holdsWanted) group.current?.scrollIntoView({ block: 'nearest' });
  }, [holdsWanted]);
  const position =
    positions.find(({ agent }) => agent === chosen) ??
    positions.find(({ agent }) => row.crux?.agents.includes(agent)) ??
    positions.at(first);
  return (
    <fieldset ref={group} className="stack">
      <legend>{title}</legend>
      <div className="row chips">
        {positions.map(({ agent, score }) => (
          <button key={agent} aria-pressed={agent === position?.agent} onClick={() => choose(agent)}>
            {agent} {score}
          </button>
        ))}
      </div>
      {position &&
        (position.pathways ? <PositionPaths row={row} position={position} /> : <Reasoning position={position} />)}
    </fieldset>
  );
}

export function Positions({ row }: { row: DimensionView }): ReactNode {
  const wanted = useRun().selection?.agent;
  if (row.positions.length === 0) return null;
  if (!row.camps) return <Group row={row} key={wanted} title="Positions" positions={row.positions} first={-1} />;
  return (
    <div className="columns" key={wanted}>
      <Group row={row} title="Low camp" positions={campPositions(row, 'low')} first={0} />
      <Group row={row} title="High camp" positions={campPositions(row, 'high')} first={-1} />
    </div>
  );
}
