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

export type TranscriptOf = (call: string) => Transcript | undefined;

/** A variant or a probe also takes its baseline's steps, so that only those whose prompt differs are asked again. */
export function storedSteps(log: RunLog, task: AssessCall['task'], transcriptOf: TranscriptOf): StoredStep[] {
  const baseline = {
    ...task,
    repeat: task.variant ? baselineRepeat(log, task) : task.repeat,
    variant: null,
    probe: undefined,
  };
  const keys = [taskKey(task), taskKey(baseline)];
  return assessCalls(log)
    .filter((call) => call.step && call.state === 'done' && keys.includes(taskKey(call.task)))
    .flatMap((call) => {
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
  const stored = storedSteps(record, last.task, transcriptOf);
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
