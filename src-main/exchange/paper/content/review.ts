import { dateTime } from '@shared/format';
import { type Note, stanceInWords, wordingsOf } from '@shared/run/review';
import { personInWords } from '@shared/run/origin';
import { WHAT_A_SIGNATURE_PROVES } from '@shared/run/signature';
import type { RunView } from '@shared/run/view';
import { type Block, type CellContent, bold, heading, list, paragraph, present, quiet, table } from '../blocks';
import { standingOf } from './phrases';
import { inReadingOrder } from './references';

function noteRow(run: RunView, note: Note): CellContent[] {
  const parent = note.type === 'comment' && run.annotations.find(({ id }) => id === note.reply_to);
  const kind = note.type === 'side' || note.type === 'estimate' ? null : note.type;
  const what = present([parent ? `reply to ${parent.author}` : kind, stanceInWords(note)]).join(' ');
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
        standingOf(note).map((mark) => quiet(` (${mark})`)),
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

export function reviewAnnex(run: RunView): Block[] {
  const blocks = [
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
