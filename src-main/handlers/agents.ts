import { agentSchema } from '@shared/agent';
import { Refusal } from '@shared/errors';
import { builtInAgents, readRoster } from '../plan';
import { hashJson } from '../system/hash';
import { deleteAgentChanges, readAgentChanges, writeAgentChanges } from '../store/preferences';
import type { Handlers } from './types';

export const agentHandlers: Handlers<'agents'> = {
  'agents.list': (_, { db, root }) => readRoster(db, root),
  'agents.save': ({ agent, isNew }, { db, root }) => {
    const existing = readRoster(db, root).find(({ id }) => id === agent.id);
    if (isNew && existing) throw new Refusal(`${agent.id} is already the id of "${existing.name}". Choose another.`);
    const builtIn = builtInAgents(root).find(({ id }) => id === agent.id);
    writeAgentChanges(db, {
      id: agent.id,
      // An edit that is undone leaves the built-in framework, and so its updates.
      definition: builtIn && hashJson(agentSchema.parse(builtIn)) === hashJson(agent) ? null : agent,
      enabled: existing?.enabled ?? true,
      model: existing?.model ?? null,
    });
  },
  'agents.configure': (choices, { db }) => {
    const definition = readAgentChanges(db).find(({ id }) => id === choices.id)?.definition ?? null;
    writeAgentChanges(db, { ...choices, definition });
  },
  'agents.reset': ({ id }, { db, root }) => {
    const edited = readRoster(db, root).find((agent) => agent.id === id && agent.origin === 'edited');
    if (edited) writeAgentChanges(db, { ...edited, definition: null });
    else deleteAgentChanges(db, id);
  },
};
