import { z } from 'zod';
import { type Parameter, type Test, figureSchema, parameterSchema, testSchema } from '../case';
import { idsOf, parseFormula } from './formula';
import { formulasOf, idsOfTest } from './stress';

/** The usual figures and parameters, and a test for each ready-made dimension that has one, by its id. */
export const readyMadeSchema = z.strictObject({
  figures: z.array(
    figureSchema.pick({ id: true, name: true }).extend({ look_for: z.string(), flow: z.boolean().optional() }),
  ),
  parameters: z.array(parameterSchema),
  instead: z.record(z.string(), z.string()),
  /** Those of the library's scenarios, by which a case that has them without ids is known. */
  library: z.array(parameterSchema).default([]),
  tests: z.record(z.string(), testSchema),
});
export type ReadyMade = z.infer<typeof readyMadeSchema>;

/** A ready-made test on the scenario's own parameters, with an id for each of those, and any parameter that it lacks. */
export function adopted(
  ready: ReadyMade,
  test: Test,
  own: Pick<Parameter, 'id' | 'name'>[],
  figures: readonly string[],
): { test: Test; ids: string[]; added: Parameter[] } {
  const ids = own.map(({ id, name }) => {
    const usual = [...ready.library, ...ready.parameters].find((each) => each.name === name)?.id ?? '';
    return id || (figures.includes(usual) || own.some((other) => other.id === usual) ? '' : usual);
  });
  const has = (id: string): boolean => figures.includes(id) || ids.includes(id);
  const isOnScenario = (formula: string): boolean =>
    idsOf(parseFormula(formula)).every((id) => has(id) || ready.figures.some((figure) => figure.id === id));
  const standIns = new Map(Object.entries(ready.instead).filter(([id, formula]) => !has(id) && isOnScenario(formula)));
  const withStandIns = (formula: string): string =>
    formula.replace(/[\p{L}_][\p{L}\d_]*/gu, (id) => (standIns.has(id) ? `(${standIns.get(id)})` : id));
  const changed = formulasOf(test).flatMap(([field, formula]) =>
    withStandIns(formula) === formula ? [] : [[field, withStandIns(formula)] as const],
  );
  const fitted = { ...test, ...Object.fromEntries(changed) };
  const added = ready.parameters.filter(({ id = '' }) => idsOfTest(fitted).includes(id) && !has(id));
  return { test: fitted, ids, added };
}
