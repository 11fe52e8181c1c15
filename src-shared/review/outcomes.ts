import type { Outcome } from '../run/entries';
import type { RunInputs } from '../run/inputs';

const DAY_MS = 86_400_000;

export const OUTCOME_NAMES: Record<Outcome['result'], string> = {
  yes: 'Yes, it happened',
  no: 'No, it did not',
  void: 'Void: the scenario never came',
  cleared: 'Cleared',
};

export function horizonEnd(inputs: Pick<RunInputs, 'created_at' | 'case'>): string {
  return new Date(Date.parse(inputs.created_at) + inputs.case.scenario.horizon_days * DAY_MS).toISOString();
}

/** The last of one dimension's outcomes, unless it cleared the others. */
export function currentOutcome(outcomes: Outcome[]): Outcome | undefined {
  const last = outcomes.at(-1);
  return last?.result === 'cleared' ? undefined : last;
}

/** What becomes of one dimension's outcome in the estimate's record. */
export interface OutcomeUse {
  dimension: string;
  state: 'open' | 'due' | 'waiting' | 'counted' | 'not_counted';
  reason: string;
}
