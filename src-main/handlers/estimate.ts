import { backtestResultSchema } from '@shared/scoring';
import { Refusal } from '@shared/errors';
import { competing, standing } from '@shared/review/standing';
import { backtestJob, calibrationReport, outcomeUsesOfRun } from '../score';
import { namingFile } from '../system/files';
import { inWorker } from '../system/worker';
import { readSettings } from '../store/preferences';
import { findRunId, readView } from '../store/runs';
import { appendEdit, findRow, signingKey } from '../review';
import type { Handlers } from './types';

export const estimateHandlers: Handlers<'outcomes' | 'vetoes' | 'calibration'> = {
  'outcomes.record': ({ run, author, ...outcome }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run));
    const row = findRow(view, outcome.dimension);
    const recorded = competing(row.outcomes, ({ result }) => result);
    if (outcome.result === 'cleared' && recorded.every(({ result }) => result === 'cleared'))
      throw new Refusal(`"${row.name}" has no outcome to clear on this run.`);
    // What another laptop says happened is contradicted, not overwritten: both stand until someone chooses.
    const own = signingKey(app).publicKey;
    const others =
      recorded.length > 1
        ? []
        : standing(row.outcomes).filter(
            ({ signature, result }) => signature && signature.key !== own && result !== 'cleared',
          );
    const edit = { kind: 'outcome', ...outcome, author: author ?? readSettings(db).author } as const;
    appendEdit(app, view.id, edit, (id) => !others.some((other) => other.id === id));
    return readView(db, view.id);
  },
  'outcomes.uses': ({ run }, { db }) => outcomeUsesOfRun(db, findRunId(db, run), new Date().toISOString()),
  'vetoes.rule': ({ run, revision, ...ruling }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    const row = findRow(view, ruling.dimension);
    if (!row.estimate?.veto) throw new Refusal(`The estimate for "${row.name}" has not been vetoed.`);
    appendEdit(app, view.id, { kind: 'ruling', revision: row.estimate.veto.revision, ...ruling });
    return readView(db, view.id);
  },
  'calibration.get': (_, { db }) => calibrationReport(db, new Date().toISOString()),
  'calibration.backtest': ({ file }, _app, job) =>
    namingFile(file, async () =>
      backtestResultSchema.parse(
        await inWorker(backtestJob, file, job.signal, (fraction) => job.progress('Backtesting', fraction)),
      ),
    ),
};
