// The run JSON: all that the window, the terminal and the exports show, derived from the record by pure code.
import { unique } from '../collections';
import {
  type Candidate,
  type Challenge,
  type FindingNote,
  type PassNote,
  type Synthesis,
  isRealChallenge,
} from '../passes';
import { type Action, actionsOf } from '../review/actions';
import { type Caveats, listCaveats } from './caveat-words';
import { caveatsOf, worded } from './caveats';
import { type DocumentCoverage, coverageOf } from './coverage';
import { type Outcome, type Revision, type RunRecord, entriesOf } from './entries';
import { type Estimate, estimateOf, currentVetoes } from '../map/estimate';
import { type RowGrounds, type RunGrounds, groundsCaveats, rowGrounds, runGrounds } from './grounds';
import { identicalRepliers } from './identical';
import { RULES_VERSION, type RunInputs, isInEarlierSteps, methodOf } from './inputs';
import { laterStepsCaveats, newestRules } from './later-steps';
import type { MapRow } from '../map/map';
import { type Noise, testNoise } from '../map/noise';
import type { Origin } from './origin';
import { type PaperText, paperTextsOf } from '../review/paper-texts';
import { type AgentView, type PassView, type RunState, type RunStatus, agentViews, passViews } from './progress';
import { withProbes } from '../map/probe';
import { type Questions, fourQuestions } from '../map/questions';
import { type Annotation, type Conclusion, type DimensionReview, notesAt, reviewOf } from '../review/review';
import { type PendingRepeats, latestRevision, logAt, notesOf, pendingRepeats, repliesOf } from './revisions';
import { type ParameterSensitivity, computeSensitivity, sensitivityTasks } from '../map/sensitivity';
import { assessCalls, missingTasks, plannedRepeats, taskKey, turnEnds } from './tasks';
import { type RunVersion, versionsOf } from '../review/versions';
import type { Setting } from '../pathways/changes';
import { synthesisOf } from '../pathways/dispute';
import { liveLinks } from '../pathways/positions';
import { NO_PATHWAYS, type PathwayResults, pathwayCaveats, viewPathways } from '../pathways/view';
import { type IsCurrent, currentAt, mapAt, momentAt, revisionsOf } from './moments';
import { caseOfRun } from './inputs';
import { classificationOf } from '../review/classification';
import { type Conflict, conflictInWords, conflictsOf } from '../review/conflicts';
import { type RunFlag, flagsOfRun } from '../screen/of-run';

/** It goes up with the rules, so that an earlier app asks to be updated instead of calling a file forged. */
export const RUN_FORMAT = RULES_VERSION;

export interface DimensionView extends MapRow, RowGrounds {
  noise: Noise | null;
  estimate: Estimate | null;
  /** More than one when the agents had to be split over several calls. */
  synthesis: Synthesis[];
  /** One is out of date when people have since settled its link, or changed who stands where. */
  challenges: (Challenge & { out_of_date?: true })[];
  /** One strong challenge is a warning. When every position has met only weak ones, they have survived. */
  red_team: 'warning' | 'survived' | null;
  /** Oldest first. `currentOutcome` says which stands. */
  outcomes: Outcome[];
  review: DimensionReview;
}

export interface Finding extends Candidate {
  /** Null until the Scanner has explained it. */
  note: FindingNote | null;
  /** People have since corrected a score that it names. */
  out_of_date?: true;
}

export interface RunView
  extends
    Caveats,
    RunGrounds,
    PathwayResults,
    Pick<RunInputs, 'id' | 'created_at' | 'case' | 'documents' | 'settings' | 'model'> {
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
  /** `by` is the person whose correction or edit made it. */
  revisions: { id: string; number: number; at: string; replies: number; by: string | null }[];
  /** How its scores were made: by code from pathways, by a model in one reply, or in the steps of formats 2 to 4. */
  scored_by: 'pathways' | 'one reply' | 'earlier steps';
  planner: RunInputs['model'];
  /** People have changed the map since the passes saw it. */
  commentary_out_of_date: boolean;
  agents: AgentView[];
  questions: Questions;
  map: DimensionView[];
  passes: PassView[];
  findings: Finding[];
  /** Gravest first. */
  flags: RunFlag[];
  sensitivity: ParameterSensitivity[] | null;
  sensitivity_progress: { done: number; calls: number; causes: string[] } | null;
  coverage: DocumentCoverage[];
  annotations: Annotation[];
  conclusions: Conclusion[];
  actions: Action[];
  classification: string;
  /** Edits that were made apart and disagree. */
  conflicts: Conflict[];
  paper_texts: PaperText[];
  /** The run as it stands: signed, or a draft of the next version. */
  version: RunVersion;
  signed_versions: RunVersion[];
  /** What this laptop knows of where it came from. A run file holds no such thing. */
  origin?: Origin;
}

