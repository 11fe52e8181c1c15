import { z } from 'zod';
import { LIMITS } from './limits';
import type { ModelChoice } from './model';

export const agentIdSchema = z
  .string()
  .regex(/^[A-Z][A-Z0-9]{1,5}$/, 'must be 2 to 6 capital letters or digits, starting with a letter');

export const agentHeaderSchema = z.strictObject({
  id: agentIdSchema,
  name: z.string().trim().min(1, 'must not be empty'),
  /** What its events are about, in a few plain words. It decides which dimensions it drafts pathways for. */
  field: z.string().trim().min(1).max(500, 'can have at most 500 characters').optional(),
  /** They select the agent's supplement. */
  terms: z.array(z.coerce.string().trim().min(1)).min(1, 'needs at least one term'),
  blind_spots: z.array(z.string().trim().min(1)),
  /** Standing questions of fact, answered yes or no. It may take them as links when it drafts. */
  questions: z.array(z.string().trim().min(1).max(300, 'can have at most 300 characters')).optional(),
  /** A built-in agent drafts from its framework, in place of its ready-made pathways. */
  drafts: z.literal(true).optional(),
});

export const agentSchema = z.object({
  ...agentHeaderSchema.shape,
  framework: z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(LIMITS.agentFileCharacters, 'can have at most 40,000 characters'),
});
export type Agent = z.infer<typeof agentSchema>;

export interface RosterAgent extends Agent {
  origin: 'built-in' | 'edited' | 'added';
  enabled: boolean;
  /** Null is the run's model. */
  model: ModelChoice | null;
}
