// The order of a run's work. A first run, a resume and added repeats are all "do whatever is planned and missing".
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import { type PassId, passIdSchema } from '@shared/passes';
import { type AssessTask, type RunRecord, entriesOf } from '@shared/run/entries';
import { changesOf } from '@shared/pathways/changes';
import { mapAt, uncorrectedMap } from '@shared/run/moments';
import { probeTasks } from '@shared/map/probe';
import { latestRevision } from '@shared/run/revisions';
import { sensitivityTasks } from '@shared/map/sensitivity';
import { needsRevision, unfinishedPasses } from '@shared/run/status';
import { assessTasks, missingTasks, plannedRepeats, resultsOf } from '@shared/run/tasks';
import { aggregatorSchema, findCandidates, predict, trainJob } from '../score';
import { inWorker } from '../system/worker';
import { logsWithOutcomes } from '../store/history';
import { type Session, assess, runPass } from '../ask';
import { companyGroups } from '../store/registers';

/** The tasks that an evaluation needs. */
export interface Sample {
  tasks: AssessTask[];
}

/** Everything; or only one pass, sensitivity, the passes on a corrected map, a sample or the probe of a dimension. */
export type Scope = 'all' | 'sensitivity' | 'commentary' | PassId | Sample | { probe: string };

async function revise(session: Session): Promise<void> {
  const { record, app, signal } = session;
  const changes = changesOf(record);
  const map = mapAt(record, { revision: undefined, changes, whatIf: [] });
  const estimates = await predict(
    record.inputs,
    uncorrectedMap(record, undefined),
    logsWithOutcomes(app.db),
    async (examples) => aggregatorSchema.parse(await inWorker(trainJob, examples, signal)),
  );
  session.commit({
    kind: 'revision',
    calls: resultsOf(record).map(({ id }) => id),
    ...(changes.length > 0 && { changes: changes.map(({ id }) => id) }),
    candidates: findCandidates(record, map, companyGroups(app.db, record.inputs.documents)),
    ...estimates,
  });
}

export function hasUnseenChanges(record: RunRecord): boolean {
  return changesOf(record).length > (latestRevision(record)?.changes?.length ?? 0);
}

/** The variants still to ask, if sensitivity has been planned or is about to be. Pathways need none. */
export function missingSensitivity(record: RunRecord, aboutToPlan: boolean): AssessTask[] {
  if (record.inputs.plan || (!aboutToPlan && !entriesOf(record, 'plan').some((plan) => plan.sensitivity))) return [];
  return missingTasks(record, sensitivityTasks(record, mapAt(record)));
}

/** The probes of a dimension that are still to ask. */
export function missingProbes(record: RunRecord, dimension: string): AssessTask[] {
  const revision = latestRevision(record);
  if (!revision) throw new Refusal('This run has no map yet. Resume it first.');
  const map = mapAt(record);
  const row = map.find((each) => each.dimension === dimension);
  if (!row)
    throw new Refusal(`This run has no dimension "${dimension}". It has ${listed(map.map((each) => each.dimension))}.`);
  if (row.positions.length === 0) throw new Refusal(`No agent scored ${row.name}, so there is nothing to probe.`);
  return record.inputs.plan ? [] : missingTasks(record, probeTasks(record, row, map.indexOf(row)));
}

export async function advance(session: Session, scope: Scope): Promise<void> {
  const { record, signal } = session;
  if (typeof scope === 'object' && 'probe' in scope) return assess(session, missingProbes(record, scope.probe));
  if (scope === 'all' || typeof scope === 'object') {
    if (scope === 'all') session.turnsOfNextStage = passIdSchema.options.length;
    if (scope === 'all') await assess(session, assessTasks(record.inputs, plannedRepeats(record)));
    else await assess(session, scope.tasks);
    session.turnsOfNextStage = 0;
    if (!signal.aborted && needsRevision(record)) await revise(session);
  }
  if (scope === 'commentary' && hasUnseenChanges(record)) await revise(session);
  const revision = latestRevision(record);
  if (signal.aborted || !revision) return;

  const passes = unfinishedPasses(record).filter((pass) => scope === 'all' || scope === 'commentary' || scope === pass);
  await session.all(passes.map((pass) => runPass(session, revision, pass)));

  if ((scope === 'all' || scope === 'sensitivity') && !signal.aborted)
    await assess(session, missingSensitivity(record, false));
}
