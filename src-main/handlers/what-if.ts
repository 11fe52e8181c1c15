import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { Setting } from '@shared/pathways/changes';
import { planOf } from '@shared/pathways/of-run';
import { standing } from '@shared/review/standing';
import { entriesOf } from '@shared/run/entries';
import { revisionsOf } from '@shared/run/moments';
import type { RunLog } from '@shared/run/tasks';
import { whatIfRows } from '@shared/what-if/rows';
import { tippingOf } from '@shared/what-if/tipping';
import { appendSigned, assertAnswers } from '../review';
import { type Db, inTransaction } from '../store/database';
import { findRunId, readLog, readView } from '../store/runs';
import type { Handlers } from './types';

function logFor(db: Db, { run, settings }: { run: string; settings: Setting[] }): RunLog {
  const log = readLog(db, findRunId(db, run));
  planOf(log.inputs);
  assertAnswers(log, settings, true);
  return log;
}

export const whatIfHandlers: Handlers<'whatIf'> = {
  'whatIf.view': (input, { db }) => readView(db, logFor(db, input).inputs.id, undefined, input.settings),
  'whatIf.rows': (input, { db }) => whatIfRows(logFor(db, input), input.settings),
  'whatIf.tipping': ({ dimension, direction, ...input }, { db }) => {
    const log = logFor(db, input);
    const ids = log.inputs.case.dimensions.map(({ id }) => id);
    if (!ids.includes(dimension)) throw new Refusal(`This run has no dimension "${dimension}". It has ${listed(ids)}.`);
    return tippingOf(log, dimension, direction, input.settings);
  },
  'whatIf.save': ({ name, author, onPaper, ...input }, app) =>
    inTransaction(app.db, () => {
      const log = logFor(app.db, input);
      const replaced = standing(entriesOf(log, 'what_if')).filter((each) => each.name === name);
      if (input.settings.length === 0 && !replaced.some(({ settings }) => settings.length > 0))
        throw new Refusal(`This run has no what-if named “${name}”.`);
      appendSigned(app, log.inputs.id, {
        kind: 'what_if',
        author,
        revision: revisionsOf(log).at(-1)?.id ?? null,
        name,
        settings: input.settings.map(({ id, value }) => ({ link: id, answer: value })),
        on_paper: onPaper,
        replaces: replaced.map(({ id }) => id),
      });
    }),
};
