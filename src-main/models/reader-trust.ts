// How a model is asked to read, and how far its readings count. Both follow from its reading tests on this laptop.
import { percent } from '@shared/format';
import { type Model, modelKey } from '@shared/model';
import { UNMEASURED_RELIABILITY } from '@shared/pathways/of-run';
import { type ReadingResult, readingResultSchema } from '@shared/reading-test';
import type { Db } from '../store/database';
import { modelFactsUnder, writeModelFact } from '../store/model-facts';

const STRONG_FROM = { billions: 20, reliability: 0.9 };
const WEAK_BELOW = 0.75;
const RESULTS = 'reading-test/';

type Style = ReadingResult['style'];

function keyOf(model: Model, style: Style): string {
  return `${RESULTS}${JSON.stringify([modelKey(model), style, model.think])}/`;
}

export function rememberReading(db: Db, model: Model, result: ReadingResult): void {
  writeModelFact(db, keyOf(model, result.style) + result.test, readingResultSchema.parse(result));
}

export function readingResults(db: Db): ReadingResult[] {
  return modelFactsUnder(db, RESULTS, readingResultSchema);
}

/** The lowest, so that an easy test never lifts what a hard one found. */
export function measuredReliability(db: Db, model: Model, style: Style): number | undefined {
  const all = modelFactsUnder(db, keyOf(model, style), readingResultSchema).flatMap(
    ({ reliability }) => reliability ?? [],
  );
  return all.length > 0 ? Math.min(...all) : undefined;
}

export function asReader(db: Db, model: Model, chosen: Style | undefined): Model {
  const isStrong =
    model.provider === 'anthropic' ||
    (model.billions ?? 0) >= STRONG_FROM.billions ||
    (measuredReliability(db, model, 'batched') ?? 0) >= STRONG_FROM.reliability;
  const style = model.asking?.decides ? 'single' : (chosen ?? (isStrong ? 'batched' : 'single'));
  const reliability = measuredReliability(db, model, style);
  const warnings = modelFactsUnder(db, keyOf(model, style), readingResultSchema)
    .filter(({ accuracy }) => accuracy < WEAK_BELOW)
    .map(
      ({ accuracy, asked }) =>
        `In a reading test of ${asked} questions, ${model.name} got only ${percent(accuracy)} right.`,
    );
  return {
    ...model,
    warnings: [...model.warnings, ...warnings],
    reader: { style, reliability: reliability ?? UNMEASURED_RELIABILITY, measured: reliability !== undefined },
  };
}
