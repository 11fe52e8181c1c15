import { boundsOf } from '@shared/pathways/bounds';
import { cruxOf } from '@shared/pathways/crux';
import { outcomesIf, scoreSheet } from '@shared/pathways/score';
import { rankToCheck, unsettledDimensions } from '@shared/pathways/to-check';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const FACTS = ['a', 'b', 'c', 'd', 'e'];
const SHOCKS = ['run', 'flood', 'attack'];
const SEEDED = { seed: 24, numRuns: 300 };

const question = (id, usual = 0.5, more = {}) => ({ id, ask: `Is it ${id}?`, holds_if: 'yes', usual, ...more });
const route = (strength, ...links) => ({ agent: 'CT', dimension: 'd', source: 'case', name: 'A', strength, links });
const reading = (fact, answer) => ({ fact, key: 'answer', source: { passage: 'p1', start: 0, end: 1 }, answer });

function scored(pathways, { answers = {}, readings = [], figures = {}, agent = 'CT', ...scenario } = {}) {
  const given = (values) => new Map(Object.entries(values).map(([id, value]) => [id, { value, by: 'analyst' }]));
  const known = { horizon: 30, shocks: [], answers: given(answers), figures: given(figures), names: new Map() };
  return scoreSheet({ agent, reliability: 0.8, pathways, readings }, { ...known, ...scenario });
}
const scoreOf = (...args) => scored(...args).cells.get('d').score;

const chance = fc.integer({ min: 0, max: 20 }).map((steps) => steps / 20);
const anyPathways = (holds = fc.constant('yes')) =>
  fc.array(
    fc
      .record({
        strength: chance,
        days: fc.integer({ min: 0, max: 60 }),
        shock: fc.constantFrom(...SHOCKS),
        links: fc.uniqueArray(
          fc.record({
            id: fc.constantFrom(...FACTS),
            usual: chance,
            holds_if: holds,
            role: fc.constantFrom('necessary', 'contributing'),
          }),
          { minLength: 1, selector: ({ id }) => id },
        ),
      })
      .map(({ strength, days, shock, links }) => ({
        ...route(
          strength,
          { id: shock, shock: [shock], usual: 0.3 },
          ...links.map((each) => question(each.id, 0, each)),
        ),
        days,
      })),
    { minLength: 1, maxLength: 4 },
  );

/** From the best evidence about a fact to the worst. */
const EVIDENCE = ['answered no', 'read no', 'open', 'read yes', 'answered yes'];
const anyEvidence = fc.tuple(...FACTS.map(() => fc.nat(EVIDENCE.length - 1)));
function evidence(levels: number[]) {
  const states = levels.map((level, at) => [FACTS[at], ...EVIDENCE[level]!.split(' ')]);
  return {
    answers: Object.fromEntries(states.flatMap(([id, how, is]) => (how === 'answered' ? [[id, is === 'yes']] : []))),
    readings: states.flatMap(([id, how, is]) => (how === 'read' ? reading(id, is) : [])),
  };
}

test('a score is worked out as the method says', () => {
  const both = [route(0.9, question('a', 0.3), question('b', 0.5, { role: 'contributing' }))];
  expect(scoreOf(both, { answers: { a: true, b: true } })).toBe(90);
  expect(scoreOf(both, { answers: { a: true, b: false } })).toBe(45);
  expect(scoreOf(both, { answers: { a: false, b: true } })).toBe(0);
  // Odds of 3 to 7, times 4 to 1 for the reading, are 12 to 7.
  expect(scoreOf(both, { answers: { b: true }, readings: [reading('a', 'yes')] })).toBe(Math.round((90 * 12) / 19));
  expect(scoreOf([route(0.5, question('a')), route(0.5, question('b'))], { answers: { a: true, b: true } })).toBe(75);
});

test.each([
  ['silence', [reading('a', 'not stated')]],
  ['a conflict', [reading('a', 'yes'), reading('a', 'no')]],
])('%s leaves a link open, and an agent with nothing settled gives no score', (_, readings) => {
  expect(scored([route(1, question('a', 0.3))], { readings }).cells.get('d')).toMatchObject({
    score: 30,
    isInformed: false,
  });
});

