// What a run keeps of the one that it follows. It is frozen, so a signed paper does not change when that run does.
import { z } from 'zod';
import { indicatorSchema } from './indicator';

export const previousSchema = z.object({
  run: z.uuid(),
  created_at: z.iso.datetime(),
  as_of: z.iso.date().nullable(),
  classification: z.string(),
  /** Sentences, as Compare words them. */
  changes: z.record(z.enum(['headroom', 'key_figures', 'register', 'scenario']), z.array(z.string())),
  /** Which red flags are new, and which are gone. */
  flags: z.array(z.string()).optional(),
  /** The agents, prompts, models or settings differ. */
  method_changed: z.boolean(),
  /** The names of the figures that the analyst chose to keep at their earlier values. */
  kept_figures: z.array(z.string()),
  dimensions: z.array(
    z.object({
      id: z.string(),
      statement: z.string(),
      range: z.object({ min: z.number(), max: z.number() }).nullable(),
      /** Null unless it was contested and not settled. The crux may be empty. */
      open_dispute: z.object({ name: z.string(), crux: z.string() }).nullable(),
    }),
  ),
  actions: z.array(z.object({ id: z.uuid(), text: z.string(), owner: z.string(), due: z.iso.date() })),
  indicators: z.array(indicatorSchema),
});
export type Previous = z.infer<typeof previousSchema>;
