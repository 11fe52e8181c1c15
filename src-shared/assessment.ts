import { z } from 'zod';
import { evidenceSchema } from './quotes/evidence';

export const scoreSchema = z.int().min(0).max(100);
export const confidenceSchema = z.enum(['low', 'medium', 'high']);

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
});
export type Assessed = z.infer<typeof assessedSchema>;

export const abstentionSchema = z.object({ status: z.literal('cannot_assess'), reason: z.string() });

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
  dimensions: z.record(z.string(), z.discriminatedUnion('status', [assessedSchema, abstentionSchema])),
  other_risks: z.array(otherRiskSchema),
  blind_spots: z.array(z.string()),
});
export type Assessment = z.infer<typeof assessmentSchema>;
