// The scoring: from one agent's pathways and readings, and what people gave, to its scores. It calls no model.
import { type Combination, afterReading, asScore, combination } from './chance';
import { type Fact, Facts, type Knowledge } from './facts';
import { type Link, type LinkKind, type PlacedPathway, isOfFact, kindOf } from './pathway';
import type { Reading } from './records';

/** One agent's work in one repeat. */
export interface Sheet {
  agent: string;
  /** How far its model's readings can be trusted, from 0.5 to 0.95. */
  reliability: number;
  pathways: PlacedPathway[];
  readings: Reading[];
}

export interface ScoredLink {
  link: Link;
  kind: LinkKind;
  /** The place of its pathway. */
  route: number;
  /** Whether it holds when the answer is yes. */
  onYes: boolean;
  fact: Fact;
  /** False where the scenario or the horizon rules its pathway out. Such a link informs nothing. */
  isLive: boolean;
}

export interface Outcome {
  score: number;
  /** Until a link of fact is settled, the score is only what is usual, and stays off the map. */
  isInformed: boolean;
}

/** One agent on one dimension. */
export interface Cell extends Outcome {
  dimension: string;
  pathways: PlacedPathway[];
  links: ScoredLink[];
  /** Of each link. */
  chances: number[];
  combination: Combination;
}

export interface ScoredSheet {
  agent: string;
  /** A dimension comes after those that its links name. */
  cells: Map<string, Cell>;
}

export function fitsHorizon({ days = 0 }: Pick<PlacedPathway, 'days'>, horizon: number): boolean {
  return days <= horizon;
}

/** Whether the scenario lets it start, and the horizon lets it end. */
export function isLive(pathway: PlacedPathway, { horizon, shocks }: Pick<Knowledge, 'horizon' | 'shocks'>): boolean {
  const isRuledOut = ({ shock, role }: Link): boolean =>
    shock !== undefined && role !== 'contributing' && shocks.length > 0 && !shock.some((each) => shocks.includes(each));
  return fitsHorizon(pathway, horizon) && !pathway.links.some(isRuledOut);
}

function chanceOf({ link, onYes, fact }: ScoredLink, reliability: number): number {
  if (fact.yes === null) return link.usual;
  const trust = fact.by === 'model' ? reliability : 1;
  const holds = onYes ? fact.yes : 1 - fact.yes;
  return holds * afterReading(link.usual, trust) + (1 - holds) * afterReading(link.usual, 1 - trust);
}

/** The dimension whose score it takes, unless a what-if has set it. */
export function followedBy({ link, fact }: ScoredLink): string | undefined {
  return fact.by ? undefined : link.dimension;
}

type Outcomes = (dimension: string) => Outcome | undefined;

/** `chances` is changed in place: each link to another dimension takes that one's score. */
function outcomeOf(
  { links, combination: { ofAny } }: Pick<Cell, 'links' | 'combination'>,
  chances: number[],
  others: Outcomes,
): Outcome {
  let isInformed = false;
  for (const [index, each] of links.entries()) {
    const followed = followedBy(each);
    const other = followed === undefined ? undefined : others(followed);
    if (followed !== undefined) chances[index] = other?.isInformed ? other.score / 100 : each.link.usual;
    isInformed ||= each.isLive && (other?.isInformed ?? (isOfFact(each.kind) && each.fact.yes !== null));
  }
  return { score: asScore(ofAny(chances)), isInformed };
}

function combinationOf(pathways: PlacedPathway[], horizon: number): Combination {
  return combination(
    pathways.map((pathway) => ({
      strength: fitsHorizon(pathway, horizon) ? pathway.strength : 0,
      conditions: pathway.links.map(({ id, holds_if, role }) => ({
        fact: id,
        onYes: holds_if !== 'no',
        isNecessary: role !== 'contributing',
      })),
    })),
  );
}

export function scoreSheet({ agent, reliability, pathways, readings }: Sheet, knowledge: Knowledge): ScoredSheet {
  const facts = new Facts(
    knowledge,
    readings,
    pathways.flatMap(({ links }) => links),
  );
  const waiting = Map.groupBy(pathways, ({ dimension }) => dimension);
  const cells = new Map<string, Cell>();
  const score = (dimension: string): void => {
    const own = waiting.get(dimension);
    if (!own) return;
    waiting.delete(dimension);
    const lacksShock = (link: Link): boolean =>
      Boolean(link.shock) && link.role !== 'contributing' && facts.of(link).yes === 0;
    const live = own.map((pathway) => fitsHorizon(pathway, knowledge.horizon) && !pathway.links.some(lacksShock));
    const links = own.flatMap((pathway, route) =>
      pathway.links.map((link): ScoredLink => ({
        link,
        kind: kindOf(link),
        route,
        onYes: link.holds_if !== 'no',
        fact: facts.of(link),
        isLive: live[route] ?? false,
      })),
    );
    for (const { link } of links) if (link.dimension) score(link.dimension);
    const cell = { dimension, pathways: own, links, combination: combinationOf(own, knowledge.horizon) };
    const chances = links.map((link) => chanceOf(link, reliability));
    cells.set(dimension, { ...cell, ...outcomeOf(cell, chances, (other) => cells.get(other)), chances });
  };
  for (const dimension of waiting.keys()) score(dimension);
  return { agent, cells };
}

/** The part of a sheet that one dimension's score depends on. */
export function leadingTo({ agent, cells }: ScoredSheet, dimension: string): ScoredSheet {
  const needed = new Set([dimension]);
  for (const each of needed)
    for (const { link } of cells.get(each)?.links ?? []) if (link.dimension) needed.add(link.dimension);
  return { agent, cells: new Map([...cells].filter(([id]) => needed.has(id))) };
}

/** What changes if a link were settled with this answer, by dimension. */
export function outcomesIf({ cells }: ScoredSheet, id: string, isYes: boolean): Map<string, Outcome> {
  const changed = new Map<string, Outcome>();
  const others: Outcomes = (dimension) => changed.get(dimension) ?? cells.get(dimension);
  for (const cell of cells.values()) {
    if (!cell.links.some(({ link }) => link.id === id || (link.dimension !== undefined && changed.has(link.dimension))))
      continue;
    const chances = cell.links.map(({ link, onYes }, index) =>
      link.id === id ? Number(onYes === isYes) : (cell.chances[index] ?? 0),
    );
    const links = cell.links.map((each) =>
      each.link.id === id ? { ...each, fact: { ...each.fact, yes: Number(isYes), by: 'analyst' as const } } : each,
    );
    changed.set(cell.dimension, outcomeOf({ links, combination: cell.combination }, chances, others));
  }
  return changed;
}
