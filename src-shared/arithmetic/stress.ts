// A dimension's test, worked out: today, stressed, after management actions, the limit and what would break it.
import type { Case, KeyFigures, Parameter, Scenario, Test } from '../case';
import { maxBy, unique } from '../collections';
import { Refusal, orRefusal } from '../errors';
import { breakingPoint } from './breaking-point';
import { type Formula, type Values, evaluate, idsOf, parseFormula } from './formula';
import type { Stated } from '../figures/measure';
import { inOneUnit } from './with-units';

const TEST_FIELDS = ['stressed', 'breach_below', 'breach_above', 'today', 'after_actions'] as const;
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

/** The key figures, and the parameters at their base. */
export function givenQuantities(inputs: Inputs): Map<string, Stated> {
  return new Map([
    ...(inputs.entity.figures ?? []).map(({ id, value, unit = '' }) => [id, { value, unit }] as const),
    ...namedParameters(inputs).map(({ id, base, unit = '' }) => [id, { value: base, unit }] as const),
  ]);
}

export function baseValues(inputs: Inputs): Map<string, number> {
  return new Map([...givenQuantities(inputs)].map(([id, { value }]) => [id, value]));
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

/** A test's formulas, each giving its value in the one unit. */
interface Prepared {
  formulas: Map<TestField, Formula>;
  unit: string | null;
}

function prepared(test: Test, inputs: Inputs, fields = formulasOf(test)): Prepared {
  const clash = namedParameters(inputs).find(
    ({ id }) => idsOfTest(test).includes(id) && inputs.entity.figures?.some((figure) => figure.id === id),
  );
  if (clash) throw new Refusal(`"${clash.id}" is the id of both a figure and a parameter`);
  const typed = fields.map(([, text]) => parseFormula(text));
  const { formulas, unit, isConverted } = test.ignores_units
    ? { formulas: typed, unit: '', isConverted: false }
    : inOneUnit(typed, givenQuantities(inputs), test);
  return {
    formulas: new Map(formulas.map((formula, at) => [fields[at]?.[0] as TestField, formula])),
    unit: test.unit ?? (isConverted && unit ? unit : null),
  };
}

/** Units that do not fit are laid to the first formula that brings them together. */
export function formulaProblems(test: Test, inputs: Inputs): { field: TestField; message: string }[] {
  const [fields, values] = [formulasOf(test), baseValues(inputs)];
  const problemIn = (field: TestField, work: () => unknown): { field: TestField; message: string }[] => {
    const result = orRefusal(work);
    return result instanceof Refusal ? [{ field, message: result.message }] : [];
  };
  const alone = fields.flatMap(([field, text]) => problemIn(field, () => evaluate(parseFormula(text), values)));
  const works = (some: typeof fields): unknown =>
    [...prepared(test, inputs, some).formulas.values()].map((formula) => evaluate(formula, values));
  if (problemIn('stressed', () => works(fields)).length === 0) return [];
  return alone.length > 0
    ? alone
    : fields.flatMap(([field], at) => problemIn(field, () => works(fields.slice(0, at + 1)))).slice(0, 1);
}

/** Why a case's arithmetic cannot be done, each with its place in the case. */
export function testProblems(
  assessed: Inputs & Pick<Case, 'dimensions'>,
): { path: (string | number)[]; message: string }[] {
  const clashes = (assessed.scenario.parameters ?? []).flatMap(({ id }, index) =>
    assessed.entity.figures?.some((figure) => figure.id === id)
      ? [{ path: ['scenario', 'parameters', index, 'id'], message: `"${id}" is also the id of a figure` }]
      : [],
  );
  if (clashes.length > 0) return clashes;
  return assessed.dimensions.flatMap(({ test }, index) =>
    (test ? formulaProblems(test, assessed) : []).map(({ field, message }) => ({
      path: ['dimensions', index, 'test', field],
      message,
    })),
  );
}

/** Without the dust of binary fractions, 0.1 + 0.2 stands on a limit of 0.3 and does not breach it. */
function tidy(value: number): number {
  return Number(value.toPrecision(13)) + 0;
}

function headroomOf({ formulas }: Prepared): Formula {
  const [stressed, below, above] = (['stressed', 'breach_below', 'breach_above'] as const).map((field) =>
    formulas.get(field),
  );
  const [left, right] = (below ? [stressed, below] : [above, stressed]) as [Formula, Formula];
  return { kind: 'operation', operator: '-', left, right, at: 1 };
}

/** The formula for the headroom. */
export function gapOf(test: Test, inputs: Inputs): Formula {
  return headroomOf(prepared(test, inputs));
}

/** `moved` holds parameters that stand away from their base. Refuses a formula that has no value. */
export function workTest(test: Test, inputs: Inputs, moved: Values = new Map()): Worked {
  const values = new Map([...baseValues(inputs), ...moved]);
  const own = prepared(test, inputs);
  const results = new Map([...own.formulas].map(([field, formula]) => [field, tidy(evaluate(formula, values))]));
  const [stressed, limit] = [
    results.get('stressed') ?? 0,
    results.get('breach_below') ?? results.get('breach_above') ?? 0,
  ];
  const size = Math.max(Math.abs(stressed), Math.abs(limit)) || 1;
  const breach = test.breach_below === undefined ? 'above' : 'below';
  const distance = breach === 'below' ? stressed - limit : limit - stressed;
  const headroom = Number(distance.toFixed(Math.min(100, Math.max(0, 12 - Math.floor(Math.log10(size)))))) + 0;
  const [gap, used] = [headroomOf(own), idsOfTest(test)];
  return {
    today: results.get('today') ?? null,
    stressed,
    after_actions: results.get('after_actions') ?? null,
    limit,
    headroom,
    breached: headroom < 0,
    unit: own.unit,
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
  const [gap, base] = [gapOf(test, inputs), baseValues(inputs)];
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
