// Which pathways each agent has on each dimension, and which it must draft. The first source that has any wins.
import type { RosterAgent } from '@shared/agent';
import type { Case } from '@shared/case';
import { Refusal, orRefusal } from '@shared/errors';
import { listed } from '@shared/format';
import { figureUnits, isYesOrNo, quantityFor } from '@shared/pathways/changes';
import { type Fault, meaningOf, pathwayFaults } from '@shared/pathways/faults';
import { type Link, type PlacedPathway, isOfFact, kindOf } from '@shared/pathways/pathway';
import type { Plan } from '@shared/pathways/records';
import { readRoster } from '../roster';
import type { App } from '../../app';
import { readyMadeDimensions } from '../cases/library';
import { isReadyMade, readyMadeFor, readyMadePathways } from './ready-made';

function linksOf({ dimensions }: Case): Link[] {
  return dimensions.flatMap(({ pathways = [] }) => pathways.flatMap(({ links }) => links));
}

/** One id names one fact, so a ready-made link gives way to the case's own of that id, and so does a figure. */
function besideOwn(link: Link, own: Link[]): Link {
  const rival = own.find(({ id }) => id === link.id);
  const declared = new Map(own.flatMap(({ figures = {} }) => Object.entries(figures)));
  const figures = Object.entries(link.figures ?? {}).map(([id, figure]) => [id, declared.get(id) ?? figure] as const);
  return {
    ...link,
    ...(rival && meaningOf(rival) !== meaningOf(link) && { id: `${link.id}.ready-made` }),
    ...(link.figures && { figures: Object.fromEntries(figures) }),
  };
}

/** A link may name a figure that another declares. Each is given all that it needs, so that it stands alone. */
function withItsFigures(link: Link, own: Link[]): Link {
  if (kindOf(link) !== 'figures') return link;
  const declared = own
    .flatMap(({ figures = {} }) => Object.entries(figures))
    .toSorted(([, a], [, b]) => Number(Boolean(a.ask)) - Number(Boolean(b.ask)));
  const all = new Map(declared);
  const named = (formula = ''): string[] => formula.match(/[\p{L}_][\p{L}\d_]*/gu)?.filter((id) => all.has(id)) ?? [];
  const ids = new Set([...Object.keys(link.figures ?? {}), ...named(link.holds_if)]);
  for (const id of ids) for (const part of named(all.get(id)?.from?.join(' '))) ids.add(part);
  return ids.size > 0 ? { ...link, figures: Object.fromEntries([...all].filter(([id]) => ids.has(id))) } : link;
}

export function plannedPathways(
  root: string,
  assessed: Case,
  agents: RosterAgent[],
): Pick<Plan, 'pathways' | 'to_draft'> {
  const statements = new Map(readyMadeDimensions(root).map(({ id, statement }) => [id, statement]));
  const ready = assessed.dimensions.filter((dimension) => isReadyMade({ statements }, dimension));
  const builtIn = ready.length > 0 ? readyMadeFor(readyMadePathways(root), ready) : [];
  const own = linksOf(assessed);
  const cells = assessed.dimensions.flatMap((dimension) =>
    agents.map(({ id: agent, origin, drafts }) => {
      const place = { agent, dimension: dimension.id };
      const written = (dimension.pathways ?? []).filter((pathway) => pathway.agent === agent);
      const usesReadyMade = origin !== 'added' && !drafts && ready.includes(dimension);
      const pathways: PlacedPathway[] =
        written.length > 0 || !usesReadyMade
          ? written.map((pathway) => ({
              ...pathway,
              ...place,
              source: 'case',
              links: pathway.links.map((link) => withItsFigures(link, own)),
            }))
          : builtIn
              .filter((pathway) => pathway.agent === agent && pathway.dimension === dimension.id)
              .map((pathway) => ({
                ...pathway,
                source: 'ready-made',
                links: pathway.links.map((link) => besideOwn(link, own)),
              }));
      // A built-in agent's field on a ready-made dimension is settled by whether it has pathways there.
      return { pathways, to_draft: pathways.length === 0 && !usesReadyMade ? [place] : [] };
    }),
  );
  return { pathways: cells.flatMap(({ pathways }) => pathways), to_draft: cells.flatMap(({ to_draft }) => to_draft) };
}

