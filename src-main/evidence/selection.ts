import { sum } from '@shared/collections';
import type { Passage } from '@shared/document';
import { Refusal } from '@shared/errors';
import { thousands } from '@shared/format';
import type { PassageMark } from '@shared/workspace';
import { passageTokens } from '../agents/prompt-text';
import type { DocumentText } from '../store/documents';
import { keywords } from './keywords';
import { documentPassages } from './passages';
import { PassageIndex } from './ranking';

export interface SelectionRequest {
  documents: DocumentText[];
  firstNumber: number;
  marks: PassageMark[];
  /** The scenario and the dimensions. */
  caseText: string;
  /** `room` is in estimated tokens. */
  agents: { id: string; terms: string[]; room: number }[];
}

export interface Selection {
  /** Only those in a supplement or among the relevant. */
  passages: Passage[];
  supplements: { ids: string[]; pinned: number }[];
  relevant: string[];
}

const FRAMEWORK_WEIGHT = 0.6;
const CONTENTS_WEIGHT = 0.05;
/** Each passage already taken from a document lowers the next one's claim by this much. */
const CROWDING = 0.1;
/** A document's best passage goes to the front if it scores at least this share of the best of all. */
const GUARANTEED_FROM = 0.25;
const RELEVANT_FROM = 0.5;
const MOST_RELEVANT = 40;

interface Scored {
  passage: Passage;
  score: number;
}

function scored(passages: Passage[], scoreAt: (index: number) => number): Scored[] {
  return passages
    .map((passage, index) => ({ passage, score: scoreAt(index) * (passage.form === 'contents' ? CONTENTS_WEIGHT : 1) }))
    .toSorted((a, b) => b.score - a.score);
}

function acrossDocuments(best: Scored[]): Passage[] {
  const top = best[0]?.score ?? 0;
  const taken = new Map<string | null, number>();
  return best
    .map(({ passage, score }) => {
      const earlier = taken.get(passage.document) ?? 0;
      taken.set(passage.document, earlier + 1);
      const guaranteed = earlier === 0 && score > 0 && score >= GUARANTEED_FROM * top;
      return { passage, claim: (guaranteed ? 1 : 0) + score / (1 + CROWDING * earlier) };
    })
    .toSorted((a, b) => b.claim - a.claim)
    .map(({ passage }) => passage);
}

function fill(
  agent: SelectionRequest['agents'][number],
  pinned: Passage[],
  ranked: Passage[],
  cost: (passage: Passage) => number,
): string[] {
  let left = agent.room - sum(pinned.map(cost));
  if (left < 0) {
    const sizes = `need about ${thousands(agent.room - left)} tokens, and its context has room for ${thousands(agent.room)}`;
    throw new Refusal(`The passages pinned for ${agent.id} ${sizes}. Unpin some, or use a larger context.`);
  }
  const texts = new Set(pinned.map((passage) => passage.text));
  const chosen = ranked.filter((passage) => {
    if (cost(passage) > left || texts.has(passage.text)) return false;
    left -= cost(passage);
    texts.add(passage.text);
    return true;
  });
  return [...pinned, ...chosen].map((passage) => passage.id);
}

/** Chooses each agent's supplement: its pins, then the passages that rank best for it, until its room is full. */
export function selectPassages(request: SelectionRequest): Selection {
  const marks = new Map(request.marks.map(({ document, index, mark }) => [`${document}/${index}`, mark]));
  const markOf = (passage: Passage): PassageMark['mark'] | undefined =>
    marks.get(`${passage.document}/${passage.index}`);
  const all = documentPassages(request.documents, request.firstNumber);
  const open = all.filter((passage) => passage.form !== 'margin' && markOf(passage)?.kind !== 'exclude');
  const costs = new Map(all.map((passage) => [passage, passageTokens(passage)]));
  const marked = all.filter(markOf);

  using index = new PassageIndex(open);
  const forCase = index.scores(keywords(request.caseText));
  const supplements = request.agents.map((agent) => {
    const pinned = marked.filter((passage) => {
      const mark = markOf(passage);
      return mark?.kind === 'pin' && (mark.agents?.includes(agent.id) ?? true);
    });
    const forAgent = index.scores(agent.terms);
    const best = scored(
      open,
      (at) => FRAMEWORK_WEIGHT * (forAgent[at] ?? 0) + (1 - FRAMEWORK_WEIGHT) * (forCase[at] ?? 0),
    );
    return {
      ids: fill(agent, pinned, acrossDocuments(best), (passage) => costs.get(passage) ?? 0),
      pinned: pinned.length,
    };
  });

  const strong = scored(open, (at) => forCase[at] ?? 0).filter(({ score }) => score >= RELEVANT_FROM);
  const relevant = acrossDocuments(strong)
    .slice(0, MOST_RELEVANT)
    .map((passage) => passage.id);
  const used = new Set([...relevant, ...supplements.flatMap(({ ids }) => ids)]);
  return { passages: all.filter((passage) => used.has(passage.id)), supplements, relevant };
}
