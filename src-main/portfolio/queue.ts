// The queue is in the database, so that after a kill it goes on with the firm and the run that it had reached.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@shared/errors';
import type { CaseBody } from '@shared/scenarios';
import type { RunOptions } from '@shared/workspace';
import type { App } from '../app';
import type { Job } from '../system/job';
import { explainFailure, terminalAdvice } from '../system/failure';
import { hashJson } from '../system/hash';
import { readAgain } from '../read';
import { continueRun, startRun, untilEnded } from '../run';
import { type RunSource, entitySource } from '../plan';
import { keptAnswers } from '../store/answers';
import { type Db, inTransaction } from '../store/database';
import { takeOwnership } from '../store/ownership';
import * as store from '../store/portfolios';
import { listIndicators } from '../store/quarters';
import { readView, runExists, runState } from '../store/runs';
import { firmsIn } from './folder';
import { type Read, readFirm, takeIn } from './intake';
import { caseOfFirm, questionKey } from './question';
import { documentsKey, latestRun, viewPortfolio } from './view';

type Allowed = Pick<RunOptions, 'allowRemote' | 'allowRemotePlanner'>;

const BUSY_PAUSE_MS = 500;
const NEW_MEMBER = { entity: null, documents: [], refusals: [], last: null };

/** Consent is for one command, and is never stored. */
function toStore({ allowRemote: _remote, allowRemotePlanner: _planner, ...options }: RunOptions): RunOptions {
  return options;
}

/** The same folder under the same scenario is the same portfolio. */
export function portfolioFor(db: Db, folder: string, body: CaseBody): store.Portfolio {
  const isSame = (each: store.Portfolio): boolean =>
    each.folder === folder && questionKey(each.body) === questionKey(body);
  return { id: store.listPortfolios(db).find(isSame)?.id ?? randomUUID(), folder, body };
}

export function queueFolder(db: Db, portfolio: store.Portfolio, folder: string, options: RunOptions): void {
  const firms = firmsIn(folder);
  inTransaction(db, () => {
    store.savePortfolio(db, portfolio);
    const members = store.membersOf(db, portfolio.id);
    const bySource = new Map(members.map((member) => [member.source, member]));
    const staying = new Set(firms.flatMap(({ source }) => bySource.get(source) ?? []));
    const byName = new Map(members.map((member) => [member.name.toLowerCase(), member]));
    for (const { name, shortName, source } of firms) {
      const beside = bySource.has(source) ? undefined : byName.get(shortName.toLowerCase());
      if (beside && staying.has(beside) && name !== shortName)
        throw new Refusal(
          `${path.basename(source)} and ${path.basename(beside.source)} seem to be of one firm. Move the earlier out of the folder, or name the other after its own firm.`,
        );
      const namesake = byName.get(name.toLowerCase());
      const member = bySource.get(source) ?? (namesake && !staying.has(namesake) ? namesake : undefined);
      const queued = { source, is_unread: true, queued: { options: toStore(options), again: false }, failure: null };
      if (member) staying.add(member);
      if (member) store.changeMember(db, portfolio.id, member.name, queued);
      else
        store.addMember(db, portfolio.id, { name: namesake ? path.basename(source) : name, ...NEW_MEMBER, ...queued });
    }
    for (const member of members)
      if (!staying.has(member) && path.dirname(member.source) === folder)
        store.removeMember(db, portfolio.id, member.name);
  });
}

export function queueFirms(db: Db, portfolio: string, names: string[], options: RunOptions | null): void {
  const queued = options && { options: toStore(options), again: true };
  inTransaction(db, () => {
    for (const name of names) store.changeMember(db, portfolio, name, { queued, failure: null });
  });
}

function sourceOf(app: App, portfolio: store.Portfolio, entityId: string): RunSource {
  const { entity, ...library } = entitySource(app, entityId);
  const documents = library.documents.map(({ info }) => info);
  const earlier = latestRun(app.db, portfolio, entityId, documents);
  return {
    ...library,
    case: caseOfFirm(portfolio.body, entity),
    answers: keptAnswers(app.db, entityId),
    entityId,
    unstored: [],
    ...(earlier && { follows: { run: earlier.id, kept: [], indicators: listIndicators(app.db, entityId) } }),
  };
}

/** The analyst may queue a firm for another run while it is being worked on. */
function isWaitingFor(db: Db, { id }: store.Portfolio, name: string, served: store.Member['queued']): boolean {
  return hashJson(store.memberNamed(db, id, name)?.queued?.options ?? null) === hashJson(served?.options ?? null);
}

