import { compareRuns } from '@shared/run/compare';
import { expect, test } from 'vitest';
import { MODEL, PASSAGES, caseOf, recordOf, viewOf } from '../support/records';

function comparedWith(inputs = {}) {
  const sides = [
    recordOf({ risk: { ME: 42, LS: 75, FC: 78 } }),
    recordOf({ risk: { ME: 72, LS: 75, FC: 78 } }, { inputs }),
  ];
  const [before, after] = sides.map((record) => ({ run: viewOf(record), passages: PASSAGES }));
  return compareRuns(before!, after!);
}

test('with nothing changed, movement is called noise', () => {
  expect(comparedWith()).toMatchObject({
    verdict: expect.stringMatching(/any movement is sampling noise/),
    dimensions: [
      {
        before: { category: 'contested' },
        after: { category: 'consensus' },
        positions: [{ agent: 'ME', change: 30, confounds: [] }, {}, {}],
      },
    ],
  });
});

test('changed evidence and scenario are listed', () => {
  const { changes } = comparedWith({
    documents: [],
    case: caseOf(['risk'], { scenario: { ...caseOf([]).scenario, horizon_days: 30 } }),
  });
  expect(changes).toMatchObject({
    evidence: ['annual-report.pdf was removed.'],
    scenario: ['The horizon: “90 days” became “30 days”.'],
  });
});

test('a changed model is named as a possible cause', () => {
  const { verdict, dimensions } = comparedWith({ model: { ...MODEL, digest: 'other' } });
  expect(verdict).toMatch(/models changed, and that alone could explain/);
  expect(dimensions[0]!.positions[0]!.confounds).toEqual(['model']);
});
