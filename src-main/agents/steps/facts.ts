// Reads the sentences nearest to a dimension one at a time. Offered several at once, a small model seizes on one.
import { interleave, unique } from '@shared/collections';
import { inline } from '../prompt-text';
import type { Finding } from './finding';
import { type Sentence, sentenceLine, stemsBesides, stemsOf, wordsOf } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, replyLike } from './step';

const MOST_FACTS = 12;
/** A sentence is set aside only when the model is sure. It often calls the absence of a danger irrelevant. */
const LEAST_BEARING = 0.03;
const SURE_OF_DANGER = 0.9;

function isWithin(inner: Sentence, outer: Sentence): boolean {
  return inner !== outer && inner.passage === outer.passage && outer.start <= inner.start && inner.end <= outer.end;
}

/** Another passage adds more than a neighbouring row does. A key figure only repeats its source. */
function furtherMatches([best, ...rest]: Sentence[]): Sentence[] {
  const inDocuments = rest.filter(({ passage }) => passage.document !== null);
  return unique([...inDocuments.filter(({ passage }) => passage !== best?.passage).slice(0, 1), ...inDocuments]);
}

/** One shared word, or the entity's name, is no sign that a sentence answers a question. */
function mayAnswer({ case: { entity } }: Subject, question: string, sentence: Sentence): boolean {
  const asked = stemsBesides(entity.name, question);
  const said = stemsOf(sentenceLine(sentence));
  return asked.filter((stem) => said.includes(stem)).length >= Math.min(2, asked.length);
}

/** Each wanted fact and each search gets its best sentence before any gets a second. Pins come on top. */
export function factsToRead(subject: Subject, questions: string[]): Sentence[] {
  const { dimension, agent, sentences, wanted } = subject;
  const search = (query: string): Sentence[] => sentences.search(query, subject.chosen).slice(0, MOST_FACTS);
  const topic = `${dimension.name} ${dimension.statement}`;
  const onTopic = new Set(sentences.search(topic));
  const whereFound = wanted.flatMap(
    ({ fact, passage }) => sentences.search(fact).find((sentence) => sentence.passage.id === passage) ?? [],
  );
  const ranked = unique([
    ...wanted.flatMap(({ fact }) => search(fact).slice(0, 1)),
    ...whereFound,
    ...search(topic).slice(0, wanted.length === 0 ? MOST_FACTS / 3 : 1),
    // In long documents, the scenario's words mostly find other tellings of the scenario, so they get one place.
    ...interleave([
      ...questions.map((question) => search(question).filter((sentence) => mayAnswer(subject, question, sentence))),
      ...wanted.map(({ fact }) => furtherMatches(search(fact)).filter((each) => mayAnswer(subject, fact, each))),
      search(`${topic} ${subject.case.scenario.brief}`).slice(0, 1),
      search(topic),
      search(`${topic} ${agent.terms.join(' ')}`).filter((sentence) => onTopic.has(sentence)),
    ]),
    ...search(subject.case.scenario.brief),
    ...sentences.all,
  ]);
  // The overview opens with what the entity is, and that reads as a danger in any scenario.
  const identity = sentences.all.find(({ passage }) => passage.document === null);
  const telling = ranked.filter(
    (sentence) => sentence !== identity || ranked.length === 1 || /\d/.test(wordsOf(sentence)),
  );
  const pinned = telling.filter((sentence) => sentences.pinned.includes(sentence)).slice(0, MOST_FACTS);
  const chosen = [...pinned, ...telling.slice(0, Math.max(MOST_FACTS, wanted.length + MOST_FACTS / 2))];
  // In the passages' order, so that a sentence stands beside its neighbours.
  return sentences.all.filter((each) => chosen.includes(each) && !chosen.some((other) => isWithin(each, other)));
}

interface Reading {
  /** Null for a sentence that has no bearing on the dimension. */
  finding: Finding | null;
  isCalledRelevant: boolean;
  isSureDanger: boolean;
}

export interface Readings {
  /** Each sentence that may bear on the dimension, as a danger or a protection. */
  readings: Finding[];
  /** Those of them that the model thought more likely irrelevant. */
  doubtful: Finding[];
  /** Those of them that it was all but sure are dangers. */
  sure: Finding[];
}

function* readFact(subject: Subject, sentence: Sentence): Steps<Reading> {
  const [topic, entity] = [inline(subject.dimension.name), inline(subject.case.entity.name)];
  const question = {
    name: 'fact',
    lines: [
      `Topic: ${topic}. In this scenario, is the fact below a "danger" to ${entity}, a "protection", or "irrelevant"? ${replyLike({ answer: 'danger, protection or irrelevant' })}`,
      `<fact>${sentenceLine(sentence)}</fact>`,
    ],
    shape: {},
    sentences: [sentence],
    replyTokens: 30,
  };
  const { choice, odds } = yield* ask(
    closedStepOf(subject, question, 'answer', ['danger', 'protection', 'irrelevant']),
  );
  const { danger = 0, protection = 0 } = odds ?? { [choice]: 1 };
  const answer = danger >= protection ? 'danger' : 'protection';
  const finding: Finding = { kind: 'fact', question: '', answer, finding: '', sentences: [sentence] };
  return {
    finding: danger + protection < LEAST_BEARING ? null : finding,
    isCalledRelevant: choice !== 'irrelevant',
    isSureDanger: danger >= SURE_OF_DANGER,
  };
}

/** There are no readings if the model called every sentence irrelevant. */
export function* readFacts(subject: Subject, sentences: Sentence[]): Steps<Readings> {
  const all: Reading[] = [];
  for (const sentence of sentences) all.push(yield* readFact(subject, sentence));
  const findingsOf = (some: Reading[]): Finding[] => some.flatMap(({ finding }) => finding ?? []);
  return {
    readings: all.some(({ isCalledRelevant }) => isCalledRelevant) ? findingsOf(all) : [],
    doubtful: findingsOf(all.filter(({ isCalledRelevant }) => !isCalledRelevant)),
    sure: findingsOf(all.filter(({ isSureDanger }) => isSureDanger)),
  };
}
