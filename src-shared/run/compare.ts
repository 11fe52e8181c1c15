// What changed between two runs, beside what moved.
import { FIELD_NAMES, formulasOf } from '../arithmetic/stress';
import { type Case, parameterValue } from '../case';
import { unique } from '../collections';
import type { Passage } from '../document';
import { figureInWords } from '../figures/sentences';
import { listed, signed } from '../format';
import { modelKey } from '../model';
import type { Category } from './category';
import type { AgentView } from './progress';
import type { DimensionView, RunView } from './view';

export interface Compared {
  run: RunView;
  passages: Passage[];
}

export const CHANGE_AREAS = ['evidence', 'scenario', 'prompts', 'models', 'settings'] as const;

/** Null when the agent or the dimension was not in that run. */
export type Stance = number | 'cannot assess' | 'no answer' | null;

export interface Movement {
  agent: string;
  before: Stance;
  after: Stance;
  change: number | null;
  /** Changes to the agent itself, which could explain the movement without any change in the risk. */
  confounds: ('prompt' | 'model')[];
}

type Standing = { category: Category; spread: number | null } | null;

export interface Comparison {
  runs: Record<'before' | 'after', { id: string; title: string; entity: string; created_at: string }>;
  changes: Record<(typeof CHANGE_AREAS)[number], string[]> & {
    /** Key figures whose value changed. Null on the side that lacks one. */
    figures: { id: string; from: number | null; to: number | null }[];
  };
  /** How to read the movement. */
  verdict: string;
  dimensions: { dimension: string; name: string; before: Standing; after: Standing; positions: Movement[] }[];
}

type Facts = Map<string, string>;

function differences(before: Facts, after: Facts): string[] {
  return unique([...before.keys(), ...after.keys()]).flatMap((name) => {
    const [was, is] = [before.get(name), after.get(name)];
    if (was === is) return [];
    if (was === undefined || is === undefined) return [`${name} was ${is === undefined ? 'removed' : 'added'}.`];
    return [was.length + is.length > 400 ? `${name} was rewritten.` : `${name}: “${was}” became “${is}”.`];
  });
}

function scenarioFacts({ scenario, dimensions }: Case): Facts {
  const facts: Facts = new Map([
    ['The brief', scenario.brief],
    ['The horizon', `${scenario.horizon_days} days`],
  ]);
  if (scenario.question) facts.set('The question', scenario.question);
  for (const parameter of scenario.parameters ?? [])
    facts.set(`Parameter ${parameter.name}`, parameterValue(parameter, 'base'));
  for (const { id, name, statement, reference, look_for, test } of dimensions) {
    facts.set(`Dimension ${id}`, `${name}: ${statement}`);
    if (reference) facts.set(`The reference of ${id}`, String(reference.score));
    if (look_for?.length) facts.set(`What ${id} looks for`, look_for.join('; '));
    for (const [field, formula] of test ? formulasOf(test) : [])
      facts.set(
        `The test of ${id} (${field.startsWith('breach') ? field.replace('_', ' ') : FIELD_NAMES[field].toLowerCase()})`,
        formula,
      );
  }
  return facts;
}

function settingFacts({ settings, repeats, model }: RunView): Facts {
  const facts = {
    Method: settings.method,
    Isolation: settings.isolation,
    Repeats: repeats,
    Temperature: settings.temperature,
    Context: model.context,
  };
  return new Map(Object.entries(facts).map(([name, value]) => [name, String(value)]));
}

function agentPairs(before: RunView, after: RunView): [AgentView, AgentView][] {
  return before.agents.flatMap((was) =>
    after.agents.filter(({ id }) => id === was.id).map((is): [AgentView, AgentView] => [was, is]),
  );
}

function confoundsOf([was, is]: [AgentView, AgentView]): Movement['confounds'] {
  return [
    ...(was.prompt_hash === is.prompt_hash ? [] : ['prompt' as const]),
    ...(modelKey(was.model) === modelKey(is.model) ? [] : ['model' as const]),
  ];
}

function evidenceChanges(before: Compared, after: Compared): string[] {
  const profile = ({ run }: Compared): Facts =>
    new Map([
      ['The entity', run.case.entity.name],
      ['The overview', run.case.entity.overview],
      ...(run.case.entity.as_of ? [['The as-of date', run.case.entity.as_of] as const] : []),
      ...run.figures.map((figure) => [`The figure ${figure.id}`, figureInWords(figure)] as const),
    ]);
  const onlyIn = (one: Compared, other: Compared): string[] =>
    one.run.documents
      .filter(({ hash }) => !other.run.documents.some((each) => each.hash === hash))
      .map(({ name }) => name);
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
  // Passage numbers shift with the case, so a passage is known by its document and position.
  const supplement = ({ passages }: Compared, { shown }: AgentView): Set<string> =>
    new Set(
      passages
        .filter(({ id, document }) => document && shown.includes(id))
        .map(({ document, index }) => `${document}/${index}`),
    );
  const regiven = agentPairs(before.run, after.run)
    .filter(([was, is]) => supplement(before, was).symmetricDifference(supplement(after, is)).size > 0)
    .map(([{ id }]) => id);
  return [
    ...differences(profile(before), profile(after)),
    ...unique([...removed, ...added]).map(
      (name) =>
        `${name} ${added.includes(name) ? (removed.includes(name) ? 'has new contents' : 'was added') : 'was removed'}.`,
    ),
    ...(regiven.length > 0 ? [`Other passages were given to ${listed(regiven)}.`] : []),
  ];
}

