// All the agents' sheets together: each agent's score over its repeats, as things stand or after some change.
import { median } from '../collections';
import type { Outcome, ScoredSheet } from './score';

/** By agent, its sheets in the order of their repeats. */
export type Panel = Map<string, ScoredSheet[]>;

/** What differs from the sheet as it stands. */
export type Changes = (sheet: ScoredSheet) => ReadonlyMap<string, Outcome> | undefined;

/** An agent scores if it does in most of its repeats. */
export function scoreOver(outcomes: (Outcome | undefined)[]): number | null {
  const scores = outcomes.flatMap((outcome) => (outcome?.isInformed ? outcome.score : []));
  return scores.length > outcomes.length / 2 ? median(scores) : null;
}

/** By agent, for those that score. */
export function scoresOn(panel: Panel, dimension: string, changes?: Changes): Map<string, number> {
  const scores = new Map<string, number>();
  for (const [agent, sheets] of panel) {
    const score = scoreOver(sheets.map((sheet) => changes?.(sheet)?.get(dimension) ?? sheet.cells.get(dimension)));
    if (score !== null) scores.set(agent, score);
  }
  return scores;
}
