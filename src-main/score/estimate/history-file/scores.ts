import type { Scores } from '../model/aggregator';
import { NO_VALUE, type Row, quoted, refuse } from './row';

const NUMBER = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;

export function scoresOf(rows: readonly Row[]): Scores {
  const entries = [...Map.groupBy(rows, (row) => row.agent)].flatMap(([agent, [row, repeat]]): [string, number][] => {
    if (repeat) {
      refuse(
        repeat,
        `it repeats row ${row!.line}: ${quoted(agent)} on ${quoted(repeat.question)}. Keep one of the two.`,
      );
    }
    const score = scoreOf(row!);
    return score === undefined ? [] : [[agent, score]];
  });
  // Unlike assignment, this keeps an agent called "__proto__".
  return Object.fromEntries(entries);
}

function scoreOf(row: Row): number | undefined {
  if (NO_VALUE.test(row.score)) return undefined;
  const digits = row.score.replace(/ ?%$/, '').replace('−', '-');
  if (digits.length > 40 || !NUMBER.test(digits)) {
    refuse(row, `the score ${quoted(row.score)} is not a number. Write one from 0 to 100, or leave it blank.`);
  }
  const score = Number(digits.replace(',', '.'));
  if (score < 0 || score > 100) {
    refuse(row, `the score ${quoted(row.score)} is off the scale. Write one from 0 to 100, or leave it blank.`);
  }
  return score;
}

/** Probabilities would pass for scores of at most 1%, and give a result that looks real. */
export function refuseFractions(rows: readonly Row[]): void {
  const bare = rows.filter((row) => !row.score.endsWith('%') && scoreOf(row));
  const [first] = bare;
  if (!first || bare.some((row) => scoreOf(row)! > 1)) return;
  refuse(
    first,
    `the scores look like probabilities from 0 to 1, such as ${quoted(first.score)}. ` +
      'Multiply them by 100, or add a % sign if they really are at most 1%.',
  );
}
