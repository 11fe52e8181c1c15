import { expect, test } from 'vitest';
import { type Cell, addNote, caseOf, misquoted, recordOf, viewOf } from '../support/records';

function rowOf(cells: Cell[], options = {}) {
  return viewOf(recordOf({ risk: Object.fromEntries(cells.map((cell, index) => [`A${index}`, cell])) }, options))
    .map[0]!;
}

test.each([
  [[50], 'sparse', null],
  [[10, 90], 'sparse', 80],
  [[50, 55, 59], 'consensus', 9],
  [[50, 55, 60], 'mixed', 10],
  [[50, 55, 75], 'mixed', 25],
  [[50, 55, 76], 'contested', 26],
])('scores %j are %s', (scores, category, spread) => {
  expect(rowOf(scores)).toMatchObject({ category, spread, split: spread === 80 });
});

test('camps are cut at the widest gap, on a tie most evenly, and an outlier stays', () => {
  expect(rowOf([10, 30, 50, 70]).camps).toEqual({ low: ['A0', 'A1'], high: ['A2', 'A3'], lone_dissent: false });
  expect(rowOf([80, 82, 5, 81])).toMatchObject({
    camps: { low: ['A2'], lone_dissent: true },
    pivotal: [{ agent: 'A2', category: 'consensus' }],
  });
});

test.each([
  [10, -70, true],
  [55, -25, false],
  [81, 0, false],
  [90, 8, false],
])('a reference of %i has a gap of %i', (score, gap, prominent) => {
  const dimensions = [{ id: 'risk', name: 'Risk', statement: 'It happens.', reference: { score } }];
  expect(rowOf([80, 81, 82], { inputs: { case: caseOf([], { dimensions }) } }).reference).toMatchObject({
    gap,
    prominent,
  });
});

test('failed, timed out and cannot assess stay apart, and none is a number', () => {
  const failures = { F1: { state: 'failed', cause: 'Prose.' }, T1: { state: 'timed_out', cause: 'Late.' } } as const;
  const run = viewOf(
    recordOf({ risk: { ME: 78, LS: 80, FC: 82 } }, { failures, agents: ['ME', 'LS', 'FC', 'CT', 'F1', 'T1'] }),
  );
  expect(run.map[0]).toMatchObject({
    spread: 4,
    cannot_assess: [{ agent: 'CT' }],
    no_answer: ['F1', 'T1'],
    estimate: { absent: ['CT', 'F1', 'T1'] },
  });
  expect(run.caveats).toEqual(expect.arrayContaining(['F1 failed: Prose.', 'T1 timed out: Late.']));
});

test('work that was cancelled is a caveat even after a retry has made the run partial', () => {
  const record = recordOf({ risk: { ME: 78 } }, { failures: { LS: { state: 'cancelled', cause: 'Stopped.' } } });
  expect(viewOf(record, 'partial').caveats).toContain('LS cancelled: Stopped.');
});

test('with repeats the score is the median, and an agent scores only if most repeats do', () => {
  expect(rowOf([[10, 90, 40], [50]])).toMatchObject({
    positions: [{ agent: 'A0', score: 40, low: 30 }],
    cannot_assess: [{ agent: 'A1' }],
  });
});

test('a position with no verified evidence stays on the map, marked', () => {
  expect(rowOf([{ score: 60, evidence: [misquoted('invented')] }]).positions).toMatchObject([
    { score: 60, supported: false },
  ]);
});

test('people’s estimates change no spread or category', () => {
  const record = recordOf({ risk: { ME: 78, LS: 80, FC: 82 } });
  addNote(record, 'Treasury', { type: 'estimate', dimension: 'risk', score: 5, text: 'The buffer is large.' });
  expect(viewOf(record).map[0]).toMatchObject({
    category: 'consensus',
    spread: 4,
    review: { estimates: [{ author: 'Treasury', score: 5 }] },
  });
});

test('the four questions are answered by code', () => {
  const { questions } = viewOf(
    recordOf({ wide: { ME: 42, LS: 75, FC: 99 }, high: { ME: 81, LS: 82, FC: 85 }, thin: { ME: 95 } }),
  );
  expect(questions).toMatchObject({
    exposure: { dimension: 'high' },
    uncertainty: { dimension: 'wide' },
    blind_spots: { dimension: 'thin' },
  });
});
