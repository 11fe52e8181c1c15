// A dispute in words. Code writes them from the scores beside them, so the two cannot disagree.
import { asSentence, listed, percent } from '../format';
import { type MapRow, type Position, campPositions } from '../map/map';
import type { Synthesis } from '../passes';
import { type Crux, SURVIVES_FROM } from './crux';
import { liveLinks } from './positions';

export const DISPUTE_KINDS: Record<Crux['kind'], string> = {
  route: 'A difference of routes',
  reading: 'A difference of readings',
  assumption: 'A difference of assumptions',
};

function whyInWords({ kind, agents, link }: Crux, { positions }: MapRow): string {
  const others = positions.filter(({ agent }) => !agents.includes(agent));
  if (kind === 'reading') {
    const findings = positions.flatMap(({ agent, pathways }) =>
      liveLinks(pathways).flatMap(({ id, finding }) => (id === link ? { agent, finding } : [])),
    );
    return [...Map.groupBy(findings, ({ finding }) => finding)]
      .map(([finding, own]) => `${listed(own.map(({ agent }) => agent))} found: ${finding}`)
      .join(' ');
  }
  if (others.length === 0) return `All have this link, and give it different weight.`;
  const verb = kind === 'assumption' ? 'assume' : 'depend on';
  const unseen = kind === 'route' ? ' That the others do not see the route is no evidence against it.' : '';
  return `Only ${listed(agents)} ${agents.length === 1 ? verb.replace(/^\w+/, '$&s') : verb} it.${unseen}`;
}

export function cruxInWords(crux: Crux, row: MapRow): string {
  const [ifYes, ifNo] =
    crux.holds_if === 'yes'
      ? [crux.spread_if_holds, crux.spread_if_broken]
      : [crux.spread_if_broken, crux.spread_if_holds];
  const spreads = `The spread of ${row.spread} is ${ifYes} if yes, and ${ifNo} if no.`;
  return `${crux.text} ${DISPUTE_KINDS[crux.kind]}. ${whyInWords(crux, row)} ${spreads}`;
}

export function survivalInWords({ survives }: Crux): string {
  const verdict = survives >= SURVIVES_FROM ? 'survives' : 'does not always survive';
  return `The dispute ${verdict} small random changes to the pathways’ numbers: it stayed contested in ${percent(survives)} of them.`;
}

function chainOf(agents: string[], speaker: Position | undefined): Synthesis['low'] {
  return speaker
    ? { agents, steps: [asSentence(`${speaker.agent}: ${speaker.mechanism.name}`), ...speaker.mechanism.steps] }
    : null;
}

/** Each camp speaks through an agent that has the crux, or else through its outermost. */
export function synthesisOf(row: MapRow, watch_for: string[]): Synthesis[] {
  const { crux, camps, dimension } = row;
  if (!crux || !camps) return [];
  const speaker = (positions: Position[]): Position | undefined =>
    positions.find(({ agent }) => crux.agents.includes(agent)) ?? positions[0];
  const low = chainOf(camps.low, speaker(campPositions(row, 'low')));
  const high = chainOf(camps.high, speaker(campPositions(row, 'high').toReversed()));
  return [{ kind: 'synthesis', dimension, low, high, crux: cruxInWords(crux, row), link: crux.link, watch_for }];
}