test('a pathway that the horizon or the scenario rules out gives no score, and nothing to check', () => {
  const ruledOut = [
    { ...route(1, question('a'), question('b')), days: 60 },
    route(1, { id: 'run', shock: ['run'], usual: 0.1 }, question('a')),
  ];
  const sheet = scored(ruledOut, { shocks: ['flood'], answers: { a: true } });
  expect([sheet.cells.get('d').isInformed, rankToCheck(new Map([['CT', [sheet]]]))]).toEqual([false, []]);
});

test('worse evidence never lowers a score', async () => {
  await fc.assert(
    fc.property(anyPathways(), anyEvidence, anyEvidence, (pathways, one, other) => {
      const worse = one.map((level, at) => Math.max(level, other[at]!));
      expect(scoreOf(pathways, evidence(worse))).toBeGreaterThanOrEqual(scoreOf(pathways, evidence(one)));
    }),
    SEEDED,
  );
});

test('more shocks, a longer horizon and a harsher parameter never lower a score', async () => {
  const short = { id: 'short', holds_if: 'cash < outflow', usual: 0.2 };
  const money = (value) => ({ value, unit: 'EUR million' });
  const sizes = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.nat(60));
  await fc.assert(
    fc.property(anyPathways(), anyEvidence, sizes, sizes, (some, levels, [horizon, longer], [outflow, larger]) => {
      const pathways = some.map((pathway) => ({ ...pathway, links: [...pathway.links, short] }));
      const under = (shocks, days, out) =>
        scoreOf(pathways, {
          ...evidence(levels),
          shocks,
          horizon: days,
          figures: { cash: money(30), outflow: money(out) },
        });
      expect(under(['run', 'flood'], horizon + longer, outflow + larger)).toBeGreaterThanOrEqual(
        under(['run'], horizon, outflow),
      );
    }),
    SEEDED,
  );
});

test('the order of pathways, links and readings never matters', async () => {
  await fc.assert(
    fc.property(anyPathways(fc.constantFrom('yes', 'no')), anyEvidence, (pathways, levels) => {
      const { answers, readings } = evidence(levels);
      const turned = pathways.toReversed().map((pathway) => ({ ...pathway, links: pathway.links.toReversed() }));
      expect(scoreOf(turned, { answers, readings: readings.toReversed() })).toBe(
        scoreOf(pathways, { answers, readings }),
      );
    }),
    SEEDED,
  );
});

test('a shared link is counted once: the score is the mean over every state of the facts', async () => {
  const usuals = fc.tuple(...FACTS.map(() => chance));
  await fc.assert(
    fc.property(anyPathways(fc.constantFrom('yes', 'no')), usuals, (some, yes) => {
      const pathways = some.map(({ strength, links }) =>
        route(
          strength,
          ...links.slice(1).map((link) => {
            const usual = yes[FACTS.indexOf(link.id)]!;
            return { ...link, usual: link.holds_if === 'yes' ? usual : 1 - usual };
          }),
        ),
      );
      let mean = 0;
      for (let state = 0; state < 2 ** FACTS.length; state++) {
        const isYes = (id) => Boolean(state & (2 ** FACTS.indexOf(id)));
        const factor = ({ id, holds_if, role }) =>
          isYes(id) === (holds_if === 'yes') ? 1 : role === 'necessary' ? 0 : 0.5;
        const none = pathways.reduce(
          (left, { strength, links }) => left * (1 - links.reduce((p, link) => p * factor(link), strength)),
          1,
        );
        mean += FACTS.reduce((weight, id, at) => weight * (isYes(id) ? yes[at]! : 1 - yes[at]!), 1 - none);
      }
      expect(Math.abs(scoreOf(pathways) - 100 * mean)).toBeLessThanOrEqual(0.5 + 1e-6);
    }),
    SEEDED,
  );
});

test('what an answer is said to do is what it does, and the bounds hold every answer to an open link', async () => {
  await fc.assert(
    fc.property(anyPathways(), anyEvidence, fc.boolean(), (pathways, levels, isYes) => {
      const known = evidence(levels);
      const sheet = scored(pathways, known);
      const { id } = pathways[0]!.links[1];
      const after = scoreOf(pathways, { ...known, answers: { ...known.answers, [id]: isYes } });
      const { low, high } = boundsOf(sheet).get('d')!;
      const isOpen = EVIDENCE[levels[FACTS.indexOf(id)]!] === 'open';
      expect([outcomesIf(sheet, id, isYes).get('d')!.score, !isOpen || (low <= after && after <= high)]).toEqual([
        after,
        true,
      ]);
    }),
    SEEDED,
  );
});

