import { SCREENS } from '@shared/bridge';
import { listed, sentenceCase } from '@shared/format';
import type { ReactNode } from 'react';
import { type Place, go } from '../state/navigation';
import { useQuery } from '../state/query';

/** Always says whether the text of what is open can leave this laptop. */
function Locality({ place }: { place: Place }): ReactNode {
  const run = place.screen === 'runs' ? place.run : undefined;
  const entityId = place.screen === 'cases' ? place.entity : undefined;
  const used = useQuery('runs.destinations', run ? { run } : null).data;
  const entities = useQuery('entities.list', {}).data;
  if (!entities || (run && !used)) return null;

  const open = entities.filter(
    ({ id, consents }) => consents.length > 0 && (entityId === undefined || id === entityId),
  );
  const remote = used
    ? used.length > 0 && `This run uses ${listed(used.map(({ name }) => name))}.`
    : open.length > 0 && open.map(({ name, consents }) => `${name} may go to ${listed(consents)}.`).join(' ');
  const local = run
    ? 'This run sends nothing out.'
    : `${entityId ? 'This entity' : 'Every entity'} stays on this laptop.`;
  return (
    <p className={`notice locality ${remote ? 'caution' : 'news'}`}>
      <strong>{remote ? '↗ Can leave' : '✓ Local-only'}</strong> {remote || local}
    </p>
  );
}

export function Sidebar({ place }: { place: Place }): ReactNode {
  return (
    <nav className="sidebar" aria-label="Screens">
      <p className="brand">Dissensus</p>
      {SCREENS.map((screen) => (
        <button key={screen} className="item" aria-current={place.screen === screen} onClick={() => go({ screen })}>
          {sentenceCase(screen)}
        </button>
      ))}
      <Locality place={place} />
    </nav>
  );
}
