import { count } from '@shared/format';
import type { ParameterSensitivity } from '@shared/map/sensitivity';
import { flipsInWords, shareInWords } from '@shared/run/wording';
import { type ReactNode, useState } from 'react';
import { Bars } from '../../charts/Bars';
import { Lines } from '../../ui/Text';
import { useRun } from '../context';

const LARGEST = 10;

export function Tornado({ result, reach }: { result: ParameterSensitivity; reach: number }): ReactNode {
  const { run } = useRun();
  const [all, setAll] = useState(false);
  const { parameter, values, moves, flips } = result;
  const progress = run.sensitivity_progress;
  const isKnown = (!progress || progress.done === progress.calls) && result.effect !== 'not yet known';
  const nameOf = (id: string): string => run.map.find(({ dimension }) => dimension === id)?.name ?? id;
  const bars = moves.slice(0, all ? undefined : LARGEST).map(({ agent, dimension, base, low, high, reseeded }) => ({
    name: `${agent} · ${nameOf(dimension)}${reseeded ? ' (retried with another seed)' : ''}`,
    value: `${low ?? '–'} ← ${base} → ${high ?? '–'}`,
    parts: [
      { from: 0, to: (high ?? base) - base },
      { from: 0, to: (low ?? base) - base, hollow: true },
    ].filter(({ to }) => to !== 0),
  }));
  return (
    <div className="card stack">
      <div className="row spread">
        <h3>{parameter}</h3>
        <span>{shareInWords(result, run.sensitivity_progress)}</span>
      </div>
      <small className="muted">
        Points moved from the score at {values.base}. Hollow bars are at {values.low}, solid bars at {values.high}; a
        dash is no score.
      </small>
      <Bars bars={bars} domain={[-reach, reach]} origin={0} />
      {moves.length > bars.length && (
        <div>
          <button className="link" onClick={() => setAll(true)}>
            Show all {count(moves.length, 'position')}
          </button>
        </div>
      )}
      {flips.length === 0 && <p>{isKnown ? 'No category flips.' : 'Whether a category flips is not known.'}</p>}
      <Lines items={flipsInWords(result, run.map)} />
    </div>
  );
}
