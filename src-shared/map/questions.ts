import type { Case } from '../case';
import { maxBy, unique } from '../collections';
import { count, listed, percent } from '../format';
import { type Candidate, FINDING_NAMES } from '../passes';
import { MOSTLY_OPEN, rangeInWords } from '../run/wording';
import type { MapRow } from './map';
import type { ParameterSensitivity } from './sensitivity';

export interface Answer {
  headline: string;
  detail: string;
  /** The dimension that holds the detail, if one does. */
  dimension: string | null;
}

export interface Questions {
  exposure: Answer;
  uncertainty: Answer;
  lever: Answer;
  blind_spots: Answer;
}

export const QUESTION_TITLES: Record<keyof Questions, string> = {
  exposure: 'Most exposed',
  uncertainty: 'Most uncertain',
  lever: 'Strongest lever',
  blind_spots: 'Blind spots',
};

interface Computed {
  case: Case;
  map: MapRow[];
  findings: (Candidate & { out_of_date?: true })[];
  sensitivity: ParameterSensitivity[] | null;
  sensitivity_progress: { done: number; calls: number } | null;
}

function answer(headline: string, detail: string, dimension: string | null = null): Answer {
  return { headline, detail, dimension };
}

function exposure(map: MapRow[]): Answer {
  const covered = map.filter((row) => row.category !== 'sparse');
  const row = maxBy(covered, ({ range }) => range?.min ?? 0);
  if (!row) return answer('Not known', 'no dimension has three scores');
  const tied = covered.filter(({ range }) => range?.min === row.range?.min);
  if (tied.length > 1)
    return answer(
      listed(tied.map(({ name }) => name)),
      `a tie: no agent puts them below ${row.range?.min}`,
      row.dimension,
    );
  return answer(
    row.name,
    `all ${row.positions.length} say ${rangeInWords(row)}${row.mostly_open ? `, ${MOSTLY_OPEN}` : ''}`,
    row.dimension,
  );
}

function uncertainty(map: MapRow[]): Answer {
  const row = maxBy(map, ({ spread }) => spread ?? -1);
  if (!row?.range || row.spread === null) return answer('Not known', 'no dimension has two scores');
  if (row.spread === 0) return answer('No spread', 'the agents’ scores are the same');
  const tied = map.filter(({ spread }) => spread === row.spread);
  if (tied.length > 1)
    return answer(listed(tied.map(({ name }) => name)), `a tie: each spans ${row.spread} points`, row.dimension);
  return answer(row.name, `${row.range.min} against ${row.range.max}`, row.dimension);
}

function lever({ sensitivity, sensitivity_progress: progress, case: { scenario } }: Computed): Answer {
  const [top, parameters] = [sensitivity?.[0], scenario.parameters?.length ?? 0];
  if (parameters === 0) return answer('No parameters', 'the scenario names none to vary');
  if (!top) return answer('Not measured', `${count(parameters, 'parameter')} to vary`);
  if (progress && progress.done < progress.calls)
    return answer('Not yet known', `${progress.done} of ${progress.calls} answers are in`);
  const unmeasured = (sensitivity ?? []).filter(({ effect }) => effect && effect !== 'measured');
  if (top.movement === 0 && unmeasured.length > 0)
    return answer('Not known', listed(unmeasured.map(({ parameter, effect }) => `${parameter} is ${effect}`)));
  if (top.movement === 0) return answer('None found', 'no parameter moved any score');
  if (top.noise === 'within noise') return answer('None found', 'the largest swings are within noise');
  const tied = (sensitivity ?? [])
    .filter(({ movement }) => movement === top.movement)
    .map(({ parameter }) => parameter);
  if (tied.length > 1) return answer('A tie', `${listed(tied)} each cause ${percent(top.share)} of all movement`);
  return answer(top.parameter, `${percent(top.share)} of all movement, ${top.noise}`);
}

function blindSpots(map: MapRow[], findings: Candidate[]): Answer {
  const sparse = map.filter((row) => row.category === 'sparse');
  const thinnest = maxBy(sparse, (row) => -row.positions.length);
  const others = (total: number): string => (total > 1 ? `; ${total - 1} more` : '');
  if (thinnest) {
    const scored = count(thinnest.positions.length, 'agent');
    return answer(
      thinnest.name,
      `${scored} scored it${others(unique([...sparse.map(({ name }) => name), ...findings.map(({ title }) => title)]).length)}`,
      thinnest.dimension,
    );
  }
  const [first] = findings;
  // Such a finding's title is only the place of its passage.
  if (first?.kind === 'uncited_evidence')
    return answer('Evidence that no agent cited', `${first.title}${others(findings.length)}`);
  if (!first) return answer('None found', 'no sparse dimension, no Scanner finding');
  // A framework's blind spot is a whole sentence, and more is written after it.
  return answer(first.title.replace(/\.$/, ''), `${FINDING_NAMES[first.kind].toLowerCase()}${others(findings.length)}`);
}

/** The committee's four questions, answered by code. */
export function fourQuestions(run: Computed): Questions {
  const { map, findings } = run;
  return {
    exposure: exposure(map),
    uncertainty: uncertainty(map),
    lever: lever(run),
    blind_spots: blindSpots(
      map,
      findings.filter(({ out_of_date }) => !out_of_date),
    ),
  };
}
