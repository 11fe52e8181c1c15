// The steps of rules 2 to 4 cannot be replayed, since no code writes their prompts any more. This holds a result of
// theirs to the replies that are stored. It describes released formats, so it shares no code with today's steps.
import type { Assessed, Assessment, Check } from '@shared/assessment';
import { sum } from '@shared/collections';
import type { Transcript } from '@shared/run/entries';
import type { Odds } from '@shared/run/odds';
import { z } from 'zod';
import { readJson } from '../../../models/requests/reply-format';
import { lettersOf } from './contradiction';
import { type AssessCall, type RunLog, assessCalls, baselineRepeat, taskKey } from '@shared/run/tasks';

/** A variant or a probe also took its baseline's steps, and the steps of two releases were never mixed. */
export function stepCalls(log: RunLog, { task, later_rules }: AssessCall): AssessCall[] {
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

/** A step's name, and what was sent and came back. */
export type Exchange = Transcript & { name: string };

const BANDS = new Map<string, [from: number, to: number]>([
  ['negligible', [0, 10]],
  ['low', [10, 40]],
  ['medium', [40, 60]],
  ['high', [60, 90]],
  ['very high', [90, 100]],
]);

/** The key of each closed step's answer, and its choices in the order that settled a tie. */
type Closed = Record<string, [key: string, choices: string[]]>;

const CLOSED: Closed = {
  scope: ['answer', ['yes', 'no']],
  answer: ['answer', ['yes', 'no', 'unknown']],
  fact: ['fact', ['danger', 'protection', 'irrelevant']],
  weigh: ['answer', ['yes', 'no']],
  verdict: ['likelihood', [...BANDS.keys()]],
  'other risk': ['likelihood', [...BANDS.keys()]],
};

interface Reply {
  user: string;
  /** The letters of `user`. */
  prompt: string;
  said: Record<string, unknown>;
  choice: string;
  odds: Odds | undefined;
}

/** Where the released steps differ. */
interface Rules {
  closed: Closed;
  /** Whether a fact counted as a danger or a protection. */
  readingOf: (reply: Reply) => string;
  /** The lowest and highest likelihood that a position's findings allowed its verdict. */
  rangeOf: (checks: Check[], leadReply?: Reply) => [least: string, most: string] | null;
  /** Whether the checks that set that range are those that the verdict was shown. */
  wereShown: (checks: Check[], verdict: Reply) => boolean;
}

function isDanger(check?: Check): boolean {
  return check?.answer === (check?.kind === 'comparison' ? 'no' : 'danger');
}

/** How a verdict's prompt began the line for a check. */
function openingOf(check: Check): string {
  if (check.kind === 'weighing') return 'Weighed:';
  return `${isDanger(check) ? 'Danger' : 'Protection'}${check.kind === 'comparison' ? ', calculated' : ''}:`;
}

const SECOND: Rules = { closed: CLOSED, readingOf: ({ choice }) => choice, rangeOf: () => null, wereShown: () => true };

const THIRD: Rules = {
  closed: { ...CLOSED, fact: ['answer', ['danger', 'protection', 'irrelevant']] },
  readingOf: ({ choice, odds }) => {
    const { danger = 0, protection = 0 } = odds ?? { [choice]: 1 };
    return danger >= protection ? 'danger' : 'protection';
  },
  rangeOf: ([lead, second, third], leadReply) => {
    if (second?.kind === 'comparison' && isDanger(second) !== isDanger(lead)) return ['medium', 'medium'];
    if (third?.kind === 'weighing' && third.answer === 'yes')
      return [isDanger(lead) ? 'negligible' : 'medium', 'medium'];
    if (!isDanger(lead)) return ['negligible', 'low'];
    if (lead?.kind === 'comparison') return ['high', 'very high'];
    return [leadReply?.choice === 'irrelevant' ? 'negligible' : 'medium', 'very high'];
  },
  wereShown: (checks, { user }) => {
    const findings = checks.filter(({ kind }) => kind !== 'question');
    const stood = findings.at(2)?.kind === 'weighing' && findings.at(2)?.answer === 'no';
    const shown = user.match(/^(Danger|Protection|Weighed)(, calculated)?:/gm) ?? [];
    return (
      findings.every((check, index) => check === checks[index]) &&
      findings
        .slice(0, stood ? 1 : undefined)
        .map(openingOf)
        .join() === shown.join()
    );
  },
};

function replyOf({ name, user, reply, odds }: Exchange, { closed }: Rules): Reply {
  const said = readJson(reply, z.record(z.string(), z.unknown()));
  const [key, choices] = closed[name] ?? ['', []];
  const chance = (choice: string): number => odds?.[choice] ?? 0;
  const choice = choices.reduce((best, each) => (chance(each) > chance(best) ? each : best), String(said[key]));
  return { user, prompt: lettersOf(user), said, choice, odds };
}

function scoresOf({ choice, odds }: Reply): [score: number, low: number, high: number] {
  const [from, to] = BANDS.get(choice) ?? [NaN, NaN];
  if (!odds) return [(from + to) / 2, from, to];
  const bands = [...BANDS].map(([word, band]) => ({ band, chance: odds[word] ?? 0 }));
  const quantile = (share: number): number => {
    let left = share * sum(bands.map(({ chance }) => chance));
    for (const { band, chance } of bands) {
      if (left < chance) return Math.round(band[0] + ((band[1] - band[0]) * left) / chance);
      left -= chance;
    }
    return 100;
  };
  const score = Math.round(sum(bands.map(({ band, chance }) => (chance * sum(band)) / 2)));
  return [score, Math.min(score, quantile(0.1)), Math.max(score, quantile(0.9))];
}

/** The score and its bounds, and then the model's own score if code moved it. */
function heldScoresOf(reply: Reply, range: [least: string, most: string] | null): (number | undefined)[] {
  const [own, low, high] = scoresOf(reply);
  const [least, most] = (range ?? []).map((word) => BANDS.get(word));
  if (!least || !most) return [own, low, high, undefined];
  const score = Math.min(Math.max(own, sum(least) / 2), sum(most) / 2);
  return score === own ? [own, low, high, undefined] : [score, Math.min(low, most[0]), Math.max(high, least[1]), own];
}

type Replies = (name: string) => Reply[];

function isAbout({ prompt }: Reply, texts: string[]): boolean {
  return texts.every((text) => prompt.includes(lettersOf(text)));
}

function checkFollows(check: Check, quotes: string[], replies: Replies, rules: Rules): boolean {
  const { kind, question, answer, finding } = check;
  if (kind === 'comparison') {
    const told = `${finding} It is ${answer === 'yes' ? 'enough' : 'not enough'}`;
    return replies('verdict').some((reply) => isAbout(reply, [told]));
  }
  if (answer === 'not stated') return finding === '' && quotes.length === 0;
  const step = { question: 'answer', fact: 'fact', weighing: 'weigh' }[kind];
  return replies(step).some(
    (reply) =>
      (kind === 'fact' ? rules.readingOf(reply) : reply.choice) === answer &&
      isAbout(reply, kind === 'question' ? [question, ...quotes] : quotes) &&
      ['', reply.said.says].includes(finding),
  );
}

function positionFollows(answer: Assessed, dimension: string, replies: Replies, rules: Rules): boolean {
  const { mechanism, assumptions, checks = [], evidence } = answer;
  const quotesOf = (check: Check): string[] => check.evidence.map((index) => evidence[index]?.quote ?? '');
  const leadQuotes = checks.slice(0, 1).flatMap(quotesOf);
  // A quotation may also stand in another fact's prompt, as what that one points back to.
  const ranges = [undefined, ...replies('fact').filter((reply) => isAbout(reply, leadQuotes))].map((reply) =>
    rules.rangeOf(checks, reply),
  );
  const scores = [answer.score, answer.low, answer.high, answer.verdict_score].join();
  const isVerdict = (reply: Reply): boolean =>
    rules.wereShown(checks, reply) &&
    ranges.some((range) => heldScoresOf(reply, range).join() === scores) &&
    answer.basis === (reply.odds ? 'probabilities' : 'sampled choice') &&
    mechanism.steps.every((step) => [reply.said.decisive, reply.said.so].includes(step));
  const courses = replies('course').map(({ said }) => said);
  return (
    replies('verdict').slice(-1).some(isVerdict) &&
    [dimension, ...courses.map((said) => said.mechanism)].includes(mechanism.name) &&
    assumptions.every((assumption) => courses.some((said) => said.assumes === assumption)) &&
    checks.every((check) => checkFollows(check, quotesOf(check), replies, rules))
  );
}

/**
 * Whether a task's result agrees with its steps: every score, every answer to a closed question, and the model's own
 * words. `borrowed` are the steps of the answer that a variant or a probe was set against, which it may have reused.
 */
function follows(
  rules: Rules,
  { dimensions, other_risks }: Assessment,
  dimension: string,
  own: Exchange[],
  borrowed: Exchange[],
): boolean {
  const replies: Replies = (step) =>
    [...borrowed, ...own].filter(({ name }) => name === step).map((exchange) => replyOf(exchange, rules));
  const answerFollows = (answer: Assessment['dimensions'][string]): boolean => {
    if (answer.status === 'assessed') return positionFollows(answer, dimension, replies, rules);
    const isOutside = replies('scope').at(-1)?.choice === 'no';
    return !own.some(({ name }) => name === 'verdict') && isOutside === (answer.ground === 'outside_field');
  };
  const answers = Object.values(dimensions);
  return (
    answers.length === 1 &&
    answers.every(answerFollows) &&
    other_risks.every(({ name, score }) =>
      replies('other risk').some((reply) => reply.said.name === name && scoresOf(reply)[0] === score),
    )
  );
}

/** Rules 4 chose a range for the verdict in ways that its replies do not show, so only the verdict itself is held to them. */
export function verdictFollows({ dimensions }: Assessment, own: Exchange[]): boolean {
  const verdict = own.findLast(({ name }) => name === 'verdict');
  const [answer, other] = Object.values(dimensions);
  if (!verdict || answer?.status !== 'assessed') return !verdict && answer?.status !== 'assessed';
  const [score] = scoresOf(replyOf(verdict, THIRD));
  const isHeld = [...BANDS.values()].some((band) => sum(band) / 2 === answer.score);
  return (
    !other && (answer.verdict_score === undefined ? answer.score === score : answer.verdict_score === score && isHeld)
  );
}

/** By the version of the rules. */
export const EARLIER_STEPS = new Map([
  [2, follows.bind(null, SECOND)],
  [3, follows.bind(null, THIRD)],
]);
