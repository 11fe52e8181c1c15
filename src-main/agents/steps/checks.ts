// The framework's questions, written before any evidence is seen, and then answered one by one.
import { unique } from '@shared/collections';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { type Finding, factsBlock } from './finding';
import { frameworkFor } from './framework';
import { stemsOf } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, listOfText, replyLike, stepOf, tagged } from './step';

const WRITTEN_QUESTIONS = 2;
const SENTENCES_PER_QUESTION = 4;
/** Such a question asks the model to compare, which it cannot do. The figures step does that in code. */
const COMPARES = /\b((in)?sufficient|(in)?adequate|enough|exceed\w*|(more|less|greater|larger|lower|higher) than)\b/i;

/** The one that shares most words with the dimension and the scenario, if any does. */
function standingQuestion({ agent, dimension, case: { scenario } }: Subject): string[] {
  const topic = [...stemsOf(`${dimension.name} ${dimension.statement}`), ...stemsOf(scenario.brief)];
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
        `<event>${inline(subject.dimension.statement)}</event>`,
        'You have not seen the entity’s documents yet. Which two facts in them would your framework look up, to tell whether this event would follow?',
        'Ask about how things stood before the scenario. Each question is answered yes or no, has under 16 words, and compares no amounts.',
        replyLike({ questions: ['...?', '...?'] }),
      ],
      shape: { questions: listOfText(WRITTEN_QUESTIONS, WRITTEN_QUESTIONS) },
      replyTokens: 120,
    }),
  );
  return unique([...standingQuestion(subject), ...questions.filter((question) => !COMPARES.test(question))]);
}

/** The dimension's statement is kept out of view: a model that has read it bends the evidence to fit. */
export function* answerQuestion(subject: Subject, question: string): Steps<Finding> {
  const unanswered: Finding = { kind: 'question', question, answer: 'not stated', finding: '', sentences: [] };
  const matches = subject.sentences.search(question);
  const sentences = unique([...matches, ...subject.sentences.all]).slice(0, SENTENCES_PER_QUESTION);
  if (sentences.length === 0) return unanswered;
  const { block, numbers } = factsBlock(sentences);
  const asked = {
    name: 'answer',
    lines: [
      block,
      `<question>${inline(question)}</question>`,
      'Answer from these facts alone. If none of them answers it, the source is "none" and the answer is "unknown".',
      replyLike({ says: 'what the facts say on it, in under 20 words', source: '...', answer: 'yes, no or unknown' }),
    ],
    shape: { says: z.string(), source: z.enum([...numbers, 'none']) },
    sentences,
    replyTokens: 130,
  };
  const { says, source, choice } = yield* ask(closedStepOf(subject, asked, 'answer', ['yes', 'no', 'unknown']));
  const cited = sentences[numbers.indexOf(source)];
  // An answer that points at nothing is the model's own guess.
  return cited && choice !== 'unknown'
    ? { ...unanswered, answer: choice, finding: says, sentences: [cited] }
    : unanswered;
}
