// A run can outlive the steps that it began with. What was finished stands, and what a later release adds is marked.
import { unique } from '../collections';
import { count, listed } from '../format';
import { type Call, entriesOf } from './entries';
import { type RunInputs, isInEarlierSteps } from './inputs';
import { type AssessCall, type RunLog, assessCalls, endsTask, isAsWritten, validReplies } from './tasks';

const FORMAT_OF_NAMED_EDITS = 5;

/** The version of the rules that made a call. */
export function rulesOf(inputs: RunInputs, call: Pick<Call, 'later_rules'>): number {
  return call.later_rules ?? inputs.rules ?? 1;
}

/** The version that an app needs in order to judge all of a run. */
export function newestRules(log: RunLog): number {
  const hasNamedEdits = log.entries.some(
    (entry) => (entry.kind !== 'amendment' && 'replaces' in entry) || (entry.kind === 'sign_off' && entry.number),
  );
  return entriesOf(log, 'call').reduce(
    (newest, call) => Math.max(newest, rulesOf(log.inputs, call)),
    Math.max(log.inputs.rules ?? 1, hasNamedEdits ? FORMAT_OF_NAMED_EDITS : 1),
  );
}

/** Whether a variant or a probe was asked in other steps than an answer that it is set against. */
export function isInOtherSteps(log: RunLog, { task, later_rules }: AssessCall): boolean {
  const own = validReplies(log).filter((each) => each.task.agent === task.agent && each.task.batch === task.batch);
  const first = own.toSorted((a, b) => a.task.repeat - b.task.repeat)[0];
  const baseline = task.probe ? own.find(({ id }) => id === task.probe?.call) : first;
  return isInEarlierSteps(log.inputs) && baseline?.later_rules !== later_rules;
}

/** `replies` are those of the map that is shown. */
export function laterStepsCaveats(log: RunLog, replies: AssessCall[]): string[] {
  if (!isInEarlierSteps(log.inputs)) return [];
  const later = replies.filter(({ later_rules }) => later_rules !== undefined);
  const isMixed = unique(replies.map(({ later_rules }) => later_rules)).length > 1;
  const agents = listed(unique(later.map(({ task }) => task.agent)));
  const asked = assessCalls(log).filter((call) => !isAsWritten(call.task) && endsTask(call));
  return [
    later.length > 0 &&
      `This run was begun by an earlier release, whose prompt hashes it shows. ${later.length} of its ${count(replies.length, 'answer')}, by ${agents}, came from a later release’s steps.` +
        (isMixed ? ' A difference between two scores may come from that change of steps.' : ''),
    asked.some((call) => call.task.variant && isInOtherSteps(log, call)) &&
      'Sensitivity was asked in a later release’s steps than the scores that it is set against, so a swing may come from that change of steps. Run the case again to measure it.',
  ].filter((caveat) => caveat !== false);
}
