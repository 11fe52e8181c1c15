// One scenario and its dimensions, put to firms that each have some of the figures that it names.
import { existsSync } from 'node:fs';
import { idsOfComparison, parseComparison } from '@shared/arithmetic/comparison';
import { idsOfTest } from '@shared/arithmetic/stress';
import type { Case, Figure } from '@shared/case';
import { unique } from '@shared/collections';
import { Refusal, orRefusal } from '@shared/errors';
import { DEFINITIONS } from '@shared/figures/usual/definitions';
import { LIMITS } from '@shared/limits';
import { type Link, kindOf } from '@shared/pathways/pathway';
import type { CaseBody } from '@shared/scenarios';
import { caseBodySchema } from '@shared/workspace';
import { z } from 'zod';
import type { App } from '../app';
import { parseYaml } from '../system/yaml';
import { namingFile, readUserFile } from '../system/files';
import { hashJson } from '../system/hash';
import { planFaults, readLibrary } from '../plan';
import { decodeText } from '../read';

/** The same for two runs that can stand in one table. */
export function questionKey({ scenario, dimensions }: Omit<CaseBody, 'title'>): string {
  return hashJson([scenario, dimensions.map(({ id, statement }) => [id, statement])]);
}

function comparedIn(link: Link): string[] {
  const comparison = kindOf(link) === 'figures' && orRefusal(() => parseComparison(link.holds_if ?? ''));
  return !comparison || comparison instanceof Refusal ? [] : idsOfComparison(comparison);
}

function nameOf(id: string): string {
  return DEFINITIONS.find((each) => each.id === id || each.key === id)?.name ?? id.replaceAll('_', ' ');
}

function lacking(ids: string[], { scenario }: CaseBody, figures: Figure[]): string[] {
  return unique(ids).filter((id) => ![...figures, ...(scenario.parameters ?? [])].some((each) => each.id === id));
}

export function untestedFigures(body: CaseBody, figures: Figure[]): { id: string; name: string }[] {
  const ids = body.dimensions.flatMap(({ test }) => (test ? idsOfTest(test) : []));
  return lacking(ids, body, figures).map((id) => ({ id, name: nameOf(id) }));
}

/** A figure that the firm lacks leaves its links open and its tests out, where one firm's case would be refused. */
export function caseOfFirm(body: CaseBody, entity: Case['entity']): Case {
  const links = body.dimensions.flatMap(({ pathways = [] }) => pathways.flatMap((pathway) => pathway.links));
  const named = [...links.flatMap(comparedIn), ...untestedFigures(body, []).map(({ id }) => id)];
  // A formula may call a usual figure by the longer name that `figures --usual` prints.
  const renamed = lacking(named, body, entity.figures ?? []).flatMap((id) => {
    const key = DEFINITIONS.find((definition) => definition.id === id)?.key;
    return (entity.figures ?? []).flatMap((figure) => (figure.id === key ? { ...figure, id } : []));
  });
  const figures = [...(entity.figures ?? []), ...renamed];
  const declared = new Set(links.flatMap((link) => Object.keys(link.figures ?? {})));
  const opened = (link: Link): Link => {
    const absent = lacking(comparedIn(link), body, figures).filter((id) => !declared.has(id));
    const stated = Object.fromEntries(absent.map((id) => [id, { name: nameOf(id) }]));
    return absent.length > 0 ? { ...link, figures: { ...link.figures, ...stated } } : link;
  };
  return {
    ...body,
    entity: { ...entity, ...(figures.length > 0 && { figures }) },
    dimensions: body.dimensions.map(({ test, pathways, ...dimension }) => ({
      ...dimension,
      ...(test && lacking(idsOfTest(test), body, figures).length === 0 && { test }),
      ...(pathways && { pathways: pathways.map((pathway) => ({ ...pathway, links: pathway.links.map(opened) })) }),
    })),
  };
}

/** A scenario of the library by its id, or a case file, whose entity is not needed. */
export async function readQuestion(app: App, file: string): Promise<CaseBody> {
  const family = readLibrary(app.root).find(({ id }) => id === file);
  if (family && !existsSync(file)) return family.body;
  const schema = caseBodySchema
    .extend({ entity: z.unknown().optional() })
    .transform(({ entity: _entity, ...body }, context) => {
      for (const fault of planFaults(app, caseOfFirm(body, { name: '', overview: '' })))
        context.addIssue({ code: 'custom', ...fault });
      return body;
    });
  return namingFile(file, async () =>
    parseYaml(decodeText(await readUserFile(file, LIMITS.caseFileBytes)).text, schema),
  );
}