function figureChanges(before: RunView, after: RunView): Comparison['changes']['figures'] {
  const valueIn = ({ figures }: RunView, id: string): number | null =>
    figures.find((each) => each.id === id)?.value ?? null;
  return unique([...before.figures, ...after.figures].map(({ id }) => id))
    .map((id) => ({ id, from: valueIn(before, id), to: valueIn(after, id) }))
    .filter(({ from, to }) => from !== to);
}

function agentChanges(before: RunView, after: RunView): Pick<Comparison['changes'], 'prompts' | 'models'> {
  const panel = ({ agents }: RunView): Facts => new Map(agents.map(({ id }) => [`Agent ${id}`, id]));
  const changed = (what: 'prompt' | 'model'): [AgentView, AgentView][] =>
    agentPairs(before, after).filter((pair) => confoundsOf(pair).includes(what));
  const rewritten = changed('prompt').map(([{ id }]) => id);
  const swaps = Map.groupBy(changed('model'), ([was, is]) =>
    was.model.name === is.model.name
      ? `another build of ${is.model.name}`
      : `${is.model.name} instead of ${was.model.name}`,
  );
  return {
    prompts: [
      ...differences(panel(before), panel(after)),
      ...(rewritten.length > 0 ? [`The prompt changed for ${listed(rewritten)}.`] : []),
    ],
    models: [...swaps].map(([swap, pairs]) => `${listed(pairs.map(([{ id }]) => id))} used ${swap}.`),
  };
}

function stanceOf(row: DimensionView | undefined, agent: string): Stance {
  if (row?.no_answer.includes(agent)) return 'no answer';
  if (row?.cannot_assess.some((each) => each.agent === agent)) return 'cannot assess';
  return row?.positions.find((position) => position.agent === agent)?.score ?? null;
}

function verdictOf({ evidence, scenario, prompts, models }: Comparison['changes']): string {
  const instruments = [...(prompts.length > 0 ? ['prompts'] : []), ...(models.length > 0 ? ['models'] : [])];
  if (instruments.length > 0)
    return `The ${listed(instruments)} changed, and that alone could explain the movement. Do not read it as a change in the risk.`;
  if (evidence.length + scenario.length > 0)
    return 'Prompts and models are the same, so movement comes from the changed inputs or from sampling noise.';
  return 'Inputs, prompts and models are the same, so any movement is sampling noise.';
}

export function compareRuns(earlier: Compared, later: Compared): Comparison {
  const [before, after] = [earlier.run, later.run];
  const changes = {
    evidence: evidenceChanges(earlier, later),
    scenario: differences(scenarioFacts(before.case), scenarioFacts(after.case)),
    ...agentChanges(before, after),
    settings: differences(settingFacts(before), settingFacts(after)),
    figures: figureChanges(before, after),
  };
  const confounds = new Map(agentPairs(before, after).map((pair) => [pair[0].id, confoundsOf(pair)]));
  const agents = unique([...before.agents, ...after.agents].map(({ id }) => id));
  const names = new Map([...before.map, ...after.map].map(({ dimension, name }) => [dimension, name]));
  const standing = (row: DimensionView | undefined): Standing =>
    row ? { category: row.category, spread: row.spread } : null;
  const dimensions = [...names].map(([dimension, name]) => {
    const [was, is] = [before, after].map(({ map }) => map.find((row) => row.dimension === dimension));
    const positions = agents.map((agent): Movement => {
      const [from, to] = [stanceOf(was, agent), stanceOf(is, agent)];
      const change = typeof from === 'number' && typeof to === 'number' ? to - from : null;
      return { agent, before: from, after: to, change, confounds: confounds.get(agent) ?? [] };
    });
    return {
      dimension,
      name,
      before: standing(was),
      after: standing(is),
      positions: positions.filter((each) => typeof each.before === 'number' || typeof each.after === 'number'),
    };
  });
  const heading = ({ id, case: { title, entity }, created_at }: RunView): Comparison['runs']['before'] => ({
    id,
    title,
    entity: entity.name,
    created_at,
  });
  return { runs: { before: heading(before), after: heading(after) }, changes, verdict: verdictOf(changes), dimensions };
}

export function standingInWords(standing: Standing): string {
  if (!standing) return 'not in the run';
  return standing.spread === null ? standing.category : `${standing.category}, spread ${standing.spread}`;
}

export function changeInWords({ change, confounds }: Movement): string {
  const moved = change === null ? '' : signed(change, Number.isInteger(change) ? 0 : 1);
  return confounds.length > 0 ? `${moved} (its ${listed(confounds)} changed)`.trim() : moved;
}
