import { z } from 'zod';
import { LIMITS } from './limits';

/** YAML reads `title: 2027` as a number, and its author meant text. */
const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'must not be empty'),
);

/** YAML reads a key with nothing after it as null, and its author meant to leave it out. */
function omissible<T extends z.ZodType>(schema: T): z.ZodPreprocess<z.ZodOptional<T>> {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

/** A number in quotes is still a number, unless it could be read two ways ("1,250", "1.250"). */
function numeric<T extends z.ZodNumber | z.ZodInt>(schema: T): z.ZodPreprocess<T> {
  const plain = /^\s*-?(0\.\d+|\d+(\.(\d{1,2}|\d{4,}))?)\s*$/;
  return z.preprocess((value) => (typeof value === 'string' && plain.test(value) ? Number(value) : value), schema);
}

function distinct<Key extends string>(key: Key): (items: Record<Key, string>[], context: z.RefinementCtx) => void {
  return (items, context) => {
    items.forEach((item, index) => {
      if (items.findIndex((other) => other[key] === item[key]) < index) {
        context.addIssue({ code: 'custom', path: [index, key], message: `"${item[key]}" is used twice` });
      }
    });
  };
}

const parameterSchema = z
  .strictObject({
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
  parameters: omissible(
    z
      .array(parameterSchema)
      .max(LIMITS.parametersPerCase, `a case can have at most ${LIMITS.parametersPerCase} parameters`)
      .superRefine(distinct('name')),
  ),
});
export type Scenario = z.infer<typeof scenarioSchema>;

const dimensionSchema = z.strictObject({
  id: text,
  name: text,
  statement: text,
  reference: omissible(z.strictObject({ score: numeric(z.number().min(0).max(100)), source: omissible(text) })),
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
  entity: profileSchema,
  scenario: scenarioSchema,
  dimensions: dimensionsSchema,
});
export type Case = z.infer<typeof caseSchema>;

export const TOO_MANY_DOCUMENTS = `an entity can have at most ${LIMITS.documentsPerEntity} documents`;

export const caseFileSchema = caseSchema.extend({
  entity: profileSchema.extend({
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
