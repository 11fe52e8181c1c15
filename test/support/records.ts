// Small builders for valid run records, so that tests go through the real view function.
import { createHash, randomUUID } from 'node:crypto';
import type { Assessed, Assessment } from '@shared/assessment';
import { type Case, dimensionKey } from '@shared/case';
import { mean, unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import { required } from '@shared/errors';
import type { Model } from '@shared/model';
import { type Candidate, type PassId, type PassNote, passIdSchema } from '@shared/passes';
import type { Evidence } from '@shared/quotes/evidence';
import { type AssessTask, type Call, type Entry, type RunRecord, entrySchema } from '@shared/run/entries';
import { type RunInputs, runInputsSchema } from '@shared/run/inputs';
import { computeMap } from '@shared/map/map';
import type { RunStatus } from '@shared/run/progress';
import type { noteContentSchema } from '@shared/review/review-entries';
import { latestRevision } from '@shared/run/revisions';
import { validReplies } from '@shared/run/tasks';
import { type RunView, viewRun } from '@shared/run/view';
import type { z } from 'zod';

const START = Date.parse('2027-03-01T09:00:00Z');

export const AGENT_NAMES: Record<string, string> = {
  GP: 'Geopolitics and conflict',
  ME: 'Macroeconomics and monetary policy',
  SC: 'Supply chain and outsourcing',
  CT: 'Cyber threat and information warfare',
  RC: 'Regulation and compliance',
  FC: 'Financial contagion',
  AI: 'AI developments',
  LS: 'Liquidity stress',
  OR: 'Operational resilience',
  EM: 'Emerging markets and FX',
  CL: 'Climate and ESG',
  SR: 'Systemic risk',
  RT: 'Red Team',
  ST: 'Strategic scenarios',
};

export const MODEL: Model = {
  provider: 'ollama',
  name: 'example-model:32b',
  digest: sha256('example-model'),
  billions: 32,
  context: 16_384,
  remote: false,
  think: false,
  token_scale: 1,
  warnings: [],
};

const OVERVIEW = 'A retail bank funded mostly by deposits.';
const BRIEF = 'Home sovereign spreads widen sharply.';
const REPORT = { name: 'annual-report.pdf', hash: sha256('annual-report') };
const REPORT_PAGES = [
  { page: 12, text: 'Eligible collateral of €9.1bn is pre-positioned with the central bank.' },
  { page: 84, text: 'Home sovereign bonds are 61% of the liquidity buffer.' },
];

/** p1 and p2 are the core. p3 and p4 are pages 12 and 84 of one document. */
export const PASSAGES: Passage[] = [
  { where: 'Overview', text: OVERVIEW, page: null, document: null, index: 0 },
  { where: 'Scenario', text: BRIEF, page: null, document: null, index: 0 },
  ...REPORT_PAGES.map(({ page, text }, index) => ({
    where: `${REPORT.name}, page ${page}`,
    text,
    page,
    document: REPORT.hash,
    index,
  })),
].map((passage, index) => ({ ...passage, id: `p${index + 1}`, form: 'prose', follows: null }));

/** A score; one score for each repeat; or a score with its own reasoning. */
export type Cell = number | number[] | (Partial<Assessed> & { score: number });
/** Dimension id, then agent id. An agent that a row leaves out cannot assess that dimension. */
export type ScoreTable = Record<string, Record<string, Cell>>;

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** A verified quotation of the whole passage. */
export function quoted(id: string): Evidence {
  const { text, where, page } = required(
    PASSAGES.find((passage) => passage.id === id),
    `passage ${id}`,
  );
  const spans = [{ passage: id, start: 0, end: text.length }];
  return { passage: id, quote: text, verified: true, reanchored_from: null, where, page, spans, nearest: null };
}

/** Words that the passage does not hold. */
export function misquoted(quote: string, id = 'p3'): Evidence {
  return { ...quoted(id), quote, verified: false, spans: [] };
}

export function assessed(score: number, changes: Partial<Assessed> = {}): Assessed {
  return {
    status: 'assessed',
    evidence: [quoted('p4')],
    mechanism: { name: 'Sovereign-bank loop', steps: ['Spreads widen', 'Collateral loses value'] },
    precedent: '',
    assumptions: ['No backstop arrives within a week'],
    depends_on: [],
    from_day: 0,
    to_day: 30,
    low: Math.max(0, score - 10),
    high: Math.min(100, score + 10),
    score,
    bounds_widened: false,
    confidence: 'medium',
    ...changes,
  };
}

export function caseOf(dimensions: string[], changes: Partial<Case> = {}): Case {
  return {
    title: 'Sovereign spread shock',
    entity: { name: 'Example Bank', overview: OVERVIEW },
    scenario: { brief: BRIEF, question: 'Should we enlarge the liquidity buffer?', horizon_days: 90 },
    dimensions: dimensions.map((id) => {
      const name = id.charAt(0).toUpperCase() + id.slice(1);
      return { id, name, statement: `${name} breaches its limit.` };
    }),
    ...changes,
  };
}

export interface InputChanges extends Partial<Omit<RunInputs, 'agents' | 'settings'>> {
  settings?: Partial<RunInputs['settings']>;
}

export function inputsOf(dimensions: string[], agents: string[], changes: InputChanges = {}): RunInputs {
  const characters = REPORT_PAGES.map(({ text }) => text).join('').length;
  const report = { ...REPORT, kind: 'pdf', pages: 184, summary: '184 pages', warnings: [], bytes: 2048, passages: 2 };
  return runInputsSchema.parse({
    id: randomUUID(),
    created_at: new Date(START).toISOString(),
    app_version: '0.1.0',
    case: caseOf(dimensions),
    documents: [{ ...report, characters, excluded: [] }],
    model: MODEL,
    instructions: 'Assess each dimension through your own framework.',
    pass_prompts: Object.fromEntries(passIdSchema.options.map((pass) => [pass, `Instructions for ${pass}.`])),
    agents: agents.map((id) => ({
      id,
      name: AGENT_NAMES[id] ?? `Agent ${id}`,
      terms: ['liquidity'],
      blind_spots: [],
      framework: `The framework of ${id}.`,
      prompt_hash: sha256(id),
      model: changes.model ?? MODEL,
      supplement: ['p3', 'p4'],
      pinned: 0,
    })),
    core: ['p1', 'p2'],
    relevant: ['p4', 'p3'],
    ...changes,
    settings: {
      isolation: 'strict',
      isolation_verified: true,
      parallel: null,
      deadline_seconds: 600,
      temperature: 0.7,
      seed: 1,
      repeats: 1,
      dimensions_per_call: 100,
      ...changes.settings,
    },
  });
}

type Unstamped<T> = T extends unknown ? Omit<T, 'id' | 'at'> : never;

/** Checks an entry against its schema and appends it, one minute after the last. Returns its id. */
export function addEntry(record: RunRecord, entry: Unstamped<z.input<typeof entrySchema>>): string {
  const at = new Date(START + 60_000 * (record.entries.length + 1)).toISOString();
  const stamped: Entry = entrySchema.parse({ ...entry, id: randomUUID(), at });
  record.entries.push(stamped);
  return stamped.id;
}

export function addCall(record: RunRecord, task: Call['task'], changes: Partial<Call> = {}): string {
  return addEntry(record, {
    kind: 'call',
    task,
    state: 'done',
    cause: null,
    pid: 1000 + record.entries.length,
    seed: 1,
    seconds: 12,
    usage: { input_tokens: 4000, output_tokens: 600, load_seconds: null, prompt_seconds: null, reply_seconds: null },
    shown: record.passages.map(({ id }) => id),
    transcript_hash: sha256(JSON.stringify(task)),
    assessment: null,
    notes: [],
    ...changes,
  });
}

export function assessTask(agent: string, changes: Partial<AssessTask> = {}): AssessTask {
  return { kind: 'assess', agent, repeat: 0, batch: 0, variant: null, ...changes };
}

/** One valid reply, read from the agent's column of the table. Give the task a `variant` for sensitivity. */
export function addReply(record: RunRecord, task: AssessTask, scores: ScoreTable): string {
  const answers = record.inputs.case.dimensions.map(({ id }, index): [string, Assessment['dimensions'][string]] => {
    const cell = scores[id]?.[task.agent];
    const own = Array.isArray(cell) ? cell[task.repeat] : cell;
    if (own === undefined) return [dimensionKey(index), { status: 'cannot_assess', reason: 'Outside my framework.' }];
    return [dimensionKey(index), typeof own === 'number' ? assessed(own) : assessed(own.score, own)];
  });
  return addCall(record, task, {
    assessment: { dimensions: Object.fromEntries(answers), other_risks: [], blind_spots: [] },
  });
}

/** Closes a map over every valid reply so far, with cold-start estimates. */
export function addRevision(record: RunRecord, candidates: Candidate[] = []): string {
  const replies = validReplies(record);
  const logit = (score: number): number => -Math.log(100 / Math.min(99, Math.max(1, score)) - 1);
  const predictions = computeMap(record.inputs, replies)
    .filter(({ positions }) => positions.length > 0)
    .map(({ dimension, positions }) => ({
      dimension,
      probability: 1 / (1 + Math.exp(-mean(positions.map(({ score }) => logit(score))))),
      base: 0,
      agents: positions.map(({ agent, score }) => ({ agent, value: logit(score) / positions.length })),
      calibration: 0,
    }));
  return addEntry(record, {
    kind: 'revision',
    calls: replies.map(({ id }) => id),
    candidates,
    predictions,
    aggregator: { stage: 'cold_start', outcomes: 0, from_other_versions: 0, calibrated: false },
  });
}

/** Ends a pass on the latest revision: with its notes, or with the cause of its failure. */
export function addPass(record: RunRecord, pass: PassId, result: PassNote[] | { failed: string }): void {
  const revision = required(latestRevision(record), 'a revision').id;
  const notes = Array.isArray(result) ? result : [];
  const end = Array.isArray(result)
    ? ({ state: 'done', cause: null } as const)
    : ({ state: 'failed', cause: result.failed } as const);
  addCall(record, { kind: 'pass', pass, revision, part: 0, parts: 1 }, { ...end, notes });
  addEntry(record, { kind: 'pass_end', pass, revision, ...end });
}

export function addNote(record: RunRecord, author: string, content: z.input<typeof noteContentSchema>): string {
  return addEntry(record, { kind: 'note', author, revision: latestRevision(record)?.id ?? null, content });
}

export interface RecordOptions {
  /** By default, those in the table and in `failures`. */
  agents?: string[];
  failures?: Record<string, { state: 'failed' | 'timed_out' | 'cancelled'; cause: string }>;
  inputs?: InputChanges;
  candidates?: Candidate[];
  /** A pass that is left out ends with no notes. */
  passes?: Partial<Record<PassId, PassNote[] | { failed: string }>>;
}

/** A finished run: `recordOf({ liquidity: { ME: 42, RC: 46, FC: 78 } })`. */
export function recordOf(scores: ScoreTable, options: RecordOptions = {}): RunRecord {
  const { failures = {}, passes = {} } = options;
  const rows = Object.values(scores);
  const agents = options.agents ?? unique([...rows, failures].flatMap((row) => Object.keys(row)));
  const repeats = Math.max(1, ...rows.flatMap(Object.values).map((cell) => (Array.isArray(cell) ? cell.length : 1)));
  const settings = { repeats, ...options.inputs?.settings };
  const inputs = inputsOf(Object.keys(scores), agents, { ...options.inputs, settings });
  const record: RunRecord = { inputs, passages: structuredClone(PASSAGES), entries: [] };
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const agent of agents) {
      const task = assessTask(agent, { repeat });
      if (failures[agent]) addCall(record, task, { ...failures[agent], usage: null });
      else addReply(record, task, scores);
    }
  }
  addRevision(record, options.candidates);
  for (const pass of passIdSchema.options) addPass(record, pass, passes[pass] ?? []);
  return record;
}

export function viewOf(record: RunRecord, status: RunStatus = 'complete'): RunView {
  return viewRun(record, { status, activities: [] });
}
