// What changed in who was asked, and how.
import { listed, percent } from '../format';
import { modelKey, modelName } from '../model';
import { PASS_NAMES, passIdSchema } from '../passes';
import type { RunAgent, RunInputs } from '../run/inputs';
import type { AgentView } from '../run/progress';
import type { RunView } from '../run/view';
import { type Compared, type Difference, type Facts, differences, pairsOf } from './difference';

export type Confound = 'prompt' | 'model';

export function agentPairs(before: RunView, after: RunView): [AgentView, AgentView][] {
  return pairsOf(before.agents, after.agents, ({ id }) => id);
}

export function confoundsOf([was, is]: [AgentView, AgentView]): Confound[] {
  return [
    ...(was.prompt_hash === is.prompt_hash ? [] : ['prompt' as const]),
    ...(modelKey(was.model) === modelKey(is.model) ? [] : ['model' as const]),
  ];
}

function panelDifferences(before: RunView, after: RunView): Difference[] {
  const onlyIn = (one: RunView, other: RunView, which: string): Difference[] =>
    one.agents
      .filter(({ id }) => !other.agents.some((each) => each.id === id))
      .map(({ id, name }) => ({
        area: 'panel',
        subject: id,
        text: `${name} (${id}) took part only in the ${which} run.`,
      }));
  return [...onlyIn(before, after, 'earlier'), ...onlyIn(after, before, 'later')];
}

function agentFacts({ id, name, framework, terms, blind_spots, field, questions }: RunAgent): Facts {
  return [
    [`The name of ${id}`, name],
    [`The framework of ${id}`, framework],
    [`The search terms of ${id}`, terms.join('; ')],
    [`The blind spots of ${id}`, blind_spots.join('; ')],
    [`The field of ${id}`, field],
    [`The questions of ${id}`, questions?.join(' ')],
  ];
}

function promptEdits(before: RunInputs, after: RunInputs): Difference[] {
  const passes = ({ pass_prompts }: RunInputs): Facts =>
    passIdSchema.options.map((id) => [`The prompt of the ${PASS_NAMES[id]} pass`, pass_prompts[id], true]);
  const common = ({ instructions }: RunInputs): Facts => [['The common instructions', instructions]];
  return [
    ...differences('prompts', common(before), common(after)),
    ...pairsOf(before.agents, after.agents, ({ id }) => id).flatMap(([was, is]) =>
      differences('prompts', agentFacts(was), agentFacts(is)),
    ),
    ...differences('prompts', passes(before), passes(after)),
  ];
}

function settingFacts({ settings, repeats, model, planner, rules }: RunView): Facts {
  return [
    ['Method', settings.method],
    ['The planner', planner?.name],
    ['The trust in a reading', model?.reader && percent(model.reader.reliability)],
    ['Isolation', settings.isolation],
    ['Repeats', String(repeats)],
    ['Temperature', String(settings.temperature)],
    ['Context', model ? String(model.context) : undefined],
    ['The rules of the map', `version ${rules}`],
  ];
}

export function methodDifferences(earlier: Compared, later: Compared): Difference[] {
  const [before, after] = [earlier.run, later.run];
  const changed = (what: Confound): [AgentView, AgentView][] =>
    agentPairs(before, after).filter((pair) => confoundsOf(pair).includes(what));
  const names = (pairs: [AgentView, AgentView][]): string => listed(pairs.map(([{ id }]) => id));
  const rewritten = changed('prompt');
  const swaps = Map.groupBy(changed('model'), ([was, is]) =>
    was.model?.name === is.model?.name
      ? `another build of ${modelName(is.model)}`
      : `${modelName(is.model)} instead of ${modelName(was.model)}`,
  );
  return [
    ...panelDifferences(before, after),
    ...(rewritten.length > 0
      ? [{ area: 'prompts' as const, subject: 'Prompts', text: `The prompt changed for ${names(rewritten)}.` }]
      : []),
    ...(earlier.inputs && later.inputs ? promptEdits(earlier.inputs, later.inputs) : []),
    ...[...swaps].map(([swap, pairs]): Difference => ({
      area: 'models',
      subject: swap,
      text: `${names(pairs)} used ${swap}.`,
    })),
    ...differences('settings', settingFacts(before), settingFacts(after)),
  ];
}
