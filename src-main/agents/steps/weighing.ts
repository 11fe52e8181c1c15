// Finds the fact that decides a dimension, and sets the best of the other side against it. The model only points here:
// which way a fact speaks was settled before, without the statement in view.
import { z } from 'zod';
import { inline } from '../prompt-text';
import type { Readings } from './facts';
import { repeatsKeyFigure } from './figures';
import { FactList, type Finding, isDanger, sharesSource } from './finding';
import type { Range } from './score';
import { sentenceLine } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, replyLike, stepOf } from './step';

const QUESTIONS = {
  decisive: 'Which one fact settles the question?',
  danger: 'Which fact shows the gravest weakness, that would let it happen?',
  protection: 'Which fact shows the strongest safeguard, that would stop it?',
};

export interface Evidence extends Readings {
  answers: Finding[];
  comparison: Finding | null;
}

export interface Weighed {
  /** The deciding one first. */
  findings: Finding[];
  /** The likelihoods that they leave open. */
  range: Range;
}

/** Only those that can be chosen are listed. Among others, the model reaches for one that it may not take. */
function* choose(subject: Subject, name: keyof typeof QUESTIONS, among: Finding[]): Steps<Finding | undefined> {
  if (among.length < 2) return among[0];
  const offered = among.flatMap(({ sentences }) => sentences);
  const facts = new FactList(subject.sentences.all.filter((sentence) => offered.includes(sentence)));
  const { fact } = yield* ask(
    stepOf(subject, {
      name,
      given: [
        facts.block,
        `<question>Will this follow, or will it be avoided? ${inline(subject.dimension.statement)}</question>`,
      ],
      lines: [`${QUESTIONS[name]} ${replyLike({ fact: 'its number' })}`],
      shape: { fact: z.enum(facts.numbers()) },
      sentences: facts.sentences,
      replyTokens: 30,
    }),
  );
  return among.find(({ sentences }) => sentences.some((each) => each === facts.at(fact)));
}

function wordsOf({ kind, finding, sentences }: Finding): string {
  return kind === 'comparison' ? finding : sentences.map(sentenceLine).join(' ');
}

/** Whether `counter` overturns `lead`. */
function* overturns(subject: Subject, lead: Finding, counter: Finding): Steps<Finding> {
  const [danger, protection] = isDanger(lead) ? [lead, counter] : [counter, lead];
  const asked = isDanger(lead)
    ? 'Does the protection remove the danger?'
    : 'Does the danger make the protection useless?';
  const question = {
    name: 'weigh',
    lines: [
      `<danger>${wordsOf(danger)}</danger>`,
      `<protection>${wordsOf(protection)}</protection>`,
      `Topic: ${inline(subject.dimension.name)}. ${asked} ${replyLike({ answer: 'yes or no' })}`,
    ],
    shape: {},
    sentences: [...danger.sentences, ...protection.sentences],
    replyTokens: 30,
  };
  const { choice } = yield* ask(closedStepOf(subject, question, 'answer', ['yes', 'no']));
  return { kind: 'weighing', question: asked, answer: choice, finding: '', sentences: [] };
}

function wasCompared(subject: Subject, reading: Finding, comparison: Finding): boolean {
  return (
    sharesSource(reading, comparison) ||
    reading.sentences.some((sentence) => repeatsKeyFigure(subject, sentence, comparison.sentences))
  );
}

const MEDIUM_ONLY: Range = ['medium', 'medium'];

function rangeOf(lead: Finding, doubtful: Finding[]): Range {
  if (!isDanger(lead)) return ['negligible', 'low'];
  // A fact that it hardly thought a danger is no ground for overruling its verdict.
  if (doubtful.includes(lead)) return ['negligible', 'very high'];
  return [lead.kind === 'comparison' ? 'high' : 'medium', 'very high'];
}

/** Null when nothing that was read bears on the dimension. */
export function* weigh(subject: Subject, evidence: Evidence): Steps<Weighed | null> {
  const { readings, doubtful, sure, answers, comparison } = evidence;
  // Alone, any exposure reads as a danger and any buffer as a protection. Once compared, the comparison speaks for both.
  const left = readings.filter((reading) => !comparison || !wasCompared(subject, reading, comparison));
  // Its certainty about a fact read alone tells dangers apart better than its choice from a list does.
  const hasSureDanger = left.some((each) => sure.includes(each));
  const others = left.filter((each) => !isDanger(each) || !hasSureDanger || sure.includes(each));
  const pointed = yield* choose(subject, 'decisive', comparison ? [comparison, ...others] : others);
  if (!pointed) return null;
  // A fact that it hardly thought a danger is no match for a calculation.
  const lead = comparison && isDanger(pointed) && doubtful.includes(pointed) ? comparison : pointed;
  const range = rangeOf(lead, doubtful);
  if (comparison && lead !== comparison)
    return isDanger(lead) === isDanger(comparison)
      ? { findings: [comparison, lead], range: rangeOf(comparison, doubtful) }
      : { findings: [lead, comparison], range: MEDIUM_ONLY };

  // What the framework asked about comes first, and only that may stand against a calculation.
  const opposed = others.filter((reading) => isDanger(reading) !== isDanger(lead));
  const checked = opposed.filter((reading) => answers.some((answer) => sharesSource(answer, reading)));
  const among = comparison || checked.length > 0 ? checked : opposed;
  const counter = yield* choose(subject, isDanger(lead) ? 'protection' : 'danger', among);
  if (!counter) return { findings: [lead], range };
  const weighing = yield* overturns(subject, lead, counter);
  // Words alone can put a calculated shortfall in doubt, but cannot make it good.
  const overturned: Range = isDanger(lead) && !comparison ? ['negligible', 'medium'] : MEDIUM_ONLY;
  return { findings: [lead, counter, weighing], range: weighing.answer === 'yes' ? overturned : range };
}
