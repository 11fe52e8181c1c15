// Says, for every outcome, whether the estimate learns from it and why.
import { dateTime } from '@shared/format';
import { type OutcomeUse, horizonEnd, currentOutcome } from '@shared/review/outcomes';
import type { RunLog } from '@shared/run/tasks';
import { type Asking, answerOf, distinctQuestions, firstPrediction, outcomesOf } from './history';

type Use = Omit<OutcomeUse, 'dimension'>;

export const NOT_OURS: Use = {
  state: 'not_counted',
  reason: 'Outcomes on this run do not count: the estimate learns only from your own cases, run on this laptop.',
};

function useOf(asking: Asking, askings: [Asking, ...Asking[]], now: string): Use {
  const answer = answerOf(askings);
  const prediction = firstPrediction(askings);
  const end = horizonEnd((prediction ?? askings[0]).log.inputs);
  if (!answer)
    return end < now
      ? { state: 'due', reason: `Due since ${dateTime(end)}.` }
      : { state: 'open', reason: `Due on ${dateTime(end)}.` };
  if (answer.asking !== asking) {
    const own = currentOutcome(outcomesOf([asking]));
    const other = `run ${answer.asking.log.inputs.id.slice(0, 8)}, which asked the same question`;
    const reason =
      own && own.result !== answer.outcome.result
        ? `It does not count: "${answer.outcome.result}" was recorded first on ${other}. Correct or clear it there.`
        : `"${answer.outcome.result}" is recorded on ${other}, and a question counts only once.`;
    return { state: 'not_counted', reason };
  }
  if (answer.outcome.result === 'void') return { state: 'not_counted', reason: 'A void outcome does not count.' };
  if (!prediction) return { state: 'not_counted', reason: 'It does not count: no agent had scored this beforehand.' };
  return end < now
    ? { state: 'counted', reason: 'It counts towards the estimate.' }
    : { state: 'waiting', reason: `It will count when the horizon ends, on ${dateTime(end)}.` };
}

/** Every dimension of these runs, which must be the user's own. */
export function outcomeUses(logs: RunLog[], now: string): (OutcomeUse & { log: RunLog })[] {
  return distinctQuestions(logs).flatMap((askings) =>
    askings.map((asking) => ({ ...asking, ...useOf(asking, askings, now) })),
  );
}
