import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Dimension, type DimensionSet, caseSchema, dimensionSetSchema } from '@shared/case';
import { required } from '@shared/errors';
import type { ScenarioFamily } from '@shared/scenarios';
import { z } from 'zod';
import { parseYaml } from '../../system/yaml';

const familySchema = z.strictObject({
  id: z.string(),
  group: z.enum(['resilience', 'financial']),
  name: z.string(),
  scenario: caseSchema.shape.scenario,
  /** Each is the id of a ready-made dimension, or one of the family's own. */
  dimensions: z.array(z.union([z.string(), caseSchema.shape.dimensions.element])),
});

/** A run asks for these several times, and YAML is slow to parse. */
const parsed = new Map<string, unknown>();

function readList<Item>(root: string, name: string, schema: z.ZodType<Item>): Item[] {
  const file = path.join(root, 'resources', name);
  if (!parsed.has(file)) parsed.set(file, parseYaml(readFileSync(file, 'utf8'), z.unknown()));
  return z.array(schema).parse(parsed.get(file));
}

export function readDimensionSets(root: string): DimensionSet[] {
  return readList(root, 'dimension-sets.yaml', dimensionSetSchema);
}

/** Those of the sets, and those that a scenario writes out. */
export function readyMadeDimensions(root: string): Dimension[] {
  return [...readDimensionSets(root), ...readList(root, 'scenarios.yaml', familySchema)]
    .flatMap(({ dimensions }) => dimensions)
    .filter((dimension) => typeof dimension !== 'string');
}

export function readLibrary(root: string): ScenarioFamily[] {
  const sets = readDimensionSets(root);
  // A ready-made test needs figures that the entity may not have.
  const ready = new Map(sets.flatMap((set) => set.dimensions).map(({ test: _test, ...each }) => [each.id, each]));
  return readList(root, 'scenarios.yaml', familySchema).map(({ scenario, dimensions, ...family }) => ({
    ...family,
    body: {
      title: family.name,
      scenario: { ...scenario, family: family.id },
      dimensions: dimensions.map((each) =>
        typeof each === 'string' ? required(ready.get(each), `dimension ${each}`) : each,
      ),
    },
  }));
}
