// The steps of rules 2 cannot be replayed, since no code writes their prompts any more. This holds a result of theirs
// to the replies that are stored. It describes a released format, so it shares no code with today's steps.
import type { Assessed, Assessment, Check } from '@shared/assessment';
import { sum } from '@shared/collections';
import type { Transcript } from '@shared/run/entries';
import type { Odds } from '@shared/run/odds';
import { z } from 'zod';
import { readJson } from '../../../agents/reply-format';
import { lettersOf } from './contradiction';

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
const CLOSED: Record<string, [key: string, choices: string[]]> = {
  scope: ['answer', ['yes', 'no']],
  answer: ['answer', ['yes', 'no', 'unknown']],
  fact: ['fact', ['danger', 'protection', 'irrelevant']],
  weigh: ['answer', ['yes', 'no']],
  verdict: ['likelihood', [...BANDS.keys()]],
  'other risk': ['likelihood', [...BANDS.keys()]],
};

interface Reply {
  prompt: string;
  said: Record<string, unknown>;
  choice: string;
  odds: Odds | undefined;
}

function replyOf({ name, user, reply, odds }: Exchange): Reply {
  const said = readJson(reply, z.record(z.string(), z.unknown()));
  const [key, choices] = CLOSED[name] ?? ['', []];
  const chance = (choice: string): number => odds?.[choice] ?? 0;
  const choice = choices.reduce((best, each) => (chance(each) > chance(best) ? each : best), String(said[key]));
  return { prompt: lettersOf(user), said, choice, odds };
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

type Replies = (name: string) => Reply[];

function checkFollows({ kind, question, answer, finding }: Check, quotes: string[], replies: Replies): boolean {
  const isAbout = ({ prompt }: Reply, texts: string[]): boolean =>
    texts.every((text) => prompt.includes(lettersOf(text)));
  if (kind === 'comparison') {
    const told = `${finding} It is ${answer === 'yes' ? 'enough' : 'not enough'}`;
    return replies('verdict').some((reply) => isAbout(reply, [told]));
  }
  if (answer === 'not stated') return finding === '' && quotes.length === 0;
  const step = { question: 'answer', fact: 'fact', weighing: 'weigh' }[kind];
  return replies(step).some(
    (reply) =>
      reply.choice === answer &&
      isAbout(reply, kind === 'question' ? [question, ...quotes] : quotes) &&
      ['', reply.said.says].includes(finding),
  );
}

function positionFollows(answer: Assessed, dimension: string, replies: Replies): boolean {
  const { mechanism, assumptions, checks = [], evidence } = answer;
  const isVerdict = (reply: Reply): boolean =>
    scoresOf(reply).join() === [answer.score, answer.low, answer.high].join() &&
    answer.basis === (reply.odds ? 'probabilities' : 'sampled choice') &&
    mechanism.steps.every((step) => [reply.said.decisive, reply.said.so].includes(step));
  const courses = replies('course').map(({ said }) => said);
  const quotesOf = (check: Check): string[] => check.evidence.map((index) => evidence[index]?.quote ?? '');
  return (
    replies('verdict').slice(-1).some(isVerdict) &&
    [dimension, ...courses.map((said) => said.mechanism)].includes(mechanism.name) &&
    assumptions.every((assumption) => courses.some((said) => said.assumes === assumption)) &&
    checks.every((check) => checkFollows(check, quotesOf(check), replies))
  );
}

/**
 * Whether a task's result agrees with its steps: every score, every answer to a closed question, and the model's own
 * words. `borrowed` are the steps of the answer that a variant or a probe was set against, which it may have reused.
 */
function followsSecondRules(
  { dimensions, other_risks }: Assessment,
  dimension: string,
  own: Exchange[],
  borrowed: Exchange[],
): boolean {
  const replies: Replies = (step) => [...borrowed, ...own].filter(({ name }) => name === step).map(replyOf);
  const answerFollows = (answer: Assessment['dimensions'][string]): boolean => {
    if (answer.status === 'assessed') return positionFollows(answer, dimension, replies);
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

/** By the version of the rules. */
export const EARLIER_STEPS: Partial<Record<number, typeof followsSecondRules>> = { 2: followsSecondRules };
