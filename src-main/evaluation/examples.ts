// The example cases, with what a good run should find in them.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import type { Example } from '@shared/evaluation';
import { parseYaml } from '../cases/yaml';

const labelsSchema = z.strictObject({
  held_out: z.boolean(),
  /** The healthy twin is the same case, with the `sick` words of one document replaced. */
  decisive: z.strictObject({ dimension: z.string(), document: z.string(), sick: z.string(), healthy: z.string() }),
  /** By dimension. An agent in neither list may score or abstain. */
  domains: z.record(z.string(), z.strictObject({ inside: z.array(z.string()), outside: z.array(z.string()) })),
});
export type Labels = z.infer<typeof labelsSchema>;

export function exampleFile(root: string, example: Example, name = 'case.yaml'): string {
  return path.join(root, 'resources/examples', example, name);
}

export async function readLabels(root: string, example: Example): Promise<Labels> {
  return parseYaml(await readFile(exampleFile(root, example, 'evaluation.yaml'), 'utf8'), labelsSchema);
}

/** A real model's run of one of the examples, as it was exported. */
export function recordedRunFile(root: string): string {
  return path.join(root, 'resources/examples/recorded-run.dissensus');
}
