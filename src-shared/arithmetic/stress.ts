// A dimension's test, worked out: today, stressed, after management actions, the limit and what would break it.
import type { Case, KeyFigures, Parameter, Scenario, Test } from '../case';
import { maxBy, unique } from '../collections';
import { Refusal, orRefusal } from '../errors';
import { breakingPoint } from './breaking-point';
import { type Formula, type Values, evaluate, idsOf, parseFormula } from './formula';

const TEST_FIELDS = ['today', 'stressed', 'after_actions', 'breach_below', 'breach_above'] as const;
export type TestField = (typeof TEST_FIELDS)[number];

export const FIELD_NAMES: Record<TestField, string> = {
  today: 'Today',
  stressed: 'Stressed',
  after_actions: 'After management actions',
  breach_below: 'Limit',
  breach_above: 'Limit',
};

export type NamedParameter = Parameter & { id: string };

/** What a formula can name. */
export interface Inputs {
  entity: KeyFigures;
  scenario: Pick<Scenario, 'parameters'>;
}

export interface Worked {
  today: number | null;
  stressed: number;
  after_actions: number | null;
  limit: number;
  /** From `stressed` to the limit. Negative in a breach. */
  headroom: number;
  breached: boolean;
  unit: string | null;
  breach: 'below' | 'above';
  breaks_at: { parameter: string; value: number | null }[];
}

export interface TestResult extends Worked {
  dimension: string;
}

export function namedParameters({ scenario }: Inputs): NamedParameter[] {
  return (scenario.parameters ?? []).filter((parameter): parameter is NamedParameter => parameter.id !== undefined);
}

export function baseValues(inputs: Inputs): Map<string, number> {
  return new Map([
    ...(inputs.entity.figures ?? []).map(({ id, value }) => [id, value] as const),
    ...namedParameters(inputs).map(({ id, base }) => [id, base] as const),
  ]);
}

export function formulasOf(test: Test): [TestField, string][] {
  return TEST_FIELDS.filter((field) => test[field] !== undefined).map((field) => [field, String(test[field])]);
}

/** Every id in those of its formulas that can be read. */
export function idsOfTest(test: Test): string[] {
  return unique(
    formulasOf(test).flatMap(([, text]) => {
      const formula = orRefusal(() => parseFormula(text));
      return formula instanceof Refusal ? [] : idsOf(formula);
    }),
  );
}

export function formulaProblems(test: Test, values: Values): { field: TestField; message: string }[] {
  return formulasOf(test).flatMap(([field, text]) => {
    const result = orRefusal(() => evaluate(parseFormula(text), values));
    return result instanceof Refusal ? [{ field, message: result.message }] : [];
  });
}

/** Why a case's arithmetic cannot be done, each with its place in the case. */
export function testProblems(
  assessed: Inputs & Pick<Case, 'dimensions'>,
): { path: (string | number)[]; message: string }[] {
  const values = baseValues(assessed);
  const clashes = (assessed.scenario.parameters ?? []).flatMap(({ id }, index) =>
    assessed.entity.figures?.some((figure) => figure.id === id)
      ? [{ path: ['scenario', 'parameters', index, 'id'], message: `"${id}" is also the id of a figure` }]
      : [],
  );
  return [
    ...clashes,
    ...assessed.dimensions.flatMap(({ test }, index) =>
      (test ? formulaProblems(test, values) : []).map(({ field, message }) => ({
        path: ['dimensions', index, 'test', field],
        message,
      })),
    ),
  ];
}

/** Without the dust of binary fractions, 0.1 + 0.2 stands on a limit of 0.3 and does not breach it. */
function tidy(value: number): number {
  return Number(value.toPrecision(13)) + 0;
}

function limitOf(test: Test): Formula {
  return parseFormula(String(test.breach_below ?? test.breach_above));
}

/** The formula for the headroom. */
export function gapOf(test: Test): Formula {
  const [stressed, limit] = [parseFormula(test.stressed), limitOf(test)];
  const [left, right] = test.breach_below === undefined ? [limit, stressed] : [stressed, limit];
  return { kind: 'operation', operator: '-', left, right, at: 1 };
}

/** `moved` holds parameters that stand away from their base. Refuses a formula that has no value. */
export function workTest(test: Test, inputs: Inputs, moved: Values = new Map()): Worked {
  const values = new Map([...baseValues(inputs), ...moved]);
  const valueOf = (text: string): number => tidy(evaluate(parseFormula(text), values));
  const [stressed, limit] = [valueOf(test.stressed), tidy(evaluate(limitOf(test), values))];
  const size = Math.max(Math.abs(stressed), Math.abs(limit)) || 1;
  const breach = test.breach_below === undefined ? 'above' : 'below';
  const distance = breach === 'below' ? stressed - limit : limit - stressed;
  const headroom = Number(distance.toFixed(Math.min(100, Math.max(0, 12 - Math.floor(Math.log10(size)))))) + 0;
  const [gap, used] = [gapOf(test), idsOfTest(test)];
  return {
    today: test.today === undefined ? null : valueOf(test.today),
    stressed,
    after_actions: test.after_actions === undefined ? null : valueOf(test.after_actions),
    limit,
    headroom,
    breached: headroom < 0,
    unit: test.unit ?? null,
    breach,
    breaks_at: namedParameters(inputs)
      .filter(({ id }) => used.includes(id))
      .map((parameter) => ({
        parameter: parameter.id,
        value: breakingPoint(gap, values, { ...parameter, base: values.get(parameter.id) ?? parameter.base }, size),
      })),
  };
}

/** For a test that may be half typed, or come from someone else's run file. */
export function tryTest(test: Test, inputs: Inputs, moved?: Values): Worked | Refusal {
  return orRefusal(() => workTest(test, inputs, moved));
}

const MOST_TOGETHER = 6;

/** The least headroom with each of its parameters at its low or its high value. Null for fewer than two, or too many. */
export function worstCorner(test: Test, inputs: Inputs): { values: Values; worked: Worked } | null {
  const ids = idsOfTest(test);
  const used = namedParameters(inputs).filter(({ id }) => ids.includes(id));
  if (used.length < 2 || used.length > MOST_TOGETHER) return null;
  const corners = used.reduce(
    (partial, { id, low, high }) => partial.flatMap((each) => [low, high].map((end) => new Map(each).set(id, end))),
    [new Map<string, number>()],
  );
  const [gap, base] = [gapOf(test), baseValues(inputs)];
  const values = maxBy(corners, (corner) => {
    const headroom = orRefusal(() => evaluate(gap, new Map([...base, ...corner])));
    return headroom instanceof Refusal ? -Infinity : -headroom;
  });
  const worked = values && tryTest(test, inputs, values);
  return !worked || worked instanceof Refusal ? null : { values, worked };
}

export function workTests(assessed: Inputs & Pick<Case, 'dimensions'>): TestResult[] {
  return assessed.dimensions.flatMap(({ id, test }) => (test ? [{ dimension: id, ...workTest(test, assessed) }] : []));
}
