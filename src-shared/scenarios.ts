// The library of scenarios, and which of its families an entity has assessed.
import type { Case } from './case';

export type CaseBody = Omit<Case, 'entity'>;

export const SCENARIO_GROUPS = { resilience: 'Operational resilience', financial: 'Financial' } as const;

export interface ScenarioFamily {
  id: string;
  group: keyof typeof SCENARIO_GROUPS;
  name: string;
  /** A case to adapt. */
  body: CaseBody;
}

/** An entity's finished runs of one family. */
export interface FamilyRecord {
  family: string;
  runs: number;
  /** The latest of them. */
  run: string;
  at: string;
  partial: boolean;
}
