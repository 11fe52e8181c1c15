import { sum } from '../collections';
import type { RunRecord } from './entries';
import type { AgentView } from './progress';
import type { Passage } from '../document';
import { assessCalls } from './tasks';

export interface DocumentCoverage {
  document: string;
  name: string;
  passages: number;
  /** Passages that at least one agent was given. */
  seen: number;
  /** Passages that code went through for red flags. No model read them for that. */
  screened: number;
  /** The share of its text, by characters, that nobody was given. */
  unseen_share: number;
  /** How many of its passages each agent was given. */
  given: { agent: string; passages: number }[];
}

export function coverageOf({ inputs, passages, entries }: RunRecord, agents: AgentView[]): DocumentCoverage[] {
  const shownToAnyone = new Set(agents.flatMap((agent) => agent.shown));
  const calls = assessCalls({ inputs, entries }).filter(({ state }) => state === 'done');
  const whole = new Set(calls.flatMap(({ shown, spans }) => (spans ? [] : shown)));
  const sent = Map.groupBy(
    calls.flatMap(({ spans = [] }) => spans),
    ({ passage }) => passage,
  );
  /** A step is sent some sentences or rows of a passage, and only those count. */
  const sentOf = ({ id, withheld, text }: Passage): number => {
    const spans = whole.has(id) ? undefined : sent.get(id)?.toSorted((a, b) => a.start - b.start);
    if (!spans) return withheld ?? text.length;
    let [total, reached] = [0, 0];
    for (const { start, end } of spans)
      [total, reached] = [total + Math.max(0, end - Math.max(start, reached)), Math.max(reached, end)];
    return total;
  };
  return inputs.documents.map((document) => {
    const seen = passages.filter((passage) => passage.document === document.hash && shownToAnyone.has(passage.id));
    const ids = new Set(seen.map((passage) => passage.id));
    const characters = sum(seen.map(sentOf));
    return {
      document: document.hash,
      name: document.name,
      passages: document.passages,
      seen: seen.length,
      screened: document.screened ?? 0,
      unseen_share: Math.max(0, 1 - characters / Math.max(1, document.characters)),
      given: agents.map((agent) => ({ agent: agent.id, passages: agent.shown.filter((id) => ids.has(id)).length })),
    };
  });
}