function isStillOpen({ link, target, agents }: Challenge, row: MapRow): boolean {
  const group =
    target === 'consensus'
      ? row.category === 'consensus' && row.positions.map(({ agent }) => agent)
      : row.camps?.[target];
  const links = row.positions.flatMap(({ pathways }) => liveLinks(pathways));
  return (
    String(group && group.toSorted()) === String(agents.toSorted()) &&
    links.some(({ id, by }) => id === link && (by === null || by === 'model'))
  );
}

/** With pathways, code words the dispute from the map that is shown, and the model adds only what to watch for. */
function commentaryOn(row: MapRow, notes: PassNote[]): Pick<DimensionView, 'synthesis' | 'challenges'> {
  const [synthesis, challenges] = [
    notes.filter((note) => note.kind === 'synthesis'),
    notes.filter((note) => note.kind === 'challenge'),
  ];
  if (row.crux === undefined) return { synthesis, challenges };
  return {
    synthesis: synthesisOf(row, synthesis.find(({ link }) => link === row.crux?.link)?.watch_for ?? []),
    challenges: challenges.map((each) => (isStillOpen(each, row) ? each : { ...each, out_of_date: true })),
  };
}

/** A red flag comes first, whatever the model made of it. */
function placeOf({ kind, note }: Finding): number {
  return kind === 'red_flag' ? 0 : (note?.rank ?? Number.MAX_SAFE_INTEGER);
}

function findingsOf(revision: Revision | undefined, notes: PassNote[], isCurrent: IsCurrent): Finding[] {
  const explained = notes.filter((note) => note.kind === 'finding');
  return (revision?.candidates ?? [])
    .map((candidate): Finding => {
      const note = explained.find((each) => each.candidate === candidate.id) ?? null;
      const dimensions = candidate.dimensions ?? candidate.risks.flatMap(({ dimension }) => dimension ?? []);
      const isOutdated = dimensions.some((dimension) => !isCurrent(revision?.id ?? null, dimension));
      return { ...candidate, note, ...(isOutdated && { out_of_date: true }) };
    })
    .toSorted((a, b) => placeOf(a) - placeOf(b));
}

function redTeamVerdict({ positions }: MapRow, all: DimensionView['challenges']): DimensionView['red_team'] {
  const challenges = all.filter((each) => !each.out_of_date && isRealChallenge(each));
  if (challenges.some((challenge) => challenge.strength === 'strong')) return 'warning';
  const challenged = new Set(challenges.flatMap(({ agents }) => agents));
  return challenged.size > 0 && positions.every(({ agent }) => challenged.has(agent)) ? 'survived' : null;
}

function sensitivityProgress(record: RunRecord, map: MapRow[]): RunView['sensitivity_progress'] {
  if (record.inputs.plan || !entriesOf(record, 'plan').some((plan) => plan.sensitivity)) return null;
  const tasks = sensitivityTasks(record, map);
  const missing = missingTasks(record, tasks);
  const causes = new Map(assessCalls(record).map(({ task, cause }) => [taskKey(task), cause]));
  return {
    done: tasks.length - missing.length,
    calls: tasks.length,
    causes: unique(missing.flatMap((task) => causes.get(taskKey(task)) ?? [])),
  };
}

