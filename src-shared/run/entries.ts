// After its inputs, a run is an append-only log of these entries. Everything shown is derived from the two.
import { z } from 'zod';
import { assessmentSchema } from '../assessment';
import type { Passage } from '../document';
import { usageSchema } from '../model';
import { candidateSchema, passIdSchema, passNoteSchema } from '../passes';
import { type RunInputs, repeatsSchema } from './inputs';
import { oddsSchema } from './odds';
import {
  actionUpdateSchema,
  amendmentSchema,
  entryBaseSchema,
  noteSchema,
  paperTextSchema,
  editShape,
  settlementSchema,
  signOffSchema,
} from '../review/review-entries';
import { correctionSchema, draftSchema, leadSchema, pathwayEditSchema, readingSchema } from '../pathways/records';
import { spanSchema } from '../quotes/evidence';
import { savedWhatIfSchema } from '../what-if/saved';

const assessTaskSchema = z.object({
  kind: z.literal('assess'),
  agent: z.string(),
  repeat: z.int().nonnegative(),
  batch: z.int().nonnegative(),
  /** For sensitivity: the position of the parameter that is moved, and to which end. */
  variant: z.object({ parameter: z.int().nonnegative(), end: z.enum(['low', 'high']) }).nullable(),
  /** For a probe: the call that is asked again, and the position of the dimension whose evidence is taken away. */
  probe: z.object({ call: z.uuid(), dimension: z.int().nonnegative() }).optional(),
});
export type AssessTask = z.infer<typeof assessTaskSchema>;

const passTaskSchema = z.object({
  kind: z.literal('pass'),
  pass: passIdSchema,
  revision: z.uuid(),
  part: z.int().nonnegative(),
  parts: z.int().positive(),
});

const taskSchema = z.discriminatedUnion('kind', [assessTaskSchema, passTaskSchema]);
export type Task = z.infer<typeof taskSchema>;

const endStateSchema = z.enum(['done', 'failed', 'timed_out', 'cancelled']);
export type EndState = z.infer<typeof endStateSchema>;

/** One request to a model: an attempt at a task, or at one of its steps. */
const callSchema = entryBaseSchema.extend({
  kind: z.literal('call'),
  task: taskSchema,
  /** Present when the task takes several requests. `choice` is the answer to a closed question. */
  step: z.object({ name: z.string(), choice: z.string().optional(), dimension: z.string().optional() }).optional(),
  /** Set on a step that a later release asked, by other rules or wording than the run began with: its rules' version. */
  later_rules: z.int().positive().optional(),
  state: endStateSchema,
  cause: z.string().nullable(),
  pid: z.int().nullable(),
  seed: z.int(),
  seconds: z.number(),
  usage: usageSchema.nullable(),
  shown: z.array(z.string()),
  /** The parts of those passages that were sent, where it was not all of each. */
  spans: z.array(spanSchema).optional(),
  /** Of its transcript, which is stored apart because it is large and may be left out of a run file. */
  transcript_hash: z.string(),
  /** Of the reply alone, when it is too long for two agents to give by chance. */
  long_reply_hash: z.string().optional(),
  /** Of a task in several parts, only the last call has it. With pathways, code scores, and no call has it. */
  assessment: assessmentSchema.nullable(),
  notes: z.array(passNoteSchema),
  draft: draftSchema.optional(),
  readings: z.array(readingSchema).optional(),
  leads: z.array(leadSchema).optional(),
  /** The run in which the same agent and model gave this reply to the same request. */
  reused_from: z.uuid().optional(),
});
export type Call = z.infer<typeof callSchema>;

export function hasResult({ assessment, notes, draft, readings, leads }: Call): boolean {
  return notes.length > 0 || [assessment, draft, readings, leads].some(Boolean);
}

export const transcriptSchema = z.object({
  system: z.string(),
  user: z.string(),
  reply: z.string(),
  odds: oddsSchema.optional(),
});
export type Transcript = z.infer<typeof transcriptSchema>;

