// How a model is asked to read, and how far its readings count. Both follow from its latest reading test on this laptop.
import { type Model, modelKey } from '@shared/model';
import { UNMEASURED_RELIABILITY } from '@shared/pathways/of-run';
import { z } from 'zod';
import type { Db } from '../store/database';
import { readModelFact, writeModelFact } from '../store/model-facts';

const STRONG_FROM = { billions: 20, reliability: 0.9 };

type Style = NonNullable<Model['reader']>['style'];

function keyOf(model: Model, style: Style): string {
  return `reading/${style}/${modelKey(model)}`;
}

export function rememberReliability(db: Db, model: Model, style: Style, reliability: number): void {
  writeModelFact(db, keyOf(model, style), { reliability });
}

export function asReader(db: Db, model: Model, chosen: Style | undefined): Model {
  const measured = (style: Style): number | undefined =>
    readModelFact(db, keyOf(model, style), z.object({ reliability: z.number() }))?.reliability;
  const isStrong =
    model.provider === 'anthropic' ||
    (model.billions ?? 0) >= STRONG_FROM.billions ||
    (measured('batched') ?? 0) >= STRONG_FROM.reliability;
  const style = chosen ?? (isStrong ? 'batched' : 'single');
  const reliability = measured(style);
  return {
    ...model,
    reader: { style, reliability: reliability ?? UNMEASURED_RELIABILITY, measured: reliability !== undefined },
  };
}