/** Returns why the run is not whole, if it is not. */
async function assess(
  app: App,
  job: Job,
  portfolio: store.Portfolio,
  name: string,
  allowed: Allowed,
): Promise<string | null> {
  const { db } = app;
  const { entity, queued, last } = store.memberNamed(db, portfolio.id, name) ?? {};
  if (!entity || !queued) return null;
  await readAgain(app, job, entity);
  const source = sourceOf(app, portfolio, entity);
  const [given, options] = [
    hashJson([source.case, source.documents.map(({ info }) => info.hash), source.marks]),
    hashJson(queued.options),
  ];
  const status = last?.given === given && runExists(db, last.run) ? runState(db, last.run).status : null;
  if (status === 'complete' && !queued.again && (queued.options.noModel || last?.options === options)) return null;
  // A first pass would only hide what a model has read in the same documents.
  const latest = latestRun(db, portfolio, entity);
  const isRead =
    latest?.model && documentsKey(latest.documents) === documentsKey(source.documents.map(({ info }) => info));
  if (isRead && queued.options.noModel && !queued.again) return null;

  // The analyst may have started a run of their own between two firms.
  while (app.modelsBusy) await sleep(BUSY_PAUSE_MS, undefined, { signal: job.signal });
  const unfinished = status && status !== 'complete' && last?.options === options ? last.run : undefined;
  if (unfinished) await continueRun(app, job, unfinished, { scope: 'all', ...allowed });
  const run = unfinished ?? (await startRun(app, job, source, { ...queued.options, ...allowed }));
  const begun = isWaitingFor(db, portfolio, name, queued) && { queued: { ...queued, again: false } };
  store.changeMember(db, portfolio.id, name, { last: { run, given, options }, ...begun });
  await untilEnded(app, run, job.signal);
  job.signal.throwIfAborted();
  if (runState(db, run).status === 'complete') return null;
  const { agents, passes } = readView(db, run);
  return `Its run did not finish. ${[...agents, ...passes].find(({ cause }) => cause)?.cause ?? ''}`.trim();
}

async function serve(
  app: App,
  job: Job,
  portfolio: store.Portfolio,
  { name, read, allowed }: { name: string; read: Read | Error | null; allowed: Allowed },
): Promise<void> {
  const member = store.memberNamed(app.db, portfolio.id, name);
  if (!member?.queued) return;
  const [failures, advice]: [string[], string[]] = [[], []];
  const note = (error: unknown): void => {
    job.signal.throwIfAborted();
    failures.push(explainFailure(error));
    advice.push(terminalAdvice(error) ?? '');
  };
  if (read instanceof Error) note(read);
  else if (read) await takeIn(app, job, portfolio, member, read).catch(note);
  // A file that is refused does not keep a firm from a run that was asked for on the documents that it has.
  if (failures.length === 0 || member.queued.again)
    await assess(app, job, portfolio, name, allowed).then(
      (unfinished) => unfinished && failures.push(unfinished),
      note,
    );
  store.changeMember(app.db, portfolio.id, name, {
    ...(isWaitingFor(app.db, portfolio, name, member.queued) && { queued: null }),
    failure: failures.join(' ') || null,
    advice: advice.join(' ').trim(),
  });
}

/** The most exposed go first. The next firm's files are read while this one is assessed. */
export async function workThrough(app: App, job: Job, portfolio: store.Portfolio, allowed: Allowed): Promise<void> {
  const { db } = app;
  using held = new DisposableStack();
  const release = takeOwnership(db, portfolio.id);
  if (!release) throw new Refusal('Its queue is being worked through already. Wait for that, or stop it.');
  held.defer(release);
  app.queuesAtWork++;
  held.defer(() => app.queuesAtWork--);

  const reading = (name: string | undefined): Promise<Read | Error | null> => {
    const member = name === undefined ? undefined : store.memberNamed(db, portfolio.id, name);
    if (!member?.is_unread) return Promise.resolve(null);
    return readFirm(app, { ...job, progress: () => {} }, member).catch((error: unknown) => error as Error);
  };
  const waiting = (): string[] =>
    viewPortfolio(app, portfolio).entities.flatMap(({ name, queued }) => (queued ? name : []));
  for (let names = waiting(); names.length > 0; names = waiting()) {
    let ahead = reading(names[0]);
    for (const [at, name] of names.entries()) {
      const report = (): void => job.progress(`${name}, ${at + 1} of ${names.length}`, at / names.length);
      report();
      const read = await ahead;
      job.signal.throwIfAborted();
      ahead = reading(names[at + 1]);
      const own = { ...job, progress: report };
      await serve(app, own, portfolio, { name, read, allowed });
    }
  }
}
