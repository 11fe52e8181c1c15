import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { DimensionView, RunView } from '@shared/run/view';
import { calibrationReport } from '../estimate/report';
import { namingFile } from '../files';
import { inWorker } from '../processes/worker';
import type { Db } from '../store/database';
import { appendEntry } from '../store/entries';
import { readSettings } from '../store/preferences';
import { findRunId, readView } from '../store/runs';
import type { Handlers } from './types';

export function findDimension(db: Db, run: string, dimension: string): { view: RunView; row: DimensionView } {
  const view = readView(db, findRunId(db, run));
  const row = view.map.find((each) => each.dimension === dimension);
  if (!row)
    throw new Refusal(
      `This run has no dimension "${dimension}". It has ${listed(view.map.map((each) => each.dimension))}.`,
    );
  return { view, row };
}

export const estimateHandlers: Handlers<'outcomes' | 'vetoes' | 'calibration'> = {
  'outcomes.record': ({ run, author, ...outcome }, { db }) => {
    const { view } = findDimension(db, run, outcome.dimension);
    appendEntry(db, view.id, { kind: 'outcome', ...outcome, author: author ?? readSettings(db).author });
    return readView(db, view.id);
  },
  'vetoes.rule': ({ run, ...ruling }, { db }) => {
    const { view, row } = findDimension(db, run, ruling.dimension);
    if (!row.estimate?.veto || !view.revision) throw new Refusal(`The estimate for "${row.name}" has not been vetoed.`);
    appendEntry(db, view.id, { kind: 'ruling', revision: view.revision, ...ruling });
    return readView(db, view.id);
  },
  'calibration.get': (_, { db }) => calibrationReport(db, new Date().toISOString()),
  'calibration.backtest': ({ file }, _app, job) =>
    namingFile(file, () => inWorker('backtest', file, job.signal, (fraction) => job.progress('Backtesting', fraction))),
};
