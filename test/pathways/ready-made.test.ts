import { builtInAgents } from '@main/plan/roster';
import { readyMadeFor, readyMadePathways } from '@main/plan/pathways/ready-made';
import { readyMadeDimensions } from '@main/plan/cases/library';
import { wordingHint } from '@shared/pathways/faults';
import { isOfFact, kindOf, pathwaySchema } from '@shared/pathways/pathway';
import { expect, test } from 'vitest';
import { ROOT } from '../support/app';

const dimensions = readyMadeDimensions(ROOT);
const pathways = readyMadeFor(readyMadePathways(ROOT), dimensions);
const named = (some) => some.map(({ agent, dimension, name }) => `${agent} ${dimension}: ${name}`);

test('every ready-made dimension has pathways from three agents, and every agent has some', () => {
  const agentsOn = (id) => new Set(pathways.flatMap(({ agent, dimension }) => (dimension === id ? agent : [])));
  expect(dimensions.filter(({ id }) => agentsOn(id).size < 3)).toEqual([]);
  expect(new Set(pathways.map(({ agent }) => agent))).toEqual(new Set(builtInAgents(ROOT).map(({ id }) => id)));
});

test('each starts from a shock, has a link that evidence can settle, and gives a reason for every number', () => {
  const isSound = ({ why, links }) =>
    why &&
    links.some(({ shock, dimension, role }) => (shock || dimension) && role !== 'contributing') &&
    links.some((link) => isOfFact(kindOf(link))) &&
    links.every((link) => link.why || link.shock);
  expect(named(pathways.filter((pathway) => !isSound(pathway)))).toEqual([]);
  for (const { dimension: _, ...pathway } of pathways) expect(pathwaySchema.safeParse(pathway).error).toBeUndefined();
});

test('no two agents have the same links in the same roles on one dimension, and no question is worded for a misreading', () => {
  const same = Map.groupBy(pathways, ({ dimension, links }) =>
    [dimension, ...links.flatMap(({ id, shock, role = '' }) => (shock ? [] : id + role)).toSorted()].join(),
  );
  expect([...same.values()].filter(({ length }) => length > 1).map(named)).toEqual([]);
  expect(pathways.flatMap(({ links }) => links.filter(({ ask }) => ask && wordingHint(ask)))).toEqual([]);
});
