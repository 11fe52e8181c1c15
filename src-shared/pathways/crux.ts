// Why two camps differ: the link that would close most of the gap, and whether the dispute outlives its exact numbers.
import { maxBy, unique, upTo, width } from '../collections';
import { categoryOf } from '../map/category';
import { seededRandom } from '../map/permutation';
import { asScore } from './chance';
import { type Panel, scoresOn } from './panel';
import { type Cell, type ScoredLink, leadingTo, outcomesIf } from './score';
import { subjectOf } from './link-words';

export interface Crux {
  link: string;
  /** The link in words. */
  text: string;
  /** One camp has a route that the other does not, or they read one fact differently, or they assume differently. */
  kind: 'route' | 'reading' | 'assumption';
  /** The answer that makes it hold. */
  holds_if: 'yes' | 'no';
  spread_if_holds: number;
  spread_if_broken: number;
  /** The agents that have it. */
  agents: string[];
  /** By calculation or by a person, so that checking it again will not end the dispute. */
  settled: boolean;
  /** The share of small random changes to the pathways' numbers under which the dimension stays contested. */
  survives: number;
}

/** Each scoring agent's cell, lowest score first, and how many of them form the low camp. */
export interface Dispute {
  cells: { agent: string; cell: Cell }[];
  lowCamp: number;
}

type Holder = ScoredLink & { agent: string; isHigh: boolean };

function kindOfDispute(holders: Holder[]): Crux['kind'] {
  const [low, high] = [holders.filter(({ isHigh }) => !isHigh), holders.filter(({ isHigh }) => isHigh)];
  if (holders[0]?.kind === 'assumption') return 'assumption';
  const differ = (key: (holder: Holder) => unknown): boolean =>
    low.some((one) => high.some((other) => key(one) !== key(other)));
  if (holders[0]?.kind !== 'dimension' && differ(({ fact }) => fact.yes)) return 'reading';
  // How often an open link holds is the framework's own view too.
  return holders.every(({ fact }) => fact.yes === null) && differ(({ link }) => link.usual) ? 'assumption' : 'route';
}

const DRAWS = 40;
/** Each strength and each uncertain link has its odds multiplied by up to this, or divided. */
const JITTER = 1.5;
export const SURVIVES_FROM = 0.9;

function survival({ cells }: Dispute, seed: number): number {
  const random = seededRandom(seed);
  const jitter = (chance: number): number => {
    const odds = chance * JITTER ** (2 * random() - 1);
    return odds / (odds + 1 - chance);
  };
  const contested = upTo(DRAWS).filter(() => {
    const scores = cells.map(({ cell: { combination, chances } }) => {
      const strengths = combination.strengths.map(jitter);
      return asScore(combination.ofAny(chances.map(jitter), strengths));
    });
    return categoryOf(scores) === 'contested';
  });
  return contested.length / DRAWS;
}

export function cruxOf(panel: Panel, dimension: string, dispute: Dispute, seed: number): Crux | null {
  const { cells, lowCamp } = dispute;
  const scoring: Panel = new Map(
    cells.map(({ agent }) => [agent, (panel.get(agent) ?? []).map((sheet) => leadingTo(sheet, dimension))]),
  );
  const spread = width([...scoresOn(scoring, dimension).values()]);
  const holders = cells.flatMap(({ agent, cell }, place) =>
    cell.links
      .filter(({ fact, isLive }) => isLive && fact.by !== 'scenario')
      .map((each): Holder => ({ ...each, agent, isHigh: place >= lowCamp })),
  );
  const candidates = [...Map.groupBy(holders, ({ link }) => link.id)]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, own]) => {
      const { onYes, link } = own.at(-1) as Holder;
      const spreadIf = (isYes: boolean): number =>
        width([...scoresOn(scoring, dimension, (sheet) => outcomesIf(sheet, id, isYes)).values()]);
      const [holds, broken] = [spreadIf(onYes), spreadIf(!onYes)];
      const agents = unique(own.map(({ agent }) => agent));
      const crux = {
        link: id,
        text: subjectOf(link),
        kind: kindOfDispute(own),
        holds_if: onYes ? ('yes' as const) : ('no' as const),
        spread_if_holds: holds,
        spread_if_broken: broken,
        agents,
        settled: own.every(({ fact }) => fact.by !== null && fact.by !== 'model'),
      };
      // A link that everyone has alike can bring all scores to nothing, and explains no difference.
      const isCommon = agents.length === cells.length && crux.kind === 'route';
      const closes = spread - Math.min(holds, broken) - Math.max(holds, broken) / 1000;
      return { crux, weight: closes * (isCommon ? 0.1 : 1) * (crux.settled ? 0.5 : 1) };
    });
  const best = maxBy(candidates, ({ weight }) => weight);
  return best ? { ...best.crux, survives: survival(dispute, seed) } : null;
}
