import { backtestResultSchema } from '@shared/scoring';
import { Refusal } from '@shared/errors';
import { currentOutcome } from '@shared/review/outcomes';
import { calibrationReport, outcomeUsesOfRun } from '../estimate/report';
import { namingFile } from '../files';
import { inWorker } from '../processes/worker';
import { readSettings } from '../store/preferences';
import { findRunId, readView } from '../store/runs';
import { findRow } from './find-row';
import { appendSigned } from './signed-entry';
import type { Handlers } from './types';

export const estimateHandlers: Handlers<'outcomes' | 'vetoes' | 'calibration'> = {
  'outcomes.record': ({ run, author, ...outcome }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run));
    const row = findRow(view, outcome.dimension);
    if (outcome.result === 'cleared' && !currentOutcome(row.outcomes))
      throw new Refusal(`"${row.name}" has no outcome to clear on this run.`);
    appendSigned(app, view.id, { kind: 'outcome', ...outcome, author: author ?? readSettings(db).author });
    return readView(db, view.id);
  },
  'outcomes.uses': ({ run }, { db }) => outcomeUsesOfRun(db, findRunId(db, run), new Date().toISOString()),
  'vetoes.rule': ({ run, revision, ...ruling }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    const row = findRow(view, ruling.dimension);
    if (!row.estimate?.veto) throw new Refusal(`The estimate for "${row.name}" has not been vetoed.`);
    appendSigned(app, view.id, { kind: 'ruling', revision: row.estimate.veto.revision, ...ruling });
    return readView(db, view.id);
  },
  'calibration.get': (_, { db }) => calibrationReport(db, new Date().toISOString()),
  'calibration.backtest': ({ file }, _app, job) =>
    namingFile(file, async () =>
      backtestResultSchema.parse(
        await inWorker('backtest', file, job.signal, (fraction) => job.progress('Backtesting', fraction)),
      ),
    ),
};
