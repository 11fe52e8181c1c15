// What a model's evaluations on this laptop found, so that its runs can warn of it.
import { EXAMPLES, type Evaluation, type ExampleResult, totalOf, verdictsOf } from '@shared/evaluation';
import { count } from '@shared/format';
import { type Method, type Model, modelKey } from '@shared/model';
import { z } from 'zod';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/model-facts';

/** A fact that no agent was shown says nothing about the model. */
function modelsShare({ measures, decisive_fact_shown_to }: ExampleResult): Pick<ExampleResult, 'measures'> {
  if (decisive_fact_shown_to.length > 0) return { measures };
  const untested = { count: 0, of: 0 };
  return {
    measures: {
      ...measures,
      decisive_fact_cited: untested,
      sick_above_healthy: untested,
      sick_clearly_above: untested,
    },
  };
}

export function warningOf({
  model,
  agents,
  examples,
}: Pick<Evaluation, 'model' | 'agents' | 'examples'>): string | null {
  const verdicts = verdictsOf(totalOf(examples.map(modelsShare))).filter(({ met }) => met !== null);
  const missed = verdicts.filter(({ met }) => met === false).map(({ name }) => name.toLowerCase());
  if (missed.length === 0) return null;
  const extent = `${count(agents.length, 'agent')} and ${count(examples.length, 'case')}`;
  return `Evaluated with ${extent}, ${model} missed ${missed.length} of ${verdicts.length} targets: ${missed.join('; ')}.`;
}

/** A model that fails in one reply may do well in steps. Databases hold this key, so its prefix cannot change. */
function warningKey(model: Model, method: Method): string {
  return `standing/${method === 'steps' ? 'steps/' : ''}${modelKey(model)}`;
}

/** `warning` is that of an evaluation from before format 5, whose test is not known. */
const warningsSchema = z.object({
  warning: z.string().nullable().default(null),
  tests: z
    .array(z.object({ cases: z.array(z.string()), agents: z.array(z.string()), warning: z.string() }))
    .default([]),
});

function warningsOf(db: Db, model: Model, method: Method): z.infer<typeof warningsSchema> {
  return readModelFact(db, warningKey(model, method), warningsSchema) ?? warningsSchema.parse({});
}

/** A warning belongs to its test. Only an evaluation with all of that test's cases and agents takes its place. */
export function rememberEvaluationWarning(
  db: Db,
  model: Model,
  method: Method,
  test: { cases: string[]; agents: string[]; warning: string | null },
): void {
  const { warning, tests } = warningsOf(db, model, method);
  const others = tests.filter(
    ({ cases, agents }) =>
      !new Set(cases).isSubsetOf(new Set(test.cases)) || !new Set(agents).isSubsetOf(new Set(test.agents)),
  );
  writeModelFact(db, warningKey(model, method), {
    warning: EXAMPLES.every((example) => test.cases.includes(example)) ? null : warning,
    tests: test.warning ? [...others, test] : others,
  });
}

export function withEvaluationWarning(db: Db, model: Model, method: Method): Model {
  const { warning, tests } = warningsOf(db, model, method);
  return {
    ...model,
    warnings: [...model.warnings, ...(warning ? [warning] : []), ...tests.map((test) => test.warning)],
  };
}
