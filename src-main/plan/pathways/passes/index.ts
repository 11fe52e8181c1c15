import type { PassId } from '@shared/passes';
import type { Revision, RunRecord } from '@shared/run/entries';
import { mapAt, momentOf } from '@shared/run/moments';
import { challengeSteps } from './challenge';
import { rankingSteps } from './ranking';
import type { PassScene, PassStep } from './request';
import { vetoSteps } from './veto';
import { watchSteps } from './watch';

export const PASSES_IN_STEPS: Record<PassId, (scene: PassScene) => PassStep[]> = {
  synthesis: watchSteps,
  red_team: challengeSteps,
  scanner: rankingSteps,
  supervisor: vetoSteps,
};

export function passSteps(record: RunRecord, revision: Revision, pass: PassId): PassStep[] {
  const { inputs, passages } = record;
  const map = mapAt(record, momentOf(record, revision));
  return PASSES_IN_STEPS[pass]({ case: inputs.case, instructions: inputs.pass_prompts, map, revision, passages });
}