/** The run at its latest revision, or at an earlier one. A what-if changes only this view. */
export function viewRun(record: RunRecord, state: RunState, revisionId?: string, whatIf: Setting[] = []): RunView {
  const { inputs } = record;
  const revisions = revisionsOf(record);
  const shown = revisions.find(({ id }) => id === revisionId) ?? revisions.at(-1);
  const moment = momentAt(record, shown?.id, whatIf);
  const { revision } = moment;
  const scored = inputs.plan && viewPathways(record, moment);
  const known = { ...record, inputs: { ...inputs, case: scored?.case ?? caseOfRun(inputs) } };
  const isCurrent = currentAt(record, moment, scored?.pathways ?? []);
  const replies = repliesOf(record, revision);
  const notes = notesOf(record, revision);
  const asMapped = revision ? logAt(record, revision) : record;
  const repeated = [...replies.map(({ task }) => task), ...turnEnds(asMapped)].some(({ repeat }) => repeat > 0);
  const vetoes = currentVetoes(record, revision);
  const outcomes = entriesOf(record, 'outcome');
  const { annotations, conclusions } = notesAt(record, isCurrent);
  const paper_texts = paperTextsOf(record, isCurrent);

  const map = (scored?.map ?? withProbes(record, mapAt(record, moment))).map((row): DimensionView => {
    const own: PassNote[] = notes.filter((note) => note.kind !== 'finding' && note.dimension === row.dimension);
    const commentary = commentaryOn(row, own);
    const supervisions = own.filter((note) => note.kind === 'supervision');
    const repeats = row.positions.map((position) => position.repeats);
    return {
      ...row,
      ...rowGrounds(known, row),
      noise: repeated ? testNoise(repeats, inputs.settings.seed) : null,
      estimate: estimateOf(row, revision, supervisions, vetoes.get(row.dimension) ?? null),
      ...commentary,
      red_team: redTeamVerdict(row, commentary.challenges),
      outcomes: outcomes.filter((outcome) => outcome.dimension === row.dimension),
      review: reviewOf(record, annotations, row.dimension, isCurrent),
    };
  });
  const findings = findingsOf(revision, notes, isCurrent);
  const isEarlier = revision !== latestRevision(record);
  const pending = isEarlier ? null : pendingRepeats(record);
  // The panel is the map's own, unless later work is going on or has failed.
  const agents =
    isEarlier || (pending?.failed === false && state.status !== 'running')
      ? agentViews(asMapped, replies, { status: 'partial', activities: [] })
      : agentViews(record, replies, state);
  // Passages count as seen only by agents that answered, and while the work goes on by those that are to be given them.
  const readers = agents.flatMap((agent, index) => {
    if (scored || replies.some(({ task }) => task.agent === agent.id)) return agent;
    const given = [...inputs.core, ...(inputs.agents[index]?.supplement ?? [])];
    return state.status === 'running' && !isEarlier ? { ...agent, shown: given } : [];
  });
  const grounds = runGrounds(known);
  const nameOf = (id: string): string => map.find(({ dimension }) => dimension === id)?.name ?? id;
  const sensitivity = scored ? scored.sensitivity : computeSensitivity(record, map);
  const sensitivity_progress = sensitivityProgress(record, map);

  const run: Omit<RunView, keyof Caveats> = {
    format: newestRules(record),
    rules: inputs.rules ?? 1,
    id: inputs.id,
    status: state.status,
    created_at: inputs.created_at,
    case: known.inputs.case,
    documents: inputs.documents,
    ...(inputs.loss && { loss: inputs.loss }),
    ...(inputs.previous && { previous: inputs.previous }),
    settings: { ...inputs.settings, method: methodOf(inputs) },
    identical_replies: identicalRepliers(record),
    model: inputs.model,
    repeats: plannedRepeats(asMapped),
    repeats_pending: pending,
    revision: shown?.id ?? null,
    revisions: revisions.map((each, index) => ({
      id: each.id,
      number: index + 1,
      at: each.at,
      replies: momentAt(record, each.id).revision?.calls.length ?? 0,
      by: each.kind === 'revision' ? null : each.author,
    })),
    scored_by: scored ? 'pathways' : isInEarlierSteps(inputs) ? 'earlier steps' : 'one reply',
    planner: inputs.plan?.planner ?? null,
    commentary_out_of_date: revision !== undefined && moment.changes.length > (revision.changes?.length ?? 0),
    ...(scored?.results ?? NO_PATHWAYS),
    agents,
    questions: fourQuestions({ case: inputs.case, map, findings, sensitivity, sensitivity_progress }),
    map,
    passes: passViews(record, revision, state),
    findings,
    flags: flagsOfRun(record, map),
    sensitivity,
    sensitivity_progress,
    coverage: coverageOf(record, readers),
    ...grounds,
    to_ask_for: [
      ...(scored?.unknown ?? []).map(({ fact, dimensions }) => ({ fact, dimensions: dimensions.map(nameOf) })),
      ...grounds.to_ask_for,
    ],
    annotations,
    conclusions,
    actions: actionsOf(record, conclusions),
    classification: classificationOf(record),
    conflicts: conflictsOf(record, isCurrent),
    paper_texts,
    ...versionsOf(record),
  };
  return {
    ...run,
    ...listCaveats([
      ...[
        ...run.conflicts.map(conflictInWords),
        ...(inputs.unread ?? []).map((notice) => `The run went without a file that could not be read. ${notice}`),
        ...(scored ? pathwayCaveats(run) : []),
      ].map(worded),
      ...caveatsOf(run),
      ...[...laterStepsCaveats(record, replies), ...groundsCaveats(run)].map(worded),
    ]),
  };
}
