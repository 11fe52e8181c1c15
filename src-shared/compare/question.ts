// What changed in the scenario and its dimensions.
import { type Case, type Dimension, type Parameter, parameterValue } from '../case';
import { type Difference, type Facts, differences, pairsOf } from './difference';

function scenarioFacts({ title, scenario }: Case): Facts {
  return [
    ['The title', title, true],
    ['The brief', scenario.brief],
    ['The question', scenario.question],
    ['The horizon', `${scenario.horizon_days} days`],
    ['The family', scenario.family, true],
    ['What is taken away', scenario.without],
  ];
}

function parameterFacts(parameter: Parameter, { name }: Parameter): Facts {
  return [
    [`The name of parameter ${name}`, parameter.name],
    [`The id of parameter ${name}`, parameter.id, true],
    [`Parameter ${name}`, parameterValue(parameter, 'base')],
    [`The range of parameter ${name}`, `${parameter.low} to ${parameter.high}`, true],
  ];
}

function dimensionFacts({ id, name, statement, reference, look_for, test }: Dimension): Facts {
  const limit = test && (test.breach_below === undefined ? `above ${test.breach_above}` : `below ${test.breach_below}`);
  return [
    [`The name of ${id}`, name],
    [`The statement of ${id}`, statement],
    [`The reference of ${id}`, reference && [reference.score, reference.source ?? []].flat().join(', '), true],
    [`What ${id} looks for`, look_for?.join('; ')],
    [`The test of ${id} (name)`, test?.name],
    [`The test of ${id} (today)`, test?.today],
    [`The test of ${id} (stressed)`, test?.stressed, true],
    [`The test of ${id} (after management actions)`, test?.after_actions, true],
    [`The test of ${id} (what management does)`, test?.response, true],
    [`The test of ${id} (unit)`, test?.unit],
    [`The test of ${id} (breach)`, limit],
  ];
}

/** An item that came or went is one change, and not one for each of its fields. */
function listDifferences<T>(
  noun: string,
  [before = [], after = []]: (T[] | undefined)[],
  keyOf: (item: T) => string,
  nameOf: (item: T) => string,
  factsOf: (item: T, later: T) => Facts,
): Difference[] {
  const pairs = pairsOf(before, after, keyOf);
  const shared = new Set(pairs.flat());
  const alone = (items: T[], verb: string): Difference[] =>
    items
      .filter((item) => !shared.has(item))
      .map((item) => `${noun} ${nameOf(item)}`)
      .map((subject) => ({ area: 'scenario', subject, text: `${subject} was ${verb}.` }));
  const order = (items: T[]): Facts => [
    [
      `The order of the ${noun.toLowerCase()}s`,
      items
        .filter((item) => shared.has(item))
        .map(keyOf)
        .join(', '),
    ],
  ];
  return [
    ...alone(before, 'removed'),
    ...alone(after, 'added'),
    ...pairs.flatMap(([was, is]) => differences('scenario', factsOf(was, is), factsOf(is, is))),
    ...differences('scenario', order(before), order(after)),
  ];
}

export function questionDifferences(before: Case, after: Case): Difference[] {
  const parameters = [before, after].map(({ scenario }) => scenario.parameters);
  // A parameter need not have an id, so it is known by one only when both cases give it that one.
  const parameterKey = ({ id, name }: Parameter): string =>
    id !== undefined && parameters.every((side) => side?.some((each) => each.id === id)) ? id : name;
  const idOf = ({ id }: Dimension): string => id;
  return [
    ...differences('scenario', scenarioFacts(before), scenarioFacts(after)),
    ...listDifferences('Parameter', parameters, parameterKey, ({ name }) => name, parameterFacts),
    ...listDifferences('Dimension', [before.dimensions, after.dimensions], idOf, idOf, dimensionFacts),
  ];
}
