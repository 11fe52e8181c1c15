import { Refusal } from '@shared/errors';
import { realFolder } from '../portfolio/folder';
import { questionKey, readQuestion } from '../portfolio/question';
import { portfolioFor, queueFirms, queueFolder, workThrough } from '../portfolio/queue';
import { summaryOf, viewPortfolio } from '../portfolio/view';
import { exportPaper, portfolioPaper, portfolioSheets } from '../publish';
import { consentOf, resolvePanel } from '../plan';
import { consentsOf } from '../store/entities';
import { hasOwner } from '../store/ownership';
import { deletePortfolio, getPortfolio, listPortfolios, membersOf, removeMember } from '../store/portfolios';
import type { Handlers } from './types';
import { seenKey } from '@shared/workspace';
import { inTransaction } from '../store/database';
import { readDraft, writeDraft } from '../store/preferences';
import { runExists } from '../store/runs';

export const portfolioHandlers: Handlers<'portfolios'> = {
  'portfolios.list': (_, { db }) => listPortfolios(db).map(summaryOf),
  'portfolios.get': ({ portfolio }, app) => viewPortfolio(app, getPortfolio(app.db, portfolio)),
  'portfolios.add': async ({ folder: typed, question, into, options }, app, job) => {
    const { db } = app;
    const folder = realFolder(typed);
    const earlier = into === undefined ? undefined : getPortfolio(db, into);
    const body = question
      ? 'file' in question
        ? await readQuestion(app, question.file)
        : question.body
      : earlier?.body;
    if (!body) throw new Refusal('Choose a scenario.');
    if (earlier && questionKey(earlier.body) !== questionKey(body))
      throw new Refusal('That portfolio has another scenario or other dimensions, so nothing could be compared.');
    const portfolio = earlier ? { ...earlier, body } : portfolioFor(db, folder, body);
    if (hasOwner(db, portfolio.id)) throw new Refusal('Its queue is being worked through. Wait for that, or stop it.');
    // A model that no firm could use is refused before any file is read.
    const consenting = membersOf(db, portfolio.id).find(({ entity }) => consentsOf(db, entity).length > 0);
    await resolvePanel(app, job, options, consentOf(consenting?.entity ?? null, options), () => false);
    queueFolder(db, portfolio, folder, options);
    return portfolio.id;
  },
  'portfolios.queue': ({ portfolio, firms, options }, { db }) =>
    queueFirms(db, getPortfolio(db, portfolio).id, firms, options),
  'portfolios.work': async ({ portfolio: id, ...allowed }, app, job) => {
    const portfolio = getPortfolio(app.db, id);
    await workThrough(app, job, portfolio, allowed);
    return viewPortfolio(app, portfolio);
  },
  'portfolios.export': ({ portfolio, file }, app, job) => {
    const view = viewPortfolio(app, getPortfolio(app.db, portfolio));
    return exportPaper(app, job, file, { paper: () => portfolioPaper(view), sheets: () => portfolioSheets(view) });
  },
  'portfolios.seen': ({ runs }, { db }) =>
    inTransaction(db, () => {
      for (const run of runs.filter((each) => runExists(db, each) && !readDraft(db, seenKey(each))))
        writeDraft(db, { key: seenKey(run), entity: null, run, text: 'yes' });
    }),
  'portfolios.remove': ({ portfolio, firms }, { db }) => {
    const { id } = getPortfolio(db, portfolio);
    for (const name of firms) removeMember(db, id, name);
  },
  'portfolios.delete': ({ portfolio }, { db }) => {
    const { id } = getPortfolio(db, portfolio);
    if (hasOwner(db, id)) throw new Refusal('Its queue is being worked through. Stop that first.');
    deletePortfolio(db, id);
  },
};
