// An agent's pathways, in the fields that every position on the map has.
import type { Check } from '../assessment';
import { maxBy } from '../collections';
import type { Position } from '../map/map';
import type { Bounds } from './bounds';
import { isOfFact } from './pathway';
import { type LinkView, type Reasoned, linkInWords, liveLinks } from './positions';

function checkOf({ kind, text, state, holds_if, finding, evidence }: LinkView): Check {
  const isYes = (state === 'holds') === (holds_if !== 'no');
  const answer = state === 'open' ? 'not stated' : isYes ? 'yes' : 'no';
  return kind === 'question'
    ? { kind: 'question', question: text, answer, finding: '', evidence }
    : { kind: 'comparison', question: text, answer, finding, evidence };
}

/** It describes the evidence: how many of the links of fact are settled. */
function confidenceOf(facts: LinkView[]): Position['confidence'] {
  const settled = facts.filter(({ state }) => state !== 'open');
  if (settled.length < facts.length / 2) return 'low';
  return settled.length === facts.length && settled.every(({ by }) => by !== 'model') ? 'high' : 'medium';
}

export function positionOf(
  { pathways, evidence }: Reasoned,
  own: Pick<Position, 'agent' | 'score' | 'repeats' | 'call'>,
  { low, high, rests_on }: Bounds,
  horizon: number,
): Position {
  const lead = maxBy(pathways, ({ probability, ruled_out }) => (ruled_out ? -1 : probability));
  const live = liveLinks(pathways);
  const facts = live.filter(({ kind }) => isOfFact(kind));
  return {
    ...own,
    low: Math.min(low, own.score),
    high: Math.max(high, own.score),
    bounds_widened: false,
    confidence: confidenceOf(facts),
    supported: true,
    evidence,
    mechanism: {
      name: lead?.name ?? '',
      steps: (lead?.links ?? []).filter(({ kind, state }) => kind !== 'shock' || state !== 'holds').map(linkInWords),
    },
    precedent: '',
    assumptions: live.flatMap(({ kind, text }) => (kind === 'assumption' ? text : [])),
    depends_on: [],
    from_day: Math.min(horizon, Math.ceil(lead?.days ?? 0)),
    to_day: horizon,
    checks: facts.map(checkOf),
    pathways,
    rests_on,
  };
}
