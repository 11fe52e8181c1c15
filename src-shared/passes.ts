import { z } from 'zod';
import { evidenceSchema } from './quotes/evidence';

export const passIdSchema = z.enum(['synthesis', 'red_team', 'scanner', 'supervisor']);
export type PassId = z.infer<typeof passIdSchema>;

export const PASS_NAMES: Record<PassId, string> = {
  synthesis: 'Synthesis',
  red_team: 'Red Team',
  scanner: 'Peripheral Scanner',
  supervisor: 'Supervisor',
};

// No note has a field for a score, a probability or a category: a pass cannot write one.

const chainSchema = z.object({ agents: z.array(z.string()), steps: z.array(z.string()) });

const synthesisSchema = z.object({
  kind: z.literal('synthesis'),
  dimension: z.string(),
  /** Null when a split left this call with one camp only. */
  low: chainSchema.nullable(),
  high: chainSchema.nullable(),
  crux: z.string(),
  /** With pathways, the link that was the crux. */
  link: z.string().optional(),
  watch_for: z.array(z.string()),
});
export type Synthesis = z.infer<typeof synthesisSchema>;

const groundsSchema = z.object({ summary: z.string(), evidence: z.array(evidenceSchema) });

const challengeSchema = z.object({
  kind: z.literal('challenge'),
  dimension: z.string(),
  target: z.enum(['consensus', 'low', 'high']),
  agents: z.array(z.string()),
  assumption: z.string(),
  /** With pathways, the assumption or the unchecked reading that it attacks. */
  link: z.string().optional(),
  evidence_for: groundsSchema,
  evidence_against: groundsSchema,
  strength: z.enum(['strong', 'weak']),
});
export type Challenge = z.infer<typeof challengeSchema>;

/** A position has survived nothing if nothing was set against it. A link is challenged only with passages in hand. */
export function isRealChallenge({ strength, link, evidence_against }: Challenge): boolean {
  return strength === 'strong' || link !== undefined || evidence_against.evidence.some(({ verified }) => verified);
}

const findingNoteSchema = z.object({
  kind: z.literal('finding'),
  candidate: z.string(),
  explanation: z.string(),
  evidence: z.array(evidenceSchema),
  /** The model's view of whether the candidate deserves attention. The candidate shows either way. */
  material: z.boolean(),
  /** In steps, its place among those that the Scanner kept, from 1. */
  rank: z.int().positive().optional(),
});
export type FindingNote = z.infer<typeof findingNoteSchema>;

export const vetoReasonSchema = z.enum([
  'insufficient_evidence',
  'contradicted_by_source',
  'unmodelled_event',
  'stale_inputs',
  'ill_posed_dimension',
]);

const supervisionSchema = z.object({
  kind: z.literal('supervision'),
  dimension: z.string(),
  explanation: z.string(),
  veto: z.object({ reason: vetoReasonSchema, grounds: z.string(), evidence: z.array(evidenceSchema) }).nullable(),
});
export type Supervision = z.infer<typeof supervisionSchema>;

export const passNoteSchema = z.discriminatedUnion('kind', [
  synthesisSchema,
  challengeSchema,
  findingNoteSchema,
  supervisionSchema,
]);
export type PassNote = z.infer<typeof passNoteSchema>;

export const findingKindSchema = z.enum([
  'red_flag',
  'uncited_evidence',
  'convergence',
  'blind_spot',
  'temporal_cluster',
]);
export type FindingKind = z.infer<typeof findingKindSchema>;

export const FINDING_NAMES: Record<FindingKind, string> = {
  red_flag: 'Red flags that no score weighs',
  uncited_evidence: 'Uncited evidence',
  convergence: 'Cross-domain convergence',
  blind_spot: 'Framework blind spots',
  temporal_cluster: 'Temporal clusters',
};

/** A position on a dimension, or a risk that an agent raised outside the dimensions. */
const riskSchema = z.object({
  agent: z.string(),
  name: z.string(),
  dimension: z.string().nullable(),
  score: z.number(),
  from_day: z.int(),
  to_day: z.int(),
});
export type Risk = z.infer<typeof riskSchema>;

/** What code found for the Scanner to explain. */
export const candidateSchema = z.object({
  id: z.string(),
  kind: findingKindSchema,
  title: z.string(),
  /** Why the rule picked it. */
  basis: z.string(),
  agents: z.array(z.string()),
  passages: z.array(z.string()),
  risks: z.array(riskSchema),
  /** Those that it speaks of, where its risks do not say. */
  dimensions: z.array(z.string()).optional(),
  window: z.object({ from_day: z.int(), to_day: z.int() }).nullable(),
});
export type Candidate = z.infer<typeof candidateSchema>;
