// The run JSON: all that the window, the terminal and the exports show, derived from the record by pure code.
import { unique } from '../collections';
import type { Candidate, Challenge, FindingNote, PassNote, Synthesis } from '../passes';
import { type Action, actionsOf } from '../review/actions';
import { caveatsOf } from './caveats';
import { type DocumentCoverage, coverageOf } from './coverage';
import { type Outcome, type RunRecord, entriesOf } from './entries';
import { type Estimate, estimateOf, currentVetoes } from '../map/estimate';
import { type RowGrounds, type RunGrounds, groundsCaveats, rowGrounds, runGrounds } from './grounds';
import { identicalRepliers } from './identical';
import { RULES_VERSION, type RunInputs, methodOf } from './inputs';
import { laterStepsCaveats, newestRules } from './later-steps';
import { type MapRow, computeMap } from '../map/map';
import { type Noise, testNoise } from '../map/noise';
import type { Origin } from './origin';
import { DEFAULT_CLASSIFICATION, type PaperText, paperTextOn, paperTextsOf } from '../review/paper-texts';
import { type AgentView, type PassView, type RunState, type RunStatus, agentViews, passViews } from './progress';
import { withProbes } from '../map/probe';
import { type Questions, fourQuestions } from '../map/questions';
import { type Annotation, type Conclusion, type DimensionReview, notesAt, reviewOf } from '../review/review';
import { type PendingRepeats, latestRevision, logAt, notesOf, pendingRepeats, repliesOf } from './revisions';
import { type ParameterSensitivity, computeSensitivity, sensitivityTasks } from '../map/sensitivity';
import { assessCalls, missingTasks, plannedRepeats, taskKey } from './tasks';
import { type RunVersion, versionsOf } from '../review/versions';

/** It goes up with the rules, so that an earlier app asks to be updated instead of calling a file forged. */
export const RUN_FORMAT = RULES_VERSION;

export interface DimensionView extends MapRow, RowGrounds {
  noise: Noise | null;
  estimate: Estimate | null;
  /** More than one when the agents had to be split over several calls. */
  synthesis: Synthesis[];
  challenges: Challenge[];
  /** One strong challenge is a warning. When every position has met only weak ones, they have survived. */
  red_team: 'warning' | 'survived' | null;
  /** Oldest first. The last stands; the others were corrected. */
  outcomes: Outcome[];
  review: DimensionReview;
}

export interface Finding extends Candidate {
  /** Null until the Scanner has explained it. */
  note: FindingNote | null;
}

export interface RunView
  extends RunGrounds, Pick<RunInputs, 'id' | 'created_at' | 'case' | 'documents' | 'settings' | 'model'> {
  /** The format in which the run was made, or in which a later release added steps to it. */
  format: number;
  /** The version of the rules that made its map. */
  rules: number;
  /** Groups of agents whose long replies were the same to the letter. */
  identical_replies: string[][];
  loss?: RunInputs['loss'];
  previous?: RunInputs['previous'];
  status: RunStatus;
  /** Of the map that is shown. */
  repeats: number;
  repeats_pending: PendingRepeats | null;
  /** The id of the revision shown. Null while the first map is still filling in. */
  revision: string | null;
  revisions: { id: string; number: number; at: string; replies: number }[];
  agents: AgentView[];
  questions: Questions;
  map: DimensionView[];
  passes: PassView[];
  findings: Finding[];
  sensitivity: ParameterSensitivity[] | null;
  sensitivity_progress: { done: number; calls: number; causes: string[] } | null;
  coverage: DocumentCoverage[];
  caveats: string[];
  annotations: Annotation[];
  conclusions: Conclusion[];
  actions: Action[];
  classification: string;
  paper_texts: PaperText[];
  /** The run as it stands: signed, or a draft of the next version. */
  version: RunVersion;
  signed_versions: RunVersion[];
  /** What this laptop knows of where it came from. A run file holds no such thing. */
  origin?: Origin;
}

function redTeamVerdict({ positions }: MapRow, challenges: Challenge[]): DimensionView['red_team'] {
  if (challenges.some((challenge) => challenge.strength === 'strong')) return 'warning';
  const challenged = new Set(challenges.flatMap(({ agents }) => agents));
  return challenged.size > 0 && positions.every(({ agent }) => challenged.has(agent)) ? 'survived' : null;
}

function sensitivityProgress(record: RunRecord, map: MapRow[]): RunView['sensitivity_progress'] {
  if (!entriesOf(record, 'plan').some((plan) => plan.sensitivity)) return null;
  const tasks = sensitivityTasks(record, map);
  const missing = missingTasks(record, tasks);
  const causes = new Map(assessCalls(record).map(({ task, cause }) => [taskKey(task), cause]));
  return {
    done: tasks.length - missing.length,
    calls: tasks.length,
    causes: unique(missing.flatMap((task) => causes.get(taskKey(task)) ?? [])),
  };
}

