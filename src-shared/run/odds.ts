import { z } from 'zod';

/** The server's probability for each answer to a closed question. They add up to one. */
export const oddsSchema = z.record(z.string(), z.number().min(0).max(1));
export type Odds = z.infer<typeof oddsSchema>;
