import { z } from 'zod';
import { distinct, formulaId, numeric, omissible, text } from './fields';
import { LIMITS } from './limits';
import { answersSchema, pathwaysSchema, shockSchema } from './pathways/pathway';

const day = z.iso.date('must be a date, such as 2026-03-31');

/** Where a number stands. `row` and `column` are a table's own words, and `passage` tells equal numbers apart. */
const place = {
  page: omissible(numeric(z.int().min(1))),
  row: omissible(text),
  column: omissible(text),
  passage: omissible(z.int().nonnegative()),
};

/** A figure that a document does not print, from two that it does. */
const sumSchema = z.strictObject({
  operation: z.enum(['plus', 'minus', 'share of', 'divided by share']),
  parts: z.array(z.strictObject({ name: text, value: z.number(), unit: text, ...place })).length(2),
});
export type Sum = z.infer<typeof sumSchema>;

export const figureSchema = z.strictObject({
  id: formulaId,
  name: text,
  value: numeric(z.number()),
  unit: omissible(text),
  /** Its own day, or the last day of its period. Without one, it is the entity's. */
  as_of: omissible(day),
  source: omissible(z.strictObject({ document: text, ...place, sum: omissible(sumSchema) })),
});
export type Figure = z.infer<typeof figureSchema>;

export const keyFiguresSchema = z.strictObject({
  as_of: omissible(day),
  figures: omissible(
    z
      .array(figureSchema)
      .max(LIMITS.figuresPerEntity, `an entity can have at most ${LIMITS.figuresPerEntity} figures`)
      .superRefine(distinct('id')),
  ),
});
export type KeyFigures = z.infer<typeof keyFiguresSchema>;

export const testSchema = z
  .strictObject({
    /** What is measured, such as "CET1 ratio". */
    name: omissible(text),
    today: omissible(text),
    stressed: text,
    after_actions: omissible(text),
    /** What management does in `after_actions`, in words, for the paper. */
    response: omissible(text),
    unit: omissible(text),
    breach_below: omissible(z.union([z.number(), text], 'must be a number or a formula')),
    breach_above: omissible(z.union([z.number(), text], 'must be a number or a formula')),
  })
  .refine(
    (test) => (test.breach_below === undefined) !== (test.breach_above === undefined),
    'needs one limit: breach_below or breach_above',
  );
/** Only the tests of an old run ignore their units. */
export type Test = z.infer<typeof testSchema> & { ignores_units?: boolean };

export const lookForSchema = z
  .array(text.pipe(z.string().max(LIMITS.factCharacters, `can have at most ${LIMITS.factCharacters} characters`)))
  .max(LIMITS.factsPerDimension, `a dimension can look for at most ${LIMITS.factsPerDimension} facts`);

export const parameterSchema = z
  .strictObject({
    id: omissible(formulaId),
    name: text,
    unit: omissible(text),
    base: numeric(z.number()),
    low: numeric(z.number()),
    high: numeric(z.number()),
  })
  .refine(({ low, base, high }) => low <= base && base <= high, 'needs low ≤ base ≤ high');
export type Parameter = z.infer<typeof parameterSchema>;

const scenarioSchema = z.strictObject({
  brief: text,
  question: omissible(text),
  horizon_days: numeric(z.int().min(1).max(36_500)),
  /** The family in the library of scenarios that its runs count towards. */
  family: omissible(text),
  /** What happens in it, from the list of shocks. Pathways start from these. */
  shocks: omissible(z.array(shockSchema).max(LIMITS.shocksPerScenario)),
  /** The provider or country that it takes out of the supplier register. */
  without: omissible(text),
  parameters: omissible(
    z
      .array(parameterSchema)
      .max(LIMITS.parametersPerCase, `a case can have at most ${LIMITS.parametersPerCase} parameters`)
      .superRefine(distinct('name'))
      .superRefine(distinct('id')),
  ),
});
export type Scenario = z.infer<typeof scenarioSchema>;

const dimensionSchema = z.strictObject({
  id: text,
  name: text,
  statement: text,
  reference: omissible(z.strictObject({ score: numeric(z.number().min(0).max(100)), source: omissible(text) })),
  /** The facts that decide it. Other wordings of one fact follow a " / ". */
  look_for: omissible(lookForSchema),
  test: omissible(testSchema),
  pathways: omissible(pathwaysSchema),
});
export type Dimension = z.infer<typeof dimensionSchema>;

const dimensionsSchema = z
  .array(dimensionSchema)
  .min(1, 'a case needs at least one dimension')
  .max(LIMITS.dimensionsPerCase, `a case can have at most ${LIMITS.dimensionsPerCase} dimensions`)
  .superRefine(distinct('id'));

export const profileSchema = z.strictObject({ name: text, overview: text });

export const caseSchema = z.strictObject({
  title: text,
  entity: profileSchema.extend({ ...keyFiguresSchema.shape, answers: omissible(answersSchema) }),
  scenario: scenarioSchema,
  dimensions: dimensionsSchema,
});
export type Case = z.infer<typeof caseSchema>;

export const TOO_MANY_DOCUMENTS = `an entity can have at most ${LIMITS.documentsPerEntity} documents`;

export const caseFileSchema = caseSchema.extend({
  entity: caseSchema.shape.entity.extend({
    documents: omissible(z.array(text).max(LIMITS.documentsPerEntity, TOO_MANY_DOCUMENTS)),
  }),
});

export const dimensionSetSchema = z.object({ id: text, name: text, description: text, dimensions: dimensionsSchema });
export type DimensionSet = z.infer<typeof dimensionSetSchema>;

/** Models see `d1`, `d2`, … and never a user's id, which keeps user text out of schemas. */
export function dimensionKey(index: number): string {
  return `d${index + 1}`;
}

export function parameterValue(parameter: Parameter, end: 'base' | 'low' | 'high'): string {
  return [parameter[end], parameter.unit].join(' ').trim();
}
