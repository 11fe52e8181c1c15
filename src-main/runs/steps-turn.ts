// A turn of small steps: one agent, in one process and with one seed, on each of its dimensions.
import type { AssessTask } from '@shared/run/entries';
import { assessCalls, isAsWritten, taskKey } from '@shared/run/tasks';
import type { Wants } from '../agents/steps/dimension';
import { type TaskPlan, Stepper } from './stepper';
import { dimensionSteps } from './task-steps';
import type { Turn } from './turn';
import { recordFor } from './without-evidence';

/** Steps of one kind share the start of their prompt, so all dimensions take these before any goes further. */
const OPENING_STEPS = ['scope', 'checks'];

/** An evaluation wants only scores, and of the tasks in `scopeOnly` not even those. */
export interface ScoresOnly {
  scopeOnly: AssessTask[];
}

function wantsOf({ session }: Turn, task: AssessTask, scoresOnly: ScoresOnly | undefined): Wants {
  const hasLookedElsewhere = (): boolean =>
    assessCalls(session.record).some(
      (call) => call.task.agent === task.agent && call.task.batch !== task.batch && call.step?.name === 'other risk',
    );
  return (step) =>
    !scoresOnly && isAsWritten(task) && (step === 'course' || (task.repeat === 0 && !hasLookedElsewhere()));
}

export async function askInSteps(turn: Turn, plans: TaskPlan[], scoresOnly?: ScoresOnly): Promise<void> {
  const scopeOnly = new Set(scoresOnly?.scopeOnly.map(taskKey));
  const tasks = plans.map((plan) => ({
    stepper: new Stepper(
      turn,
      plan,
      dimensionSteps(recordFor(turn.session.record, plan.task), plan.task, wantsOf(turn, plan.task, scoresOnly)),
    ),
    stopsAtScope: scopeOnly.has(taskKey(plan.task)),
  }));
  for (const stage of [...OPENING_STEPS, null]) {
    for (const { stepper, stopsAtScope } of tasks) {
      if (stage === 'scope' || !stopsAtScope) await stepper.advance((step) => stage === null || step === stage);
      // An unusable reply costs one dimension. A time-out or a fault of the server would meet the next step too.
      if (stepper.failure && !['invalid', 'too_long'].includes(stepper.failure.problem ?? '')) return;
    }
  }
}
