// Sets the gravest danger against the strongest protection. Shown a list and the adverse statement together, a small
// model finds the danger proved whatever the list says, so this is settled in closed steps that never see the statement.
import { z } from 'zod';
import { inline } from '../prompt-text';
import { type Finding, factsBlock, sharesSource } from './finding';
import { sentenceLine } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, replyLike, stepOf } from './step';

const QUESTIONS = {
  danger: 'Which fact is the gravest danger in this scenario?',
  protection: 'Which fact gives the strongest protection in this scenario?',
};

function* weightiest(subject: Subject, readings: Finding[], side: keyof typeof QUESTIONS): Steps<Finding | undefined> {
  const own = readings.filter(({ answer }) => answer === side);
  if (own.length < 2) return own[0];
  const sentences = own.flatMap((reading) => reading.sentences);
  const { block, numbers } = factsBlock(sentences);
  const { fact } = yield* ask(
    stepOf(subject, {
      name: side,
      given: [block],
      lines: [`Topic: ${inline(subject.dimension.name)}. ${QUESTIONS[side]} ${replyLike({ fact: 'its number' })}`],
      shape: { fact: z.enum(numbers) },
      sentences,
      replyTokens: 30,
    }),
  );
  return own[numbers.indexOf(fact)];
}

function wordsOf({ kind, finding, sentences }: Finding): string {
  return kind === 'comparison' ? finding : sentences.map(sentenceLine).join(' ');
}

/** The findings that the verdict rests on. Pleasant facts, however many, do not outweigh a danger that none removes. */
export function* weigh(
  subject: Subject,
  readings: Finding[],
  answers: Finding[],
  comparison: Finding | null,
): Steps<Finding[]> {
  // Almost any fact can be read as a danger. One that the framework asked about comes first.
  const checked = readings.filter(
    (reading) => reading.answer === 'danger' && answers.some((answer) => sharesSource(answer, reading)),
  );
  if (comparison && (comparison.answer === 'no' || checked.length === 0)) return [comparison];
  const danger = yield* weightiest(subject, checked.length > 0 ? checked : readings, 'danger');
  const protection = comparison ?? (yield* weightiest(subject, readings, 'protection'));
  if (!danger || !protection) return [danger, protection].filter((finding) => finding !== undefined);

  const question = {
    name: 'weigh',
    lines: [
      `<danger>${wordsOf(danger)}</danger>`,
      `<protection>${wordsOf(protection)}</protection>`,
      `Topic: ${inline(subject.dimension.name)}. In this scenario, does the protection remove the danger? ${replyLike({ answer: 'yes or no' })}`,
    ],
    shape: {},
    sentences: [...danger.sentences, ...protection.sentences],
    replyTokens: 30,
  };
  const { choice } = yield* ask(closedStepOf(subject, question, 'answer', ['yes', 'no']));
  const asked = `Does the ${comparison ? 'buffer' : 'protection'} remove the danger?`;
  return [danger, protection, { kind: 'weighing', question: asked, answer: choice, finding: '', sentences: [] }];
}
