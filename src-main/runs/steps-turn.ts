// A turn of small steps: one agent, in one process and with one seed, on each of its dimensions.
import type { AssessTask } from '@shared/run/entries';
import { assessCalls, isAsWritten, taskKey } from '@shared/run/tasks';
import type { Wants } from '../agents/steps/dimension';
import { type Brief, Stepper } from './stepper';
import { dimensionSteps } from './task-steps';
import type { Turn } from './turn';
import { recordFor } from './without-evidence';

/** Steps of one kind share the start of their prompt, so all dimensions take these before any goes further. */
const OPENING_STEPS = ['scope', 'checks'];

/** An evaluation wants only scores, and of the tasks in `scopeOnly` not even those. */
export interface Extent {
  scopeOnly: AssessTask[];
}

function wantsOf({ session }: Turn, task: AssessTask, extent: Extent | undefined): Wants {
  const hasLookedElsewhere = (): boolean =>
    assessCalls(session.record).some(
      (call) => call.task.agent === task.agent && call.task.batch !== task.batch && call.step?.name === 'other risk',
    );
  return (step) => !extent && isAsWritten(task) && (step === 'course' || (task.repeat === 0 && !hasLookedElsewhere()));
}

export async function askInSteps(turn: Turn, briefs: Brief[], extent?: Extent): Promise<void> {
  const scopeOnly = new Set(extent?.scopeOnly.map(taskKey));
  const tasks = briefs.map((brief) => ({
    stepper: new Stepper(
      turn,
      brief,
      dimensionSteps(recordFor(turn.session.record, brief.task), brief.task, wantsOf(turn, brief.task, extent)),
    ),
    stopsAtScope: scopeOnly.has(taskKey(brief.task)),
  }));
  for (const stage of [...OPENING_STEPS, null]) {
    for (const { stepper, stopsAtScope } of tasks) {
      if (stage === 'scope' || !stopsAtScope) await stepper.advance((step) => stage === null || step === stage);
      // An unusable reply costs one dimension. A time-out or a fault of the server would meet the next step too.
      if (stepper.failure && !['invalid', 'too_long'].includes(stepper.failure.problem ?? '')) return;
    }
  }
}