/** The run at its latest revision, or at an earlier one. */
export function viewRun(record: RunRecord, state: RunState, revisionId?: string): RunView {
  const { inputs } = record;
  const revisions = entriesOf(record, 'revision');
  const revision = revisions.find(({ id }) => id === revisionId) ?? latestRevision(record);
  const replies = repliesOf(record, revision);
  const notes = notesOf(record, revision);
  const repeated = replies.some((reply) => reply.task.repeat > 0);
  const vetoes = currentVetoes(record, revision);
  const outcomes = entriesOf(record, 'outcome');
  const { annotations, conclusions } = notesAt(record, revision?.id ?? null);
  const paper_texts = paperTextsOf(record, revision?.id ?? null);

  const map = withProbes(record, computeMap(inputs, replies)).map((row): DimensionView => {
    const own: PassNote[] = notes.filter((note) => note.kind !== 'finding' && note.dimension === row.dimension);
    const challenges = own.filter((note) => note.kind === 'challenge');
    const supervisions = own.filter((note) => note.kind === 'supervision');
    const repeats = row.positions.map((position) => position.repeats);
    return {
      ...row,
      ...rowGrounds(record, row),
      noise: repeated ? testNoise(repeats, inputs.settings.seed) : null,
      estimate: estimateOf(row, revision, supervisions, vetoes.get(row.dimension) ?? null),
      synthesis: own.filter((note) => note.kind === 'synthesis'),
      challenges,
      red_team: redTeamVerdict(row, challenges),
      outcomes: outcomes.filter((outcome) => outcome.dimension === row.dimension),
      review: reviewOf(record, annotations, row.dimension, revision?.id ?? null),
    };
  });
  const findingNotes = notes.filter((note) => note.kind === 'finding');
  const findings = (revision?.candidates ?? [])
    .map((candidate) => ({ ...candidate, note: findingNotes.find((note) => note.candidate === candidate.id) ?? null }))
    .toSorted((a, b) => (a.note?.rank ?? Number.MAX_SAFE_INTEGER) - (b.note?.rank ?? Number.MAX_SAFE_INTEGER));
  const asMapped = revision ? logAt(record, revision) : record;
  const isEarlier = revision !== revisions.at(-1);
  const pending = isEarlier ? null : pendingRepeats(record);
  // The panel is the map's own, unless later work is going on or has failed.
  const agents =
    isEarlier || (pending?.failed === false && state.status !== 'running')
      ? agentViews(asMapped, replies, { status: 'partial', activities: [] })
      : agentViews(record, replies, state);
  // Passages count as seen only by agents that answered, and while the work goes on by those that are to be given them.
  const readers = agents.flatMap((agent, index) => {
    if (replies.some(({ task }) => task.agent === agent.id)) return agent;
    const shown = [...inputs.core, ...(inputs.agents[index]?.supplement ?? [])];
    return state.status === 'running' && !isEarlier ? { ...agent, shown } : [];
  });
  const sensitivity = computeSensitivity(record, map);
  const sensitivity_progress = sensitivityProgress(record, map);

  const run: Omit<RunView, 'caveats'> = {
    format: newestRules(record),
    rules: inputs.rules ?? 1,
    id: inputs.id,
    status: state.status,
    created_at: inputs.created_at,
    case: inputs.case,
    documents: inputs.documents,
    ...(inputs.loss && { loss: inputs.loss }),
    ...(inputs.previous && { previous: inputs.previous }),
    settings: { ...inputs.settings, method: methodOf(inputs) },
    identical_replies: identicalRepliers(record),
    model: inputs.model,
    repeats: plannedRepeats(asMapped),
    repeats_pending: pending,
    revision: revision?.id ?? null,
    revisions: revisions.map(({ id, at, calls }, index) => ({ id, number: index + 1, at, replies: calls.length })),
    agents,
    questions: fourQuestions({ case: inputs.case, map, findings, sensitivity, sensitivity_progress }),
    map,
    passes: passViews(record, revision, state),
    findings,
    sensitivity,
    sensitivity_progress,
    coverage: coverageOf(record, readers),
    ...runGrounds(record),
    annotations,
    conclusions,
    actions: actionsOf(record, conclusions),
    classification:
      paperTextOn(paper_texts, 'classification')?.text ?? inputs.previous?.classification ?? DEFAULT_CLASSIFICATION,
    paper_texts,
    ...versionsOf(record),
  };
  return { ...run, caveats: [...caveatsOf(run), ...laterStepsCaveats(record, replies), ...groundsCaveats(run)] };
}
