import { chunks, upTo } from '../collections';
import { type AssessTask, type Call, type RunRecord, type Task, type TurnEnd, entriesOf } from './entries';
import type { RunInputs } from './inputs';

/** The part of a record that says what was asked and answered. */
export type RunLog = Pick<RunRecord, 'inputs' | 'entries'>;

export type AssessCall = Call & { task: AssessTask };

/** The positions of the dimensions that each call asks about. */
export function batchesOf(inputs: RunInputs): number[][] {
  return chunks(upTo(inputs.case.dimensions.length), inputs.settings.dimensions_per_call);
}

export function plannedRepeats(log: RunLog): number {
  return Math.max(log.inputs.settings.repeats, ...entriesOf(log, 'plan').map((plan) => plan.repeats ?? 1));
}

export function taskKey(task: Task): string {
  return task.kind === 'pass'
    ? [task.pass, task.revision, task.part, task.parts].join('/')
    : [task.agent, task.repeat, task.batch, task.variant?.parameter, task.variant?.end, task.probe?.dimension].join(
        '/',
      );
}

/** Repeat by repeat, so that a whole map comes first unless a cache is worth more. */
export function assessTasks(inputs: RunInputs, repeats: number): AssessTask[] {
  const batches = upTo(batchesOf(inputs).length);
  return upTo(repeats).flatMap((repeat) =>
    inputs.agents.flatMap(({ id }) =>
      batches.map((batch): AssessTask => ({ kind: 'assess', agent: id, repeat, batch, variant: null })),
    ),
  );
}

export function assessCalls(log: RunLog): AssessCall[] {
  return entriesOf(log, 'call').filter((call): call is AssessCall => call.task.kind === 'assess');
}

/** Whether it asks about the case as written, and is neither a variant nor a probe. */
export function isAsWritten({ variant, probe }: AssessTask): boolean {
  return !variant && !probe;
}

/** Whether this call finished its task, and not only a step of it. */
export function endsTask({ state, step, task, assessment }: Call): boolean {
  return state === 'done' && (!step || task.kind === 'pass' || assessment !== null);
}

/** Valid first-stage replies to the scenario as written. */
export function validReplies(log: RunLog): AssessCall[] {
  return assessCalls(log).filter((call) => endsTask(call) && isAsWritten(call.task));
}

export function turnEnds(log: Pick<RunLog, 'entries'>): TurnEnd[] {
  return entriesOf(log, 'turn_end');
}

/** With pathways, an agent's whole turn is one task. */
export function taskOfTurn({ agent, repeat }: Pick<TurnEnd, 'agent' | 'repeat'>): AssessTask {
  return { kind: 'assess', agent, repeat, batch: 0, variant: null };
}

/** What a map can be made of: valid replies or, with pathways, the turns that have ended and their readings. */
export function resultsOf(log: RunLog): (AssessCall | TurnEnd)[] {
  if (!log.inputs.plan) return validReplies(log);
  const ends = turnEnds(log);
  const ended = new Set(ends.map((end) => taskKey(taskOfTurn(end))));
  const calls = assessCalls(log).filter(({ state, task }) => state === 'done' && ended.has(taskKey(task)));
  // Turns that all failed at their first request have nothing to show.
  return calls.length > 0 || ends.some(({ state }) => state === 'done') ? [...calls, ...ends] : [];
}

/** How each first-stage task last ended or broke off, by its key. */
export function lastEnds(log: RunLog): Map<string, Pick<Call, 'state' | 'cause'>> {
  return new Map(
    log.entries.flatMap((entry): [string, Pick<Call, 'state' | 'cause'>][] => {
      if (entry.kind === 'turn_end') return [[taskKey(taskOfTurn(entry)), entry]];
      return entry.kind === 'call' && entry.task.kind === 'assess' ? [[taskKey(entry.task), entry]] : [];
    }),
  );
}

export function missingTasks<T extends Task>(log: RunLog, tasks: T[]): T[] {
  const done = [
    ...entriesOf(log, 'call').flatMap((call) => (endsTask(call) ? call.task : [])),
    ...turnEnds(log).flatMap((end) => (end.state === 'done' ? taskOfTurn(end) : [])),
  ];
  const keys = new Set(done.map(taskKey));
  return tasks.filter((task) => !keys.has(taskKey(task)));
}

/** The repeat that a variant is measured against: the first in which that agent answered. */
export function baselineRepeat(log: RunLog, { agent, batch }: AssessTask): number {
  const own = validReplies(log).filter(({ task }) => task.agent === agent && task.batch === batch);
  return Math.min(...own.map(({ task }) => task.repeat));
}
