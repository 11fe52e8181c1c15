import { unique } from '../collections';
import { count, listed, percent, sentenceCase } from '../format';
import { type CacheControl, modelKey } from '../model';
import { PASS_NAMES } from '../passes';
import type { DocumentCoverage } from './coverage';
import type { Estimate } from '../map/estimate';
import type { RunInputs } from './inputs';
import type { MapRow } from '../map/map';
import type { Noise } from '../map/noise';
import { type AgentView, type PassView, type RunStatus, quotesOf } from './progress';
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

/** Below this many billion parameters, models mostly echo the prompt instead of reasoning from evidence. */
const WEAK_BELOW_BILLIONS = 7;

const CACHE_CONTROL_MEANS: Record<CacheControl, string> = {
  bypassed: 'The server was told to read each agent’s first request afresh, without its cache.',
  salted: 'The server was told to keep a separate cache for each agent. It may still have run them in one batch.',
  unknown: 'The server is not one known to keep agents’ caches apart, so they may have shared one.',
};

export function weakModelWarning({ name, billions }: { name: string; billions: number | null }): string | null {
  if (billions === null || billions >= WEAK_BELOW_BILLIONS) return null;
  return `${name} has only ${Number(billions.toFixed(2))} billion parameters. Use it to try the app, not to decide anything.`;
}

/** What a reader must know before trusting this run. Every screen and export shows the same list. */
export function caveatsOf(run: RunFacts): string[] {
  const models = run.agents.flatMap((agent) => agent.model ?? []);
  const quotes = quotesOf(run);
  const notFound = quotes.total - quotes.verified;
  const positions = run.map.flatMap((row) => row.positions);
  const unsupported = positions.filter((position) => !position.supported).length;
  const sampled = positions.filter(({ basis }) => basis === 'sampled choice').length;
  const unsourced = positions.filter((position) => position.unsourced).length;
  const work = [
    ...run.agents.map((agent) => ({ ...agent, name: agent.id })),
    ...run.passes.map((pass) => ({ ...pass, name: PASS_NAMES[pass.id] })),
  ];
  const vetoed = run.map.filter((row) => row.estimate?.withheld).map((row) => row.name);
  const { isolation, isolation_verified } = run.settings;
  const progress = run.sensitivity_progress;

  const caveats = [
    run.status === 'interrupted' || run.status === 'cancelled' ? `The run was ${run.status} before it finished.` : null,
    run.repeats_pending && run.status !== 'running'
      ? `Added repeats are unfinished and are not in this map: ${run.repeats_pending.done} of ${run.repeats_pending.calls} answers are in.`
      : null,
    ...work
      .filter(
        ({ state }) =>
          state === 'failed' || state === 'timed_out' || (state === 'cancelled' && run.status === 'partial'),
      )
      .map(({ name, state, cause }) => `${name} ${sentenceCase(state).toLowerCase()}: ${cause}`),
    ...models.flatMap((model) => [weakModelWarning(model), ...model.warnings]),
    models.length === 0
      ? 'No model was used. The scores come from key figures, parameters and people’s answers alone.'
      : null,
    unique(models.map(modelKey)).length === 1
      ? `All agents used one model, ${models[0]?.name}. Their agreement is not independent confirmation.`
      : null,
    ...models.map(({ name, reader }) =>
      reader && !reader.measured
        ? `How well ${name} reads has not been measured here, so each reading is trusted at ${percent(reader.reliability)}.`
        : null,
    ),
    ...run.identical_replies.map(
      (agents) =>
        `${listed(agents)} gave the same long reply, to the letter. The server may have mixed their replies up.`,
    ),
    sampled > 0
      ? `${count(sampled, 'score comes', 'scores come')} from one sampled choice among five, since the server gave no usable probabilities.`
      : null,
    unsourced > 0
      ? `${count(unsourced, 'position has', 'positions have')} a figure that is in none of the agent’s sources.`
      : null,
    notFound > 0 ? `${notFound} of ${count(quotes.total, 'quotation')} could not be found in the sources.` : null,
    unsupported > 0 ? `${count(unsupported, 'position has', 'positions have')} no verified evidence.` : null,
    models.length > 0 && run.map.every((row) => row.noise === null)
      ? 'Noise not measured: without repeats, a spread may be chance.'
      : null,
    isolation === 'shared' && models.length > 0
      ? 'Isolation was shared: calls may have used one inference cache.'
      : null,
    isolation === 'strict' && !isolation_verified
      ? 'Strict isolation is unverified: the app does not own the server.'
      : null,
    ...models.map(({ cache_control }) =>
      isolation === 'strict' && cache_control ? CACHE_CONTROL_MEANS[cache_control] : null,
    ),
    ...run.coverage
      .filter((document) => document.unseen_share >= 0.005)
      .map((document) => `No agent saw ${percent(document.unseen_share)} of ${document.name}.`),
    ...run.documents.flatMap((document) => document.warnings.map((warning) => `${document.name}: ${warning}`)),
    progress && progress.done < progress.calls
      ? [`Sensitivity is incomplete: ${progress.done} of ${progress.calls} answers are in.`, ...progress.causes].join(
          ' ',
        )
      : null,
    run.map.some((row) => row.estimate?.label)
      ? 'Estimates are pre-calibration: little more than an average of the agents’ scores.'
      : null,
    vetoed.length > 0 ? `The Supervisor vetoed the estimate for ${listed(vetoed)}.` : null,
  ];
  return unique(caveats.filter((caveat) => caveat !== null));
}
