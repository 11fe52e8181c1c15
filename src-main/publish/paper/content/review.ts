import { longDay } from '@shared/figures/periods';
import { dateTime } from '@shared/format';
import { type Action, isOverdue } from '@shared/review/actions';
import { modelTextsOf } from '@shared/run/model-texts';
import { paperTextOn } from '@shared/review/paper-texts';
import { type Note, stanceInWords, wordingsOf } from '@shared/review/review';
import { personInWords } from '@shared/run/origin';
import { WHAT_A_SIGNATURE_PROVES, fingerprintOf } from '@shared/run/signature';
import { versionInWords } from '@shared/review/versions';
import type { RunView } from '@shared/run/view';
import { type CellContent, bold, heading, list, paragraph, present, quiet, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import { agentName, dateOf, day, editRemarksOf } from './phrases';
import { inReadingOrder } from './references';

function noteRow(run: RunView, note: Note): CellContent[] {
  const parent = note.type === 'comment' && run.annotations.find(({ id }) => id === note.reply_to);
  const kind = note.type === 'side' || note.type === 'estimate' ? null : note.type;
  const dated = note.type === 'action' ? { ...note, due: longDay(note.due) } : note;
  const stance = stanceInWords(dated, (agent) => agentName(run, agent));
  const what = present([parent ? `reply to ${parent.author}` : kind, stance]).join(' ');
  const versions = note.versions.map(({ author, at, text }) =>
    paragraph([
      note.history.length > 1 && quiet(`${text === null ? 'Withdrawn' : 'Edited'} by ${author}, ${dateTime(at)}. `),
      text,
    ]),
  );
  return [
    [paragraph(bold(note.author)), paragraph(quiet(dateTime(note.at)))],
    [
      paragraph([
        // A withdrawn estimate or side must not read as that person's position.
        bold(note.withdrawn ? 'Withdrawn note' : what.charAt(0).toUpperCase() + what.slice(1)),
        editRemarksOf(note).map((mark) => quiet(` (${mark})`)),
      ]),
      !note.withdrawn &&
        !note.versions.some(({ author, text }) => author === note.author && text) &&
        paragraph(wordingsOf(note).own),
      ...versions,
    ],
  ];
}

function notesUnder(run: RunView, title: string, notes: Note[]): Block[] {
  const rows = table(
    { Author: 24, Note: 76 },
    notes.map((note) => noteRow(run, note)),
  );
  return rows ? [heading('heading2', title), rows] : [];
}

function signatures({ origin }: RunView): Block[] {
  const people = list((origin?.people ?? []).map(personInWords));
  return people ? [heading('heading2', 'Signatures'), people, paragraph(quiet(WHAT_A_SIGNATURE_PROVES))] : [];
}

function signOffs({ signed_versions }: RunView): Block[] {
  const versions = list(
    signed_versions.map((version) => {
      const keys = version.signed_by.flatMap(({ key }) => (key ? fingerprintOf(key) : []));
      return [
        versionInWords(version, day),
        quiet(` Contents ${version.digest?.slice(0, 16)}; key ${keys.join(', ')}.`),
      ];
    }),
  );
  return versions ? [heading('heading2', 'Sign-off'), versions] : [];
}

function conflicts(run: RunView): Block[] {
  const rows = table(
    { Subject: 34, 'Edits that were made apart': 66 },
    run.conflicts.map(({ what, edits }) => [
      what,
      edits.map(({ author, at, value }) => paragraph([value, quiet(` (${author}, ${day(at)})`)])),
    ]),
  );
  return rows ? [heading('heading2', 'In conflict, and not yet chosen'), rows] : [];
}

function actions(run: RunView): Block[] {
  const state = (action: Action): string => {
    if (action.closed) return `Closed by ${action.closed.author}, ${day(action.closed.at)}`;
    return isOverdue(action, dateOf(run)) ? 'Overdue' : 'Open';
  };
  const rows = table(
    { Action: 46, Owner: 18, Due: 16, State: 20 },
    run.actions.map((action) => [
      `${action.text}${action.carried ? ' (from last time)' : ''}`,
      action.owner,
      longDay(action.due),
      state(action),
    ]),
  );
  return rows ? [heading('heading2', 'Actions'), rows] : [];
}

function replacedWords(run: RunView): Block[] {
  const rows = table(
    { Subject: 20, 'On the paper': 40, 'The model wrote': 40 },
    modelTextsOf(run).flatMap(({ subject, label, text }) => {
      const own = paperTextOn(run.paper_texts, subject.type, subject.id);
      return own ? [[label, `${own.text} (${own.author}, ${day(own.at)})`, text]] : [];
    }),
  );
  return rows ? [heading('heading2', 'Where the analyst replaced the model’s words'), rows] : [];
}

export function reviewAnnex(run: RunView): Block[] {
  const blocks = [
    ...signOffs(run),
    ...conflicts(run),
    ...actions(run),
    ...replacedWords(run),
    ...notesUnder(run, 'Recommendation, decision, dissent and actions', run.conclusions),
    ...inReadingOrder(run).flatMap((row) =>
      notesUnder(
        run,
        `Notes on ${row.name}`,
        run.annotations.filter(({ dimension }) => dimension === row.dimension),
      ),
    ),
  ];
  if (blocks.length === 0)
    return [paragraph('Nobody has recorded a note, a recommendation or a decision on this run.')];
  return [
    paragraph(
      'Reviewers’ estimates change no spread or category. A blind estimate was given before the app had shown that reviewer anyone else’s. Names are as their authors typed them.',
    ),
    ...blocks,
    ...signatures(run),
  ];
}
