// One thing that differs between two runs.
import { unique } from '../collections';
import type { Passage } from '../document';
import type { RunInputs } from '../run/inputs';
import type { RunView } from '../run/view';
import { type Piece, differenceInWords, oneLine, wordDifference } from './words';

export interface Compared {
  run: RunView;
  passages: Passage[];
  /** With these, a change to a prompt is shown word by word. */
  inputs?: RunInputs;
}

/** In reading order: the world, then the question, then the method. */
export const AREAS = {
  key_figures: { title: 'Key figures', group: 'world' },
  headroom: { title: 'Headroom', group: 'world' },
  facts: { title: 'Cited facts', group: 'world' },
  register: { title: 'Supplier register', group: 'world' },
  evidence: { title: 'Evidence', group: 'world' },
  scenario: { title: 'Scenario', group: 'question' },
  panel: { title: 'Panel', group: 'method' },
  prompts: { title: 'Prompts', group: 'method' },
  models: { title: 'Models', group: 'method' },
  settings: { title: 'Settings', group: 'method' },
} as const;
export type Area = keyof typeof AREAS;

export const GROUP_TITLES = {
  world: 'What changed in the world',
  question: 'What changed in the question',
  method: 'What changed in the method',
} as const;

export interface Difference {
  area: Area;
  subject: string;
  /** The whole change, as a sentence. */
  text: string;
  /** Present when a text was edited. */
  words?: Piece[];
  /** No agent is shown it, so it cannot have moved a score. */
  unseen?: true;
}

/** An undefined value is one that the run lacks. */
export type Facts = [subject: string, value: string | undefined, unseen?: true][];

const LONGEST_PAIR = 200;

export function edit(area: Area, subject: string, was: string, is: string): Difference {
  const words = wordDifference(was, is);
  const how = was.length + is.length > LONGEST_PAIR ? differenceInWords(words) : `“${was}” became “${is}”.`;
  return { area, subject, text: `${subject}: ${how}`, words };
}

export function differences(area: Area, before: Facts, after: Facts): Difference[] {
  const [old, now] = [before, after].map(
    (facts) => new Map(facts.map(([subject, value]) => [subject, value && oneLine(value)])),
  );
  const unseen = new Set([...before, ...after].flatMap(([subject, , hidden]) => (hidden ? subject : [])));
  return unique([...before, ...after].map(([subject]) => subject)).flatMap((subject) => {
    const [was, is] = [old?.get(subject) || undefined, now?.get(subject) || undefined];
    if (was === is) return [];
    const found: Difference =
      was === undefined || is === undefined
        ? { area, subject, text: `${subject} was ${is === undefined ? 'removed' : 'added'}: “${is ?? was}”.` }
        : edit(area, subject, was, is);
    return unseen.has(subject) ? { ...found, unseen: true as const } : found;
  });
}

/** The items that both sides have, as before and after. */
export function pairsOf<T>(before: readonly T[], after: readonly T[], keyOf: (item: T) => string): [T, T][] {
  const later = new Map(after.map((item) => [keyOf(item), item]));
  return before.flatMap((was): [T, T][] => {
    const is = later.get(keyOf(was));
    return is === undefined ? [] : [[was, is]];
  });
}
