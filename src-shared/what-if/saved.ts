// A what-if that someone has saved under a name. It changes no score of the run.
import { z } from 'zod';
import { authoredSchema, wordsSchema } from '../review/review-entries';

export const whatIfNameSchema = wordsSchema.max(80, 'can have at most 80 characters');

export const savedWhatIfSchema = authoredSchema.extend({
  kind: z.literal('what_if'),
  name: z.string(),
  /** Each sets a parameter, a figure or a link. With none, the entry only takes away those that it replaces. */
  settings: z.array(z.object({ link: z.string(), answer: z.string() })).max(200),
  on_paper: z.boolean(),
  replaces: z.array(z.uuid()),
});
export type SavedWhatIf = z.infer<typeof savedWhatIfSchema>;