/** Work asked for after the run began, written down first so that a resume finishes it. */
const planSchema = entryBaseSchema.extend({
  kind: z.literal('plan'),
  repeats: repeatsSchema.nullable(),
  sensitivity: z.boolean(),
});

/** The aggregator's output for one dimension. The bars are log-odds, and add up to the probability's. */
const predictionSchema = z.object({
  dimension: z.string(),
  probability: z.number().min(0).max(1),
  base: z.number(),
  agents: z.array(z.object({ agent: z.string(), value: z.number() })),
  calibration: z.number(),
});
export type Prediction = z.infer<typeof predictionSchema>;

const revisionSchema = entryBaseSchema.extend({
  kind: z.literal('revision'),
  /** The valid replies that this map is made of. */
  calls: z.array(z.uuid()),
  /** The corrections and edits of pathways that its candidates and passes were given. */
  changes: z.array(z.uuid()).optional(),
  candidates: z.array(candidateSchema),
  predictions: z.array(predictionSchema),
  aggregator: z.object({
    stage: z.enum(['cold_start', 'trained']),
    outcomes: z.int(),
    /** How many of those outcomes came from other prompts or models. */
    from_other_versions: z.int(),
    calibrated: z.boolean(),
  }),
});
export type Revision = z.infer<typeof revisionSchema>;

const passEndSchema = entryBaseSchema.extend({
  kind: z.literal('pass_end'),
  pass: passIdSchema,
  revision: z.uuid(),
  state: endStateSchema,
  cause: z.string().nullable(),
});

/** With pathways, an agent has drafted and read all that it could in one repeat. */
const turnEndSchema = entryBaseSchema.extend({
  kind: z.literal('turn_end'),
  agent: z.string(),
  repeat: z.int().nonnegative(),
  state: endStateSchema,
  cause: z.string().nullable(),
});
export type TurnEnd = z.infer<typeof turnEndSchema>;

/** `cleared` takes back what was recorded before it. */
export const resultSchema = z.enum(['yes', 'no', 'void', 'cleared']);

const outcomeSchema = entryBaseSchema.extend({
  kind: z.literal('outcome'),
  dimension: z.string(),
  result: resultSchema,
  author: z.string(),
  note: z.string(),
  ...editShape,
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const decisionSchema = z.enum(['upheld', 'overruled']);

const rulingSchema = entryBaseSchema.extend({
  kind: z.literal('ruling'),
  revision: z.uuid(),
  dimension: z.string(),
  decision: decisionSchema,
  author: z.string(),
  reason: z.string(),
  ...editShape,
});
export type Ruling = z.infer<typeof rulingSchema>;

export const entrySchema = z.discriminatedUnion('kind', [
  callSchema,
  planSchema,
  revisionSchema,
  passEndSchema,
  turnEndSchema,
  correctionSchema,
  pathwayEditSchema,
  savedWhatIfSchema,
  outcomeSchema,
  rulingSchema,
  noteSchema,
  amendmentSchema,
  settlementSchema,
  actionUpdateSchema,
  paperTextSchema,
  signOffSchema,
]);
export type Entry = z.infer<typeof entrySchema>;

/** An entry before it has its id and its time. */
export type Unstamped<Each> = Each extends unknown ? Omit<Each, 'id' | 'at'> : never;

export interface RunRecord {
  inputs: RunInputs;
  /** The core, every supplement and the relevant passages. */
  passages: Passage[];
  /** Oldest first. */
  entries: Entry[];
}

export function entriesOf<Kind extends Entry['kind']>(
  record: Pick<RunRecord, 'entries'>,
  kind: Kind,
): Extract<Entry, { kind: Kind }>[] {
  return record.entries.filter((entry): entry is Extract<Entry, { kind: Kind }> => entry.kind === kind);
}

/** What a call keeps of a reply that could be used. */
export type CallResult = Partial<
  Pick<Call, 'assessment' | 'notes' | 'step' | 'shown' | 'draft' | 'readings' | 'leads'>
>;
