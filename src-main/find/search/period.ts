// Which period a text speaks of, counted in months so that periods can be compared.
import { maxBy } from '@shared/collections';
import { datesIn, monthOf } from '@shared/figures/periods';

/** The latest month that a text could mean: a bare year runs to its December. Null when it names no date. */
export function latestMonth(text: string): number | null {
  return (
    maxBy(
      datesIn(text).map(({ end }) => monthOf(end)),
      (month) => month,
    ) ?? null
  );
}

function commonest(values: number[]): number | undefined {
  return maxBy([...Map.groupBy(values, (value) => value)], ([value, all]) => all.length + value / 1e6)?.[0];
}

/** The period that a document reports on, from the latest month of each of its passages. */
export function reportingMonth(latest: number[]): number | null {
  const yearOf = (month: number): number => Math.floor((month - 1) / 12);
  const year = commonest(latest.map(yearOf));
  const inYear = latest.filter((month) => yearOf(month) === year);
  // A bare year counts as December, so an earlier month that is often named is the truer one.
  const early = inYear.filter((month) => month % 12 !== 0);
  const often = commonest(early);
  const isInterim = early.filter((month) => month === often).length >= Math.max(2, inYear.length / 4);
  return (isInterim ? often : commonest(inYear)) ?? null;
}
