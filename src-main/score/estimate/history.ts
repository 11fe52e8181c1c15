// The outcomes that the live aggregator may learn from.
import { type Outcome, entriesOf } from '@shared/run/entries';
import type { RunInputs } from '@shared/run/inputs';
import { uncorrectedMap } from '@shared/run/moments';
import { horizonEnd, currentOutcome } from '@shared/review/outcomes';
import type { RunLog } from '@shared/run/tasks';
import { hashJson } from '../../system/hash';
import type { Example } from './model/aggregator';

export interface Resolved extends Example {
  /** The run that made the scores, with its prompt hashes and models. */
  inputs: RunInputs;
  version: string;
  /** What the aggregator said at the time. */
  probability: number;
  ended: boolean;
}

/** The same for runs whose agents had the same prompts and models. */
export function versionOf({ agents }: RunInputs): string {
  return hashJson(
    agents.map(({ id, prompt_hash, model }) => [
      id,
      prompt_hash,
      model?.provider ?? null,
      model?.digest ?? model?.name ?? null,
    ]),
  );
}

export interface Asking {
  log: RunLog;
  dimension: string;
}

/** Groups reruns: the same statement, for the same entity, scenario and horizon, asked again before the first horizon ended. */
export function distinctQuestions(logs: RunLog[]): [Asking, ...Asking[]][] {
  const open = new Map<string, [Asking, ...Asking[]]>();
  const questions: [Asking, ...Asking[]][] = [];
  for (const log of logs.toSorted((a, b) => a.inputs.created_at.localeCompare(b.inputs.created_at))) {
    const { entity, title, scenario, dimensions } = log.inputs.case;
    for (const { id, statement } of dimensions) {
      const key = JSON.stringify([entity.name, title, scenario.brief, scenario.horizon_days, statement]);
      const earlier = open.get(key);
      if (earlier && log.inputs.created_at < horizonEnd(earlier[0].log.inputs)) {
        earlier.push({ log, dimension: id });
      } else {
        const question: [Asking] = [{ log, dimension: id }];
        open.set(key, question);
        questions.push(question);
      }
    }
  }
  return questions;
}

export function outcomesOf(askings: Asking[]): Outcome[] {
  return askings
    .flatMap(({ log, dimension }) => entriesOf(log, 'outcome').filter((outcome) => outcome.dimension === dimension))
    .toSorted((a, b) => a.at.localeCompare(b.at));
}

/** Of reruns, the one whose outcome was recorded first answers the question. Another's never overrides it. */
export function answerOf(askings: Asking[], moment?: string): { asking: Asking; outcome: Outcome } | undefined {
  const answers = askings.flatMap((asking) => {
    const recordedOutcomes = outcomesOf([asking]).filter(({ at }) => moment === undefined || at < moment);
    const outcome = currentOutcome(recordedOutcomes);
    const since = recordedOutcomes[recordedOutcomes.findLastIndex(({ result }) => result === 'cleared') + 1];
    return outcome && since ? [{ asking, outcome, since: since.at }] : [];
  });
  return answers.toSorted((a, b) => a.since.localeCompare(b.since))[0];
}

export function firstPrediction(
  askings: Asking[],
): (Pick<Resolved, 'scores' | 'probability'> & { log: RunLog }) | undefined {
  const [first] = outcomesOf(askings);
  for (const { log, dimension } of askings) {
    // A map revised after the outcome was known predicted nothing.
    for (const revision of entriesOf(log, 'revision').filter(({ at }) => !first || at < first.at)) {
      const prediction = revision.predictions.find((each) => each.dimension === dimension);
      const row = prediction && uncorrectedMap(log, revision).find((each) => each.dimension === dimension);
      if (!prediction || !row) continue;
      const scores = Object.fromEntries(row.positions.map(({ agent, score }) => [agent, score]));
      return { log, scores, probability: prediction.probability };
    }
  }
  return undefined;
}

/** The history as it stood at a moment, oldest first. Each question counts once, by the first prediction made of it. */
export function historyBefore(logs: RunLog[], moment: string): Resolved[] {
  return distinctQuestions(logs).flatMap((askings): Resolved[] => {
    const result = answerOf(askings, moment)?.outcome.result;
    const prediction = result && result !== 'void' && firstPrediction(askings);
    if (!prediction) return [];
    const { scores, probability, log } = prediction;
    // A yes is known earlier than a no. Counting either before its horizon ends would tilt the history.
    const ended = horizonEnd(log.inputs) < moment;
    return [
      { scores, happened: result === 'yes', inputs: log.inputs, version: versionOf(log.inputs), probability, ended },
    ];
  });
}
