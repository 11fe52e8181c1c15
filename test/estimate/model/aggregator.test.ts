import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aggregatorSchema, explain, trainAggregator, type Example } from '@main/score/estimate/model/aggregator';
import { logit } from '@main/score/estimate/model/logistic';
import { sum, upTo } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { guessing, sound, syntheticHistory } from './histories';

const history = syntheticHistory({ seed: 4, size: 500, judges: [sound, guessing, guessing, sound] });
const trained = trainAggregator(history);
const cold = trainAggregator([]);

function withEntries(change: (entries: [string, number][]) => [string, number][]): Example[] {
  return history.map(({ scores, happened }) => ({
    scores: Object.fromEntries(change(Object.entries(scores))),
    happened,
  }));
}

describe('the cold start', () => {
  test('ends at 50 outcomes that somebody scored', () => {
    const unscored = { scores: {}, happened: true };
    expect(trainAggregator([...history.slice(0, 49), unscored])).toEqual({ stage: 'cold_start', outcomes: 49 });
    expect(trainAggregator(history.slice(0, 50))).toMatchObject({ stage: 'trained', outcomes: 50 });
  });

  test('is the mean of the logits, with a bar for each share', () => {
    expect(explain(cold, { ME: 90, GP: 50 })).toEqual({
      probability: expect.closeTo(0.75, 12),
      stage: 'cold_start',
      outcomes: 0,
      base: 0,
      agents: [
        { agent: 'GP', value: 0 },
        { agent: 'ME', value: expect.closeTo(Math.log(3), 12) },
      ],
      calibration: 0,
    });
  });

  test('clips scores to 1-99', () => {
    expect(explain(cold, { GP: 0 }).probability).toBeCloseTo(0.01, 12);
    expect(explain(cold, { GP: 100 }).probability).toBeCloseTo(0.99, 12);
  });
});

describe('the bars', () => {
  test('add up to the estimate', async () => {
    const anyScores = fc.dictionary(
      fc.constantFrom('a0', 'a1', 'a2', 'a3', 'new', 'constructor'),
      fc.double({ min: 0, max: 100, noNaN: true }),
      { minKeys: 1, maxKeys: 6 },
    );
    const models = [cold, trained, ...[50, 120].map((size) => trainAggregator(history.slice(0, size)))];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...models), anyScores, async (model, scores) => {
        const { probability, base, agents, calibration } = explain(model, scores);
        expect(base + sum(agents.map(({ value }) => value)) + calibration).toBeCloseTo(logit(probability), 10);
        expect(agents.map(({ agent }) => agent)).toEqual(expect.arrayContaining(Object.keys(scores)));
      }),
      { seed: 5, numRuns: 400 },
    );
  });

  test('follow the recipe on a worked model', () => {
    const tree = { column: 1, threshold: 50, absentGoesLow: true, cover: 4 };
    const model = aggregatorSchema.parse({
      stage: 'trained',
      outcomes: 1000,
      agents: ['known', 'missed', 'quiet'],
      linear: { bias: 0.1, stretch: 0.2, weights: [0.3, 0.4, 0.5] },
      trees: [{ ...tree, low: { value: -1, cover: 1 }, high: { value: 1, cover: 3 } }],
      curve: [{ raw: 0.5, calibrated: 0.2 }],
    });
    const mean = Math.log(3);
    const margin = 0.1 + 1.2 * mean + 0.3 * (0 - mean) + 0.5 * -1;
    expect(explain(model, { known: 50, stranger: 90 })).toMatchObject({
      probability: expect.closeTo(0.5 / (1 + Math.exp(-margin)) + 0.5 * 0.2, 12),
      base: expect.closeTo(0.1 + 0.5 * 0.5, 12),
      agents: [
        { agent: 'known', value: expect.closeTo(-0.3 * mean, 12) },
        { agent: 'missed', value: expect.closeTo(0.5 * -1.5, 12) },
        { agent: 'stranger', value: expect.closeTo(1.2 * mean, 12) },
      ],
    });
  });
});

describe('training', () => {
  test('learns whom to believe', () => {
    expect(explain(trained, { a0: 85, a1: 15, a2: 15, a3: 85 }).probability).toBeGreaterThan(0.7);
  });

  test('gives the same bits whatever the key order', () => {
    expect(JSON.stringify(trainAggregator(withEntries((entries) => entries.toReversed())))).toBe(
      JSON.stringify(trained),
    );
    expect(explain(trained, { a0: 13, a1: 77, a3: 41 })).toEqual(explain(trained, { a3: 41, a1: 77, a0: 13 }));
  });

  test('gives a model that survives JSON unchanged', () => {
    for (const model of [cold, trained])
      expect(aggregatorSchema.parse(JSON.parse(JSON.stringify(model)))).toEqual(model);
  });

  test('treats names of object internals like any other', () => {
    const names = ['__proto__', 'constructor', 'toString', 'valueOf'];
    const renamed = withEntries((entries) => entries.map(([id, score]) => [names[Number(id[1])]!, score]));
    const model = trainAggregator(renamed);
    expect(model).toEqual({ ...trained, agents: names });
    for (const index of upTo(20)) {
      expect(explain(model, renamed[index]!.scores).probability).toBe(
        explain(trained, history[index]!.scores).probability,
      );
    }
  });

  test.each([true, false])('stays short of certainty when every outcome is %s', (happened) => {
    const model = aggregatorSchema.parse(trainAggregator(upTo(200).map(() => ({ scores: { GP: 100 }, happened }))));
    for (const score of [0, 100]) expect(logit(explain(model, { GP: score }).probability)).toSatisfy(Number.isFinite);
  });
});

test('no scores give no estimate', () => {
  for (const model of [cold, trained]) expect(() => explain(model, {})).toThrow(Refusal);
});
