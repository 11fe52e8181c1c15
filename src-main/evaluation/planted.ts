// Reads the planted case, and lays it out as the passes would meet it in a run.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { caseSchema } from '@shared/case';
import type { Passage } from '@shared/document';
import { knowledgeOf } from '@shared/pathways/changes';
import { pathwayMap } from '@shared/pathways/map';
import { type RunSheet, UNMEASURED_RELIABILITY } from '@shared/pathways/of-run';
import type { PlacedPathway } from '@shared/pathways/pathway';
import { attached } from '@shared/quotes/evidence';
import { type Candidate, findingKindSchema } from '@shared/passes';
import { z } from 'zod';
import { parseYaml } from '../system/yaml';
import { type PassScene, passPrompts } from '../plan';

const words = z.string();
const plantedSchema = z.object({
  case: caseSchema,
  facts: z.record(words, words),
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

function sheetOf(agent: string, pathways: PlacedPathway[], passages: Passage[]): RunSheet {
  const readings = passages.map((passage) => {
    const source = { passage: passage.id, start: 0, end: passage.text.length };
    return { fact: passage.id, key: '', source, answer: 'yes' as const, evidence: attached(passage, source) };
  });
  return {
    agent,
    pathways,
    readings,
    reliability: UNMEASURED_RELIABILITY,
    repeat: 0,
    end: '',
    declined: [],
    undrafted: [],
    leads: [],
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
  const passages = Object.entries(planted.facts).map(([id, text], index): Passage => ({
    id,
    text,
    index,
    where: id,
    page: null,
    form: 'prose',
    document: 'planted',
    follows: null,
  }));
  const pathways = planted.case.dimensions.flatMap(({ id: dimension, pathways: own = [] }) =>
    own.map((pathway): PlacedPathway => ({ ...pathway, dimension, source: 'case' })),
  );
  const sheets = [...Map.groupBy(pathways, ({ agent }) => agent)].map(([agent, own]) => sheetOf(agent, own, passages));
  const knowledge = knowledgeOf(planted.case, [], { kept: [], corrections: [], whatIf: [] });
  const frame = {
    case: planted.case,
    core: [],
    agents: sheets.map(({ agent: id }) => ({ id, name: id, model: null })),
    settings: { seed: 1 },
  };
  const aggregator = { stage: 'cold_start', outcomes: 0, from_other_versions: 0, calibrated: false } as const;
  const scene = {
    case: planted.case,
    instructions: passPrompts(root, 'steps'),
    map: pathwayMap(frame, passages, { sheets, knowledge, pathways, sources: [] }),
    revision: { candidates: planted.candidates.map(candidateOf), predictions: [], aggregator },
    passages,
  };
  return { scene, expected: planted.expected };
}
