// The built-in agents' own pathways. Each subject under `prompts/pathways` has its facts, and a file for each agent.
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { idsOfComparison, parseComparison } from '@shared/arithmetic/comparison';
import { idsOf, parseFormula } from '@shared/arithmetic/formula';
import type { Dimension } from '@shared/case';
import { messageOf, required } from '@shared/errors';
import {
  type Link,
  type LinkFigure,
  type Pathway,
  linkFieldsSchema,
  linkFigureSchema,
  pathwaySchema,
} from '@shared/pathways/pathway';
import { plainKey } from '@shared/register/names';
import { z } from 'zod';
import { parseYaml } from '../../system/yaml';
import { readyMadeDimensions } from '../cases/library';
import { hashJson } from '../../system/hash';

const factsSchema = z.strictObject({
  questions: z.record(z.string(), linkFieldsSchema.pick({ ask: true, words: true })).default({}),
  figures: z.record(z.string(), linkFigureSchema).default({}),
  /** A number in square brackets is a threshold in the statement of the dimension `of`, and follows it. */
  comparisons: z
    .record(z.string(), z.strictObject({ says: z.string(), holds_if: z.string(), of: z.string().optional() }))
    .default({}),
  assumptions: z.record(z.string(), z.string()).default({}),
});

const agentFileSchema = z.record(
  z.string(),
  z.array(
    pathwaySchema.omit({ agent: true }).extend({
      links: z.array(
        linkFieldsSchema
          .pick({ id: true, role: true, usual: true, why: true, holds_if: true, shock: true, dimension: true })
          .partial({ id: true }),
      ),
    }),
  ),
);
type Written = z.infer<typeof agentFileSchema>[string][number];

export interface ReadyMadePathways {
  /** What each id stands for, without the numbers that an agent gives it. */
  links: Map<string, Partial<Link> & { of?: string }>;
  figures: Map<string, LinkFigure>;
  pathways: (Written & { agent: string; dimension: string })[];
  statements: Map<string, string>;
}

function read(root: string): ReadyMadePathways {
  const folder = path.join(root, 'prompts/pathways');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.yaml'))
    .toSorted();
  const parse = <T>(file: string, schema: z.ZodType<T>): T => {
    try {
      return parseYaml(readFileSync(path.join(folder, file), 'utf8'), schema);
    } catch (error) {
      throw new Error(`prompts/pathways/${file}: ${messageOf(error)}`, { cause: error });
    }
  };
  const { facts = [], agents = [] } = Object.groupBy(files, (file) =>
    path.basename(file) === 'facts.yaml' ? 'facts' : 'agents',
  );
  const subjects = facts.map((file) => parse(file, factsSchema));
  return {
    links: new Map(
      subjects.flatMap(({ questions, comparisons, assumptions }): [string, Partial<Link>][] => [
        ...Object.entries(questions),
        ...Object.entries(comparisons),
        ...Object.entries(assumptions).map(([id, assume]): [string, Partial<Link>] => [id, { assume }]),
      ]),
    ),
    figures: new Map(subjects.flatMap(({ figures }) => Object.entries(figures))),
    pathways: agents.flatMap((file) =>
      Object.entries(parse(file, agentFileSchema)).flatMap(([dimension, own]) =>
        own.map((pathway) => ({ ...pathway, agent: path.basename(file, '.yaml'), dimension })),
      ),
    ),
    statements: new Map(readyMadeDimensions(root).map(({ id, statement }) => [id, statement])),
  };
}

const libraries = new Map<string, ReadyMadePathways>();

export function readyMadePathways(root: string): ReadyMadePathways {
  const library = libraries.get(root) ?? read(root);
  libraries.set(root, library);
  return library;
}

const NUMBER = /(?<![\p{L}\d])\d+(?:\.\d+)?/gu;

/** Whether it is the ready-made dimension of its id, whatever its thresholds. */
export function isReadyMade(
  { statements }: Pick<ReadyMadePathways, 'statements'>,
  { id, statement }: Dimension,
): boolean {
  const [own, ready] = [statement, statements.get(id) ?? ''].map((each) => plainKey(each.replace(NUMBER, '0')));
  return own === ready;
}

/** The figures that a comparison names, and those from which they can be worked out. */
function figuresOf(comparison: string, library: ReadyMadePathways): Record<string, LinkFigure> {
  const ids = new Set(idsOfComparison(parseComparison(comparison)));
  const figure = (id: string): LinkFigure => required(library.figures.get(id), `the ready-made figure ${id}`);
  for (const id of ids)
    for (const part of (figure(id).from ?? []).flatMap((each) => idsOf(parseFormula(each)))) ids.add(part);
  return Object.fromEntries([...ids].map((id) => [id, figure(id)]));
}

function shockId(shocks: string[]): string {
  const sorted = shocks.toSorted();
  return sorted.length <= 2 ? sorted.join('-or-') : `shocks-${hashJson(sorted).slice(0, 6)}`;
}

function linkOf(written: Written['links'][number], library: ReadyMadePathways, dimensions: Dimension[]): Link {
  if (written.shock) return { ...written, id: shockId(written.shock) };
  if (written.dimension) return { id: `after-${written.dimension}`, ...written };
  const id = required(written.id, 'a ready-made link’s id');
  const { of = '', ...fact } = required(library.links.get(id), `the ready-made fact ${id}`);
  if (!fact.says || !fact.holds_if) return { id, ...fact, ...written };
  const [usual, own] = [library.statements.get(of), dimensions.find((each) => each.id === of)?.statement].map(
    (statement): string[] => statement?.match(NUMBER) ?? [],
  );
  const bound = (text: string): string =>
    text.replace(/\[([\d.]+)\]/g, (_, number: string) => own?.[usual?.indexOf(number) ?? -1] ?? number);
  const holds_if = bound(fact.holds_if);
  return { id, ...written, says: bound(fact.says), holds_if, figures: figuresOf(holds_if, library) };
}

/** The ready-made pathways of each ready-made dimension of a case, with the case's own thresholds. */
export function readyMadeFor(library: ReadyMadePathways, dimensions: Dimension[]): (Pathway & { dimension: string })[] {
  const ready = dimensions.filter((dimension) => isReadyMade(library, dimension));
  return library.pathways
    .filter(({ dimension }) => ready.some(({ id }) => id === dimension))
    .map((pathway) => ({ ...pathway, links: pathway.links.map((link) => linkOf(link, library, ready)) }));
}
