// What people add to a run. Nothing is ever changed in place: an edit or a withdrawal is a new entry.
import { z } from 'zod';
import { scoreSchema } from '../assessment';
import { eventSignatureSchema, hashSchema } from '../run/signature';

export const entryBaseSchema = z.object({
  id: z.uuid(),
  at: z.iso.datetime(),
  /** Set when a run file left some of its words out: the hash of the whole entry, by which a merge knows it. */
  redacted_from: z.string().optional(),
  /** For each text with words left out, by its path: where each gap began in the whole text, and its length. */
  gaps: z.record(z.string(), z.array(z.tuple([z.int().min(0).max(1e6), z.int().min(1).max(1e6)]))).optional(),
  /** On what a person added, by the laptop on which they did. */
  signature: eventSignatureSchema.optional(),
});

export const wordsSchema = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(20_000, 'can have at most 20,000 characters');

export const dueSchema = z.iso.date('must be a date, as 2027-03-31');

/** A dimension, or one agent's position on it, or the Red Team's challenge to one of its camps. */
const subject = {
  dimension: z.string(),
  agent: z.string().nullable().default(null),
  challenge: z.enum(['consensus', 'low', 'high']).nullable().default(null),
};

export const noteContentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('comment'), ...subject, text: wordsSchema, reply_to: z.uuid().nullable().default(null) }),
  z.object({ type: z.literal('side'), ...subject, text: wordsSchema, camp: z.enum(['low', 'high']) }),
  /** `blind` means that the app had not yet shown this reviewer anyone else's. */
  z.object({
    type: z.literal('estimate'),
    ...subject,
    text: wordsSchema,
    score: scoreSchema,
    blind: z.boolean().default(false),
  }),
  z.object({ type: z.enum(['recommendation', 'decision', 'dissent']), text: wordsSchema }),
  z.object({
    type: z.literal('action'),
    text: wordsSchema,
    owner: wordsSchema,
    due: dueSchema,
  }),
]);
export type NoteContent = z.infer<typeof noteContentSchema>;

export const authoredSchema = entryBaseSchema.extend({ author: wordsSchema, revision: z.uuid().nullable() });

export const noteSchema = authoredSchema.extend({ kind: z.literal('note'), content: noteContentSchema });

export const amendmentSchema = authoredSchema.extend({
  kind: z.literal('amendment'),
  note: z.uuid(),
  /** The amendments that its author had seen. Two that did not see each other are a conflict, and both stand. */
  replaces: z.array(z.uuid()),
  /** Null withdraws the note. */
  text: wordsSchema.nullable(),
  /** The wording that was edited, if a run file had left some of it out. A copy that has those words puts them back. */
  saw: z.string().optional(),
});

export const editShape = {
  /** The edits of the same fields that its author had seen. Formats 1 to 4 did not say. */
  replaces: z.array(z.uuid()).optional(),
  /** Who set the value, when its author only chose it out of a conflict. */
  set_by: z.string().optional(),
};

const editSchema = authoredSchema.extend(editShape);

export const settlementSchema = editSchema.extend({
  kind: z.literal('settlement'),
  dimension: z.string(),
  settled: z.boolean(),
});

/** It holds the fields that it changes. `text` is for an action that came from another run; a note's words change by amendment. */
export const actionUpdateSchema = editSchema.extend({
  kind: z.literal('action_update'),
  action: z.uuid(),
  text: wordsSchema.optional(),
  owner: wordsSchema.optional(),
  due: dueSchema.optional(),
  closed: z.boolean().optional(),
});

/** `id` is a dimension's or a finding's, and empty for the classification. A camp's reasoning has `low/` or `high/` before its dimension's. */
export const paperSubjectSchema = z.object({
  type: z.enum(['classification', 'crux', 'challenge', 'finding', 'reasoning']),
  id: z.string(),
});
export type PaperSubject = z.infer<typeof paperSubjectSchema>;

export const paperTextSchema = editSchema.extend({
  kind: z.literal('paper_text'),
  subject: paperSubjectSchema,
  /** Null goes back to the model's words. */
  text: wordsSchema.nullable(),
});

export const signOffSchema = authoredSchema.extend({
  kind: z.literal('sign_off'),
  status: z.enum(['complete', 'partial', 'interrupted', 'cancelled', 'failed']),
  /** Every entry that the run had, other sign-offs aside. */
  entries: z.array(z.uuid()),
  digest: hashSchema,
  /** The version's number, and the hash of the paper that was signed. Formats 3 and 4 have neither. */
  number: z.int().positive().optional(),
  paper: hashSchema.optional(),
});
