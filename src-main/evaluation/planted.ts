// Reads the planted case, and lays it out as the passes would meet it in a run.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Case } from '@shared/case';
import type { Passage } from '@shared/document';
import { required } from '@shared/errors';
import { type Position, rowOf } from '@shared/map/map';
import { type Candidate, findingKindSchema } from '@shared/passes';
import { z } from 'zod';
import { evidenceOf } from '../agents/steps/sentences';
import { parseYaml } from '../cases/yaml';
import { passPrompts } from '../runs/passes/prompts';
import type { PassScene } from '../runs/passes/in-steps/request';

const words = z.string();
const plantedSchema = z.object({
  case: z.object({
    title: words,
    entity: z.object({ name: words, overview: words }),
    scenario: z.object({ brief: words, horizon_days: z.int() }),
    dimensions: z.array(z.object({ id: words, name: words, statement: words })),
  }),
  facts: z.record(words, words),
  positions: z.array(
    z.object({
      dimension: words,
      agent: words,
      score: z.int(),
      leans_on: words,
      as: z.enum(['danger', 'protection']),
      asked: words.optional(),
    }),
  ),
  candidates: z.array(
    z.object({
      kind: findingKindSchema,
      title: words.default(''),
      fact: words.optional(),
      risks: z.array(words).default([]),
    }),
  ),
  expected: z.object({
    crux: z.object({ dimension: words, names: words }),
    strong: z.object({ dimension: words, cites: words }),
    weak: z.object({ dimension: words }),
    kept: words,
    passed_over: words,
  }),
});
type Planted = z.infer<typeof plantedSchema>;
export type Expected = Planted['expected'];

function positionOf(
  { agent, score, leans_on, as, asked }: Planted['positions'][number],
  passages: Passage[],
): Position {
  const passage = required(
    passages.find(({ id }) => id === leans_on),
    'the planted fact',
  );
  const source = { finding: '', evidence: [0] };
  return {
    agent,
    call: '',
    repeats: [score],
    supported: true,
    evidence: [evidenceOf({ passage, start: 0, end: passage.text.length, headings: '' })],
    checks: [
      { kind: 'fact', question: '', answer: as, ...source },
      ...(asked ? [{ kind: 'question', question: asked, answer: 'yes', ...source } as const] : []),
    ],
    mechanism: { name: '', steps: [] },
    precedent: '',
    assumptions: [],
    depends_on: [],
    from_day: 0,
    to_day: 0,
    score,
    low: score,
    high: score,
    bounds_widened: false,
    confidence: 'medium',
  };
}

function candidateOf({ kind, title, fact, risks }: Planted['candidates'][number], index: number): Candidate {
  return {
    id: `c${index + 1}`,
    kind,
    title,
    basis: risks.length > 0 ? `${risks.length} risks that were scored low depend on it.` : '',
    agents: [],
    passages: fact ? [fact] : [],
    risks: risks.map((name) => ({ agent: '', name, dimension: null, score: 0, from_day: 0, to_day: 0 })),
    window: null,
  };
}

export async function readPlanted(root: string): Promise<{ scene: PassScene; expected: Expected }> {
  const planted = parseYaml(await readFile(path.join(root, 'resources/planted-passes.yaml'), 'utf8'), plantedSchema);
  const theCase: Case = { ...planted.case, scenario: { ...planted.case.scenario, parameters: [] } };
  const passages = Object.entries(planted.facts).map(([id, text], index): Passage => ({
    id,
    text,
    index,
    where: id,
    page: null,
    form: 'prose',
    document: null,
    follows: null,
  }));
  const map = theCase.dimensions.map((dimension) =>
    rowOf(
      dimension,
      planted.positions
        .filter((each) => each.dimension === dimension.id)
        .map((each) => [each.agent, { position: positionOf(each, passages) }]),
    ),
  );
  const scene = {
    case: theCase,
    instructions: passPrompts(root, 'steps'),
    map,
    candidates: planted.candidates.map(candidateOf),
    passages,
  };
  return { scene, expected: planted.expected };
}
