import { count } from '../format';

/** What follows a run, and so depends on it. */
export interface Dependents {
  /** Each keeps the earlier run's figures, ranges and open actions. */
  later_runs: { id: string; title: string }[];
  /** The titles of the cases that were rolled forward from it. */
  cases: string[];
  /** What those cases' runs would have carried over. Null if the run cannot be read. */
  carried: { classification: string; open_actions: number } | null;
}

export function dependentsInWords({ later_runs, cases, carried }: Dependents): string[] {
  const lost = carried
    ? `its classification “${carried.classification}”, ${count(carried.open_actions, 'open action')} and `
    : '';
  return [
    ...cases.map(
      (title) => `The case “${title}” was rolled forward from it. Its next run loses ${lost}the comparison with it.`,
    ),
    ...later_runs.map(
      ({ id, title }) =>
        `Run ${id.slice(0, 8)} (${title}) follows it, and keeps its statements, ranges, open disputes and open actions, and what changed in the figures, the scenario and the register, until that run is deleted too.`,
    ),
  ];
}
