import type { Case } from '@shared/case';
import { compareRuns } from '@shared/run/compare';
import type { RunRecord } from '@shared/run/entries';
import * as fc from 'fast-check';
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

const SCORES = { risk: { ME: 42, LS: 75, FC: 78 }, capital: { ME: 10, LS: 12, FC: 14 } };

function compared(...records: [RunRecord, RunRecord]) {
  const [before, after] = records.map((record) => ({ ...record, run: viewOf(record) }));
  return compareRuns(before!, after!);
}

test('a failed agent and one that was switched off are named, and are neither noise nor a prompt', () => {
  const failed = compared(recordOf(SCORES), recordOf(SCORES, { failures: { ME: { state: 'failed', cause: 'No.' } } }));
  expect(failed.verdict).toMatch(/^ME gave no answer in the later run/);
  expect(failed.differences).toEqual([]);
  const off = compared(recordOf(SCORES), recordOf(SCORES, { agents: ['ME', 'LS'] }));
  expect(off.changes).toMatchObject({
    prompts: [],
    panel: ['Financial contagion (FC) took part only in the earlier run.'],
  });
  expect(off.verdict).toMatch(/^The panel changed/);
});

test('the scores of a reworded statement are not subtracted', () => {
  const later = recordOf(SCORES);
  later.inputs.case.dimensions[0]!.statement = 'Risk nears its limit.';
  const { dimensions, differences } = compared(recordOf(SCORES), later);
  expect(dimensions.map(({ positions }) => positions[0]!.change)).toEqual([null, 0]);
  expect(differences[0]!.words!.filter(({ change }) => change !== 'same')).toEqual([
    { text: 'breaches', change: 'removed' },
    { text: 'nears', change: 'added' },
  ]);
});

test('a file saved again gives the same passages, and a new number in a cited sentence is a changed fact', () => {
  const later = recordOf(SCORES);
  later.inputs.documents[0]!.hash = 'a'.repeat(64);
  for (const passage of later.passages.slice(2)) passage.document = 'a'.repeat(64);
  expect(compared(recordOf(SCORES), later).differences.map(({ text }) => text)).toEqual([
    'annual-report.pdf has new contents.',
  ]);
  later.passages[3]!.text = later.passages[3]!.text.replace('61', '48.5');
  expect(compared(recordOf(SCORES), later).changes.facts).toEqual([
    expect.stringMatching(/are 61% .* became .* are 48.5% /),
  ]);
});

test.each([
  [[70, 72, 74], 'beyond noise'],
  [[39, 43, 42], 'within noise'],
])('repeats say whether a move to %j is noise', (scores, noise) => {
  const run = (own: number[]) => recordOf({ risk: { ME: own, LS: own, FC: own } });
  expect(compared(run([40, 42, 44]), run(scores)).dimensions[0]!.noise).toBe(noise);
});

test('a limit that was crossed, and the figure that moved most, come first', () => {
  const runOf = (cash: number, debt: number) => {
    const assessed = fullCase();
    assessed.entity.figures = [
      { id: 'cash', name: 'Cash', value: cash },
      { id: 'debt', name: 'Debt', value: debt },
    ];
    assessed.dimensions[1]!.test = { stressed: 'debt', breach_above: 10 };
    return recordOf(SCORES, { inputs: { case: assessed } });
  };
  expect(compared(runOf(100, 8), runOf(90, 13)).changes).toMatchObject({
    key_figures: ['Debt went from 8 to 13.', 'Cash went from 100 to 90.'],
    headroom: [
      'The test of Capital now shows a breach of 3, against headroom of 2 before.',
      'The test of Risk now shows headroom of 60 percentage points, against headroom of 70 percentage points before.',
    ],
  });
});

function fullCase(): Case {
  const base = caseOf(['risk', 'capital']);
  const sum = { name: 'Cover', today: 'cash', stressed: 'cash - loss', unit: '%', breach_below: 10 };
  return {
    ...base,
    entity: { ...base.entity, as_of: '2026-03-31', figures: [{ id: 'cash', name: 'Cash', value: 100 }] },
    scenario: {
      ...base.scenario,
      brief: 'Spreads widen over weeks of trading, and nobody steps in. '.repeat(20),
      parameters: [{ id: 'loss', name: 'loss', base: 20, low: 0, high: 50 }],
    },
    dimensions: [
      { ...base.dimensions[0]!, test: sum, look_for: ['cash'], reference: { score: 0 } },
      base.dimensions[1]!,
    ],
  };
}

