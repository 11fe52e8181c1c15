// A case as it is being typed: every value is text until it is saved.
import type { Dimension } from '@shared/case';
import type { StoredCase } from '@shared/workspace';
import { z } from 'zod';

const text = z.string();

export const caseFormSchema = z.object({
  title: text,
  brief: text,
  question: text,
  horizon: text,
  family: text.optional(),
  without: text.optional(),
  parameters: z.array(z.looseObject({ name: text, unit: text, low: text, base: text, high: text })),
  dimensions: z.array(z.looseObject({ id: text, name: text, statement: text, reference: text, source: text })),
});
export type CaseForm = z.infer<typeof caseFormSchema>;

export const NO_PARAMETER = { name: '', unit: '', low: '', base: '', high: '' };
export const NO_DIMENSION = { id: '', name: '', statement: '', reference: '', source: '' };

export function dimensionForm({ reference, ...dimension }: Dimension): CaseForm['dimensions'][number] {
  return { ...dimension, reference: String(reference?.score ?? ''), source: reference?.source ?? '' };
}

export function formOf(stored: StoredCase | undefined): CaseForm {
  if (!stored) return { title: '', brief: '', question: '', horizon: '90', parameters: [], dimensions: [NO_DIMENSION] };
  const { brief, question = '', horizon_days, family, without, parameters = [] } = stored.scenario;
  return {
    title: stored.title,
    brief,
    question,
    horizon: String(horizon_days),
    family,
    without,
    parameters: parameters.map(({ name, unit = '', low, base, high, ...rest }) => ({
      ...rest,
      name,
      unit,
      low: `${low}`,
      base: `${base}`,
      high: `${high}`,
    })),
    dimensions: stored.dimensions.map(dimensionForm),
  };
}

/** A dimension keeps its id once it has one, so that runs can be compared after it is renamed. */
function withIds(dimensions: CaseForm['dimensions']): CaseForm['dimensions'] {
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

export function bodyOf({
  title,
  brief,
  question,
  horizon,
  family,
  without,
  parameters,
  dimensions,
}: CaseForm): Pick<StoredCase, 'title' | 'scenario' | 'dimensions'> {
  return {
    title,
    scenario: {
      brief,
      question,
      horizon_days: Number(horizon),
      family,
      without,
      parameters: parameters.map(({ low, base, high, ...rest }) => ({
        ...rest,
        low: Number(low),
        base: Number(base),
        high: Number(high),
      })),
    },
    dimensions: withIds(dimensions).map(({ reference, source, ...dimension }) => ({
      ...dimension,
      reference: reference === '' ? undefined : { score: Number(reference), source },
    })),
  };
}
