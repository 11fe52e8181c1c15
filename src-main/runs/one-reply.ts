// A turn of one step: everything about a batch of dimensions, in one request.
import { known } from '@shared/errors';
import { probedCall } from '@shared/run/probe';
import { baselineCall } from '@shared/run/sensitivity';
import { batchesOf, validReplies } from '@shared/run/tasks';
import { agentOf, assessmentRequest } from './assessment-request';
import { type TaskEnd, carryOut } from './attempts';
import { type Brief, Stepper } from './stepper';
import { partSteps } from './task-steps';
import type { Turn } from './turn';
import { recordFor } from './without-evidence';

/** When the server counts more tokens than we estimated, this share of the ranked passages is kept. */
const SQUEEZE = 0.6;

export async function askInOneReply(turn: Turn, planned: Brief): Promise<void> {
  const { task } = planned;
  const record = recordFor(turn.session.record, task);
  const agent = agentOf(record.inputs, task.agent);
  // A variant differs from the reply that it is compared with in its parameter alone, and a probe in its evidence.
  const baseline = task.variant ? baselineCall(validReplies(record), task.agent, task.batch) : probedCall(record, task);
  const brief = { ...planned, seed: baseline?.seed ?? planned.seed };
  const supplement = agent.supplement.filter((id) => baseline?.shown.includes(id) ?? true);
  const kept = (squeeze: number): number =>
    agent.pinned + Math.floor((supplement.length - agent.pinned) * SQUEEZE ** squeeze);
  let end: TaskEnd | null = await carryOut(turn, {
    ...brief,
    request: (squeeze) => {
      if (squeeze > 0 && kept(squeeze) === kept(squeeze - 1)) return null;
      return assessmentRequest(record, task, supplement.slice(0, kept(squeeze)));
    },
    store: (assessment) => ({ assessment }),
  });

  const dimensions = known(batchesOf(record.inputs)[task.batch], 'the batch').length;
  for (let parts = 2; end?.problem === 'too_complex' && parts < 2 * dimensions; parts *= 2) {
    const stepper: Stepper = new Stepper(turn, brief, partSteps(record, task, supplement, parts));
    await stepper.advance();
    end = stepper.failure;
  }
}
