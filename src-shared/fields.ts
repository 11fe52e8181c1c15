// The fields that people type into a case, read as they meant them.
import { z } from 'zod';

/** YAML reads `title: 2027` as a number, and its author meant text. */
export const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1, 'must not be empty'),
);

/** YAML reads a key with nothing after it as null, and its author meant to leave it out. */
export function omissible<T extends z.ZodType>(schema: T): z.ZodPreprocess<z.ZodOptional<T>> {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

/** A number in quotes is still a number, unless it could be read two ways ("1,250", "1.250"). */
export function numeric<T extends z.ZodNumber | z.ZodInt>(schema: T): z.ZodPreprocess<T> {
  const plain = /^\s*-?(0\.\d+|\d+(\.(\d{1,2}|\d{4,}))?)\s*$/;
  return z.preprocess((value) => (typeof value === 'string' && plain.test(value) ? Number(value) : value), schema);
}

export function distinct<Key extends string>(
  key: Key,
): (items: Partial<Record<Key, string>>[], context: z.RefinementCtx) => void {
  return (items, context) => {
    items.forEach((item, index) => {
      if (item[key] !== undefined && items.findIndex((other) => other[key] === item[key]) < index) {
        context.addIssue({ code: 'custom', path: [index, key], message: `"${item[key]}" is used twice` });
      }
    });
  };
}

/** What a formula calls a figure or a parameter. */
export const formulaId = z
  .string()
  .trim()
  .max(60, 'can have at most 60 characters')
  .regex(/^[\p{L}_][\p{L}\d_]*$/u, 'must be letters, digits and underscores, starting with a letter')
  .refine((id) => !['min', 'max', 'this'].includes(id), 'is a word that formulas keep for themselves');
