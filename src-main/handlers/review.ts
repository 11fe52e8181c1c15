import type { ParsedInput } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { LEFT_OUT, gapsIn } from '@shared/run/gaps';
import { modelTextsOf } from '@shared/run/model-texts';
import { sameName } from '@shared/run/origin';
import type { NoteContent } from '@shared/review/review-entries';
import { signable } from '@shared/review/versions';
import type { RunView } from '@shared/run/view';
import type { App } from '../app';
import { versionDigest } from '../publish/run-file/signatures';
import { inTransaction } from '../store/database';
import { findRunId, readRecord, readView } from '../store/runs';
import { findRow } from './find-row';
import { appendSigned } from './signed-entry';
import type { Handlers } from './types';

function assertSubjectExists(run: RunView, content: NoteContent): void {
  if (!('dimension' in content)) return;
  const row = findRow(run, content.dimension);
  if (content.agent && !row.positions.some(({ agent }) => agent === content.agent))
    throw new Refusal(`${content.agent} has no position on "${row.name}".`);
  if (content.challenge && !row.challenges.some(({ target }) => target === content.challenge))
    throw new Refusal(`"${row.name}" has no such challenge.`);
  if (content.type === 'side' && !row.camps) throw new Refusal(`"${row.name}" is not contested, so it has no camps.`);
  const parent = content.type === 'comment' ? content.reply_to : null;
  if (parent && !run.annotations.some(({ id, dimension }) => id === parent && dimension === row.dimension))
    throw new Refusal(`"${row.name}" has no note ${parent} to reply to.`);
}

/** With some gaps gone, nobody could tell which words the others stand for. */
function gapsSeen(saw: string, text: string | null): { saw?: string } {
  if (text === null || gapsIn(text) === 0 || gapsIn(saw) === 0) return {};
  if (gapsIn(text) === gapsIn(saw)) return { saw };
  throw new Refusal(
    `Some of this note was left out of your file. Keep every ${LEFT_OUT} in it, or none, or reply instead.`,
  );
}

function amend({ run, note, author, text }: ParsedInput<'review.amend'>, app: App): void {
  const { id, revision, annotations, conclusions } = readView(app.db, findRunId(app.db, run));
  const found = [...annotations, ...conclusions].find((each) => each.id === note);
  if (!found) throw new Refusal(`This run has no note ${note}.`);
  const replaces = found.versions.map((version) => version.id);
  appendSigned(app, id, { kind: 'amendment', author, revision, note, replaces, text, ...gapsSeen(found.text, text) });
}

function changeAction({ run, text, ...update }: ParsedInput<'review.action'>, app: App): void {
  const { id, revision, actions } = readView(app.db, findRunId(app.db, run));
  const found = actions.find((each) => each.id === update.action);
  if (!found) throw new Refusal(`This run has no action ${update.action}.`);
  const isReworded = text !== found.text;
  if (isReworded && !found.carried) amend({ run, note: found.id, author: update.author, text }, app);
  const isSame = update.owner === found.owner && update.due === found.due && update.closed === Boolean(found.closed);
  if (!isSame || (isReworded && found.carried))
    appendSigned(app, id, { kind: 'action_update', revision, ...update, ...(found.carried && { text }) });
}

function signOff({ run, author, seen }: ParsedInput<'review.signOff'>, app: App): RunView {
  const { db } = app;
  const { id, status, revision, version } = readView(db, findRunId(db, run));
  if (status === 'running') throw new Refusal('This run is in progress. Wait for it to end before you sign it off.');
  if (!revision) throw new Refusal('This run has no map, so there is nothing to sign off. Resume it first.');
  if (seen !== undefined && seen !== version.at)
    throw new Refusal('The run has changed since you looked at it. Look again before you sign it off.');
  if (!version.signed_by.some((signer) => sameName(signer.author, author))) {
    const record = readRecord(db, id);
    const entries = signable(record).map((entry) => entry.id);
    appendSigned(app, id, {
      kind: 'sign_off',
      author,
      revision,
      status,
      entries,
      digest: versionDigest(record, entries),
    });
  }
  return readView(db, id);
}

const LONGEST_CLASSIFICATION = 40;

export const reviewHandlers: Handlers<'review'> = {
  'review.note': ({ run, revision, author, content }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    assertSubjectExists(view, content);
    return appendSigned(app, view.id, { kind: 'note', author, revision: view.revision, content }).id;
  },
  'review.amend': amend,
  'review.action': (input, app) => inTransaction(app.db, () => changeAction(input, app)),
  'review.signOff': (input, app) => inTransaction(app.db, () => signOff(input, app)),
  'review.paperText': ({ run, revision, author, subject, text }, app) => {
    const view = readView(app.db, findRunId(app.db, run), revision);
    if (subject.type === 'classification') {
      if (subject.id !== '' || (text?.length ?? 0) > LONGEST_CLASSIFICATION)
        throw new Refusal(
          `A classification is for the whole paper, and has at most ${LONGEST_CLASSIFICATION} characters.`,
        );
    } else if (!modelTextsOf(view).some((each) => each.subject.type === subject.type && each.subject.id === subject.id))
      throw new Refusal(`The model wrote no such ${subject.type}.`);
    appendSigned(app, view.id, { kind: 'paper_text', author, revision: view.revision, subject, text });
  },
  'review.settle': ({ run, revision, ...settlement }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    findRow(view, settlement.dimension);
    appendSigned(app, view.id, { kind: 'settlement', revision: view.revision, ...settlement });
  },
};
