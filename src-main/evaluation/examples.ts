// The cases that a model is judged on, with what a good run should find in them.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Case } from '@shared/case';
import { Refusal } from '@shared/errors';
import { EXAMPLES, type Example, MORE_PAIRS, PAIRS } from '@shared/evaluation';
import { listed } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { z } from 'zod';
import { parseYaml } from '../system/yaml';
import { namingFile, readUserFile } from '../system/files';
import { answersSchema } from '@shared/pathways/pathway';
import { decodeText } from '../read';

const labelsSchema = z.strictObject({
  held_out: z.boolean().default(false),
  /** The healthy twin is the same case, with the `sick` words of one document replaced. */
  decisive: z.strictObject({
    dimension: z.string(),
    document: z.string(),
    sick: z.string().trim().min(1),
    healthy: z.string(),
  }),
  /** By dimension. An agent in neither list may score or abstain. */
  domains: z
    .record(
      z.string(),
      z.strictObject({ inside: z.array(z.string()).default([]), outside: z.array(z.string()).default([]) }),
    )
    .default({}),
  /** The right answer to each link and figure that the documents state: in the sick twin, and where the healthy one differs. */
  answers: z.strictObject({ sick: answersSchema, healthy: answersSchema.default({}) }).optional(),
});
export type Labels = z.infer<typeof labelsSchema>;

export function exampleFile(root: string, example: Example, name = 'case.yaml'): string {
  return path.join(root, 'resources/examples', example, name);
}

function labelsIn(folder: string): string {
  return path.join(folder, 'evaluation.yaml');
}

export async function readLabels(folder: string): Promise<Labels> {
  const file = labelsIn(folder);
  return namingFile(file, async () =>
    parseYaml(decodeText(await readUserFile(file, LIMITS.caseFileBytes)).text, labelsSchema),
  );
}

/** The folders of the cases that a name stands for: an example, a pair, `pairs`, `twins`, or a folder of the user's. */
export async function caseFolders(root: string, name: string): Promise<string[]> {
  const pairs = [
    ...PAIRS.filter((pair) => name === 'pairs' || name === pair),
    ...MORE_PAIRS.filter((pair) => name === 'more-pairs' || name === pair),
  ];
  if (pairs.length > 0) return pairs.map((pair) => path.join(root, 'resources/pairs', pair));
  if (EXAMPLES.some((example) => example === name)) return [path.join(root, 'resources/examples', name)];
  const folder = name === 'twins' ? path.join(root, 'resources/twins') : path.resolve(name);
  const inside = await readdir(folder).catch(() => {
    throw new Refusal(
      `"${name}" is neither a folder nor one of ${listed([...EXAMPLES, 'passes', 'pairs', 'more-pairs', 'twins', ...PAIRS, ...MORE_PAIRS])}.`,
    );
  });
  const found = [folder, ...inside.toSorted().map((each) => path.join(folder, each))].filter((each) =>
    existsSync(labelsIn(each)),
  );
  if (found.length === 0) throw new Refusal(`${folder} holds no evaluation.yaml, and nor does any folder in it.`);
  return found;
}

/** A label that names nothing would silently measure nothing. */
export function assertLabelsFit({ decisive, domains }: Labels, { dimensions }: Case, agents: string[]): void {
  const dimension = [decisive.dimension, ...Object.keys(domains)].find(
    (id) => !dimensions.some((each) => each.id === id),
  );
  if (dimension !== undefined)
    throw new Refusal(`evaluation.yaml names the dimension "${dimension}", which the case does not have.`);
  const agent = Object.values(domains)
    .flatMap(({ inside, outside }) => [...inside, ...outside])
    .find((id) => !agents.includes(id));
  if (agent !== undefined) throw new Refusal(`evaluation.yaml names the agent ${agent}, and there is none.`);
}

/** A real model's run of one of the examples, as it was exported. */
export function recordedRunFile(root: string): string {
  return path.join(root, 'resources/examples/recorded-run.dissensus');
}
