import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Agent, type RosterAgent, agentHeaderSchema, agentSchema } from '@shared/agent';
import { Refusal } from '@shared/errors';
import { thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { parseYaml } from '../system/yaml';
import type { Db } from '../store/database';
import { readAgentChanges } from '../store/preferences';

const BUILT_IN = ['GP', 'ME', 'SC', 'CT', 'RC', 'FC', 'AI', 'LS', 'OR', 'EM', 'CL', 'SR', 'RT', 'ST'];

/** An agent file is Markdown under a YAML header. */
export function parseAgentFile(text: string): Agent {
  if (text.length > LIMITS.agentFileCharacters) {
    throw new Refusal(`An agent file can have at most ${thousands(LIMITS.agentFileCharacters)} characters.`);
  }
  const [, header, body] = /^\s*---[ \t]*(\r?\n[^]*?\n)---[ \t]*\r?\n([^]*)$/.exec(text) ?? [];
  if (header === undefined || !body?.trim()) {
    throw new Refusal('An agent file needs a header between two lines of ---, and then its framework.');
  }
  return agentSchema.parse({ ...parseYaml(header, agentHeaderSchema), framework: body.replaceAll('\r\n', '\n') });
}

export function readPrompt(root: string, name: string): string {
  return readFileSync(path.join(root, 'prompts', `${name}.md`), 'utf8');
}

export function builtInAgents(root: string): Agent[] {
  return BUILT_IN.map((id) => parseAgentFile(readPrompt(root, `agents/${id}`)));
}

/** The built-in agents as this user has changed them, and then the user's own. */
export function readRoster(db: Db, root: string): RosterAgent[] {
  const changes = readAgentChanges(db);
  const builtIn = builtInAgents(root).map((agent): RosterAgent => {
    const own = changes.find(({ id }) => id === agent.id);
    const origin = own?.definition ? 'edited' : 'built-in';
    return { ...(own?.definition ?? agent), origin, enabled: own?.enabled ?? true, model: own?.model ?? null };
  });
  const added = changes.flatMap(({ id, definition, enabled, model }): RosterAgent[] =>
    definition && !BUILT_IN.includes(id) ? [{ ...definition, origin: 'added', enabled, model }] : [],
  );
  return [...builtIn, ...added];
}
