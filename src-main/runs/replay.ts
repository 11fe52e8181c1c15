// Stored replies stand in for the model: to resume at the next step, and to derive an assessment again.
import type { Assessment } from '@shared/assessment';
import type { RunRecord, Transcript } from '@shared/run/entries';
import { methodOf } from '@shared/run/inputs';
import { type AssessCall, type RunLog, assessCalls, baselineRepeat, taskKey } from '@shared/run/tasks';
import { isSamePrompt } from '../agents/retry-note';
import type { Step } from '../agents/steps/step';
import { dimensionSteps, partSteps } from './task-steps';
import { recordFor } from './without-evidence';

export interface StoredStep {
  call: AssessCall;
  transcript: Transcript;
}

type Asking = Pick<AssessCall, 'task' | 'later_rules'>;

export type TranscriptOf = (call: string) => Transcript | undefined;

/**
 * A variant or a probe also takes its baseline's steps, so that only those whose prompt differs are asked again.
 * The steps of two releases are never mixed, so a task that an earlier one left half done begins again.
 */
export function stepCalls(log: RunLog, { task, later_rules }: Asking): AssessCall[] {
  const baseline = {
    ...task,
    repeat: task.variant ? baselineRepeat(log, task) : task.repeat,
    variant: null,
    probe: undefined,
  };
  const keys = [taskKey(task), taskKey(baseline)];
  return assessCalls(log).filter(
    (call) =>
      call.step && call.state === 'done' && call.later_rules === later_rules && keys.includes(taskKey(call.task)),
  );
}

export function storedSteps(log: RunLog, asking: Asking, transcriptOf: TranscriptOf): StoredStep[] {
  return stepCalls(log, asking).flatMap((call) => {
    const transcript = transcriptOf(call.id);
    return transcript ? [{ call, transcript }] : [];
  });
}

export function storedAnswer(stored: StoredStep[], step: Step): StoredStep | undefined {
  return stored.findLast(({ transcript }) => isSamePrompt(transcript, step.prompt));
}

/**
 * The assessment that follows from the raw replies of a task in steps, given its last call. Null when a step has no
 * stored reply to the prompt that today's code writes. Throws `InvalidReply` for a reply that cannot be read.
 */
export function replayTask(record: RunRecord, last: AssessCall, transcriptOf: TranscriptOf): Assessment | null {
  const stored = storedSteps(record, last, transcriptOf);
  const own = stored.filter(({ call }) => taskKey(call.task) === taskKey(last.task));
  const steps =
    methodOf(record.inputs) === 'steps'
      ? dimensionSteps(recordFor(record, last.task), last.task, (name) =>
          own.some(({ call }) => call.step?.name === name),
        )
      : partSteps(
          recordFor(record, last.task),
          last.task,
          last.shown.filter((id) => !record.inputs.core.includes(id)),
          Number(last.step?.name.split(' ').at(-1)),
        );
  let next = steps.next();
  while (!next.done) {
    const { transcript } = storedAnswer(stored, next.value) ?? {};
    if (!transcript) return null;
    next = steps.next(next.value.format.read(transcript.reply, transcript.odds));
  }
  return next.value;
}
