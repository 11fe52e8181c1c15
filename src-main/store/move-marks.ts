// Carries pins and exclusions from one reading of a document to the next, by the words that they were put on.
import { maxBy, unique } from '@shared/collections';
import type { Excerpt } from '@shared/document';
import type { Mark } from '@shared/workspace';

export interface PlacedMark {
  index: number;
  mark: Mark;
}

const PHRASE_WORDS = 3;
/** A pin is placed if this share of its passage is found again. */
const FOUND = 0.5;
/** It goes on the passages that hold at least this share of it, or that are mostly made of it. */
const HELD = 0.25;

/** Phrases do not cross lines, since a new reader may put those in another order. */
function phrasesOf({ text }: Excerpt): Set<string> {
  return new Set(
    text.split('\n').flatMap((line) => {
      const words =
        line
          .normalize('NFKD')
          .toLowerCase()
          .match(/\p{L}+|\d+/gu) ?? [];
      const starts = words.slice(0, Math.max(1, words.length - PHRASE_WORDS + 1));
      return starts.map((_, at) => words.slice(at, at + PHRASE_WORDS).join(' '));
    }),
  );
}

function merged(a: Mark | undefined, b: Mark): Mark {
  if (a?.kind !== 'pin' || b.kind !== 'pin') return a?.kind === 'exclude' ? a : b;
  return { kind: 'pin', agents: a.agents && b.agents && unique([...a.agents, ...b.agents]) };
}

/** The marks on the new passages, and the old ones that found none. In doubt, more is excluded and less is pinned. */
export function moveMarks(
  marks: readonly PlacedMark[],
  before: readonly Excerpt[],
  after: readonly Excerpt[],
): { moved: PlacedMark[]; lost: PlacedMark[] } {
  const wanted = new Set(marks.flatMap(({ index }) => (before[index] ? [...phrasesOf(before[index])] : [])));
  const summary = (excerpt: Excerpt): { size: number; phrases: Set<string> } => {
    const all = phrasesOf(excerpt);
    return { size: all.size, phrases: all.intersection(wanted) };
  };
  const [old, fresh] = [before.map(summary), after.map(summary)];

  const homesOf = ({ index, mark }: PlacedMark): number[] => {
    const { page } = before[index] ?? {};
    const all = old[index]?.phrases ?? new Set<string>();
    // A table's headings stand in all its passages, and say nothing of which one was meant.
    const elsewhere = old.filter((_, at) => at !== index && before[at]?.page === page);
    const telling = new Set([...all].filter((phrase) => !elsewhere.some(({ phrases }) => phrases.has(phrase))));
    const own = telling.size > 0 ? telling : all;
    const shares = fresh.flatMap(({ size, phrases }, at) => {
      const shared = after[at]?.page === page ? phrases.intersection(own) : new Set<string>();
      return shared.size > 0 ? [{ at, shared, isMostly: shared.size >= size * FOUND }] : [];
    });
    if (mark.kind === 'exclude')
      return shares.flatMap(({ at, shared }) => (telling.size > 0 || shared.size >= own.size * FOUND ? at : []));
    const found = new Set(shares.flatMap(({ shared }) => [...shared]));
    if (found.size < own.size * FOUND) return [];
    // Words that every part of a table now carries, such as its title, need only one of them.
    const whole = shares.filter(({ shared }) => shared.size === own.size);
    const nearest = maxBy(whole, ({ at }) => -Math.abs(at / after.length - index / before.length));
    if (nearest) return [nearest.at];
    return shares.flatMap(({ at, shared, isMostly }) => (isMostly || shared.size >= own.size * HELD ? at : []));
  };

  const placed = marks.map((each) => ({ ...each, homes: homesOf(each) }));
  const moved = new Map<number, Mark>();
  for (const { mark, homes } of placed) for (const at of homes) moved.set(at, merged(moved.get(at), mark));
  const isLost = ({ mark, homes }: (typeof placed)[number]): boolean =>
    homes.length === 0 || homes.some((at) => moved.get(at)?.kind !== mark.kind);
  return {
    moved: [...moved].map(([index, mark]) => ({ index, mark })),
    lost: placed.filter(isLost).map(({ index, mark }) => ({ index, mark })),
  };
}
