import { mean, median, sum } from '@shared/collections';
import type { Measures, Tally, Trio } from '@shared/evaluation';
import type { RunRecord } from '@shared/run/entries';
import { type MapRow, computeMap } from '@shared/run/map';
import { assessTasks, validReplies } from '@shared/run/tasks';
import type { Labels } from './examples';

function tally(results: boolean[]): Tally {
  return { count: results.filter(Boolean).length, of: results.length };
}

function varianceOf({ positions }: MapRow): number {
  const centre = mean(positions.map(({ score }) => score));
  return sum(positions.map(({ score }) => (score - centre) ** 2)) / (positions.length - 1);
}

function citesFact({ passages }: RunRecord, map: MapRow[], fact: string): boolean {
  const spans = map.flatMap((row) => row.positions).flatMap(({ evidence }) => evidence.flatMap((each) => each.spans));
  return passages.some(({ id, text }) => {
    const at = text.indexOf(fact);
    return at >= 0 && spans.some(({ passage, start, end }) => passage === id && start < at + fact.length && end > at);
  });
}

export function agentsShown({ inputs, passages }: RunRecord, fact: string): string[] {
  const holding = passages.filter(({ text }) => text.includes(fact)).map(({ id }) => id);
  return inputs.agents.filter(({ supplement }) => supplement.some((id) => holding.includes(id))).map(({ id }) => id);
}

/** Each agent is compared with itself, so that who abstained cannot decide it. One that lacked the fact is only noise. */
function scoresHigher(sick: MapRow | undefined, healthy: MapRow | undefined, informed: string[]): boolean {
  const rises = (sick?.positions ?? [])
    .filter(({ agent }) => informed.includes(agent))
    .flatMap(({ agent, score }) =>
      (healthy?.positions ?? []).filter((twin) => twin.agent === agent).map((twin) => score - twin.score),
    );
  return median(rises) > 0;
}

export function measure(records: Trio<RunRecord>, { decisive, domains }: Labels): Measures {
  const mapOf = (record: RunRecord): MapRow[] => computeMap(record.inputs, validReplies(record));
  const [sick, healthy, copies] = [mapOf(records.sick), mapOf(records.healthy), mapOf(records.copies)];
  const [twins, rows] = [
    [records.sick, records.healthy],
    [...sick, ...healthy],
  ];
  const comparable = sick.flatMap((row, index) => {
    const copy = copies[index];
    return copy && row.positions.length > 1 && copy.positions.length > 1 ? [{ row, copy }] : [];
  });
  // An agent with no valid reply neither scored nor abstained.
  const scoredWhen = (side: 'inside' | 'outside'): boolean[] =>
    rows.flatMap((row) =>
      [...row.positions, ...row.cannot_assess]
        .filter(({ agent }) => domains[row.dimension]?.[side].includes(agent))
        .map((answer) => 'score' in answer),
    );
  const isDecisive = (row: MapRow): boolean => row.dimension === decisive.dimension;
  return {
    valid_replies: {
      count: twins.flatMap(validReplies).length,
      of: twins.flatMap(({ inputs }) => assessTasks(inputs, 1)).length,
    },
    quotations_verified: tally(
      rows.flatMap((row) => row.positions).flatMap(({ evidence }) => evidence.map(({ verified }) => verified)),
    ),
    variance: {
      agents: sum(comparable.map(({ row }) => varianceOf(row))),
      copies: sum(comparable.map(({ copy }) => varianceOf(copy))),
    },
    decisive_fact_cited: tally([citesFact(records.sick, sick, decisive.sick)]),
    sick_above_healthy: tally([
      scoresHigher(sick.find(isDecisive), healthy.find(isDecisive), agentsShown(records.sick, decisive.sick)),
    ]),
    abstained_outside: tally(scoredWhen('outside').map((scored) => !scored)),
    scored_inside: tally(scoredWhen('inside')),
  };
}
