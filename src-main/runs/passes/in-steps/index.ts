import { computeMap } from '@shared/map/map';
import type { PassId } from '@shared/passes';
import type { Revision, RunRecord } from '@shared/run/entries';
import { type RunInputs, methodOf } from '@shared/run/inputs';
import { repliesOf } from '@shared/run/revisions';
import { isBrief } from '../../../agents/steps/step';
import { challengeSteps } from './challenge';
import { cruxSteps } from './crux';
import { rankingSteps } from './ranking';
import type { PassScene, PassStep } from './request';

/** A run that was begun under earlier rules holds the prompts of the long passes, and goes on with those. */
export function hasPassesInSteps(inputs: RunInputs): boolean {
  return methodOf(inputs) === 'steps' && (inputs.rules ?? 1) >= 3;
}

export const PASSES_IN_STEPS: Partial<Record<PassId, (scene: PassScene) => PassStep[]>> = {
  synthesis: cruxSteps,
  red_team: challengeSteps,
  scanner: rankingSteps,
};

/** Null when this run does not ask this pass in steps. */
export function passSteps(record: RunRecord, revision: Revision, pass: PassId): PassStep[] | null {
  const { inputs, passages } = record;
  const stepsOf = PASSES_IN_STEPS[pass];
  if (!stepsOf || !hasPassesInSteps(inputs)) return null;
  return stepsOf({
    case: inputs.case,
    instructions: inputs.pass_prompts,
    map: computeMap(inputs, repliesOf(record, revision)),
    candidates: revision.candidates,
    passages: passages.filter((passage) => !isBrief(passage)),
  });
}