/** Why this is no answer to that id, or null if it is one. Only a what-if may set more than facts. */
export function answerProblem(
  assessed: Case,
  links: readonly Link[],
  id: string,
  answer: string,
  isWhatIf = false,
): string | null {
  const link = links.find((each) => each.id === id);
  const units = figureUnits(assessed, links);
  if (!link && !units.has(id)) return `"${id}" is not the id of a link${isWhatIf ? ', a parameter' : ''} or a figure`;
  if (link && (isYesOrNo(answer) || answer === 'unknown' || !units.has(id))) {
    const kind = kindOf(link);
    if (!isWhatIf && !isOfFact(kind))
      return `"${id}" is ${kind === 'assumption' ? 'an' : 'a'} ${kind} link and no link of fact, so only a what-if may set it`;
    return isYesOrNo(answer) || answer === 'unknown' ? null : `the answer to "${id}" must be yes, no or unknown`;
  }
  if (assessed.scenario.parameters?.some((each) => each.id === id) && (!isWhatIf || answer === 'unknown'))
    return `"${id}" is a parameter of the scenario, so only a what-if may set it, and to a number`;
  const quantity = answer === 'unknown' ? null : orRefusal(() => quantityFor(id, answer, units.get(id)));
  return quantity instanceof Refusal ? quantity.message.replace(/\.$/, '') : null;
}

/** The faults of a case's pathways and answers, which take this laptop's agents and the ready-made pathways to see. */
export function planFaults({ db, root }: Pick<App, 'db' | 'root'>, assessed: Case): Fault[] {
  const faults = pathwayFaults(assessed);
  const answers = Object.entries(assessed.entity.answers ?? {});
  if (faults.length > 0 || (answers.length === 0 && linksOf(assessed).length === 0)) return faults;
  const roster = readRoster(db, root);
  const ids = roster.map(({ id }) => id);
  const used = answers.length > 0 ? plannedPathways(root, assessed, roster).pathways.flatMap(({ links }) => links) : [];
  // A firm's answers may be for the ready-made dimensions of its other cases too.
  const isElsewhere = (id: string): boolean =>
    !used.some((link) => link.id === id) &&
    !figureUnits(assessed, used).has(id) &&
    [readyMadePathways(root).links, readyMadePathways(root).figures].some((known) => known.has(id));
  return [
    ...assessed.dimensions.flatMap(({ pathways = [] }, index) =>
      pathways.flatMap(({ agent }, at) =>
        ids.includes(agent)
          ? []
          : {
              path: ['dimensions', index, 'pathways', at, 'agent'],
              message: `there is no agent ${agent}. The agents are ${listed(ids)}`,
            },
      ),
    ),
    ...answers.flatMap(([id, answer]) => {
      const message = isElsewhere(id) ? null : answerProblem(assessed, used, id, answer);
      return message ? { path: ['entity', 'answers', id], message } : [];
    }),
  ];
}

/** A case in the window is stored as it is typed, and its figures and agents can change under it. */
export function assertPathwaysWork(app: Pick<App, 'db' | 'root'>, assessed: Case): void {
  const problems = planFaults(app, assessed).map(({ path: [list, index, , at], message }) => {
    const dimension = list === 'dimensions' ? assessed.dimensions[Number(index)] : undefined;
    return `${dimension ? `The pathway “${dimension.pathways?.[Number(at)]?.name}” of “${dimension.name}”` : `The ${list}`}: ${message}.`;
  });
  if (problems.length > 0) throw new Refusal(problems.slice(0, 5).join('\n'));
}
