// A kind of fact that changes a risk view, as an analyst can read and write it.
import { z } from 'zod';
import { numeric } from '../fields';

const phrasesSchema = z
  .array(
    z
      .string()
      .regex(/[\p{L}\d%]/u, 'must hold a word')
      .max(1000),
  )
  .max(100);

export const kindSchema = z.strictObject({
  id: z.string().regex(/^[a-z][a-z\d-]*$/, 'must be in lower case, with hyphens'),
  name: z.string().min(1),
  gravity: numeric(z.number().min(0).max(1)),
  /** The agents in whose field it lies. */
  agents: z.array(z.string()).default([]),
  /** The question that a model confirms a candidate with, and that it asks as a link. */
  ask: z.string().min(1),
  /** What it would be as a dimension. */
  statement: z.string().min(1),
  says: phrasesSchema.min(1),
  hints: phrasesSchema.default([]),
  unless: phrasesSchema.default([]),
  /** Any sentence that tells of a day after the report's own counts too. */
  after_period: z.boolean().default(false),
});
export type Kind = z.infer<typeof kindSchema>;

export const kindsSchema = z.strictObject({
  filing: z.array(kindSchema).default([]),
  contract: z.array(kindSchema).default([]),
});
export type Kinds = z.infer<typeof kindsSchema>;
