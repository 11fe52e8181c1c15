// The framework's questions, written before any evidence is seen, and then answered one by one.
import { maxBy, unique } from '@shared/collections';
import { z } from 'zod';
import { inline } from '../prompt-text';
import type { FactList, Finding } from './finding';
import { frameworkFor } from './framework';
import { type Sentence, sentenceLine, stemsBesides, stemsOf } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, listOfText, replyLike, stepOf, tagged } from './step';

const WRITTEN_QUESTIONS = 2;
/** This share of an answer's words must stand in its source. */
const LEAST_SHARED = 0.4;
/** Such a question asks the model to compare, which it cannot do. The figures step does that in code. */
const COMPARES = /\b((in)?sufficient|(in)?adequate|enough|exceed\w*|(more|less|greater|larger|lower|higher) than)\b/i;

/** The one that shares most words with the dimension and the facts that it looks for, or failing those the scenario. */
function nearestQuestionOnFile({ agent, dimension, wanted, case: { scenario, entity } }: Subject): string[] {
  const about = wanted.map(({ fact }) => fact).join(' ') || scenario.brief;
  const topic = [`${dimension.name} ${dimension.statement}`, about].flatMap((text) => stemsBesides(entity.name, text));
  return (agent.questions ?? [])
    .map((question) => ({ question, shared: topic.filter((stem) => stemsOf(question).includes(stem)).length }))
    .filter(({ shared }) => shared > 0)
    .toSorted((a, b) => b.shared - a.shared)
    .slice(0, 1)
    .map(({ question }) => question);
}

export function* chooseQuestions(subject: Subject): Steps<string[]> {
  const { questions } = yield* ask(
    stepOf(subject, {
      name: 'checks',
      given: [tagged('framework', [frameworkFor(subject.agent, 'checks')])],
      lines: [
        'You have not seen the entity’s documents yet. Write two questions for them, which by your framework would tell whether the event below can happen.',
        'Each asks about one arrangement that the entity already has and that bears on this very event. It is answered yes or no, has under 12 words, calls the entity "it", and compares no amounts.',
        `<event>${inline(subject.dimension.statement)}</event>`,
        replyLike({ questions: ['Does it ...?', 'Is its ...?'] }),
      ],
      shape: { questions: listOfText(WRITTEN_QUESTIONS, WRITTEN_QUESTIONS) },
      replyTokens: 120,
    }),
  );
  const written = questions
    .map((question) => question.replace(/\?\W+$/, '?'))
    .filter((question) => !COMPARES.test(question));
  return unique([...nearestQuestionOnFile(subject), ...written]);
}

function wordsAndNumbers(text: string): string[] {
  return [...stemsOf(text), ...(text.match(/\d+(?:[.,]\d+)*/g) ?? [])];
}

/** Small models often give the first number, whatever they have just said. So their words decide, and the number only a tie. */
function sourceOf(
  subject: Subject,
  facts: FactList,
  says: string,
  pointed: Sentence | undefined,
): Sentence | undefined {
  const name = stemsOf(subject.case.entity.name);
  const said = wordsAndNumbers(says).filter((word) => !name.includes(word));
  const shareIn = (sentence: Sentence): number => {
    const words = wordsAndNumbers(sentenceLine(sentence));
    return said.filter((word) => words.includes(word)).length / said.length;
  };
  const best = maxBy(facts.sentences, (sentence) => shareIn(sentence) + (sentence === pointed ? 0.01 : 0));
  return best && shareIn(best) >= LEAST_SHARED ? best : undefined;
}

/** The dimension's statement is kept out of view: a model that has read it bends the evidence to fit. */
export function* answerQuestion(subject: Subject, facts: FactList, question: string): Steps<Finding> {
  const asked = {
    name: 'answer',
    given: [facts.block],
    lines: [
      'Say in under 12 words what these facts tell about the question, and give the number of your source. If none answers it, the source is "none".',
      replyLike({ says: '...', source: '...', answer: 'yes, no or unknown' }),
      `<question>${inline(question)}</question>`,
    ],
    shape: { says: z.string(), source: z.enum([...facts.numbers(), 'none']) },
    sentences: facts.sentences,
    replyTokens: 130,
  };
  const { says, source, choice } = yield* ask(closedStepOf(subject, asked, 'answer', ['yes', 'no', 'unknown']));
  const cited = source === 'none' ? undefined : sourceOf(subject, facts, says, facts.at(source));
  // An answer that no sentence bears out is the model's own guess.
  return cited && choice !== 'unknown'
    ? { kind: 'question', question, answer: choice, finding: says, sentences: [cited] }
    : { kind: 'question', question, answer: 'not stated', finding: '', sentences: [] };
}
