import type { Abstention, Assessed } from '../assessment';
import { type Dimension, dimensionKey } from '../case';
import { maxBy, median } from '../collections';
import { CONTESTED_ABOVE, type Category, categoryOf, lowCampSize } from './category';
import type { RunInputs } from '../run/inputs';
import type { AssessCall } from '../run/tasks';
import type { Bounds } from '../pathways/bounds';
import type { Crux } from '../pathways/crux';
import type { PathwayView, Reasoned } from '../pathways/positions';
import type { Lead } from '../pathways/records';

export interface Position extends Omit<Assessed, 'status'> {
  agent: string;
  /** Every score that this agent gave. `score` is their median. */
  repeats: number[];
  /** At least one of its quotations is verified. */
  supported: boolean;
  /** The call whose reasoning this is or, with pathways, the end of the turn. */
  call: string;
  /** Once probed: its score without its evidence, or null if it can no longer assess, and that of the reply probed. */
  probe?: { score: number | null; with_evidence: number; in_later_steps?: true; out_of_date?: true };
  /** Why its probe gave no answer. */
  probe_failed?: string;
  /** These three are present when code scored it from pathways. */
  pathways?: PathwayView[];
  rests_on?: Bounds['rests_on'];
  leads?: Lead[];
}

export interface MapRow {
  dimension: string;
  name: string;
  statement: string;
  category: Category;
  spread: number | null;
  range: { min: number; max: number } | null;
  /** Lowest score first. */
  positions: Position[];
  /** An agent whose pathways have no settled link of fact yet has them here. */
  cannot_assess: ({ agent: string } & Omit<Abstention, 'status'> & Partial<Reasoned>)[];
  /** Agents with no valid reply: failed, timed out, cancelled or not yet asked. */
  no_answer: string[];
  camps: { low: string[]; high: string[]; lone_dissent: boolean } | null;
  /** Sparse, with two scores far apart. */
  split: boolean;
  /** `gap` is the distance to the agents' range: positive when the reference is above it. */
  reference: { score: number; source: string | null; gap: number | null; prominent: boolean } | null;
  /** Agents whose removal alone would change the category. */
  pivotal: { agent: string; category: Category }[];
  /** With pathways: the crux of a contested dimension, and null for any other. */
  crux?: Crux | null;
  /** With pathways: more than half of the links of fact behind its scores are open. */
  mostly_open?: boolean;
  /** With pathways: a person's answer, figure or edit stands behind its scores. */
  corrected?: boolean;
}

export type Stance = { position: Position } | (Abstention & Partial<Reasoned>) | null;

function stanceOf(agent: string, key: string, replies: readonly AssessCall[]): Stance {
  const answers = replies.flatMap(({ id, assessment }) => {
    const answer = assessment?.dimensions[key];
    return answer ? [{ ...answer, call: id }] : [];
  });
  const scored = answers.filter((answer) => answer.status === 'assessed');
  const repeats = scored.map((answer) => answer.score);
  const score = median(repeats);
  const typical = maxBy(scored, (answer) => -Math.abs(answer.score - score));
  if (typical && scored.length > answers.length / 2) {
    const { status: _status, ...reasoning } = typical;
    const low = Math.min(typical.low, score);
    const high = Math.max(typical.high, score);
    const bounds_widened = typical.bounds_widened || low !== typical.low || high !== typical.high;
    const supported = typical.evidence.some((evidence) => evidence.verified);
    return { position: { agent, ...reasoning, score, low, high, bounds_widened, repeats, supported } };
  }
  return answers.find((answer) => answer.status === 'cannot_assess') ?? null;
}

function campsOf(positions: Position[]): MapRow['camps'] {
  const agents = positions.map((position) => position.agent);
  const size = lowCampSize(positions.map((position) => position.score));
  return {
    low: agents.slice(0, size),
    high: agents.slice(size),
    lone_dissent: size === 1 || size === agents.length - 1,
  };
}

function referenceOf({ reference }: Dimension, range: MapRow['range']): MapRow['reference'] {
  if (!reference) return null;
  const { score } = reference;
  const gap = range && Number((score - Math.min(Math.max(score, range.min), range.max)).toFixed(6));
  return { score, source: reference.source ?? null, gap, prominent: Math.abs(gap ?? 0) > CONTESTED_ABOVE };
}

export function rowOf(dimension: Dimension, stances: [agent: string, stance: Stance][]): MapRow {
  const positions = stances
    .flatMap(([, stance]) => (stance && 'position' in stance ? [stance.position] : []))
    .toSorted((a, b) => a.score - b.score);
  const scores = positions.map((position) => position.score);
  const category = categoryOf(scores);
  const range = scores.length > 0 ? { min: Math.min(...scores), max: Math.max(...scores) } : null;
  const spread = range && scores.length > 1 ? range.max - range.min : null;
  return {
    dimension: dimension.id,
    name: dimension.name,
    statement: dimension.statement,
    category,
    spread,
    range,
    positions,
    cannot_assess: stances.flatMap(([agent, stance]) => {
      if (!stance || 'position' in stance) return [];
      const { status: _status, ...why } = stance;
      return { agent, ...why };
    }),
    no_answer: stances.flatMap(([agent, stance]) => (stance ? [] : [agent])),
    camps: category === 'contested' ? campsOf(positions) : null,
    split: category === 'sparse' && (spread ?? 0) > CONTESTED_ABOVE,
    reference: referenceOf(dimension, range),
    pivotal: positions
      .map(({ agent }, index) => ({ agent, category: categoryOf(scores.toSpliced(index, 1)) }))
      .filter((without) => without.category !== category),
  };
}

/** The disagreement map of scores that models gave, in the case's order. Scores of different agents are never combined. */
export function computeMap(inputs: RunInputs, replies: readonly AssessCall[]): MapRow[] {
  const inOrder = replies.toSorted((a, b) => a.task.repeat - b.task.repeat);
  const byAgent = Map.groupBy(inOrder, (reply) => reply.task.agent);
  return inputs.case.dimensions.map((dimension, index) =>
    rowOf(
      dimension,
      inputs.agents.map(({ id }) => [id, stanceOf(id, dimensionKey(index), byAgent.get(id) ?? [])]),
    ),
  );
}

export function campPositions(row: MapRow, camp: 'low' | 'high'): Position[] {
  return row.positions.filter((position) => row.camps?.[camp].includes(position.agent));
}
