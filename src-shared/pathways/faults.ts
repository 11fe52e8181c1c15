// What can be wrong with a case's pathways once each is well formed.
import { compare, idsOfComparison, parseComparison } from '../arithmetic/comparison';
import { idsOf, parseFormula } from '../arithmetic/formula';
import type { Case } from '../case';
import { Refusal, orRefusal } from '../errors';
import type { Stated } from '../figures/measure';
import { listed } from '../format';
import { plainKey } from '../register/names';
import { type Link, type LinkFigure, type Pathway, kindOf } from './pathway';
import { SHOCKS } from './shocks';
import { givenQuantities } from '../arithmetic/stress';

export interface Fault {
  path: (string | number)[];
  message: string;
}

type Setting = Pick<Case, 'scenario'> & { entity: Pick<Case['entity'], 'figures'> };

/** The same for two links that are about one fact, whichever answer makes each hold. */
export function meaningOf(link: Link): string {
  const kind = kindOf(link);
  const about = {
    question: link.ask,
    shock: link.shock?.toSorted().join(' '),
    assumption: link.assume,
    dimension: link.dimension,
  };
  return `${kind} ${kind === 'figures' ? link.holds_if?.replace(/\s/g, '') : plainKey(about[kind] ?? '')}`;
}

function comparisonFaults(link: Link, given: Map<string, Stated>, declared: Map<string, LinkFigure>): Fault[] {
  const unknown = (ids: string[]): void => {
    const id = ids.find((each) => !given.has(each) && !declared.has(each));
    if (id) throw new Refusal(`"${id}" is not the id of a key figure, a parameter or a figure under figures`);
  };
  const faultOf = (path: Fault['path'], check: () => void): Fault[] => {
    const result = orRefusal(check);
    return result instanceof Refusal ? [{ path, message: result.message }] : [];
  };
  return [
    ...faultOf(['holds_if'], () => {
      const comparison = parseComparison(link.holds_if ?? '');
      const ids = idsOfComparison(comparison);
      unknown(ids);
      if (ids.length === 0) throw new Refusal('a comparison needs a figure or a parameter');
      // Figures that are still to be read stand in with unlike values, so that only their units can fail.
      const standIns = ids.map(
        (id, at) => [id, given.get(id) ?? { value: Math.PI + at, unit: declared.get(id)?.unit ?? '' }] as const,
      );
      compare(comparison, new Map(standIns));
    }),
    ...Object.entries(link.figures ?? {}).flatMap(([id, { from = [] }]) =>
      from.flatMap((formula, at) => faultOf(['figures', id, 'from', at], () => unknown(idsOf(parseFormula(formula))))),
    ),
  ];
}

interface Placed {
  path: Fault['path'];
  dimension: string;
  agent: string;
  link: Link;
}

function leadsBack(links: Placed[], { agent, dimension, link }: Placed): boolean {
  const reached = new Set([link.dimension]);
  for (const next of reached)
    for (const each of links)
      if (each.agent === agent && each.dimension === next && each.link.dimension) reached.add(each.link.dimension);
  return reached.has(dimension);
}

function figureFaults({ link }: Placed, asked: Map<string, string>): Fault[] {
  return Object.entries(link.figures ?? {}).flatMap(([id, { ask }]) => {
    if (!ask) return [];
    const first = asked.get(id) ?? ask;
    asked.set(id, first);
    return plainKey(first) === plainKey(ask)
      ? []
      : { path: ['figures', id], message: `"${id}" is already the id of the question “${first}”` };
  });
}

/** Each fault's path starts at the case. */
export function pathwayFaults(assessed: Setting & { dimensions: { id: string; pathways?: Pathway[] }[] }): Fault[] {
  const links = assessed.dimensions.flatMap(({ id: dimension, pathways = [] }, index) =>
    pathways.flatMap(({ agent, links: own }, at) =>
      own.map((link, place): Placed => ({
        path: ['dimensions', index, 'pathways', at, 'links', place],
        dimension,
        agent,
        link,
      })),
    ),
  );
  const given = givenQuantities(assessed);
  const declared = new Map(links.flatMap(({ link }) => Object.entries(link.figures ?? {})));
  const firsts = new Map(links.toReversed().map(({ link }) => [link.id, link]));
  const asked = new Map(links.flatMap(({ link }) => (link.ask ? [[link.id, link.ask] as const] : [])));
  const chained = links.filter(({ link }) => link.dimension);

  const faultsOf = (placed: Placed): Fault[] => {
    const { link } = placed;
    const first = firsts.get(link.id) ?? link;
    if (meaningOf(first) !== meaningOf(link)) {
      const other = first.ask ?? first.assume ?? first.holds_if ?? first.dimension ?? first.shock?.join(', ');
      return [
        { path: ['id'], message: `"${link.id}" is already the id of another link (“${other}”). One id names one fact` },
      ];
    }
    if (kindOf(link) === 'figures') return [...comparisonFaults(link, given, declared), ...figureFaults(placed, asked)];
    const stray = link.shock?.find((shock) => !SHOCKS.has(shock) && !assessed.scenario.shocks?.includes(shock));
    if (stray) return [{ path: ['shock'], message: unknownShock(stray) }];
    if (!link.dimension) return [];
    if (!assessed.dimensions.some(({ id }) => id === link.dimension))
      return [{ path: ['dimension'], message: `"${link.dimension}" is not the id of a dimension of this case` }];
    return leadsBack(chained, placed)
      ? [{ path: ['dimension'], message: `"${link.dimension}" leads back to this dimension, in a circle` }]
      : [];
  };
  return [
    ...(assessed.scenario.shocks ?? []).flatMap((shock, at) =>
      SHOCKS.has(shock) || links.some(({ link }) => link.shock?.includes(shock))
        ? []
        : { path: ['scenario', 'shocks', at], message: unknownShock(shock) },
    ),
    ...links.flatMap((placed) =>
      faultsOf(placed).map(({ path, message }) => ({ path: [...placed.path, ...path], message })),
    ),
  ];
}

function unknownShock(shock: string): string {
  return `"${shock}" is not a known shock. They are ${listed([...SHOCKS.keys()])}`;
}

const POOR_WORDING: [RegExp, string][] = [
  [
    /^(?!(is|are|was|were|does|do|did|has|have|had|can|may|must|will|would|could)\b)/i,
    'It should be answerable with yes or no.',
  ],
  [
    /\b(not|no|never|without|lacks?|fail(s|ed)? to)\b|n[’']t\b/i,
    'It holds a negation. Ask it positively, and say which answer makes the link hold.',
  ],
  [/\b(will|would|could|might|likely)\b/i, 'It asks for a prediction. Ask for a fact that a document could state.'],
  [
    /\b(most|large|enough|sufficient(ly)?|adequate(ly)?|significant(ly)?|substantial(ly)?|exceeds?|(more|less|fewer|longer|greater|higher|lower) than)\b/i,
    'It hides a comparison. Compare figures instead.',
  ],
  [/^(\S+\s+){25}/, 'It is long. Ask about one fact.'],
];

/** Why a model may misread a question. Null for a good one. */
export function wordingHint(question: string): string | null {
  return POOR_WORDING.find(([pattern]) => pattern.test(question.trim()))?.[1] ?? null;
}
