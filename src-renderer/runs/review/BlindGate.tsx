import { type ReactNode, useEffect } from 'react';
import { z } from 'zod';
import { request } from '../../state/api';
import { useDraft } from '../../state/draft';
import { type Send, useJob } from '../../state/job';
import { noteChange, useQuery, useSettings } from '../../state/query';
import { Field, Form } from '../../ui/Form';
import { Submit } from '../../ui/Submit';
import { Fact } from '../../ui/Text';
import { useRun } from '../context';
import { useAuthor } from './author';
import { seenKey } from '@shared/workspace';

const answersSchema = z.record(z.string(), z.object({ score: z.string(), text: z.string() }));

function markSeen(run: string): Promise<void> {
  return request('drafts.set', { key: seenKey(run), entity: null, run, text: 'yes' });
}

function BlindForm(): ReactNode {
  const { run } = useRun();
  const author = useAuthor();
  const draft = useDraft(`blind/${run.id}`, answersSchema, {}, { run: run.id });
  const job = useJob();
  const answers = draft.value;
  if (!answers) return null;
  const record = async (send: Send): Promise<void> => {
    for (const [index, { dimension }] of run.map.entries()) {
      const { score = '', text = '' } = answers[index] ?? {};
      if (score === '' && text.trim() === '') continue;
      const content =
        score === ''
          ? ({ type: 'comment', dimension, text } as const)
          : ({ type: 'estimate', dimension, score: Number(score), text, blind: true } as const);
      await send('review.note', { run: run.id, author: await author.sign(), content });
    }
    await markSeen(run.id);
    draft.discard();
  };
  return (
    <div className="page">
      <h1>Your estimates first</h1>
      <p className="lead">
        People anchor too. Say how likely each statement is within {run.case.scenario.horizon_days} days, from 0 to 100,
        before you see the agents or other reviewers. Leave out those that you cannot judge: a reason without a number
        is kept as a comment.
      </p>
      <Fact name={run.case.entity.name}>{run.case.entity.overview}</Fact>
      <Fact name={run.case.title}>{run.case.scenario.brief}</Fact>
      <Form onSubmit={() => job.start(record)}>
        {author.field}
        {run.case.dimensions.map(({ id, name, statement }, index) => {
          const answer = answers[index] ?? { score: '', text: '' };
          return (
            <fieldset key={id} className="card row fields">
              <legend>
                {name}: {statement}
              </legend>
              <Field
                label="Your estimate"
                type="number"
                min={0}
                max={100}
                value={answer.score}
                onChange={(score) => draft.change({ [index]: { ...answer, score } })}
              />
              <Field
                label="Your reason"
                required={answer.score !== ''}
                pattern=".*\S.*"
                value={answer.text}
                onChange={(text) => draft.change({ [index]: { ...answer, text } })}
              />
            </fieldset>
          );
        })}
        <Submit job={job}>Record them and show the map</Submit>
      </Form>
    </div>
  );
}

/** An estimate counts as blind only if the window has never shown the run, so every showing is remembered. */
export function BlindGate({
  id,
  isWatched = false,
  instead = <BlindForm />,
  children,
}: {
  id: string;
  /** The user's own run in progress, which they must be able to follow and to cancel. */
  isWatched?: boolean;
  instead?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const setting = useSettings()?.blind_review;
  const blind = isWatched ? false : setting;
  const seen = useQuery('drafts.get', { key: seenKey(id) }).data;
  useEffect(() => {
    if (blind === false && seen === null) void markSeen(id).then(noteChange);
  }, [id, blind, seen]);
  if (blind === undefined || seen === undefined) return null;
  return blind && seen === null ? instead : children;
}
