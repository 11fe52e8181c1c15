// Phrases that the window, the terminal and the exports share, so that they never say different things.
import { count, duration, percent, sentenceCase } from '../format';
import type { Challenge } from '../passes';
import type { Evidence } from '../quotes/evidence';
import type { TimeForecast } from '../workspace';
import { CATEGORIES, type Category } from '../map/category';
import type { Estimate } from '../map/estimate';
import type { MapRow } from '../map/map';
import type { Noise } from '../map/noise';
import type { AgentView } from './progress';
import type { ParameterSensitivity } from '../map/sensitivity';

export const WHAT_A_SCORE_IS =
  'A score is one agent’s 0–100 judgement of how likely the statement is within the horizon, given the scenario. It is a signal, not a calibrated probability.';

/** In reading order: disputes first, and within a category the largest surprise first. */
export function byCategory<Row extends MapRow>(map: readonly Row[]): { category: Category; rows: Row[] }[] {
  const surprise = (row: Row): number => Math.max(row.spread ?? 0, Math.abs(row.reference?.gap ?? 0));
  return CATEGORIES.map((category) => ({
    category,
    rows: map.filter((row) => row.category === category).toSorted((a, b) => surprise(b) - surprise(a)),
  })).filter(({ rows }) => rows.length > 0);
}

export function rangeInWords({ range }: Pick<MapRow, 'range'>): string {
  if (!range) return 'no score';
  return range.min === range.max ? `${range.min}` : `${range.min}–${range.max}`;
}

export const MOSTLY_OPEN = 'mostly on open links';
export const UNCHECKED_COMFORT = 'a low score rests on an unchecked reading';

/** What must be said beside a dimension's scores, wherever they appear. */
export function doubtsOf({ mostly_open, positions }: MapRow): string[] {
  return [
    ...(mostly_open ? [MOSTLY_OPEN] : []),
    ...(positions.some(({ rests_on }) => rests_on) ? [UNCHECKED_COMFORT] : []),
  ];
}

export function shapeInWords(row: MapRow): string {
  if (row.camps) return row.camps.lone_dissent ? 'lone dissent' : 'two camps';
  return row.split ? 'split' : count(row.positions.length, 'agent');
}

export function panelInWords(row: MapRow): string {
  const silent = row.no_answer.length > 0 ? `, ${row.no_answer.length} gave no answer` : '';
  const unsaid = row.cannot_assess.filter(({ ground }) => ground === 'no_evidence').length;
  const because = row.crux === undefined ? 'because the documents do not say' : 'until a link is settled';
  const why = unsaid > 0 ? ` (${unsaid} ${because})` : '';
  return `${row.positions.length} scored, ${row.cannot_assess.length} cannot assess${why}${silent}`;
}

export function referenceInWords({ reference }: MapRow): string | null {
  if (!reference) return null;
  const { score, source, gap } = reference;
  const name = `Reference ${score}${source ? ` (${source})` : ''}`;
  if (gap === null) return name;
  if (gap === 0) return `${name} is inside the agents’ range`;
  return `${name} is ${Math.abs(gap)} ${gap > 0 ? 'above' : 'below'} the agents’ range`;
}

export function noiseInWords(noise: Noise | null): string {
  if (!noise) return 'Noise not measured.';
  if (noise.p_value === null)
    return 'Too few to test: no result from this many agents and repeats could reach p ≤ 0.05.';
  return (
    `${sentenceCase(noise.label)} (p = ${noise.p_value.toFixed(3)}). ${percent(noise.between_share)} of the variance ` +
    `lies between agents; one agent’s repeats vary by about ${Math.round(noise.within_agent)} points.`
  );
}

export function targetInWords({ target, agents }: Pick<Challenge, 'target' | 'agents'>): string {
  return `${target === 'consensus' ? 'the consensus' : `the ${target} camp`} (${agents.join(', ')})`;
}

export function quoteCheckInWords(evidence: Evidence): string {
  if (evidence.attached) return 'Attached by code';
  if (evidence.too_short) return 'Too short to be evidence';
  if (!evidence.verified) return 'Not found in the source';
  return evidence.reanchored_from ? `Verified, re-anchored from ${evidence.reanchored_from}` : 'Verified';
}

export function estimateInWords({ probability, label, veto, withheld }: Estimate): string {
  const figure =
    withheld && veto ? `withheld by a veto: ${sentenceCase(veto.reason).toLowerCase()}` : percent(probability);
  return `Estimate ${figure}${label ? ` (${label})` : ''}`;
}

export function pivotalInWords({ pivotal }: MapRow, nameOf = (agent: string): string => agent): string | null {
  const byResult = [...Map.groupBy(pivotal, ({ category }) => category)];
  const sentences = byResult.map(
    ([category, agents]) => `Without ${agents.map(({ agent }) => nameOf(agent)).join(' or ')} it would be ${category}.`,
  );
  return sentences.join(' ') || null;
}

export function forecastInWords({ calls, seconds, turns }: TimeForecast): string {
  const time = seconds === null ? ', time not known yet' : `, about ${duration(seconds)}`;
  return `${turns === undefined ? count(calls, 'call') : `${count(turns, 'turn')} of short steps`}${calls > 0 ? time : ''}`;
}

export function answeredInWords(agents: readonly AgentView[]): string {
  return `${agents.filter(({ answered }) => answered).length} of ${count(agents.length, 'agent')} answered`;
}

/** A share of all movement means nothing until every answer is in. */
export function shareInWords(
  { share, noise, effect }: ParameterSensitivity,
  progress: { done: number; calls: number } | null,
): string {
  if (effect === 'not modelled') return 'not modelled: no link uses it';
  if (effect === 'not yet known') return 'not yet known: the links that use it are open, or answered by a person';
  return progress && progress.done < progress.calls
    ? 'its share is not known while answers are missing'
    : `${percent(share)} of all movement, ${noise}`;
}

export function flipsInWords({ flips, values }: ParameterSensitivity, map: readonly MapRow[]): string[] {
  return flips.map(({ dimension, end, from, to }) => {
    const name = map.find((row) => row.dimension === dimension)?.name ?? dimension;
    return `At ${values[end]}, ${name} turns from ${from} to ${to}.`;
  });
}
