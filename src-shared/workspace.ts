// What the analyst keeps between runs.
import { z } from 'zod';
import { type Case, type KeyFigures, caseSchema } from './case';
import type { DocumentInfo } from './document';
import { isolationSchema, methodSchema, modelChoiceSchema, readingStyleSchema } from './model';
import { repeatsSchema } from './run/inputs';
import type { RunStatus } from './run/progress';

export const markSchema = z.discriminatedUnion('kind', [
  /** Null pins the passage for every agent. */
  z.object({ kind: z.literal('pin'), agents: z.array(z.string()).min(1).nullable() }),
  z.object({ kind: z.literal('exclude') }),
]);
export type Mark = z.infer<typeof markSchema>;

export interface PassageMark {
  document: string;
  index: number;
  mark: Mark;
}

export interface Entity extends KeyFigures {
  id: string;
  name: string;
  overview: string;
  documents: DocumentInfo[];
  marks: PassageMark[];
  /** Why files were left out, until the analyst dismisses it. */
  refused: string[];
  /** Destinations that this user has allowed its text to go to. None means local-only. */
  consents: string[];
}

export const caseBodySchema = caseSchema.omit({ entity: true });

export interface StoredCase extends Omit<Case, 'entity'> {
  id: string;
  entity_id: string;
  updated_at: string;
}

export const runHeadlineSchema = z.object({ model: z.string(), contested: z.int(), dimensions: z.int() });

export interface RunSummary extends z.infer<typeof runHeadlineSchema> {
  id: string;
  status: RunStatus;
  title: string;
  entity: string;
  created_at: string;
  imported: boolean;
  /** Present when its line in the list cannot be read. */
  damaged?: true;
}

export const settingsSchema = z.object({
  /** Shown on this user's notes, outcomes and rulings. */
  author: z.string().trim().default(''),
  model: modelChoiceSchema.nullable().default(null),
  /** Who drafts pathways. Null is each agent's own model. */
  planner: modelChoiceSchema.nullable().default(null),
  /** Null is the app's private server. */
  ollama_host: z.string().trim().min(1).nullable().default(null),
  /** A team's server with OpenAI's chat API. */
  openai_host: z.string().trim().min(1).nullable().default(null),
  deadline_seconds: z.number().positive().max(86_400).default(1800),
  /** Null takes the model's own length, up to a size that suits a laptop. */
  context: z.int().min(2048).max(1_000_000).nullable().default(null),
  /** Ask for this user's own estimates before showing a run's map. */
  blind_review: z.boolean().default(false),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Under this key the window notes that it has shown a run's scores. */
export function seenKey(run: string): string {
  return `seen/${run}`;
}

export const runOptionsSchema = z.object({
  provider: modelChoiceSchema.shape.provider.optional(),
  model: modelChoiceSchema.shape.name.optional(),
  host: z.string().optional(),
  /** Scores from key figures, parameters and people's answers alone. */
  noModel: z.boolean().optional(),
  plannerProvider: modelChoiceSchema.shape.provider.optional(),
  plannerModel: modelChoiceSchema.shape.name.optional(),
  plannerHost: z.string().optional(),
  method: methodSchema.optional(),
  reading: readingStyleSchema.optional(),
  /** Lets a model think that can answer without. */
  think: z.boolean().optional(),
  isolation: isolationSchema.optional(),
  parallel: z.int().min(1).max(64).optional(),
  repeats: repeatsSchema.optional(),
  deadline: settingsSchema.shape.deadline_seconds.unwrap().optional(),
  context: settingsSchema.shape.context.unwrap().unwrap().optional(),
  seed: z.int().min(0).max(1e9).optional(),
  agents: z.array(z.string()).min(1).optional(),
  /** Consent for this job only. It is never stored. */
  allowRemote: z.boolean().optional(),
  allowRemotePlanner: z.boolean().optional(),
});
export type RunOptions = z.infer<typeof runOptionsSchema>;

export interface LedgerLine {
  at: string;
  destination: string;
  remote: boolean;
  entity: string | null;
  purpose: string;
  bytes_sent: number;
  /** Null when the app ended before the reply did. */
  bytes_received: number | null;
}

export interface Check {
  id: string;
  name: string;
  state: 'ok' | 'note' | 'problem';
  detail: string;
  /** What to do about it. */
  remedy: string | null;
}

/** Something that a first run lacks, and that the app can fetch. */
export interface SetupOffer {
  /** Null for Ollama itself. */
  model: string | null;
  question: string;
}

export interface TimeForecast {
  /** In steps it is an estimate, since what an agent reads follows from what it drafts and finds. */
  calls: number;
  /** Present in steps. */
  turns?: number;
  /** Null until the model has been timed on this machine. */
  seconds: number | null;
}

export interface PlannerRequest {
  agent: string;
  dimension: string;
  step: string;
  text: string;
}

export interface RunPreview {
  /** Where the text would go, other than this laptop. */
  destinations: { name: string; allowed: boolean }[];
  /** Present when a planner off this laptop has something to draft: every request that it may be sent. */
  planner?: { name: string; allowed: boolean; requests: PlannerRequest[] };
  /** Null until every destination is allowed, since even the probe would leave. */
  plan: {
    agents: number;
    context: number | null;
    default_isolation: 'strict' | 'shared';
    forecasts: Record<'strict' | 'shared', TimeForecast>;
    warnings: string[];
  } | null;
}
