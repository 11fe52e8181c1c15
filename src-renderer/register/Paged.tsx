import { thousands } from '@shared/format';
import { type ReactNode, useState } from 'react';

interface Props<Item> {
  items: Item[];
  atFirst: number;
  children: (shown: Item[]) => ReactNode;
}

const AT_A_TIME = 100;

/** The start of a list that may be thousands long, and a way to see more. */
export function Paged<Item>({ items, atFirst, children }: Props<Item>): ReactNode {
  const [shown, setShown] = useState(atFirst);
  return (
    <>
      {children(items.slice(0, shown))}
      {items.length > shown && (
        <div className="row">
          <button onClick={() => setShown(shown + AT_A_TIME)}>Show more</button>
          <span className="muted">
            {thousands(shown)} of {thousands(items.length)} are shown.
          </span>
        </div>
      )}
    </>
  );
}
