import type { Agent } from '@shared/agent';
import { type ReactNode, useState } from 'react';
import { useQuery } from '../state/query';
import { Problem } from '../ui/Status';
import { AgentEditor } from './AgentEditor';

const BLANK: Agent = { id: '', name: '', terms: [], blind_spots: [], framework: '' };

export function AgentsScreen(): ReactNode {
  const { data: roster, error } = useQuery('agents.list', {});
  // A new agent starts from the one that it copies.
  const [open, setOpen] = useState<{ id: string; isNew: boolean }>();
  const [resets, setResets] = useState(0);
  if (!roster) return <Problem>{error}</Problem>;
  const agent = roster.find(({ id }) => id === open?.id) ?? (open?.isNew ? undefined : roster[0]);
  const stored = open?.isNew ? undefined : agent;
  return (
    <div className="split">
      <nav className="list" aria-label="Agents">
        <div>
          {roster.map(({ id, name, origin, enabled }) => (
            <button
              key={id}
              className="item"
              aria-current={id === stored?.id}
              onClick={() => setOpen({ id, isNew: false })}
            >
              <strong>{id}</strong> {name}{' '}
              <span className="muted">
                {[origin !== 'built-in' && origin, !enabled && 'off'].filter(Boolean).join(', ')}
              </span>
            </button>
          ))}
        </div>
        <button className="item muted" aria-current={!stored} onClick={() => setOpen({ id: '', isNew: true })}>
          + New agent
        </button>
      </nav>
      <div className="page">
        <AgentEditor
          key={`${agent?.id}/${Boolean(open?.isNew)}/${resets}`}
          onReset={() => setResets(resets + 1)}
          draftKey={`agent/${stored ? '' : 'from/'}${agent?.id ?? ''}`}
          stored={stored}
          start={stored ?? (agent ? { ...agent, id: '', name: `${agent.name} (copy)` } : BLANK)}
          onOpen={(id, isNew) => setOpen({ id, isNew })}
        />
      </div>
    </div>
  );
}
