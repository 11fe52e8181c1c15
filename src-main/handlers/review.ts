import type { ParsedInput } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { LEFT_OUT, gapsIn } from '@shared/run/gaps';
import { modelTextsOf } from '@shared/run/model-texts';
import { sameName } from '@shared/run/origin';
import type { NoteContent } from '@shared/review/review-entries';
import { signable } from '@shared/review/versions';
import type { RunView } from '@shared/run/view';
import type { App } from '../app';
import {
  type Edit,
  appendEdit,
  appendSigned,
  findRow,
  signingKey,
  storeSigned,
  versionDigest,
  withoutHiddenSheets,
} from '../review';
import { inTransaction } from '../store/database';
import { findRunId, readLog, readRecord, readView, localRunFacts } from '../store/runs';
import type { Handlers } from './types';
import { classificationOf, firstClassification, isCommonMarking, strictnessOf } from '@shared/review/classification';
import { ACTION_FIELDS, actionFieldId } from '@shared/review/fields';
import { entrySchema } from '@shared/run/entries';
import { paperOf } from '../publish';
import { storePaper } from '../store/signed-papers';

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
  const key = readLog(app.db, id).entries.find((entry) => entry.id === note)?.signature?.key;
  if (text === null && (!sameName(author, found.author) || (key && key !== signingKey(app).publicKey)))
    throw new Refusal(
      `Only ${found.author}, on the laptop that wrote it, can withdraw it. Add a reply or a dissent instead.`,
    );
  const replaces = found.versions.map((version) => version.id);
  appendSigned(app, id, { kind: 'amendment', author, revision, note, replaces, text, ...gapsSeen(found.text, text) });
}

function changeAction({ run, action, author, ...wanted }: ParsedInput<'review.action'>, app: App): void {
  const { id, revision, actions } = readView(app.db, findRunId(app.db, run));
  const found = actions.find((each) => each.id === action);
  if (!found) throw new Refusal(`This run has no action ${action}.`);
  const { text, owner, due, closed } = wanted;
  if (text !== found.text && !found.carried) amend({ run, note: action, author, text }, app);
  const changed = {
    ...(text !== found.text && found.carried && { text }),
    ...(owner !== found.owner && { owner }),
    ...(due !== found.due && { due }),
    ...(closed !== Boolean(found.closed) && { closed }),
  };
  if (Object.keys(changed).length > 0)
    appendEdit(app, id, { kind: 'action_update', revision, action, author, ...changed });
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
    const content = {
      author,
      revision,
      status,
      entries,
      digest: versionDigest(record, entries),
      number: version.number,
    };
    // The paper names its signer, so it is drawn from the signed run, and the signature is then made to cover it.
    const { id: entry, at } = appendSigned(app, id, { kind: 'sign_off', ...content });
    const paper = storePaper(db, id, paperOf(withoutHiddenSheets(readView(db, id))));
    storeSigned(app, id, entrySchema.parse({ kind: 'sign_off', ...content, id: entry, at, paper }));
  }
  return readView(db, id);
}

const LONGEST_CLASSIFICATION = 40;

/** A reviewer's laptop can raise a classification, and take back only its own raising. */
function assertMayClassify(app: App, id: string, marking: string | null): void {
  if (localRunFacts(app.db, id).hosts !== null) return;
  const log = readLog(app.db, id);
  const own = signingKey(app).publicKey;
  const floor = classificationOf({ ...log, entries: log.entries.filter(({ signature }) => signature?.key !== own) });
  if (marking !== null && marking !== floor && !isCommonMarking(marking))
    throw new Refusal(
      `This run arrived as “${floor}”. You can raise that to “Strictly confidential”, “Secret” or the like.`,
    );
  if (strictnessOf(marking ?? firstClassification(log)) < strictnessOf(floor))
    throw new Refusal(`This run arrived as “${floor}”. Only the laptop that made it can lower that.`);
}

function choose({ run, field, edit, author }: ParsedInput<'review.choose'>, app: App): void {
  const { id, conflicts } = readView(app.db, findRunId(app.db, run));
  const log = readLog(app.db, id);
  const isOffered = conflicts.some((each) => each.field === field && each.edits.some((one) => one.id === edit));
  const chosen = isOffered ? log.entries.find((entry) => entry.id === edit) : undefined;
  if (!chosen) throw new Refusal('That edit is no longer in conflict. Look again.');
  if (chosen.redacted_from)
    throw new Refusal('Some of those words were left out of your file, so you cannot choose them.');
  if (chosen.kind === 'paper_text' && chosen.subject.type === 'classification') assertMayClassify(app, id, chosen.text);
  const { id: _id, at: _at, signature: _signature, ...rest } = chosen;
  const content = rest as Edit;
  const credit = { author, set_by: content.set_by ?? content.author };
  if (content.kind !== 'action_update') return appendEdit(app, id, { ...content, ...credit });
  const { kind, revision, action } = content;
  const part = ACTION_FIELDS.filter((each) => actionFieldId(action, each) === field).map(
    (each) => [each, content[each]] as const,
  );
  appendEdit(app, id, { kind, revision, action, ...credit, ...Object.fromEntries(part) });
}

export const reviewHandlers: Handlers<'review'> = {
  'review.note': ({ run, revision, author, content }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    assertSubjectExists(view, content);
    return appendSigned(app, view.id, { kind: 'note', author, revision: view.revision, content }).id;
  },
  'review.amend': amend,
  'review.action': (input, app) => inTransaction(app.db, () => changeAction(input, app)),
  'review.choose': (input, app) => inTransaction(app.db, () => choose(input, app)),
  'review.signOff': (input, app) => inTransaction(app.db, () => signOff(input, app)),
  'review.paperText': ({ run, revision, author, subject, text }, app) => {
    const view = readView(app.db, findRunId(app.db, run), revision);
    if (subject.type === 'classification') {
      if (subject.id !== '' || (text?.length ?? 0) > LONGEST_CLASSIFICATION)
        throw new Refusal(
          `A classification is for the whole paper, and has at most ${LONGEST_CLASSIFICATION} characters.`,
        );
      assertMayClassify(app, view.id, text);
    } else if (!modelTextsOf(view).some((each) => each.subject.type === subject.type && each.subject.id === subject.id))
      throw new Refusal(`The model wrote no such ${subject.type}.`);
    appendEdit(app, view.id, { kind: 'paper_text', author, revision: view.revision, subject, text });
  },
  'review.settle': ({ run, revision, ...settlement }, app) => {
    const { db } = app;
    const view = readView(db, findRunId(db, run), revision);
    findRow(view, settlement.dimension);
    appendEdit(app, view.id, { kind: 'settlement', revision: view.revision, ...settlement });
  },
};
