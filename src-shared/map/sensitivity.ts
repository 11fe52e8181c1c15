import { type Parameter, dimensionKey, parameterValue } from '../case';
import { sum, width } from '../collections';
import { type Category, categoryOf } from './category';
import type { AssessTask } from '../run/entries';
import type { MapRow } from './map';
import { SIGNIFICANCE, rememberedP } from './permutation';
import { type AssessCall, type RunLog, assessCalls, batchesOf, endsTask, taskKey, validReplies } from '../run/tasks';

export const ENDS = ['low', 'high'] as const;
type End = (typeof ENDS)[number];

export interface Move {
  agent: string;
  dimension: string;
  /** The agent's score with the same seed and the base value. */
  base: number;
  /** Null when that call has no valid reply, or abstained. */
  low: number | null;
  high: number | null;
  /** The highest of the three less the lowest. */
  swing: number;
  /** An unusable reply was asked again with another seed, so some of the swing may be noise. */
  reseeded: boolean;
}

export interface ParameterSensitivity {
  parameter: string;
  values: Record<End | 'base', string>;
  /** Of the movement that all parameters cause. */
  share: number;
  movement: number;
  /** Largest first. */
  moves: Move[];
  flips: { dimension: string; end: End; from: Category; to: Category }[];
  noise: 'beyond noise' | 'within noise' | 'too few to test' | 'noise not measured' | 'by calculation';
  /** With pathways: no link uses it, or those that do wait for a figure, or its effect is the one shown. */
  effect?: 'not modelled' | 'not yet known' | 'measured';
}

export function valuesInWords(parameter: Parameter): ParameterSensitivity['values'] {
  return {
    base: parameterValue(parameter, 'base'),
    low: parameterValue(parameter, 'low'),
    high: parameterValue(parameter, 'high'),
  };
}

function scoreIn(call: AssessCall | undefined, index: number): number | null {
  const answer = call?.assessment?.dimensions[dimensionKey(index)];
  return answer?.status === 'assessed' ? answer.score : null;
}

/** The call that an agent's variants are measured against, and take their seed and passages from. */
export function baselineCall(replies: AssessCall[], agent: string, batch: number): AssessCall | undefined {
  const own = replies.filter(({ task }) => task.agent === agent && task.batch === batch);
  return own.toSorted((a, b) => a.task.repeat - b.task.repeat)[0];
}

/** Both ends of every parameter, for each agent that scored. */
export function sensitivityTasks(log: RunLog, map: MapRow[]): AssessTask[] {
  const scoring = batchesOf(log.inputs).flatMap((indexes, batch) =>
    log.inputs.agents
      .filter(({ id }) => indexes.some((index) => map[index]?.positions.some(({ agent }) => agent === id)))
      .map(({ id }) => ({ kind: 'assess' as const, agent: id, repeat: 0, batch })),
  );
  return (log.inputs.case.scenario.parameters ?? []).flatMap((_, parameter) =>
    scoring.flatMap((task) => ENDS.map((end) => ({ ...task, variant: { parameter, end } }))),
  );
}

interface Cell extends Move {
  repeats: number[];
  abstained: Record<End, boolean>;
}

function cellsOf(log: RunLog, map: MapRow[], parameter: number): Cell[] {
  const replies = validReplies(log);
  const valid = assessCalls(log).filter((call) => call.state === 'done');
  const byTask = Map.groupBy(valid, (call) => taskKey(call.task));
  const seedsOf = (call: AssessCall | undefined): number[] =>
    (call && byTask.get(taskKey(call.task))?.map(({ seed }) => seed)) ?? [];
  return map.flatMap((row, index) => {
    const batch = Math.floor(index / log.inputs.settings.dimensions_per_call);
    return row.positions.map(({ agent, score, repeats }): Cell => {
      const [lowCall, highCall] = ENDS.map((end) =>
        byTask.get(taskKey({ kind: 'assess', agent, repeat: 0, batch, variant: { parameter, end } }))?.find(endsTask),
      );
      const baseline = baselineCall(replies, agent, batch);
      const base = scoreIn(baseline, index) ?? score;
      const reseeded = [lowCall, highCall].some((call) => call && width([...seedsOf(call), ...seedsOf(baseline)]) > 0);
      const [low, high] = [scoreIn(lowCall, index), scoreIn(highCall, index)];
      const abstained = { low: lowCall !== undefined && low === null, high: highCall !== undefined && high === null };
      const swing = width([base, low ?? base, high ?? base]);
      return { agent, dimension: row.dimension, base, low, high, swing, reseeded, repeats, abstained };
    });
  });
}

/** An agent's move is applied to its place on the map. A failed call moves nothing: a failure is not an opinion. */
function flipsOf(map: MapRow[], cells: Cell[]): ParameterSensitivity['flips'] {
  const byDimension = Map.groupBy(cells, (cell) => cell.dimension);
  return map.flatMap((row) =>
    ENDS.flatMap((end) => {
      const scores = row.positions.flatMap(({ agent, score }) => {
        const cell = byDimension.get(row.dimension)?.find((candidate) => candidate.agent === agent);
        if (!cell || cell.abstained[end]) return [];
        return [Math.min(100, Math.max(0, score + (cell[end] ?? cell.base) - cell.base))];
      });
      const to = categoryOf(scores);
      return to === row.category ? [] : [{ dimension: row.dimension, end, from: row.category, to }];
    }),
  );
}

/** Do the two ends lie further apart than two scores drawn from those ends and the agent's repeats? */
function noiseOf(cells: Cell[], seed: number): ParameterSensitivity['noise'] {
  if (cells.every((cell) => cell.repeats.length < 2)) return 'noise not measured';
  const pools = cells.flatMap(({ low, high, repeats }) =>
    low === null || high === null ? [] : [[low, high, ...repeats]],
  );
  const smallestP = pools.reduce((p, pool) => p / ((pool.length * (pool.length - 1)) / 2), 1);
  if (smallestP > SIGNIFICANCE) return 'too few to test';
  const p = rememberedP(['between ends', pools], seed, (shuffle) =>
    sum(pools.map((pool) => width(shuffle(pool).slice(0, 2)) ** 2)),
  );
  return p <= SIGNIFICANCE ? 'beyond noise' : 'within noise';
}

/** Largest share first, or null when no variant has been answered. A parameter with no answer yet is left out. */
export function computeSensitivity(log: RunLog, map: MapRow[]): ParameterSensitivity[] | null {
  const answered = new Set(
    assessCalls(log).flatMap((call) => (call.task.variant && endsTask(call) ? [call.task.variant.parameter] : [])),
  );
  if (answered.size === 0) return null;
  const results = (log.inputs.case.scenario.parameters ?? []).map((parameter, index) => {
    const cells = cellsOf(log, map, index);
    const moves = cells.map(({ repeats: _repeats, abstained: _abstained, ...move }) => move);
    return {
      parameter: parameter.name,
      values: valuesInWords(parameter),
      movement: sum(moves.map((move) => move.swing)),
      moves: moves.toSorted((a, b) => b.swing - a.swing),
      flips: flipsOf(map, cells),
      noise: noiseOf(cells, log.inputs.settings.seed),
    };
  });
  return withShares(results.filter((_, index) => answered.has(index)));
}

/** Largest first. */
export function withShares(results: Omit<ParameterSensitivity, 'share'>[]): ParameterSensitivity[] {
  const total = sum(results.map((result) => result.movement));
  return results
    .map((result) => ({ ...result, share: total === 0 ? 0 : result.movement / total }))
    .toSorted((a, b) => b.share - a.share);
}
