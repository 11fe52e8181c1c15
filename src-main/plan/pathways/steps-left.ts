// What an agent has still to ask, given the replies that it has.
import { chunks } from '@shared/collections';
import { required } from '@shared/errors';
import { knowledgeOf } from '@shared/pathways/changes';
import { pathwaysOf, planOf } from '@shared/pathways/of-run';
import { isLive } from '@shared/pathways/score';
import type { AssessTask, CallResult, RunRecord } from '@shared/run/entries';
import { type AssessCall, assessCalls, taskKey } from '@shared/run/tasks';
import type { Step } from '../../models/requests/step';
import { searchFrozen, soughtBy, sourcesOf } from '../../find';
import { agentOf } from '../one-reply/assessment-request';
import { type Drafting, draftStep, scopeStep } from './draft';
import { Excerpts } from './excerpts';
import { leadStep } from './leads';
import type { Reader } from './read';
import { type Progress, unreadSteps } from './unread';

/** How many further passages an agent reads besides those that the analyst pinned. */
const LEADS = { single: 1, batched: 6 };

/** A request, with what its call stores and how a failure names it. */
export interface Asking {
  step: Step<CallResult>;
  about: string[];
}

function storing<Result>(step: Step<Result>, about: string[], store: (result: Result) => CallResult): Asking {
  return {
    about,
    step: { ...step, format: { ...step.format, read: (...reply) => store(step.format.read(...reply)) } },
  };
}

export function doneCalls(record: RunRecord, task: AssessTask): AssessCall[] {
  return assessCalls(record).filter((call) => call.state === 'done' && taskKey(call.task) === taskKey(task));
}

/** For each dimension that it is to draft: whether it is in its field, and if so the draft. */
export function draftsLeft(record: RunRecord, task: AssessTask): Asking[] {
  const { inputs, passages } = record;
  const plan = planOf(inputs);
  const calls = doneCalls(record, task);
  return plan.to_draft.flatMap(({ agent, dimension: id, scope_only }) => {
    if (agent !== task.agent || calls.some(({ draft }) => draft?.dimension === id)) return [];
    const dimension = required(
      inputs.case.dimensions.find((each) => each.id === id),
      'the dimension',
    );
    const drafting: Drafting = {
      instructions: plan.draft_instructions,
      case: inputs.case,
      agent: agentOf(inputs, agent),
      dimension,
    };
    if (!calls.some(({ step }) => step?.name === 'scope' && step.dimension === id))
      return storing(scopeStep(drafting), [dimension.name], (isInField) => ({
        step: { name: 'scope', choice: isInField ? 'yes' : 'no', dimension: id },
        ...(!isInField && { draft: { dimension: id, pathways: [], sources: [] } }),
      }));
    if (scope_only) return [];
    return storing(draftStep(drafting), [dimension.name], (pathways) => {
      const sought = soughtBy(pathways.flatMap(({ links }) => links));
      const sources = searchFrozen(passages, inputs.case.entity.as_of, (documents, profile) =>
        sourcesOf(sought, documents, profile),
      );
      return { step: { name: 'draft', dimension: id }, draft: { dimension: id, pathways, sources } };
    });
  });
}

export function readsLeft(record: RunRecord, task: AssessTask, excerpts = new Excerpts(record.passages)): Asking[] {
  const { inputs } = record;
  const plan = planOf(inputs);
  const { model, pinned } = agentOf(inputs, task.agent);
  if (!model) return [];
  const calls = doneCalls(record, task);
  const pathways = pathwaysOf(plan, task.agent, calls);
  const progress: Progress = {
    pathways,
    readings: calls.flatMap(({ readings }) => readings ?? []),
    sources: [...plan.sources, ...calls.flatMap(({ draft }) => draft?.sources ?? [])],
    knowledge: knowledgeOf(
      inputs.case,
      pathways.flatMap(({ links }) => links),
      { kept: plan.kept, corrections: [], whatIf: [] },
    ),
  };
  const reader: Reader = {
    instructions: inputs.instructions,
    firm: inputs.case.entity.name,
    agent: task.agent,
    excerpts,
  };
  const live = pathways.filter((pathway) => isLive(pathway, progress.knowledge));
  const style = model.reader?.style ?? 'single';
  const further =
    task.repeat > 0 || live.length === 0 || model.asking?.decides
      ? []
      : (plan.further.find(({ agent }) => agent === task.agent)?.spans ?? []);
  const looked = new Set(calls.flatMap(({ leads, shown }) => (leads ? shown : [])));
  const unseen = further.slice(0, pinned + LEADS[style]).filter(({ passage }) => !looked.has(passage));
  return [
    ...unreadSteps(reader, model, progress).map((step) => storing(step, step.about, (readings) => ({ readings }))),
    ...chunks(unseen, LEADS[style]).map((spans) =>
      storing(leadStep(reader, live, spans), ['a further passage'], (leads) => ({ leads })),
    ),
  ];
}
