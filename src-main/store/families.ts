import type { FamilyRecord } from '@shared/scenarios';
import type { Db } from './database';

/** Only a run that made a map counts, under the family that its case had then. */
export function assessedFamilies(db: Db, entityId: string): FamilyRecord[] {
  // Beside max(), SQLite takes the other columns from the same row.
  const sql = `SELECT inputs ->> '$.case.scenario.family' AS family, count(*) AS runs, max(created_at) AS at, id AS run, status
    FROM runs JOIN run_inputs ON run_id = id
    WHERE entity_id = ? AND status IN ('complete', 'partial') AND family IS NOT NULL GROUP BY family`;
  return db
    .prepare<[string], Omit<FamilyRecord, 'partial'> & { status: string }>(sql)
    .all(entityId)
    .map(({ status, ...record }) => ({ ...record, partial: status === 'partial' }));
}
