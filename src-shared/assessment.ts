import { z } from 'zod';
import { evidenceSchema } from './quotes/evidence';

export const scoreSchema = z.int().min(0).max(100);
export const confidenceSchema = z.enum(['low', 'medium', 'high']);

/** One thing that an agent settled on the way to its score, when it was asked in steps. */
const checkSchema = z.object({
  /** A question of its framework, one sentence read alone, two figures that code compared, or one against another. */
  kind: z.enum(['question', 'fact', 'comparison', 'weighing']),
  /** Empty for a fact, which is always asked whether it is a danger or a protection. */
  question: z.string(),
  answer: z.enum(['yes', 'no', 'not stated', 'danger', 'protection']),
  /** The model's sentence for a question, and code's for a comparison. */
  finding: z.string(),
  /** Positions in the answer's `evidence`. */
  evidence: z.array(z.int().nonnegative()),
});
export type Check = z.infer<typeof checkSchema>;

const assessedSchema = z.object({
  status: z.literal('assessed'),
  evidence: z.array(evidenceSchema),
  mechanism: z.object({ name: z.string(), steps: z.array(z.string()) }),
  /** From the model's memory; nothing checks it. */
  precedent: z.string(),
  assumptions: z.array(z.string()),
  depends_on: z.array(z.string()),
  from_day: z.int(),
  to_day: z.int(),
  low: scoreSchema,
  high: scoreSchema,
  score: scoreSchema,
  /** The agent's bounds missed its own score, and were widened to it. */
  bounds_widened: z.boolean(),
  confidence: confidenceSchema,
  /** Present in steps, where code attaches the evidence. */
  checks: z.array(checkSchema).optional(),
  /** This and `verdict_score` are only in runs of formats 2 to 4, where a model gave a verdict in steps. */
  basis: z.enum(['probabilities', 'sampled choice']).optional(),
  /** The model's own verdict, where it went against the agent's findings and code moved the score. */
  verdict_score: scoreSchema.optional(),
  /** Figures in the agent's own words that stand in none of its sources. */
  unsourced: z.array(z.string()).optional(),
});
export type Assessed = z.infer<typeof assessedSchema>;

export const abstentionSchema = z.object({ status: z.literal('cannot_assess'), reason: z.string() });

/** In steps, code knows why an agent gave no score. */
const groundedAbstentionSchema = abstentionSchema.extend({
  ground: z.enum(['outside_field', 'no_evidence', 'no_pathways']).optional(),
});
export type Abstention = z.infer<typeof groundedAbstentionSchema>;

const otherRiskSchema = z.object({
  name: z.string(),
  passages: z.array(z.string()),
  depends_on: z.array(z.string()),
  from_day: z.int(),
  to_day: z.int(),
  score: scoreSchema,
});
export type OtherRisk = z.infer<typeof otherRiskSchema>;

/** One valid reply, with its quotations checked. Dimensions are keyed `d1`, `d2`, … */
export const assessmentSchema = z.object({
  dimensions: z.record(z.string(), z.discriminatedUnion('status', [assessedSchema, groundedAbstentionSchema])),
  other_risks: z.array(otherRiskSchema),
  blind_spots: z.array(z.string()),
});
export type Assessment = z.infer<typeof assessmentSchema>;
