import { Refusal } from '@shared/errors';
import { LEFT_OUT, gapsIn } from '@shared/run/gaps';
import type { NoteContent } from '@shared/run/review-entries';
import type { RunView } from '@shared/run/view';
import { findRunId, readView } from '../store/runs';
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

export const reviewHandlers: Handlers<'review'> = {
  'review.note': ({ run, revision, author, content }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    assertSubjectExists(view, content);
    return appendSigned(app, view.id, { kind: 'note', author, revision: view.revision, content }).id;
  },
  'review.amend': ({ run, note, author, text }, app) => {
    const { db } = app;
    const { id, revision, annotations, conclusions } = readView(db, findRunId(db, run));
    const found = [...annotations, ...conclusions].find((each) => each.id === note);
    if (!found) throw new Refusal(`This run has no note ${note}.`);
    const replaces = found.versions.map((version) => version.id);
    appendSigned(app, id, { kind: 'amendment', author, revision, note, replaces, text, ...gapsSeen(found.text, text) });
  },
  'review.settle': ({ run, revision, ...settlement }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    findRow(view, settlement.dimension);
    appendSigned(app, view.id, { kind: 'settlement', revision: view.revision, ...settlement });
  },
};
