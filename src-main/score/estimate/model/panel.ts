import { mean, unique } from '@shared/collections';
import { logit } from './logistic';

/** Agent id to 0-100 score. An absent agent has no key. */
export type Scores = Record<string, number>;

/** One question's scores, with a column for each agent that the model knows. */
export interface Panel {
  /** By column; undefined where the agent is absent. */
  scores: (number | undefined)[];
  /** Over everyone who scored, with a column or not. */
  meanLogit: number;
}

export interface Observation extends Panel {
  happened: boolean;
}

/** Clipped, so that one 0 or 100 cannot outvote everyone else. */
export function scoreLogit(score: number): number {
  return logit(Math.min(Math.max(score, 1), 99) / 100);
}

/** In code-unit order: neither key order nor locale may change the order of a floating-point sum. */
export function agentsOf(history: readonly Scores[]): string[] {
  return unique(history.flatMap((scores) => Object.keys(scores))).sort();
}

export function scoreOf(scores: Scores, agent: string): number | undefined {
  // An agent may be called "constructor".
  return Object.hasOwn(scores, agent) ? scores[agent] : undefined;
}

/** Ascending, so that sums over them do not depend on key order. */
export function sortedScores(scores: Scores): number[] {
  return Object.values(scores).sort((a, b) => a - b);
}

export function panelOf(scores: Scores, columns: readonly string[]): Panel {
  const logits = sortedScores(scores).map(scoreLogit);
  return { scores: columns.map((agent) => scoreOf(scores, agent)), meanLogit: mean(logits) };
}
