// Reads the sentences nearest to a dimension one at a time. Offered several at once, a small model seizes on one.
import { interleave, unique } from '@shared/collections';
import { inline } from '../prompt-text';
import type { Finding } from './finding';
import { type Sentence, sentenceLine } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, replyLike } from './step';

const MOST_FACTS = 12;
/** A sentence is set aside only when the model is sure. It often calls the absence of a danger irrelevant. */
const LEAST_BEARING = 0.03;

/** Each wanted fact and each search gets its best sentence before any gets a second. Pins come on top. */
export function factsToRead(subject: Subject, questions: string[]): Sentence[] {
  const { dimension, agent, sentences } = subject;
  const topic = `${dimension.name} ${dimension.statement}`;
  const queries = [
    `${topic} ${subject.case.scenario.brief}`,
    topic,
    `${topic} ${agent.terms.join(' ')}`,
    subject.case.scenario.brief,
    ...questions,
  ];
  const found = interleave(queries.map((query) => sentences.search(query).slice(0, MOST_FACTS)));
  const wanted = subject.wanted.flatMap(
    ({ fact, passage }) => sentences.search(fact).find((sentence) => sentence.passage.id === passage) ?? [],
  );
  // In long documents, the scenario's words find other tellings of the scenario, and crowd out the entity's own facts.
  const onTopic =
    sentences.all.length > MOST_FACTS && wanted.length === 0 ? sentences.search(topic).slice(0, MOST_FACTS / 2) : [];
  const ranked = unique([
    ...questions.flatMap((question) => sentences.search(question).slice(0, 1)),
    ...wanted,
    ...onTopic,
    ...found,
    ...sentences.all,
  ]);
  const pinned = ranked.filter((sentence) => sentences.pinned.includes(sentence)).slice(0, MOST_FACTS);
  const chosen = new Set([...pinned, ...ranked.slice(0, Math.max(MOST_FACTS, wanted.length + MOST_FACTS / 2))]);
  // In the documents' order, so that a sentence stands beside its neighbours.
  return sentences.all.filter((sentence) => chosen.has(sentence));
}

/** Null for a sentence that has no bearing on the dimension. */
export function* readFact(subject: Subject, sentence: Sentence): Steps<Finding | null> {
  const [topic, entity] = [inline(subject.dimension.name), inline(subject.case.entity.name)];
  const question = {
    name: 'fact',
    lines: [
      `Topic: ${topic}. In this scenario, is the fact below a "danger" to ${entity}, a "protection", or "irrelevant"? ${replyLike({ fact: '...' })}`,
      `<fact>${sentenceLine(sentence)}</fact>`,
    ],
    shape: {},
    sentences: [sentence],
    replyTokens: 30,
  };
  const { choice, odds } = yield* ask(closedStepOf(subject, question, 'fact', ['danger', 'protection', 'irrelevant']));
  const { danger = 0, protection = 0 } = odds ?? { [choice]: 1 };
  if (danger + protection < LEAST_BEARING) return null;
  const answer = danger >= protection ? 'danger' : 'protection';
  return { kind: 'fact', question: '', answer, finding: '', sentences: [sentence] };
}
