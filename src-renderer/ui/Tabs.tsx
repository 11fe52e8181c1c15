import type { ReactNode } from 'react';
import { followArrows } from './arrow-keys';

interface Props<Name> {
  tabs: { name: Name; tally?: number }[];
  current: Name;
  onChange: (name: Name) => void;
  children: ReactNode;
}

export function Tabs<Name extends string>({ tabs, current, onChange, children }: Props<Name>): ReactNode {
  return (
    <>
      <div role="tablist">
        {tabs.map(({ name, tally }) => (
          <button
            key={name}
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
            onKeyDown={(event) => followArrows(event, '[role=tab]', ['ArrowLeft', 'ArrowRight'])}
          >
            {name} {tally || null}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={current} className="stack">
        {children}
      </div>
    </>
  );
}