test('a low score says which unchecked reading holds it down', () => {
  const sheet = scored([route(0.9, question('a'))], { readings: [reading('a', 'no')] });
  expect(boundsOf(sheet).get('d')).toEqual({ low: 18, high: 90, rests_on: { link: 'a', score_if_wrong: 90 } });
});

const panelOf = (...sheets) => new Map(sheets.map((sheet) => [sheet.agent, [sheet]]));

test('the weightiest link is checked first, and one that a person has answered is not asked', () => {
  const pathways = [route(0.2, question('a')), route(0.9, question('b')), route(0.1, question('c'))];
  const panel = panelOf(scored(pathways, { answers: { c: false }, readings: [reading('b', 'no')] }));
  expect(rankToCheck(panel).map(({ link }) => link)).toEqual(['b', 'a']);
});

test('a category is unsettled only while an answer could change it', () => {
  const three = (strength) =>
    ['CT', 'OR', 'LS'].map((agent, at) =>
      scored([route(0.5, question('a')), ...(at === 0 ? [route(strength, question('b'))] : [])], {
        agent,
        answers: { a: true },
      }),
    );
  expect([0.05, 0.9].map((strength) => unsettledDimensions(panelOf(...three(strength)), ['d']))).toEqual([[], ['d']]);
});

/** The first sheet is the low camp. */
function cruxOfSheets(sheets) {
  const cells = sheets.map(({ agent, cells: own }) => ({ agent, cell: own.get('d')! }));
  return cruxOf(panelOf(...sheets), 'd', { cells, lowCamp: 1 }, 1);
}

const assumed = (usual) => ({ id: 'help', assume: 'Nobody helps.', usual });
test.each([
  ['route', 'b', [route(0.1, question('a'))], [route(0.1, question('a')), route(0.9, question('b'))], 'yes'],
  ['reading', 'b', [route(0.9, question('b'))], [route(0.9, question('b'))], 'no'],
  ['assumption', 'help', [route(0.9, question('a'), assumed(0.1))], [route(0.9, question('a'), assumed(0.9))], 'yes'],
])('a dispute over a %s has its crux', (kind, link, lows, highs, lowReads) => {
  const sheets = [
    scored(lows, { agent: 'OR', answers: { a: true }, readings: [reading('b', lowReads)] }),
    scored(highs, { answers: { a: true }, readings: [reading('b', 'yes')] }),
  ];
  expect(cruxOfSheets(sheets)).toMatchObject({ kind, link });
});

const cruxAmong = (...agents) =>
  cruxOfSheets(agents.map((own, at) => scored(own, { agent: ['OR', 'CT', 'LS'][at], answers: { a: true } })));

test('a crux counts what its link does by way of the dimensions that a pathway follows', () => {
  const follows = (dimension) => ({ id: `after-${dimension}`, dimension, usual: 0.5 });
  const high = [
    route(0.5, question('a'), question('b', 0.8)),
    route(0.9, follows('e')),
    { ...route(1, follows('f')), dimension: 'e' },
    { ...route(1, question('a'), question('b', 0.8)), dimension: 'f' },
  ];
  // Without b both routes fail, which leaves 0 against 10. With it, 1 - 0.5 * 0.1 is 95.
  expect(cruxAmong([route(0.1, question('a'))], high)).toMatchObject({
    link: 'b',
    spread_if_broken: 10,
    spread_if_holds: 85,
  });
});

test('a wide dispute survives small changes to its numbers, and one on the edge does not', () => {
  const survives = (...strengths) => cruxAmong(...strengths.map((each) => [route(each, question('a'))]))!.survives;
  expect(survives(0.05, 0.9, 0.95)).toBe(1);
  expect(survives(0.4, 0.5, 0.66)).toBeGreaterThan(0.2);
  expect(survives(0.4, 0.5, 0.66)).toBeLessThan(0.8);
});