/** Each edit takes a word and a number from 1 to 19, and comes with all that Compare may then name. */
const EDITS: [subjects: string[], edit: (edited, word: string, number: number) => unknown][] = [
  [['The title'], (edited, word) => (edited.title += word)],
  [['The entity'], (edited, word) => (edited.entity.name += word)],
  [['The overview'], (edited, word) => (edited.entity.overview += ` ${word}`)],
  [['The as-of date'], (edited, _, number) => (edited.entity.as_of = `${2026 + number}-03-31`)],
  [['Cash', 'Risk'], (edited, _, number) => (edited.entity.figures[0].value += number)],
  [['Cash'], (edited, word) => (edited.entity.figures[0].unit = word)],
  [['The name of cash'], (edited, word) => (edited.entity.figures[0].name += word)],
  [['The source of cash'], (edited, word) => (edited.entity.figures[0].source = { document: word })],
  [['Debt'], (edited, _, value) => edited.entity.figures.push({ id: 'debt', name: 'Debt', value })],
  [['The brief'], (edited, word) => (edited.scenario.brief = edited.scenario.brief.replace('weeks', `weeks ${word}`))],
  [['The question'], (edited) => delete edited.scenario.question],
  [['The horizon'], (edited, _, number) => (edited.scenario.horizon_days += number)],
  [['The family'], (edited, word) => (edited.scenario.family = word)],
  [['What is taken away'], (edited, word) => (edited.scenario.without = word)],
  [['Risk', 'Parameter loss'], (edited, _, number) => (edited.scenario.parameters[0].base += number)],
  [['Parameter loss'], (edited, word) => (edited.scenario.parameters[0].unit = word)],
  [['The range of parameter loss'], (edited, _, number) => (edited.scenario.parameters[0].low += number)],
  [['The range of parameter loss'], (edited, _, number) => (edited.scenario.parameters[0].high += number)],
  [['The name of parameter fall'], (edited) => (edited.scenario.parameters[0].name = 'fall')],
  [
    ['Parameter delay'],
    (edited, _, base) => edited.scenario.parameters.push({ name: 'delay', base, low: 0, high: 20 }),
  ],
  [['Dimension capital'], (edited) => edited.dimensions.pop()],
  [['The order of the dimensions'], (edited) => (edited.dimensions = edited.dimensions.toReversed())],
  [['The name of risk'], (edited, word) => (edited.dimensions[0].name += word)],
  [['The statement of capital'], (edited, word) => (edited.dimensions[1].statement += word)],
  [['The reference of risk'], (edited, _, number) => (edited.dimensions[0].reference.score = number)],
  [['The reference of risk'], (edited, word) => (edited.dimensions[0].reference.source = word)],
  [['What risk looks for'], (edited, word) => edited.dimensions[0].look_for.push(word)],
  [['The test of risk (what management does)'], (edited, word) => (edited.dimensions[0].test.response = word)],
  [['The test of risk (unit)'], (edited, word) => (edited.dimensions[0].test.unit = word)],
  [['The test of risk (today)'], (edited, _, number) => (edited.dimensions[0].test.today += ` + ${number}`)],
  [
    ['Risk', 'The test of risk (stressed)'],
    (edited, _, number) => (edited.dimensions[0].test.stressed += ` - ${number}`),
  ],
  [['Risk', 'The test of risk (breach)'], (edited, _, number) => (edited.dimensions[0].test.breach_below += number)],
];

test('one random change to a case is named, with the headroom that it moves, and nothing else is', async () => {
  const runOf = (assessed: Case) => recordOf(SCORES, { inputs: { case: assessed } });
  const before = runOf(fullCase());
  const edits = fc.constantFrom(...EDITS);
  await fc.assert(
    fc.property(
      edits,
      fc.stringMatching(/^[a-z]{1,8}$/),
      fc.integer({ min: 1, max: 19 }),
      ([subjects, edit], word, number) => {
        const edited = fullCase();
        edit(edited, word, number);
        const { differences } = compared(before, runOf(edited));
        expect(differences.map(({ subject }) => subject)).toEqual(subjects);
        if (subjects[0] === 'The brief') expect(differences[0]!.text).toContain(`weeks {+${word}+} of`);
      },
    ),
    { numRuns: 200, examples: EDITS.map((each): [typeof each, string, number] => [each, 'x', 1]) },
  );
});
