import type { Outcome } from '../run/entries';
import type { RunInputs } from '../run/inputs';
import { agreed } from './standing';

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

/** What stands of one dimension's outcomes. None does while they conflict. */
export function currentOutcome(outcomes: Outcome[]): Outcome | undefined {
  const found = agreed(outcomes, ({ result }) => result);
  return found?.result === 'cleared' ? undefined : found;
}

/** What becomes of one dimension's outcome in the estimate's record. */
export interface OutcomeUse {
  dimension: string;
  state: 'open' | 'due' | 'waiting' | 'counted' | 'not_counted';
  reason: string;
}
