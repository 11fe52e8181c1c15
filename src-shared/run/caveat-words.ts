import { count, listed, percent, sentenceCase } from '../format';
import type { CacheControl } from '../model';
import { PASS_NAMES } from '../passes';
import type { Caveat } from './caveats';

const CACHE_CONTROL_MEANS: Record<CacheControl, string> = {
  bypassed: 'The server was told to read each agent’s first request afresh, without its cache.',
  salted: 'The server was told to keep a separate cache for each agent. It may still have run them in one batch.',
  unknown: 'The server is not one known to keep agents’ caches apart, so they may have shared one.',
};

/** `named` says how agents are called, which is by their ids unless a paper gives their names. */
export function caveatInWords(caveat: Caveat, named: (agents: string[]) => string = listed): string {
  switch (caveat.kind) {
    case 'unfinished':
      return `The run was ${caveat.status} before it finished.`;
    case 'repeats_unfinished':
      return `Added repeats are unfinished and are not in this map: ${caveat.done} of ${caveat.calls} answers are in.`;
    case 'agent_failed':
      return `${named([caveat.agent])} ${sentenceCase(caveat.state).toLowerCase()}: ${caveat.cause}`;
    case 'pass_failed':
      return `${PASS_NAMES[caveat.pass]} ${sentenceCase(caveat.state).toLowerCase()}: ${caveat.cause}`;
    case 'drafted_pathways':
      return `${count(caveat.positions, 'score rests', 'scores rest')} on pathways that a model drafted for this run. Checking their facts does not test their reasoning, so read them too.`;
    case 'no_model':
      return 'No model was used. The scores come from key figures, parameters and people’s answers alone.';
    case 'one_model':
      return `All agents used one model, ${caveat.model}. Their agreement is not independent confirmation.`;
    case 'reader_not_measured':
      return `How well ${caveat.model} reads has not been measured here, so each reading is trusted at ${percent(caveat.reliability)}.`;
    case 'identical_replies':
      return `${named(caveat.agents)} gave the same long reply, to the letter. The server may have mixed their replies up.`;
    case 'sampled_scores':
      return `${count(caveat.positions, 'score comes', 'scores come')} from one sampled choice among five, since the server gave no usable probabilities.`;
    case 'unsourced_figures':
      return `${count(caveat.positions, 'position has', 'positions have')} a figure that is in none of the agent’s sources.`;
    case 'quotations_not_found':
      return `${caveat.missing} of ${count(caveat.total, 'quotation')} could not be found in the sources.`;
    case 'no_evidence':
      return `${count(caveat.positions, 'position has', 'positions have')} no verified evidence.`;
    case 'noise_not_measured':
      return 'Noise not measured: without repeats, a spread may be chance.';
    case 'shared_isolation':
      return 'Isolation was shared: calls may have used one inference cache.';
    case 'isolation_unverified':
      return 'Strict isolation is unverified: the app does not own the server.';
    case 'server_cache':
      return CACHE_CONTROL_MEANS[caveat.control];
    case 'unseen':
      return `No agent saw ${percent(caveat.share)} of ${caveat.document}.`;
    case 'reading':
      return `${caveat.document}: ${caveat.warning}`;
    case 'sensitivity_unfinished':
      return [`Sensitivity is incomplete: ${caveat.done} of ${caveat.calls} answers are in.`, ...caveat.causes].join(
        ' ',
      );
    case 'not_calibrated':
      return 'Estimates are pre-calibration: little more than an average of the agents’ scores.';
    case 'vetoed':
      return `The Supervisor vetoed the estimate for ${listed(caveat.dimensions)}.`;
    case 'worded':
      return caveat.text;
  }
}

export interface Caveats {
  caveats: string[];
  /** The same, in the same order, as values. */
  caveat_details: Caveat[];
}

/** Each is said once, however many agents raise it. */
export function listCaveats(all: Caveat[]): Caveats {
  const byWords = new Map(all.map((caveat) => [caveatInWords(caveat), caveat]));
  return { caveats: [...byWords.keys()], caveat_details: [...byWords.values()] };
}
