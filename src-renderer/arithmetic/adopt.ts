import { type ReadyMade, adopted } from '@shared/arithmetic/ready-made';
import type { Entity } from '@shared/workspace';
import { type CaseForm, parameterForm, testForm } from '../cases/case-form';

/** The form with the ready-made test `id` on one of its dimensions. */
export function withReadyMade(
  form: CaseForm,
  ready: ReadyMade,
  { figures = [] }: Entity,
  index: number,
  id: string,
): CaseForm {
  const [dimension, given] = [form.dimensions[index], ready.tests[id]];
  if (!dimension || !given) return form;
  const { test, ids, added } = adopted(
    ready,
    given,
    form.parameters,
    figures.map((figure) => figure.id),
  );
  return {
    ...form,
    parameters: [...form.parameters.map((each, at) => ({ ...each, id: ids[at] ?? '' })), ...added.map(parameterForm)],
    dimensions: form.dimensions.with(index, { ...dimension, test: testForm(test) }),
  };
}
