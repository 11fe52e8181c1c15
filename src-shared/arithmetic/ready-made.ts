import { z } from 'zod';
import { figureSchema, parameterSchema, testSchema } from '../case';

/** The usual figures and parameters, and a test for each ready-made dimension that has one, by its id. */
export const readyMadeSchema = z.strictObject({
  figures: z.array(figureSchema.pick({ id: true, name: true }).extend({ look_for: z.string() })),
  parameters: z.array(parameterSchema),
  tests: z.record(z.string(), testSchema),
});
export type ReadyMade = z.infer<typeof readyMadeSchema>;
