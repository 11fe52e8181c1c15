// The list of what to check, as the window and scripts see it: each link with its passages and what the model read there.
import { unique } from '../collections';
import type { Passage } from '../document';
import type { Stated } from '../figures/measure';
import type { MapRow } from '../map/map';
import type { Span } from '../quotes/evidence';
import type { RunRecord } from '../run/entries';
import { type FigureValue, type Knowledge, withParts } from './facts';
import type { Grounds } from './of-run';
import type { Panel } from './panel';
import { type LinkState, stateOf } from './positions';
import { type Effect, type Ranked, rankToCheck } from './to-check';
import { factInWords, subjectOf } from './link-words';

/** `start` and `end` mark the words that were sought, or that the model pointed at. */
export type PassageToRead = Pick<
  Passage,
  'id' | 'where' | 'page' | 'text' | 'form' | 'heading_lines' | 'note_lines' | 'conventions' | 'tags'
> &
  Omit<Span, 'passage'>;

export interface FigureToCheck extends Pick<FigureValue, 'id' | 'name' | 'by' | 'formula'> {
  ask: string | null;
  unit: string | null;
  /** Null when it is not known, or the agents pointed at different ones. */
  quantity: Stated | null;
  /** The figure, or the link, that it can help to work out. Null for one that is compared itself. */
  part_of: string | null;
  /** The places of its own passages among the link's. */
  passages: number[];
  /** Where the model pointed. */
  source: Span | null;
}

export interface ToCheck {
  link: string;
  kind: 'question' | 'figures';
  question: string;
  /** `open` too when agents read it differently. */
  state: LinkState;
  swing: number;
  /** The answer that makes it hold. */
  holds_if: 'yes' | 'no';
  /** The model's, when all who read it agree. */
  answer: 'yes' | 'no' | null;
  read_by: { agent: string; finding: string }[];
  figures: FigureToCheck[];
  passages: PassageToRead[];
  if_yes: Effect[];
  if_no: Effect[];
  changes_category: boolean;
  /** The entity has an answer to it, but its passage has changed since. */
  asked_again: boolean;
}

const PASSAGES_PER_QUESTION = 4;
const PASSAGES_PER_FIGURE = 3;

type Toward = (fact: string, pointed: Span[], most: number) => PassageToRead[];

function figuresOf(
  { held }: Ranked,
  toward: Toward,
  given: Knowledge['figures'],
): { figures: FigureToCheck[]; passages: PassageToRead[] } {
  const declared = new Map(held.flatMap(({ scored }) => Object.entries(scored.link.figures ?? {})));
  const known = held.flatMap(({ scored }) => withParts(scored.fact.figures));
  const listed = [...Map.groupBy(known, ({ id }) => id)].map(([id, own]) => {
    const { name, by, formula, evidence } = own.find(({ quantity }) => quantity) ?? (own[0] as FigureValue);
    const [quantity = null, other] = new Map(
      own.flatMap((each) => (each.quantity ? [[JSON.stringify(each.quantity), each.quantity] as const] : [])),
    ).values();
    const pointed = own.flatMap((each) => each.evidence?.spans ?? []);
    const passages = by === null || by === 'model' ? toward(id, pointed, PASSAGES_PER_FIGURE) : [];
    const figure: FigureToCheck = {
      id,
      name,
      by,
      formula,
      ask: declared.get(id)?.ask ?? null,
      unit: declared.get(id)?.unit ?? null,
      quantity: other ? null : quantity,
      part_of: known.find(({ parts }) => parts.some((part) => part.id === id))?.id ?? null,
      passages: [],
      source: (!other && evidence?.spans[0]) || null,
    };
    return { figure, passages };
  });
  // A figure that is not stated, or is misread, may still be worked out from its parts.
  const parts = [...declared].flatMap(([id, { name = id, ask, unit = null }]) => {
    if (!ask || known.some((each) => each.id === id)) return [];
    const passages = toward(id, [], 1);
    const { value = null, by = null } = given.get(id) ?? {};
    const unread = { quantity: value, by: value && by, part_of: held[0]?.scored.link.id ?? null, source: null };
    return { figure: { id, name, ask, unit, ...unread, passages: [] }, passages };
  });
  listed.push(...parts);
  const all = listed.flatMap(({ passages }) => passages);
  return {
    figures: listed.map(({ figure, passages }) => ({
      ...figure,
      passages: passages.map((passage) => all.indexOf(passage)),
    })),
    passages: all,
  };
}

export function checkList(
  { inputs, passages }: Omit<RunRecord, 'entries'>,
  { sources, knowledge }: Grounds,
  panel: Panel,
  map: MapRow[],
): ToCheck[] {
  const byId = new Map(passages.map((passage) => [passage.id, passage]));
  const spansOf = new Map(sources.map(({ fact, spans }) => [fact, spans]));
  const toward: Toward = (fact, pointed, most) =>
    [...Map.groupBy([...pointed, ...(spansOf.get(fact) ?? [])], ({ passage }) => passage)]
      .slice(0, most)
      .flatMap(([id, [span]]) => {
        const passage = byId.get(id);
        if (!passage || !span) return [];
        const { where, page, text, form, heading_lines, note_lines, conventions, tags } = passage;
        return {
          id,
          where,
          page,
          text,
          form,
          heading_lines,
          note_lines,
          conventions,
          tags,
          start: span.start,
          end: span.end,
        };
      });
  const categories = new Map(map.map(({ dimension, category }) => [dimension, category]));

  return rankToCheck(panel).flatMap((ranked) => {
    const { link, swing, held, if_yes, if_no } = ranked;
    const first = held[0]?.scored;
    if (!first) return [];
    const [isYes, other] = unique(held.flatMap(({ scored: { fact } }) => (fact.yes === null ? [] : fact.isYes)));
    const agreed = other === undefined ? held.find(({ scored }) => scored.fact.yes !== null)?.scored : undefined;
    const pointed = held.flatMap(({ scored }) => scored.fact.evidence.flatMap(({ spans }) => spans));
    return {
      link,
      kind: first.kind === 'question' ? 'question' : 'figures',
      question: subjectOf(first.link),
      state: agreed ? stateOf({ ...agreed, onYes: first.onYes }) : 'open',
      swing,
      holds_if: first.onYes ? 'yes' : 'no',
      answer: agreed ? (isYes ? 'yes' : 'no') : null,
      read_by: held.map(({ agent, scored }) => ({ agent, finding: factInWords(scored.fact) })),
      ...(first.kind === 'question'
        ? { figures: [], passages: toward(link, pointed, PASSAGES_PER_QUESTION) }
        : figuresOf(ranked, toward, knowledge.figures)),
      if_yes,
      if_no,
      changes_category: [...if_yes, ...if_no].some(({ dimension, category }) => categories.get(dimension) !== category),
      asked_again: [link, ...Object.keys(first.link.figures ?? {})].some((id) => inputs.plan?.asked_again.includes(id)),
    };
  });
}
