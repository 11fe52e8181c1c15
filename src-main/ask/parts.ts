// One reply's dimensions, asked for in several parts, for a server that cannot take the schema of them all.
import type { Assessment } from '@shared/assessment';
import { chunks } from '@shared/collections';
import { required } from '@shared/errors';
import type { AssessTask, RunRecord, Transcript } from '@shared/run/entries';
import { type AssessCall, type RunLog, assessCalls, batchesOf, taskKey } from '@shared/run/tasks';
import { isSamePrompt } from '../models/requests/retry-note';
import type { Step } from '../models/requests/step';
import { assessmentRequest } from '../plan';
import { recordFor } from './without-evidence';

export type TranscriptOf = (call: string) => Transcript | undefined;

export function partsOf(
  record: Omit<RunRecord, 'entries'>,
  task: AssessTask,
  supplement: string[],
  count: number,
): Step<Assessment>[] {
  const batch = required(batchesOf(record.inputs)[task.batch], 'the batch');
  const parts = chunks(batch, Math.ceil(batch.length / count));
  return parts.map((part, index) => ({
    name: `part ${index + 1} of ${parts.length}`,
    ...assessmentRequest(record, task, supplement, part),
  }));
}

export function joinParts(parts: Assessment[]): Assessment {
  return {
    dimensions: Object.fromEntries(parts.flatMap(({ dimensions }) => Object.entries(dimensions))),
    other_risks: parts.flatMap(({ other_risks }) => other_risks),
    blind_spots: parts.flatMap(({ blind_spots }) => blind_spots),
  };
}

/** What a part's stored reply says, if it has one. Throws `InvalidReply` for one that cannot be read. */
export function storedPart(
  log: RunLog,
  task: AssessTask,
  part: Step<Assessment>,
  transcriptOf: TranscriptOf,
): Assessment | undefined {
  const transcript = assessCalls(log)
    .filter((call) => call.step && call.state === 'done' && taskKey(call.task) === taskKey(task))
    .map(({ id }) => transcriptOf(id))
    .findLast((each) => each && isSamePrompt(each, part.prompt));
  return transcript && part.format.read(transcript.reply);
}

/** The assessment that follows from the stored parts of a task, given its last call. Null when one is missing. */
export function replayParts(
  record: RunRecord,
  { task, shown, step }: AssessCall,
  transcriptOf: TranscriptOf,
): Assessment | null {
  const supplement = shown.filter((id) => !record.inputs.core.includes(id));
  const parts = partsOf(recordFor(record, task), task, supplement, Number(step?.name.split(' ').at(-1)));
  const stored = parts.flatMap((part) => storedPart(record, task, part, transcriptOf) ?? []);
  return stored.length === parts.length ? joinParts(stored) : null;
}
