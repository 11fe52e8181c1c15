import { mean, median, sum } from '@shared/collections';
import { CLEAR_RISE, type ExampleResult, type Measures, type Tally, type Trio } from '@shared/evaluation';
import type { AssessTask, RunRecord } from '@shared/run/entries';
import { type MapRow, computeMap } from '@shared/map/map';
import { assessCalls, missingTasks, taskKey, validReplies } from '@shared/run/tasks';
import type { Sample } from '../runs/advance';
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

export function agentsShown({ inputs, passages }: RunRecord, fact: string): string[] {
  const holding = passages.filter(({ text }) => placeOf(fact, text)).map(({ id }) => id);
  return inputs.agents.filter(({ supplement }) => supplement.some((id) => holding.includes(id))).map(({ id }) => id);
}

function mapOf(record: RunRecord): MapRow[] {
  return computeMap(record.inputs, validReplies(record));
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

/** Whether each agent took up each dimension. One with no valid reply neither did nor declined. */
function stancesOf(record: RunRecord, { scopeOnly }: Sample): { agent: string; dimension: string; scored: boolean }[] {
  const answered = mapOf(record).flatMap(({ dimension, positions, cannot_assess }) =>
    [...positions, ...cannot_assess].map((answer) => ({ agent: answer.agent, dimension, scored: 'score' in answer })),
  );
  const accepted = scopeOnly
    .filter((task) => scopeChoice(record, task) === 'yes')
    .map(({ agent, batch }) => ({ agent, dimension: record.inputs.case.dimensions[batch]?.id ?? '', scored: true }));
  return [...answered, ...accepted];
}

function scopeChoice(record: RunRecord, task: AssessTask): string | undefined {
  return assessCalls(record).findLast((call) => taskKey(call.task) === taskKey(task) && call.step?.name === 'scope')
    ?.step?.choice;
}

/** The tasks of a sample that have no valid reply. */
export function unanswered(record: RunRecord, { tasks, scopeOnly }: Sample): AssessTask[] {
  return [...missingTasks(record, tasks), ...scopeOnly.filter((task) => !scopeChoice(record, task))];
}

export function measure(records: Trio<RunRecord>, samples: Trio<Sample>, labels: Labels): Measures {
  const { decisive, domains } = labels;
  const [sick, healthy, copies] = [mapOf(records.sick), mapOf(records.healthy), mapOf(records.copies)];
  const twins = ['sick', 'healthy'] as const;
  const comparable = sick.flatMap((row, index) => {
    const copy = copies[index];
    return copy && row.positions.length > 1 && copy.positions.length > 1 ? [{ row, copy }] : [];
  });
  const stances = twins.flatMap((twin) => stancesOf(records[twin], samples[twin]));
  const scoredWhen = (side: 'inside' | 'outside'): boolean[] =>
    stances.filter(({ agent, dimension }) => domains[dimension]?.[side].includes(agent)).map(({ scored }) => scored);
  const asked = sum(twins.map((twin) => samples[twin].tasks.length + samples[twin].scopeOnly.length));
  const copied = [...sick, ...healthy].flatMap((row) => row.positions).filter(({ checks }) => !checks);
  const rise = median(twinScores(records, labels).map((scores) => scores.sick - scores.healthy));
  return {
    valid_replies: {
      count: asked - twins.flatMap((twin) => unanswered(records[twin], samples[twin])).length,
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
