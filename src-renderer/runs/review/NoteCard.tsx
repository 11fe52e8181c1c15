import { dateTime, sentenceCase } from '@shared/format';
import { type Note, type Version, stanceInWords, wordingsOf } from '@shared/review/review';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { useDraft } from '../../state/draft';
import { type Send, useJob } from '../../state/job';
import { Field, Form } from '../../ui/Form';
import { JobStatus } from '../../ui/Status';
import { Lines } from '../../ui/Text';
import { useRun } from '../context';
import { useAuthor } from './author';
import { sameName } from '@shared/run/origin';

const textSchema = z.object({ text: z.string() });

function versionInWords({ author, at, text }: Version): string {
  return `${author}, ${dateTime(at)}: ${text ?? '(withdrawn)'}`;
}

function Response({ note, mode, onDone }: { note: Note; mode: 'Reply' | 'Edit'; onDone: () => void }): ReactNode {
  const { run } = useRun();
  const author = useAuthor();
  const draft = useDraft(
    `${mode}/${run.id}/${note.id}`,
    textSchema,
    { text: mode === 'Edit' ? note.text : '' },
    { run: run.id },
  );
  const job = useJob();
  const write =
    (text: string | null) =>
    async (send: Send): Promise<void> => {
      const signed = { run: run.id, author: await author.sign() };
      if (mode === 'Reply' && 'dimension' in note)
        await send('review.note', {
          ...signed,
          content: { type: 'comment', dimension: note.dimension, reply_to: note.id, text: text ?? '' },
        });
      else await send('review.amend', { ...signed, note: note.id, text });
      draft.discard();
      onDone();
    };
  if (!draft.value) return null;
  const { text } = draft.value;
  return (
    <Form onSubmit={() => job.start(write(text))}>
      {author.field}
      <Field
        label={mode === 'Edit' ? 'New wording' : 'Your reply'}
        rows={2}
        required
        value={text}
        onChange={(typed) => draft.change({ text: typed })}
      />
      <div className="row">
        <button disabled={job.busy}>{mode === 'Edit' ? 'Save the edit' : 'Add the reply'}</button>
        {mode === 'Edit' && !note.withdrawn && sameName(author.name, note.author) && (
          <button type="button" onClick={() => job.start(write(null))}>
            Withdraw the note
          </button>
        )}
      </div>
      <JobStatus job={job} />
    </Form>
  );
}

export function NoteCard({ note }: { note: Note }): ReactNode {
  const { run } = useRun();
  const [mode, setMode] = useState<'Reply' | 'Edit' | null>(null);
  const replies = run.annotations.filter((each) => each.type === 'comment' && each.reply_to === note.id);
  const { own, edits } = wordingsOf(note);
  const modes = 'dimension' in note ? (['Reply', 'Edit'] as const) : (['Edit'] as const);
  return (
    <article className="note stack tight">
      <p>
        <strong>{'dimension' in note ? note.author : `${sentenceCase(note.type)} · ${note.author}`}</strong>{' '}
        <span className="muted">{[stanceInWords(note), dateTime(note.at)].filter(Boolean).join(' · ')}</span>{' '}
        {note.earlier_revision && <span className="badge mixed">on another revision of the map</span>}
      </p>
      <p className={note.withdrawn ? 'muted' : 'typed'}>{note.withdrawn ? 'Withdrawn.' : own}</p>
      {note.versions.length > 1 && (
        <p className="notice caution">These edits did not see each other. All stand until someone edits again.</p>
      )}
      {edits.map(({ label, text }, index) => (
        <p key={index} className="typed">
          <strong>{text === null ? `${label}.` : `${label}:`}</strong> {text}
        </p>
      ))}
      {note.history.length > 1 && (
        <details>
          <summary className="muted">Changed by {note.history.at(-1)?.author}: history</summary>
          <Lines items={note.history.map(versionInWords)} />
        </details>
      )}
      <div className="row">
        {modes.map((each) => (
          <button
            key={each}
            className="link muted"
            aria-expanded={mode === each}
            onClick={() => setMode(mode === each ? null : each)}
          >
            {each}
          </button>
        ))}
      </div>
      {mode && <Response key={mode} note={note} mode={mode} onDone={() => setMode(null)} />}
      {replies.map((reply) => (
        <NoteCard key={reply.id} note={reply} />
      ))}
    </article>
  );
}
