// A case as it is being typed: every value is text until it is saved.
import { type Dimension, type Parameter, type Test, parameterSchema, testSchema } from '@shared/case';
import type { StoredCase } from '@shared/workspace';
import { z } from 'zod';
import { pathwaySchema } from '@shared/pathways/pathway';

const text = z.string();
/** A draft from before a field existed lacks it. */
const later = text.default('');

const testFormSchema = z.object({
  name: text,
  today: text,
  stressed: text,
  after_actions: text,
  response: later,
  unit: text,
  breach: z.enum(['below', 'above']),
  limit: text,
});
export type TestForm = z.infer<typeof testFormSchema>;

export const caseFormSchema = z.object({
  title: text,
  brief: text,
  question: text,
  horizon: text,
  family: text.optional(),
  without: text.optional(),
  shocks: z.array(text).optional(),
  parameters: z.array(z.object({ id: later, name: text, unit: text, low: text, base: text, high: text })),
  dimensions: z.array(
    z.object({
      id: text,
      name: text,
      statement: text,
      reference: text,
      source: text,
      /** One fact on each line. */
      facts: later,
      test: testFormSchema.nullable().default(null),
      pathways: z.array(pathwaySchema).optional(),
    }),
  ),
});
export type CaseForm = z.infer<typeof caseFormSchema>;
export type DimensionForm = CaseForm['dimensions'][number];
export type ParameterForm = CaseForm['parameters'][number];

export const NO_PARAMETER: ParameterForm = { id: '', name: '', unit: '', low: '', base: '', high: '' };
export const NO_DIMENSION: DimensionForm = {
  id: '',
  name: '',
  statement: '',
  reference: '',
  source: '',
  facts: '',
  test: null,
};
export const NO_TEST: TestForm = {
  name: '',
  today: '',
  stressed: '',
  after_actions: '',
  response: '',
  unit: '',
  breach: 'below',
  limit: '',
};

/** A blank is no number, and never 0. It is sent as such, and the answer names the field. */
export function numberOf(typed: string): number | undefined {
  return typed.trim() === '' ? undefined : Number(typed);
}

export function testForm({ breach_below, breach_above, ...test }: Test): TestForm {
  const { name = '', today = '', stressed, after_actions = '', response = '', unit = '' } = test;
  const breach = breach_below === undefined ? 'above' : 'below';
  return { name, today, stressed, after_actions, response, unit, breach, limit: String(breach_below ?? breach_above) };
}

export function parameterForm({ id = '', name, unit = '', low, base, high }: Parameter): ParameterForm {
  return { id, name, unit, low: `${low}`, base: `${base}`, high: `${high}` };
}

export function dimensionForm({
  id,
  name,
  statement,
  reference,
  look_for = [],
  test,
  pathways,
}: Dimension): DimensionForm {
  return {
    id,
    name,
    statement,
    reference: String(reference?.score ?? ''),
    source: reference?.source ?? '',
    facts: look_for.map((fact) => fact.replace(/\s+/g, ' ')).join('\n'),
    test: test ? testForm(test) : null,
    pathways,
  };
}

export function formOf(stored: StoredCase | undefined): CaseForm {
  if (!stored) return { title: '', brief: '', question: '', horizon: '90', parameters: [], dimensions: [NO_DIMENSION] };
  const { brief, question = '', horizon_days, family, without, shocks, parameters = [] } = stored.scenario;
  return {
    title: stored.title,
    brief,
    question,
    horizon: String(horizon_days),
    family,
    without,
    shocks,
    parameters: parameters.map(parameterForm),
    dimensions: stored.dimensions.map(dimensionForm),
  };
}

export function factsOf({ facts }: DimensionForm): string[] {
  return facts.split('\n').flatMap((line) => line.trim() || []);
}

function testBody(form: TestForm | null): object | undefined {
  if (!form) return undefined;
  const { breach, limit, ...typed } = form;
  const filled = Object.entries(typed).filter(([, value]) => value.trim());
  if (filled.length === 0 && !limit.trim()) return undefined;
  return {
    ...Object.fromEntries(filled),
    [`breach_${breach}`]: /^-?\d+(\.\d+)?$/.test(limit) ? Number(limit) : limit.trim(),
  };
}

/** Undefined until it has a stressed value and a limit. */
export function testOf(form: TestForm | null): Test | undefined {
  return testSchema.safeParse(testBody(form)).data;
}

function parameterBody({ low, base, high, ...rest }: ParameterForm): object {
  return { ...rest, low: numberOf(low), base: numberOf(base), high: numberOf(high) };
}

/** Those that are filled in. One whose base is outside its range still names its id in formulas; saving says what is wrong. */
export function parametersOf({ parameters }: CaseForm): Parameter[] {
  return parameters.flatMap((each) => {
    const [low, high] = [Math.min(Number(each.low), Number(each.base)), Math.max(Number(each.high), Number(each.base))];
    const widened = each.low && each.high ? { ...each, low: `${low}`, high: `${high}` } : each;
    return parameterSchema.safeParse(parameterBody(widened)).data ?? [];
  });
}

/** A dimension keeps its id once it has one, so that runs can be compared after it is renamed. */
function withIds(dimensions: DimensionForm[]): DimensionForm[] {
  const taken = new Set(dimensions.map(({ id }) => id));
  return dimensions.map((dimension) => {
    if (dimension.id) return dimension;
    const stem =
      dimension.name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-') ?? 'dimension';
    let id = stem;
    for (let suffix = 2; taken.has(id); suffix++) id = `${stem}-${suffix}`;
    taken.add(id);
    return { ...dimension, id };
  });
}

/** A row that was just added is not yet a mistake. */
function begun<Row extends object>(rows: Row[]): Row[] {
  return rows.slice(0, rows.findLastIndex((row) => Object.values(row).some(Boolean)) + 1);
}

type Body = Pick<StoredCase, 'title' | 'scenario' | 'dimensions'>;

/** As typed. The request's schema checks it, and its refusal names the field. */
export function bodyOf({ title, horizon, parameters, dimensions, ...scenario }: CaseForm): Body {
  return {
    title,
    scenario: { ...scenario, horizon_days: numberOf(horizon), parameters: begun(parameters).map(parameterBody) },
    dimensions: withIds(begun(dimensions)).map((dimension) => {
      const { id, name, statement, reference, source, test, pathways } = dimension;
      const facts = factsOf(dimension);
      return {
        id,
        name,
        statement,
        reference: reference === '' ? undefined : { score: numberOf(reference), source },
        look_for: facts.length > 0 ? facts : undefined,
        test: testBody(test),
        pathways: pathways?.length ? pathways : undefined,
      };
    }),
  } as Body;
}
