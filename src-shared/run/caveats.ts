import { unique } from '../collections';
import { type CacheControl, modelKey } from '../model';
import type { PassId } from '../passes';
import type { DocumentCoverage } from './coverage';
import type { Estimate } from '../map/estimate';
import type { RunInputs } from './inputs';
import type { MapRow } from '../map/map';
import type { Noise } from '../map/noise';
import { type AgentView, type PassView, type RunStatus, type WorkState, quotesOf } from './progress';
import type { PendingRepeats } from './revisions';

/** The parts of a run's view that its caveats are read from. */
interface RunFacts extends Pick<RunInputs, 'documents' | 'settings'> {
  status: RunStatus;
  agents: AgentView[];
  passes: PassView[];
  map: (MapRow & { noise: Noise | null; estimate: Estimate | null })[];
  coverage: DocumentCoverage[];
  identical_replies: string[][];
  repeats_pending: PendingRepeats | null;
  sensitivity_progress: { done: number; calls: number; causes: string[] } | null;
}

/** What a reader must know before trusting a run. `caveat-words.ts` words each. */
export type Caveat =
  | { kind: 'unfinished'; status: RunStatus }
  | { kind: 'repeats_unfinished'; done: number; calls: number }
  | { kind: 'agent_failed'; agent: string; state: WorkState; cause: string | null }
  | { kind: 'pass_failed'; pass: PassId; state: WorkState; cause: string | null }
  | { kind: 'no_model' | 'noise_not_measured' | 'shared_isolation' | 'isolation_unverified' | 'not_calibrated' }
  | { kind: 'one_model'; model: string }
  | { kind: 'reader_not_measured'; model: string; reliability: number }
  | { kind: 'identical_replies'; agents: string[] }
  | { kind: 'drafted_pathways' | 'sampled_scores' | 'unsourced_figures' | 'no_evidence'; positions: number }
  | { kind: 'quotations_not_found'; missing: number; total: number }
  | { kind: 'server_cache'; control: CacheControl }
  | { kind: 'unseen'; document: string; share: number }
  | { kind: 'reading'; document: string; warning: string }
  | { kind: 'sensitivity_unfinished'; done: number; calls: number; causes: string[] }
  | { kind: 'vetoed'; dimensions: string[] }
  /** One that is stored as a sentence, or that every page prints alike. */
  | { kind: 'worded'; text: string };

export function worded(text: string): Caveat {
  return { kind: 'worded', text };
}

/** Below this many billion parameters, models mostly echo the prompt instead of reasoning from evidence. */
const WEAK_BELOW_BILLIONS = 7;

export function weakModelWarning({ name, billions }: { name: string; billions: number | null }): string | null {
  if (billions === null || billions >= WEAK_BELOW_BILLIONS) return null;
  return `${name} has only ${Number(billions.toFixed(2))} billion parameters. Use it to try the app, not to decide anything.`;
}

export function caveatsOf(run: RunFacts): Caveat[] {
  const { status, repeats_pending: pending, sensitivity_progress: progress } = run;
  const { isolation, isolation_verified } = run.settings;
  const models = run.agents.flatMap((agent) => agent.model ?? []);
  const quotes = quotesOf(run);
  const positions = run.map.flatMap((row) => row.positions);
  const unsupported = positions.filter((position) => !position.supported).length;
  const sampled = positions.filter(({ basis }) => basis === 'sampled choice').length;
  const unsourced = positions.filter((position) => position.unsourced).length;
  const drafted = positions.filter(({ pathways }) => pathways?.some(({ source }) => source === 'drafted')).length;
  const vetoed = run.map.filter((row) => row.estimate?.withheld).map((row) => row.name);
  const hasFailed = ({ state }: { state: WorkState }): boolean =>
    state === 'failed' || state === 'timed_out' || (state === 'cancelled' && status === 'partial');
  const when = (holds: unknown, caveat: Caveat): Caveat[] => (holds ? [caveat] : []);

  return [
    ...when(status === 'interrupted' || status === 'cancelled', { kind: 'unfinished', status }),
    ...(pending
      ? when(status !== 'running', { kind: 'repeats_unfinished', done: pending.done, calls: pending.calls })
      : []),
    ...run.agents
      .filter(hasFailed)
      .map(({ id, state, cause }): Caveat => ({ kind: 'agent_failed', agent: id, state, cause })),
    ...run.passes
      .filter(hasFailed)
      .map(({ id, state, cause }): Caveat => ({ kind: 'pass_failed', pass: id, state, cause })),
    ...models.flatMap((model) => [weakModelWarning(model) ?? [], model.warnings].flat()).map(worded),
    ...when(drafted, { kind: 'drafted_pathways', positions: drafted }),
    ...when(models.length === 0, { kind: 'no_model' }),
    ...when(unique(models.map(modelKey)).length === 1, { kind: 'one_model', model: models[0]?.name ?? '' }),
    ...models.flatMap(({ name, reader }) =>
      reader
        ? when(!reader.measured, { kind: 'reader_not_measured', model: name, reliability: reader.reliability })
        : [],
    ),
    ...run.identical_replies.map((agents): Caveat => ({ kind: 'identical_replies', agents })),
    ...when(sampled, { kind: 'sampled_scores', positions: sampled }),
    ...when(unsourced, { kind: 'unsourced_figures', positions: unsourced }),
    ...when(quotes.total > quotes.verified, {
      kind: 'quotations_not_found',
      missing: quotes.total - quotes.verified,
      total: quotes.total,
    }),
    ...when(unsupported, { kind: 'no_evidence', positions: unsupported }),
    ...when(models.length > 0 && run.map.every((row) => row.noise === null), { kind: 'noise_not_measured' }),
    ...when(isolation === 'shared' && models.length > 0, { kind: 'shared_isolation' }),
    ...when(isolation === 'strict' && !isolation_verified, { kind: 'isolation_unverified' }),
    ...models.flatMap(({ cache_control: control }) =>
      control ? when(isolation === 'strict', { kind: 'server_cache', control }) : [],
    ),
    ...run.coverage.flatMap(({ name, unseen_share: share }) =>
      when(share >= 0.005, { kind: 'unseen', document: name, share }),
    ),
    ...run.documents.flatMap(({ name, warnings }) =>
      warnings.map((warning): Caveat => ({ kind: 'reading', document: name, warning })),
    ),
    ...(progress
      ? when(progress.done < progress.calls, {
          kind: 'sensitivity_unfinished',
          done: progress.done,
          calls: progress.calls,
          causes: progress.causes,
        })
      : []),
    ...when(
      run.map.some((row) => row.estimate?.label),
      { kind: 'not_calibrated' },
    ),
    ...when(vetoed.length, { kind: 'vetoed', dimensions: vetoed }),
  ];
}
