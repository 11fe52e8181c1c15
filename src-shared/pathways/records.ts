// What a run stores of its pathways: the plan that it freezes, what models read and draft, and what people correct.
import { z } from 'zod';
import { statedSchema } from '../figures/measure';
import { modelSchema } from '../model';
import { evidenceSchema, spanSchema } from '../quotes/evidence';
import { authoredSchema } from '../review/review-entries';
import { pathwaySchema, placedPathwaySchema } from './pathway';

/** Goes up whenever the same pathways, readings and answers would give another score. A run keeps its own. */
export const SCORING_VERSION = 1;

/** Where to look for each question and figure, best first. The first `close` use its own words, and the rest are only near. */
export const sourcesSchema = z.array(
  z.object({ fact: z.string(), spans: z.array(spanSchema), close: z.int().nonnegative() }),
);
export type Sources = z.infer<typeof sourcesSchema>;

export const keptAnswerSchema = z.object({
  link: z.string(),
  answer: z.string(),
  author: z.string(),
});
export type KeptAnswer = z.infer<typeof keptAnswerSchema>;

export const planSchema = z.object({
  scoring: z.int().positive(),
  /** The case's own and the ready-made ones. */
  pathways: z.array(placedPathwaySchema),
  /** An evaluation may ask only whether a dimension is in an agent's field. */
  to_draft: z.array(z.object({ agent: z.string(), dimension: z.string(), scope_only: z.literal(true).optional() })),
  /** Absent when each agent drafts with its own model. */
  planner: modelSchema.optional(),
  draft_instructions: z.string(),
  sources: sourcesSchema,
  /** For each agent, its best passages beside those of its links. */
  further: z.array(z.object({ agent: z.string(), spans: z.array(spanSchema) })),
  /** Answers that were kept with the entity, and the ids of those that are asked again because their passage changed. */
  kept: z.array(keptAnswerSchema),
  asked_again: z.array(z.string()),
  /** An earlier run whose replies stand for any request that is unchanged. */
  reuses: z.uuid().optional(),
});
export type Plan = z.infer<typeof planSchema>;

/** What one passage says about one question or figure, by a model. */
export const readingSchema = z.object({
  fact: z.string(),
  /** The words that were read, or the digits that were pointed at. */
  source: spanSchema,
  /** Where the reply holds it: its key, and the passage's number or the figure's mark. */
  key: z.string(),
  mark: z.string().optional(),
  /** For a figure, `yes` means that the model pointed at `quantity`, which is as printed. */
  answer: z.enum(['yes', 'no', 'not stated']),
  quantity: statedSchema.optional(),
  evidence: evidenceSchema.optional(),
});
export type Reading = z.infer<typeof readingSchema>;

/** No pathways means that the dimension is outside the agent's field. */
export const draftSchema = z.object({
  dimension: z.string(),
  pathways: z.array(pathwaySchema),
  sources: sourcesSchema,
});
export type Draft = z.infer<typeof draftSchema>;

/** A passage that no link asked for, and that an agent took to bear on one of its pathways. It changes no score. */
export const leadSchema = z.object({
  dimension: z.string(),
  pathway: z.string(),
  raises: z.boolean(),
  evidence: evidenceSchema,
});
export type Lead = z.infer<typeof leadSchema>;

const changeSchema = authoredSchema.extend({
  reason: z.string(),
  /** The changes to the same thing that its author had seen. Two that did not see each other are a conflict. */
  replaces: z.array(z.uuid()),
});

export const correctionSchema = changeSchema.extend({
  kind: z.literal('correction'),
  /** The id of a link of fact, or of a figure. */
  link: z.string(),
  /** Null takes the earlier answers back. */
  answer: z.string().nullable(),
  /** The words that the answer rests on. */
  evidence: evidenceSchema.optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

export const pathwayEditSchema = changeSchema.extend({
  kind: z.literal('pathway_edit'),
  agent: z.string(),
  dimension: z.string(),
  /** All that the agent now has on that dimension. */
  pathways: z.array(pathwaySchema),
  sources: sourcesSchema,
});
export type PathwayEdit = z.infer<typeof pathwayEditSchema>;

export type Change = Correction | PathwayEdit;
