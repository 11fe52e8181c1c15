// An entity's runs, laid side by side by quarter.
import { tryTest } from '@shared/arithmetic/stress';
import { oneLine } from '@shared/compare/words';
import { Refusal } from '@shared/errors';
import type { EntityHistory } from '@shared/quarter/contract';
import { actionsOf } from '@shared/review/actions';
import { mapAt } from '@shared/run/moments';
import { notesAt } from '@shared/review/review';
import { latestRevision } from '@shared/run/revisions';
import { unlessDamaged } from '../../system/damage';
import type { Db } from '../../store/database';
import { listRuns, readLog } from '../../store/runs';
import { caseOfRun } from '@shared/run/inputs';

const MOST_RUNS = 60;

export function entityHistory(db: Db, entityId: string): EntityHistory {
  const runs = listRuns(db, entityId);
  const logs = runs
    .slice(0, MOST_RUNS)
    .toReversed()
    .flatMap(({ id }) => unlessDamaged(() => readLog(db, id)) ?? []);
  /** A case and those rolled forward from it go by the title of the first. */
  const families = new Map<string, string>();
  const series = new Map<string, EntityHistory['dimensions'][number]>();
  const actions = new Map<string, EntityHistory['actions'][number]>();
  for (const log of logs) {
    const { id: run, case: assessed, created_at, previous } = log.inputs;
    const family = families.get(previous?.run ?? '') ?? assessed.title;
    families.set(run, family);
    for (const action of actionsOf(log, notesAt(log).conclusions))
      // A rerun brings its own copy of an action, which must not undo what was done to it on the first.
      if (
        !action.carried ||
        !actions.get(action.id)?.closed ||
        log.entries.some((entry) => entry.kind === 'action_update' && entry.action === action.id)
      )
        actions.set(action.id, { ...action, run });
    const revision = latestRevision(log);
    const day = assessed.entity.as_of ?? created_at.slice(0, 10);
    for (const { dimension, name, statement, range, category } of revision ? mapAt(log) : []) {
      const typed = caseOfRun(log.inputs).dimensions.find(({ id }) => id === dimension)?.test;
      const worked = typed && tryTest(typed, assessed);
      const test = !worked || worked instanceof Refusal ? null : { headroom: worked.headroom, unit: worked.unit };
      const key = JSON.stringify([family, dimension, oneLine(statement)]);
      const others = series.get(key)?.quarters.filter((each) => each.day !== day) ?? [];
      const quarters = [...others, { run, day, range, category, test }].toSorted((a, b) => a.day.localeCompare(b.day));
      series.set(key, { title: family, name, statement, quarters });
    }
  }
  return { dimensions: [...series.values()], actions: [...actions.values()], left_out: runs.length - logs.length };
}
