import type { Setting } from '@shared/pathways/changes';
import { rangeInWords } from '@shared/run/wording';
import { type Direction, TIPPING_LEVELS, tippingInWords } from '@shared/what-if/tipping';
import type { ReactNode } from 'react';
import { useRun } from '../runs/context';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Status';

export interface Goal {
  dimension: string;
  direction: Direction;
}

interface Props extends Goal {
  settings: Setting[];
  onTry: (settings: Setting[]) => void;
  onClose: () => void;
}

export function Backwards({ dimension, direction, settings, onTry, onClose }: Props): ReactNode {
  const { run } = useRun();
  const query = useQuery('whatIf.tipping', { run: run.id, settings, dimension, direction }, 0);
  const name = run.map.find((row) => row.dimension === dimension)?.name;
  const add = (more: Setting[]): void => {
    onTry([...settings.filter(({ id }) => !more.some((each) => each.id === id)), ...more]);
    onClose();
  };
  return (
    <Dialog title={`What takes ${name} ${direction} ${TIPPING_LEVELS[direction]}?`} onClose={onClose}>
      <Loaded query={query}>
        {(tipping) => (
          <>
            <p>
              {tippingInWords(tipping)} {tipping.ways.length > 0 && 'The smallest comes first. Choose one to try it.'}
            </p>
            {tipping.ways.map((way) => (
              <button key={way.text} className="choice" onClick={() => add(way.settings)}>
                {way.text}{' '}
                <small className="muted">
                  It is then {rangeInWords(way)}, {way.category}.
                </small>
              </button>
            ))}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
