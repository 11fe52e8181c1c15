// A turn of small steps: one agent, in one process and with one seed, on each of its dimensions.
import type { AssessTask } from '@shared/run/entries';
import { assessCalls, isAsWritten, taskKey } from '@shared/run/tasks';
import pLimit from 'p-limit';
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

/** An agent looks for other risks once, on the first of its dimensions to get that far. */
function wantsOf({ session }: Turn, task: AssessTask, isLookingNow: () => boolean): Wants {
  const hasLookedElsewhere = (): boolean =>
    assessCalls(session.record).some(
      (call) => call.task.agent === task.agent && call.task.batch !== task.batch && call.step?.name === 'other risk',
    );
  return (step) =>
    isAsWritten(task) && (step === 'course' || (task.repeat === 0 && !isLookingNow() && !hasLookedElsewhere()));
}

/** An unusable reply costs one dimension. A time-out or a fault of the server would meet the next step too. */
function endsTurn({ failure }: Stepper): boolean {
  return failure !== null && !['invalid', 'too_long'].includes(failure.problem ?? '');
}

export async function askInSteps(turn: Turn, plans: TaskPlan[], scoresOnly?: ScoresOnly): Promise<void> {
  const { session } = turn;
  const scopeOnly = new Set(scoresOnly?.scopeOnly.map(taskKey));
  const isLookingNow = (): boolean => tasks.some(({ stepper }) => stepper.nextStep === 'other risk');
  const tasks: { stepper: Stepper; stopsAtScope: boolean }[] = plans.map((plan) => {
    const { task } = plan;
    const wants = scoresOnly ? () => false : wantsOf(turn, task, isLookingNow);
    return {
      stepper: new Stepper(turn, plan, dimensionSteps(recordFor(session.record, task), task, wants)),
      stopsAtScope: scopeOnly.has(taskKey(task)),
    };
  });
  const sideBySide = pLimit(1);
  const mayGoOn = (): boolean => {
    sideBySide.concurrency = turn.callsAtOnce;
    return !tasks.some(({ stepper }) => endsTurn(stepper));
  };
  for (const stage of [...OPENING_STEPS, null]) {
    await session.all(
      tasks
        .filter(({ stopsAtScope }) => stage === 'scope' || !stopsAtScope)
        .map(({ stepper }) =>
          sideBySide(() => stepper.advance((step) => mayGoOn() && (stage === null || step === stage))),
        ),
    );
  }
}
