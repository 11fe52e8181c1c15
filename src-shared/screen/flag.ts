import type { Kind, Kinds } from './kind';
import { z } from 'zod';
import { spanSchema } from '../quotes/evidence';

/** As a run keeps it: a place in one of the run's passages. */
export const frozenFlagSchema = spanSchema.extend({ kind: z.string(), name: z.string(), gravity: z.number() });
export type FrozenFlag = z.infer<typeof frozenFlagSchema>;

export interface Flag {
  kind: string;
  name: string;
  /** The document's own words. */
  text: string;
  document: string;
  page: number | null;
  where: string;
  /** The passage, and in it the sentence that was found. */
  at: { document: string; index: number; start: number; end: number };
  sentence: string;
  /** From 0 to about 2. Flags are in this order. */
  gravity: number;
  /** `near` has only some of the kind's words, and `found` has a phrase that says it. A model's reading makes it one of the others. */
  state: 'near' | 'found' | 'confirmed' | 'rejected';
  /** Its largest amount, as a percentage of the firm's equity. */
  percent_of_equity: number | null;
  /** Other places that tell the same matter. */
  repeated: string[];
}

export interface ScreenedDocument {
  document: string;
  hash: string;
  form: keyof Kinds;
  passages: number;
  /** Its prose and tables, without what the analyst excluded. */
  screened: number;
  /** How many of them a model read. */
  read: number;
  /** The kinds of which nothing was found. */
  not_found: string[];
}

export interface Screen {
  flags: Flag[];
  /** Candidates that a model read and did not confirm. */
  rejected: Flag[];
  coverage: ScreenedDocument[];
  kinds: Pick<Kind, 'id' | 'name' | 'ask' | 'statement' | 'agents'>[];
}

export function isStated({ state }: Pick<Flag, 'state'>): boolean {
  return state === 'found' || state === 'confirmed';
}

export function withNotFound(screen: Screen, kinds: Kinds): Screen {
  const coverage = screen.coverage.map((each) => {
    const found = new Set(
      screen.flags.flatMap((flag) => (flag.at.document === each.hash && isStated(flag) ? flag.kind : [])),
    );
    return { ...each, not_found: kinds[each.form].flatMap(({ id }) => (found.has(id) ? [] : id)) };
  });
  return { ...screen, coverage };
}
