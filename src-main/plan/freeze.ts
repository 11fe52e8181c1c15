// Fixes everything about a run before its first call.
import { randomInt, randomUUID } from 'node:crypto';
import { agentSchema } from '@shared/agent';
import type { Case } from '@shared/case';
import { sum } from '@shared/collections';
import { required } from '@shared/errors';
import type { Method } from '@shared/model';
import { type Plan, SCORING_VERSION } from '@shared/pathways/records';
import type { RunRecord } from '@shared/run/entries';
import { RULES_VERSION, type RunInputs } from '@shared/run/inputs';
import type { PassageMark, RunOptions } from '@shared/workspace';
import { promptHash } from './prompt-hash';
import { readPrompt } from './roster';
import type { App } from '../app';
import type { Job } from '../system/job';
import {
  type Selection,
  type SelectionRequest,
  type SoughtFact,
  assertTestsWork,
  corePassages,
  figureChecksOf,
  libraryOf,
  readKinds,
  selectJob,
  soughtBy,
} from '../find';
import { inWorker } from '../system/worker';
import { keptFor } from './pathways/kept';
import { assertPathwaysWork, plannedPathways } from './pathways/plan';
import { freezeLoss } from '../read';
import type { StoredAnswer } from '../store/answers';
import type { DocumentText } from '../store/documents';
import { readSettings } from '../store/preferences';
import { type Member, planBudget, planStepsBudget } from './budget';
import { type Panel, defaultIsolation, isolationsOf } from './panel';
import { passPrompts } from './pass-prompts';

/** Above zero, so that repeats can measure noise. A step looks one thing up, and needs less. Anthropic takes none. */
const TEMPERATURE: Record<Method, number> = { 'one-reply': 0.7, steps: 0.3 };
const INSTRUCTIONS: Record<Method, string> = { 'one-reply': 'instructions', steps: 'read' };

export interface Subject {
  case: Case;
  documents: DocumentText[];
  marks: PassageMark[];
  /** Answers that are kept with its entity. */
  answers?: StoredAnswer[];
  unread?: string[];
}

function caseText({ scenario, dimensions }: Case): string {
  const parameters = (scenario.parameters ?? []).map(({ name }) => name);
  return [
    scenario.brief,
    scenario.question,
    ...parameters,
    ...dimensions.flatMap(({ name, statement }) => [name, statement]),
  ].join('\n');
}

function frozenDocuments({ documents, marks }: Subject): RunInputs['documents'] {
  return documents.map(({ info, excerpts }) => ({
    ...info,
    characters: sum(excerpts.map((excerpt) => (excerpt.form === 'margin' ? 0 : excerpt.text.length))),
    excluded: marks
      .filter(({ document, mark }) => document === info.hash && mark.kind === 'exclude')
      .map(({ index }) => index),
  }));
}

export type Planned = Pick<Plan, 'pathways' | 'to_draft'>;

function plannedFor(app: App, assessed: Case, { agents, model }: Panel): Planned {
  assertPathwaysWork(app, assessed);
  const planned = plannedPathways(
    app.root,
    assessed,
    agents.map(({ agent }) => agent),
  );
  return model ? planned : { ...planned, to_draft: [] };
}

function linksWanted({ pathways, to_draft }: Planned): SelectionRequest['links'] {
  const soughtOf = (some: Planned['pathways']): SoughtFact[] => soughtBy(some.flatMap(({ links }) => links));
  const byAgent = [...Map.groupBy(pathways, ({ agent }) => agent)].map(
    ([agent, own]) => [agent, soughtOf(own).map(({ fact }) => fact)] as const,
  );
  return { sought: soughtOf(pathways), of: Object.fromEntries(byAgent), drafts: to_draft.length > 0 };
}

