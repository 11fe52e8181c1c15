// Past runs with recorded outcomes, for the tests of the gate and of the calibration screen.
import { upTo } from '@shared/collections';
import type { RunRecord } from '@shared/run/entries';
import { addEntry, caseOf, recordOf } from '../support/records';
import { randomStream, sound, syntheticHistory } from './model/histories';

const DIMENSIONS = upTo(20).map((index) => `risk${index}`);

/** Twenty outcomes for each run. `chance` is how often a statement that was given a score really came true. */
export function pastRuns(runs: number, chance = (score: number) => score / 100): RunRecord[] {
  const random = randomStream(runs);
  return upTo(runs).map((run) => {
    const scores = DIMENSIONS.map(() => 5 + Math.floor(90 * random()));
    const table = Object.fromEntries(
      DIMENSIONS.map((id, index) => [id, { ME: scores[index]! - 3, LS: scores[index]!, FC: scores[index]! + 3 }]),
    );
    const record = recordOf(table, { inputs: { case: caseOf(DIMENSIONS, { title: `Case ${run}` }) } });
    for (const [index, dimension] of DIMENSIONS.entries())
      addEntry(record, {
        kind: 'outcome',
        dimension,
        result: random() < chance(scores[index]!) ? 'yes' : 'no',
        author: '',
        note: '',
      });
    return JSON.parse(JSON.stringify(record).replaceAll('2027-03-01', '2024-03-01'));
  });
}

export function historyCsv(size: number): string {
  const rows = syntheticHistory({ seed: 1, size, judges: [sound, sound], perDay: 1 }).flatMap(
    ({ name, askedOn, resolvedOn, scores, happened }) =>
      Object.entries(scores).map(([agent, score]) =>
        [name, askedOn, resolvedOn, agent, score, Number(happened)].join(),
      ),
  );
  return ['question,asked_on,resolved_on,agent,score,outcome', ...rows].join('\n');
}
