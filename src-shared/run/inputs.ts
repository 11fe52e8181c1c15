import { z } from 'zod';
import { agentSchema } from '../agent';
import { type Case, caseSchema } from '../case';
import { documentInfoSchema } from '../document';
import { frozenEvidenceSchema } from '../evidence';
import { figureCheckSchema } from '../figures/verify';
import { LIMITS } from '../limits';
import { type Method, type Model, isolationSchema, methodSchema, modelSchema } from '../model';
import { passIdSchema } from '../passes';
import { previousSchema } from '../quarter/previous';
import { frozenLossSchema } from '../register/loss';
import { planSchema } from '../pathways/records';
import { frozenFlagSchema } from '../screen/flag';

/** Goes up whenever the same replies would give another result, or a run's record gains a field. */
export const RULES_VERSION = 5;
const UNITS_FROM = 5;

export const repeatsSchema = z.int().min(1).max(LIMITS.repeats);

const runAgentSchema = agentSchema.extend({
  /** Of the common instructions, this framework, and the text and schemas that code writes. */
  prompt_hash: z.string(),
  /** Null in a run with no model. */
  model: modelSchema.nullable(),
  /** Passage ids, pinned ones first and then by rank. */
  supplement: z.array(z.string()),
  pinned: z.int().nonnegative(),
});
export type RunAgent = z.infer<typeof runAgentSchema>;

/** Everything that is fixed before the first call. */
export const runInputsSchema = z.object({
  id: z.uuid(),
  created_at: z.iso.datetime(),
  app_version: z.string(),
  /** The version of the rules that turn replies into a map. Absent means 1. */
  rules: z.int().positive().optional(),
  case: caseSchema,
  documents: z.array(
    documentInfoSchema.extend({
      /** Its length in characters, running headers aside. */
      characters: z.int(),
      /** Positions of the passages that the analyst excluded. */
      excluded: z.array(z.int()),
      /** How many of its passages the screen went through. */
      screened: z.int().optional(),
    }),
  ),
  /** Why files of the entity could not be read, so that the run went without them. */
  unread: z.array(z.string()).optional(),
  /** What depends on the provider or country that the case takes away. */
  loss: frozenLossSchema.optional(),
  /** Of the run that this one follows. No model is shown it. */
  previous: previousSchema.optional(),
  settings: z.object({
    /** Absent means `one-reply`. */
    method: methodSchema.optional(),
    isolation: isolationSchema,
    /** False when a server that the app does not own could have shared a cache after all. */
    isolation_verified: z.boolean(),
    /** Present when Ollama ran on another machine. */
    remote_ollama: z.literal(true).optional(),
    parallel: z.int().positive().nullable(),
    deadline_seconds: z.number().positive(),
    temperature: z.number().positive(),
    seed: z.int(),
    repeats: repeatsSchema,
    dimensions_per_call: z.int().positive(),
  }),
  model: modelSchema.nullable(),
  instructions: z.string(),
  pass_prompts: z.record(passIdSchema, z.string()),
  agents: z.array(runAgentSchema).min(1).max(LIMITS.agentsPerRun),
  /** The passages of the overview, the brief, the key figures and the limits, which every agent gets. */
  core: z.array(z.string()),
  /** The passages most relevant to the case as a whole, best first, whether or not anyone was shown them. */
  relevant: z.array(z.string()),
  /** What was chosen for each dimension, and which of its facts were not found. */
  evidence: z.array(frozenEvidenceSchema).optional(),
  /** The gravest matters that the screen found in its reports. */
  flags: z.array(frozenFlagSchema).optional(),
  figure_checks: z.array(figureCheckSchema).optional(),
  /** Present when the agents score by pathways. */
  plan: planSchema.optional(),
});
export type RunInputs = z.infer<typeof runInputsSchema>;

export function methodOf({ settings }: Pick<RunInputs, 'settings'>): Method {
  return settings.method ?? 'one-reply';
}

/** Made in the steps of formats 2 to 4, where a model gave the verdict. It can be read and reviewed, and not continued. */
export function isInEarlierSteps(inputs: Pick<RunInputs, 'settings' | 'plan'>): boolean {
  return methodOf(inputs) === 'steps' && !inputs.plan;
}

/** The run's own and its agents'. */
export function modelsOf({ model, agents }: { model: Model | null; agents: { model: Model | null }[] }): Model[] {
  return [model, ...agents.map((agent) => agent.model)].filter((each) => each !== null);
}

/** Before format 5 a formula took its numbers as they were typed, and such a run keeps the results that it had. */
export function caseOfRun({ case: assessed, rules = 1 }: Pick<RunInputs, 'case' | 'rules'>): Case {
  if (rules >= UNITS_FROM) return assessed;
  const dimensions = assessed.dimensions.map(({ test, ...dimension }) => ({
    ...dimension,
    ...(test && { test: { ...test, ignores_units: true } }),
  }));
  return { ...assessed, dimensions };
}