export async function freezeRun(
  app: App,
  job: Job,
  subject: Subject,
  panel: Panel,
  options: RunOptions,
  /** An evaluation asks for less than the whole plan. */
  narrow: (planned: Planned) => Planned = (planned) => planned,
): Promise<RunRecord> {
  const { method } = panel;
  const instructions = readPrompt(app.root, INSTRUCTIONS[method]);
  assertTestsWork(subject.case);
  const checks = figureChecksOf(subject);
  const core = corePassages(subject.case, checks);
  const documents = frozenDocuments(subject);
  const evidenceTokens = sum(documents.map(({ characters, passages }) => characters + 100 * passages));
  const planned = method === 'steps' ? narrow(plannedFor(app, subject.case, panel)) : null;
  const draft_instructions = planned ? readPrompt(app.root, 'draft') : '';
  const members = panel.agents.flatMap(({ agent, model }): Member[] =>
    model ? [{ agent, model: panel.planner ?? model }] : [],
  );
  const budget = planned
    ? planStepsBudget(
        { instructions: draft_instructions, case: subject.case },
        panel.agents.length,
        members.filter(({ agent }) => planned.to_draft.some((each) => each.agent === agent.id)),
      )
    : planBudget({ instructions, case: subject.case, core }, members, evidenceTokens);

  let selection: Selection = {
    passages: [],
    supplements: [],
    relevant: [],
    evidence: [],
    sources: [],
    further: [],
    flags: [],
    screened: {},
  };
  const { dimensions } = subject.case;
  if (documents.length > 0 || planned?.pathways.length || dimensions.some(({ look_for }) => look_for?.length)) {
    job.progress('Choosing each agent’s passages', null);
    const agents = panel.agents.map(({ agent }, index) => ({
      id: agent.id,
      terms: agent.terms,
      room: required(budget.rooms[index], 'the room'),
    }));
    const request = {
      ...libraryOf(subject, core),
      caseText: caseText(subject.case),
      kinds: readKinds(app),
      dimensions,
      agents,
      links: planned ? linksWanted(planned) : undefined,
    };
    selection = await inWorker(selectJob, request, job.signal);
  }

  const { without } = subject.case.scenario;
  const loss = without && (await freezeLoss(app, job, without, subject.documents));

  const passages = [...core, ...selection.passages];
  const { sources, further } = selection;
  const plan = planned && {
    scoring: SCORING_VERSION,
    ...planned,
    ...(panel.planner && { planner: panel.planner }),
    draft_instructions,
    sources,
    further,
    ...keptFor(subject.answers ?? [], {
      case: subject.case,
      links: planned.pathways.flatMap(({ links }) => links),
      sources,
      passages,
    }),
  };
  const isolation = options.isolation ?? defaultIsolation(panel);
  const inputs: RunInputs = {
    id: randomUUID(),
    created_at: new Date().toISOString(),
    app_version: app.version,
    rules: RULES_VERSION,
    case: subject.case,
    documents: documents.map((each) => ({ ...each, screened: selection.screened[each.hash] ?? 0 })),
    flags: selection.flags,
    ...(subject.unread?.length && { unread: subject.unread }),
    ...(loss && { loss }),
    settings: {
      method,
      isolation,
      isolation_verified: isolation === 'strict' && isolationsOf(panel).every(({ verifiable }) => verifiable),
      ...(isolationsOf(panel).some(({ remote_ollama }) => remote_ollama) && { remote_ollama: true }),
      parallel: options.parallel ?? null,
      deadline_seconds: options.deadline ?? readSettings(app.db).deadline_seconds,
      temperature: TEMPERATURE[method],
      seed: options.seed ?? randomInt(1e9),
      repeats: options.repeats ?? 1,
      dimensions_per_call: budget.dimensionsPerCall,
    },
    model: panel.model,
    instructions,
    pass_prompts: passPrompts(app.root, method),
    agents: panel.agents.map(({ agent, model }, index) => ({
      ...agentSchema.parse(agent),
      prompt_hash: promptHash(method, instructions + draft_instructions, agent),
      model,
      supplement: selection.supplements[index]?.ids ?? [],
      pinned: selection.supplements[index]?.pinned ?? 0,
    })),
    core: core.map(({ id }) => id),
    relevant: selection.relevant,
    evidence: selection.evidence,
    ...(checks.length > 0 && { figure_checks: checks }),
    ...(plan && { plan }),
  };
  return { inputs, passages, entries: [] };
}
