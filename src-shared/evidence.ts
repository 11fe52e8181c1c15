// What a dimension is given: each fact that it looks for, with the passage that states it.
import { z } from 'zod';
import type { Passage } from './document';
import type { Quantity } from './figures/quantity';
import type { Stretch } from './quotes/find';
import type { Figure } from './case';

/** A fact's wordings, as in "provision for credit losses / impairment charge". */
export function wordingsOf(fact: string): string[] {
  return fact.split(/\s+\/\s+/).filter(Boolean);
}

/** A fact goes by its first wording. */
export function factName(fact: string): string {
  return wordingsOf(fact)[0] ?? fact;
}

/** A row or a sentence, in a document's passage as it was read. */
export interface SearchMatch extends Stretch {
  /** Null for the overview and the key figures. */
  document: string | null;
  index: number;
  where: string;
  page: number | null;
  /** False when it has only some of the words that were sought. */
  states: boolean;
  /** The figures in `piece`. */
  amounts: Quantity[];
  /** The sentence, or the row under its headings. */
  piece: Pick<Passage, 'text' | 'form' | 'heading_lines' | 'note_lines'>;
}

export interface DimensionEvidence {
  id: string;
  passages: Passage[];
  /** `passage` and `best` are null for a fact that was not found. */
  facts: { fact: string; passage: string | null; best: SearchMatch | null }[];
  missing: string[];
}

/** The same, as a run freezes it. */
export const frozenEvidenceSchema = z.object({
  dimension: z.string(),
  passages: z.array(z.string()),
  facts: z.array(z.object({ fact: z.string(), passage: z.string().nullable() })),
});
export type FrozenEvidence = z.infer<typeof frozenEvidenceSchema>;

export const WHAT_MISSING_MEANS =
  'A fact is missing when no passage states it in its words or their usual equivalents. A mere mention, or one without its figure, does not count. A document may still say it in other words.';

/** The usual figures of one report, each with the place of its digits, and those that it leaves to be asked for. */
export interface FoundFigures {
  document: string;
  period: string;
  found: { figure: Figure; where: string; at: { document: string; index: number; start: number; end: number } }[];
  missing: { id: string; name: string }[];
}
