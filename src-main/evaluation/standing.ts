// What a model's latest evaluation on this laptop found, so that its runs can warn of it.
import { type Evaluation, totalOf, verdictsOf } from '@shared/evaluation';
import { count } from '@shared/format';
import type { Model } from '@shared/model';
import { z } from 'zod';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/preferences';

function keyOf({ provider, digest, name }: Model): string {
  return `standing/${provider}/${digest ?? name}`;
}

export function warningOf({
  model,
  agents,
  examples,
}: Pick<Evaluation, 'model' | 'agents' | 'examples'>): string | null {
  const verdicts = verdictsOf(totalOf(examples));
  const missed = verdicts.filter(({ met }) => met === false).map(({ name }) => name.toLowerCase());
  if (missed.length === 0) return null;
  const extent = `${count(agents.length, 'agent')} and ${count(examples.length, 'case')}`;
  return `Evaluated with ${extent}, ${model} missed ${missed.length} of ${verdicts.length} targets: ${missed.join('; ')}.`;
}

export function rememberStanding(db: Db, model: Model, warning: string | null): void {
  writeModelFact(db, keyOf(model), { warning });
}

export function withStanding(db: Db, model: Model): Model {
  const warning = readModelFact(db, keyOf(model), z.object({ warning: z.string().nullable() }))?.warning;
  return warning ? { ...model, warnings: [...model.warnings, warning] } : model;
}
