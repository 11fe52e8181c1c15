// From a run's log to what the scoring takes: each agent's pathways and readings, and what people gave.
import { Refusal } from '../errors';
import type { Revision } from '../run/entries';
import type { RunInputs } from '../run/inputs';
import { type AssessCall, type RunLog, assessCalls, turnEnds } from '../run/tasks';
import { type Setting, knowledgeOf } from './changes';
import type { Knowledge } from './facts';
import type { PlacedPathway } from './pathway';
import { type Change, type Lead, type Plan, SCORING_VERSION, type Sources } from './records';
import type { Sheet } from './score';
import { standing } from '../review/standing';
import { subjectOf } from './link-words';

/** Until a model's reading has been measured. */
export const UNMEASURED_RELIABILITY = 0.8;

/** The point in a run's life at which it is scored. */
export interface Moment {
  /** Undefined while the first map is filling in. */
  revision: Revision | undefined;
  changes: Change[];
  whatIf: readonly Setting[];
}

export interface RunSheet extends Sheet {
  repeat: number;
  /** The entry that ended its turn. */
  end: string;
  /** The dimensions that it found to be outside its field, and those that it was to draft and has not. */
  declined: string[];
  undrafted: string[];
  leads: Lead[];
}

export interface Grounds {
  sheets: RunSheet[];
  knowledge: Knowledge;
  /** Those of every agent, whether or not it has had its turn. */
  pathways: PlacedPathway[];
  sources: Sources;
}

/** An agent's pathways in one repeat: those that the run froze, and those that it drafted. */
export function pathwaysOf(plan: Plan, agent: string, calls: AssessCall[]): PlacedPathway[] {
  return [
    ...plan.pathways.filter((pathway) => pathway.agent === agent),
    ...calls.flatMap(
      ({ draft }) =>
        draft?.pathways.map((pathway) => ({ ...pathway, dimension: draft.dimension, source: 'drafted' as const })) ??
        [],
    ),
  ];
}

export function planOf({ plan }: RunInputs): Plan {
  if (!plan)
    throw new Refusal('This run was not scored by pathways, so it has no links. Run the case again in steps.', {
      inTerminal: 'Use --method steps.',
    });
  if (plan.scoring > SCORING_VERSION)
    throw new Refusal('This run was scored by a newer Dissensus. Update the app to open it.');
  return plan;
}

export function groundsOf(log: RunLog, { revision, changes, whatIf }: Moment): Grounds {
  const { inputs } = log;
  const plan = planOf(inputs);
  const mapped = revision && new Set(revision.calls);
  const isMapped = ({ id }: { id: string }): boolean => mapped?.has(id) ?? true;
  const calls = assessCalls(log).filter((call) => call.state === 'done' && isMapped(call));
  const byTurn = Map.groupBy(calls, ({ task }) => `${task.agent}/${task.repeat}`);
  const edits = standing(changes.filter((change) => change.kind === 'pathway_edit'));
  const latest = [...new Map(edits.map((edit) => [`${edit.agent}/${edit.dimension}`, edit])).values()];
  const edited = (agent: string, before: PlacedPathway[]): PlacedPathway[] => {
    const own = latest.filter((edit) => edit.agent === agent);
    return [
      ...before.filter(({ dimension }) => !own.some((edit) => edit.dimension === dimension)),
      ...own.flatMap(({ dimension, pathways }) =>
        pathways.map((pathway) => ({ ...pathway, dimension, source: 'edited' as const })),
      ),
    ];
  };

  const ends = [
    ...new Map(
      turnEnds(log)
        .filter(isMapped)
        .map((end) => [`${end.agent}/${end.repeat}`, end]),
    ).values(),
  ];
  const sheets = inputs.agents.flatMap(({ id: agent, model }) =>
    ends
      .filter((end) => end.agent === agent)
      .toSorted((a, b) => a.repeat - b.repeat)
      .map(({ id: end, repeat }): RunSheet => {
        const own = byTurn.get(`${agent}/${repeat}`) ?? [];
        const drafts = own.flatMap(({ draft }) => draft ?? []);
        return {
          agent,
          repeat,
          end,
          reliability: model?.reader?.reliability ?? UNMEASURED_RELIABILITY,
          pathways: edited(agent, pathwaysOf(plan, agent, own)),
          readings: own.flatMap(({ readings }) => readings ?? []),
          leads: own.flatMap(({ leads }) => leads ?? []),
          declined: drafts.flatMap(({ dimension, pathways }) => (pathways.length === 0 ? dimension : [])),
          undrafted: plan.to_draft.flatMap(({ agent: who, dimension }) =>
            who === agent && !drafts.some((draft) => draft.dimension === dimension) ? dimension : [],
          ),
        };
      }),
  );
  const waiting = inputs.agents.filter(({ id }) => !sheets.some(({ agent }) => agent === id));
  const pathways = [
    ...sheets.flatMap((sheet) => sheet.pathways),
    ...waiting.flatMap(({ id }) => edited(id, pathwaysOf(plan, id, []))),
  ];
  const corrections = changes.filter((change) => change.kind === 'correction');
  return {
    sheets,
    pathways,
    knowledge: knowledgeOf(
      inputs.case,
      pathways.flatMap(({ links }) => links),
      { kept: plan.kept, corrections, whatIf },
    ),
    sources: [
      ...plan.sources,
      ...calls.flatMap(({ draft }) => draft?.sources ?? []),
      ...edits.flatMap(({ sources }) => sources),
    ],
  };
}

/** A link in words, or a figure's name. */
export function namesOf({ pathways, knowledge }: Pick<Grounds, 'pathways' | 'knowledge'>): Map<string, string> {
  const links = pathways.flatMap((pathway) => pathway.links);
  return new Map([
    ...links.flatMap(({ figures = {} }) =>
      Object.entries(figures).map(([id, { name, ask }]) => [id, name ?? ask ?? id] as const),
    ),
    ...knowledge.names,
    ...links.map((link) => [link.id, subjectOf(link)] as const),
  ]);
}

/** The dimensions whose scores can follow a link, a figure or a parameter. */
export function dimensionsUsing(pathways: readonly PlacedPathway[], id: string): Set<string> {
  const names = new RegExp(String.raw`(?<![\p{L}\d_])${RegExp.escape(id)}(?![\p{L}\d_])`, 'u');
  const uses = ({ links }: PlacedPathway): boolean =>
    links.some(
      ({ id: link, ask, holds_if = '', figures = {} }) =>
        link === id ||
        (!ask &&
          [holds_if, ...Object.values(figures).flatMap(({ from = [] }) => from)].some((each) => names.test(each))),
    );
  return withFollowers(
    pathways,
    pathways.filter(uses).map(({ dimension }) => dimension),
  );
}

export function withFollowers(pathways: readonly PlacedPathway[], dimensions: string[]): Set<string> {
  const reached = new Set(dimensions);
  for (const next of reached)
    for (const { dimension, links } of pathways)
      if (links.some((link) => link.dimension === next)) reached.add(dimension);
  return reached;
}
