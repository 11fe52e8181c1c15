import type { Values } from '@shared/arithmetic/formula';
import type { NamedParameter } from '@shared/arithmetic/stress';
import { withUnit } from '@shared/figures/units';
import type { ReactNode } from 'react';

interface Props {
  parameters: NamedParameter[];
  moved: Values;
  onMove: (moved: Values) => void;
}

/** A round step that gives a hundred positions or more. */
function stepOf({ low, high }: NamedParameter): number {
  return 10 ** Math.floor(Math.log10((high - low) / 100));
}

export function Sliders({ parameters, moved, onMove }: Props): ReactNode {
  if (parameters.length === 0) return null;
  return (
    <section className="card stack" aria-label="Parameters">
      <div className="sliders">
        {parameters.map((parameter) => {
          const { id, name, unit, low, base, high } = parameter;
          const value = moved.get(id) ?? base;
          return (
            <label key={id} className="stack tight">
              <span>
                {name}: <strong>{withUnit(value, unit)}</strong>
              </span>
              <input
                type="range"
                aria-label={name}
                min={low}
                max={high}
                step={stepOf(parameter)}
                value={value}
                onChange={({ target }) => onMove(new Map([...moved, [id, target.valueAsNumber]]))}
              />
            </label>
          );
        })}
      </div>
      <div className="row chips">
        <button type="button" disabled={moved.size === 0} onClick={() => onMove(new Map())}>
          Back to base
        </button>
        <small className="muted">Sliders are for trying things out. They change nothing that is stored.</small>
      </div>
    </section>
  );
}
