import { mean, median, sum } from '@shared/collections';
import { CLEAR_RISE, type ExampleResult, type Measures, type Tally, type Trio } from '@shared/evaluation';
import type { RunRecord } from '@shared/run/entries';
import type { MapRow } from '@shared/map/map';
import { mapAt } from '@shared/run/moments';
import { assessCalls, missingTasks } from '@shared/run/tasks';
import type { Sample } from '../run';
import { placeOf } from './place-of';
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
    const place = placeOf(fact, text);
    return place && spans.some(({ passage, start, end }) => passage === id && start < place.end && end > place.start);
  });
}

export function agentsShown(record: RunRecord, fact: string): string[] {
  const holding = record.passages.filter(({ text }) => placeOf(fact, text)).map(({ id }) => id);
  const readBy = (agent: string): string[] =>
    assessCalls(record).flatMap(({ task, shown, readings }) => (task.agent === agent && readings ? shown : []));
  return record.inputs.agents
    .filter(({ id, supplement }) =>
      (record.inputs.plan ? readBy(id) : supplement).some((passage) => holding.includes(passage)),
    )
    .map(({ id }) => id);
}

/** Of every reply so far, whether or not a revision has been made of it. */
function mapOf(record: RunRecord): MapRow[] {
  return mapAt(record, { revision: undefined, changes: [], whatIf: [] });
}

/** Each agent is compared with itself, so that who abstained cannot decide it. One that lacked the fact is only noise. */
export function twinScores(records: Trio<RunRecord>, { decisive }: Labels): ExampleResult['scores'] {
  const [sick = [], healthy = []] = [records.sick, records.healthy].map(
    (record) => mapOf(record).find((row) => row.dimension === decisive.dimension)?.positions ?? [],
  );
  const informed = agentsShown(records.sick, decisive.sick);
  return sick
    .filter(({ agent }) => informed.includes(agent))
    .flatMap(({ agent, score }) =>
      healthy.filter((twin) => twin.agent === agent).map((twin) => ({ agent, sick: score, healthy: twin.score })),
    );
}

/** Whether each agent took up each dimension that it was asked about. One with no valid reply neither did nor declined. */
function stancesOf(record: RunRecord): { agent: string; dimension: string; scored: boolean }[] {
  if (record.inputs.plan)
    return assessCalls(record).flatMap(({ task, step, reused_from }) =>
      step?.choice && step.dimension && !reused_from
        ? { agent: task.agent, dimension: step.dimension, scored: step.choice === 'yes' }
        : [],
    );
  return mapOf(record).flatMap(({ dimension, positions, cannot_assess }) =>
    [...positions, ...cannot_assess].map((answer) => ({ agent: answer.agent, dimension, scored: 'score' in answer })),
  );
}

export function measure(records: Trio<RunRecord>, samples: Trio<Sample>, labels: Labels): Measures {
  const { decisive, domains } = labels;
  const [sick, healthy, copies] = [mapOf(records.sick), mapOf(records.healthy), mapOf(records.copies)];
  const twins = ['sick', 'healthy'] as const;
  const comparable = sick.flatMap((row, index) => {
    const copy = copies[index];
    return copy && row.positions.length > 1 && copy.positions.length > 1 ? [{ row, copy }] : [];
  });
  const stances = twins.flatMap((twin) => stancesOf(records[twin]));
  const scoredWhen = (side: 'inside' | 'outside'): boolean[] =>
    stances.filter(({ agent, dimension }) => domains[dimension]?.[side].includes(agent)).map(({ scored }) => scored);
  const asked = sum(twins.map((twin) => samples[twin].tasks.length));
  const copied = [...sick, ...healthy].flatMap((row) => row.positions).filter(({ checks }) => !checks);
  const rise = median(twinScores(records, labels).map((scores) => scores.sick - scores.healthy));
  return {
    valid_replies: {
      count: asked - twins.flatMap((twin) => missingTasks(records[twin], samples[twin].tasks)).length,
      of: asked,
    },
    quotations_verified: tally(copied.flatMap(({ evidence }) => evidence.map(({ verified }) => verified))),
    variance: {
      agents: sum(comparable.map(({ row }) => varianceOf(row))),
      copies: sum(comparable.map(({ copy }) => varianceOf(copy))),
    },
    decisive_fact_cited: tally([citesFact(records.sick, sick, decisive.sick)]),
    sick_above_healthy: tally([rise > 0]),
    sick_clearly_above: tally([rise >= CLEAR_RISE]),
    abstained_outside: tally(scoredWhen('outside').map((scored) => !scored)),
    scored_inside: tally(scoredWhen('inside')),
  };
}
