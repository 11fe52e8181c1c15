import { sum } from '../collections';
import type { RunRecord } from './entries';
import type { AgentView } from './progress';

export interface DocumentCoverage {
  document: string;
  name: string;
  passages: number;
  /** Passages that at least one agent was given. */
  seen: number;
  /** The share of its text, by characters, that nobody was given. */
  unseen_share: number;
  /** How many of its passages each agent was given. */
  given: { agent: string; passages: number }[];
}

export function coverageOf({ inputs, passages }: RunRecord, agents: AgentView[]): DocumentCoverage[] {
  const shownToAnyone = new Set(agents.flatMap((agent) => agent.shown));
  return inputs.documents.map((document) => {
    const seen = passages.filter((passage) => passage.document === document.hash && shownToAnyone.has(passage.id));
    const ids = new Set(seen.map((passage) => passage.id));
    const characters = sum(seen.map((passage) => passage.withheld ?? passage.text.length));
    return {
      document: document.hash,
      name: document.name,
      passages: document.passages,
      seen: seen.length,
      unseen_share: Math.max(0, 1 - characters / Math.max(1, document.characters)),
      given: agents.map((agent) => ({ agent: agent.id, passages: agent.shown.filter((id) => ids.has(id)).length })),
    };
  });
}
