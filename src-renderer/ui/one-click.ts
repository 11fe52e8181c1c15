import type { MouseEvent } from 'react';

/** For a button that makes something. The second half of a double click would make another. */
export function oneClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
