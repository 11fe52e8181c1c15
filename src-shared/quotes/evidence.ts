import { z } from 'zod';
import type { Passage } from '../document';

const citationSchema = z.object({ passage: z.string(), quote: z.string() });
export type Citation = z.infer<typeof citationSchema>;

export const spanSchema = z.object({ passage: z.string(), start: z.int(), end: z.int() });
export type Span = z.infer<typeof spanSchema>;

/** A citation after code has checked it. Unless `attached`, `quote` is exactly what the model wrote. */
export const evidenceSchema = citationSchema.extend({
  verified: z.boolean(),
  /** The passage that the model named, when the words are really in `passage`. */
  reanchored_from: z.string().nullable(),
  /** Null when the model named a passage that it was not shown. */
  where: z.string().nullable(),
  page: z.int().nullable(),
  /** Where the words stand. More than one span when they cross a page break. */
  spans: z.array(spanSchema),
  /** Set when the model only pointed at these words, and code attached them. */
  attached: z.literal(true).optional(),
  /** Set when it was not looked for, since so few words prove nothing. */
  too_short: z.literal(true).optional(),
  /** For a quotation that was not found: the closest real words. */
  nearest: spanSchema.extend({ where: z.string(), text: z.string() }).nullable(),
});
export type Evidence = z.infer<typeof evidenceSchema> & {
  /** Its amounts against a key figure, worked out by code for the run JSON and never stored. */
  ratios?: string[];
};

/** Words that a model or a person only pointed at. They are the source's own. */
export function attached({ id, text, where, page }: Passage, { start, end }: Omit<Span, 'passage'>): Evidence {
  const spans = [{ passage: id, start, end }];
  const quote = text.slice(start, end);
  return {
    passage: id,
    quote,
    verified: true,
    attached: true,
    reanchored_from: null,
    where,
    page,
    spans,
    nearest: null,
  };
}

export const WHAT_VERIFIED_MEANS =
  '“Verified” means that the words are in the source, not that they support the claim.';
