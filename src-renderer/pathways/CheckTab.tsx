// Check: one question at a time, the weightiest first, beside the map that its answer moves.
import { DotPlot } from '@shared/charts/DotPlot';
import { count, listed } from '@shared/format';
import type { CorrectionView } from '@shared/pathways/view';
import { correctionInWords } from '@shared/pathways/wording';
import type { RunView } from '@shared/run/view';
import { rangeInWords } from '@shared/run/wording';
import { type ReactNode, useState } from 'react';
import { useRun } from '../runs/context';
import { CategoryBadge } from '../runs/map/CategoryBadge';
import { useAuthor } from '../runs/review/author';
import { useJob } from '../state/job';
import { useQuery } from '../state/query';
import { Field, Tick } from '../ui/Form';
import { useKeys } from '../ui/keys';
import { Empty, JobStatus } from '../ui/Status';
import { Section } from '../ui/Text';
import { type Answers, CheckCard } from './CheckCard';

export function weightyChecks({ to_check }: RunView): RunView['to_check'] {
  return to_check.filter(
    ({ swing, state, if_yes }) => swing > 0 || (state === 'open' && if_yes.some(({ range }) => range === null)),
  );
}

function Outlook({ left }: { left: number }): ReactNode {
  const { run } = useRun();
  const names = run.map.filter(({ dimension }) => run.unsettled.includes(dimension)).map(({ name }) => name);
  const waiting = run.agents.filter(({ state }) => state !== 'done').length;
  if (waiting > 0)
    return (
      <p className="notice caution">
        {count(left, 'thing')} to check so far. {count(waiting, 'agent')} {waiting === 1 ? 'has' : 'have'} not finished,
        and may add more.
      </p>
    );
  if (left === 0) return <p className="notice news">✓ Nothing that is left to check could move a score.</p>;
  if (names.length === 0)
    return (
      <p className="notice news">
        ✓ Nothing that is left could change a category. {count(left, 'answer')} could still move a score.
      </p>
    );
  const alone = run.to_check.some(({ changes_category }) => changes_category);
  return (
    <p className="muted">
      {count(left, 'thing')} to check.{' '}
      {alone ? 'The answers might' : 'No one answer would change a category, but several together might'} change{' '}
      {alone ? 'the category' : 'that'} of {listed(names)}.
    </p>
  );
}

function SmallMap(): ReactNode {
  const { run, select } = useRun();
  return (
    <section className="stack tight" aria-label="The map now">
      {run.map.map((row) => (
        <button
          key={row.dimension}
          className={`item small-row ${row.category}`}
          onClick={() => select({ dimension: row.dimension })}
        >
          <span className="row spread wrapping">
            <strong className="ink">
              {row.name}: {rangeInWords(row)}
            </strong>
            <CategoryBadge row={row} />
          </span>
          <DotPlot row={row} repeats={false} />
        </button>
      ))}
    </section>
  );
}

function Answered({
  corrections,
  onUndo,
}: {
  corrections: CorrectionView[];
  onUndo: ((link: string) => void) | null;
}): ReactNode {
  const { run } = useRun();
  if (corrections.length + run.answers.length === 0) return null;
  return (
    <Section title="Answered">
      {corrections.toReversed().map((correction) => (
        <small key={correction.id} className={correction.conflict ? 'bad' : undefined}>
          {correctionInWords(correction)}{' '}
          {onUndo && (
            <button className="link" onClick={() => onUndo(correction.link)}>
              Take back
            </button>
          )}
        </small>
      ))}
      {run.answers.map(({ link, question, answer, author }) => (
        <small key={link} className="muted">
          {question} {author ? `${author} had answered` : 'The case answers'} {answer}.
        </small>
      ))}
    </Section>
  );
}

export function CheckTab(): ReactNode {
  const { run, isLatest, checking, check } = useRun();
  const hasEntity = Boolean(useQuery('quarters.entity', { run: run.id }, 0).data);
  const author = useAuthor();
  const [reason, setReason] = useState('');
  const [keeps, setKeeps] = useState(true);
  const [skipped, setSkipped] = useState<string[]>([]);
  /** Until the view that an answer made has come, a key would answer the same question twice. */
  const [awaited, setAwaited] = useState<{ seen: string | null; answers: Answers } | null>(null);
  const job = useJob();
  const isBusy = job.busy || (awaited?.seen === run.revision && !job.error) || !isLatest;

  const left = weightyChecks(run);
  const hasOwnLinks = run.map
    .flatMap(({ positions, cannot_assess }) => [...positions, ...cannot_assess])
    .some(({ pathways = [] }) => pathways.some(({ source }) => source === 'drafted' || source === 'edited'));
  const item =
    run.to_check.find(({ link }) => link === checking) ??
    left.find(({ link }) => !skipped.includes(link)) ??
    left.find(({ link }) => link === skipped[0]) ??
    left[0];
  const standing = run.corrections.filter(({ stands, answer }) => stands && answer !== null);
  const send = (answers: Answers, usually: string): void => {
    setAwaited({ seen: run.revision, answers });
    job.start(async (request) => {
      await request('pathways.correct', {
        run: run.id,
        answers,
        reason: reason.trim() || usually,
        keep: hasEntity && keeps,
        author: await author.sign(),
      });
      setReason('');
      check(null);
    });
  };
  const undo = (links: string[]): void =>
    send(
      links.map((link) => ({ link, answer: null })),
      'Taken back.',
    );
  const last = (awaited?.answers ?? [])
    .map(({ link }) => link)
    .filter((id) => standing.some(({ link }) => link === id));
  const skip = (): void => {
    if (item) setSkipped([...skipped.filter((link) => link !== item.link), item.link]);
    check(null);
  };
  useKeys(isBusy ? {} : { s: skip, z: () => last.length > 0 && undo(last) });

  return (
    <div className="checking">
      <div className="stack">
        {isLatest ? (
          <Outlook left={left.length} />
        ) : (
          <p className="notice caution">This is an earlier revision. Go to the latest to answer.</p>
        )}
        {author.field}
        <JobStatus job={job} />
        {item ? (
          <CheckCard
            key={`${item.link}/${run.revision}`}
            item={item}
            isBusy={isBusy}
            onAnswer={(answers, isConfirmed) =>
              send(answers, isConfirmed ? 'Confirmed in Check.' : 'Answered in Check.')
            }
          />
        ) : (
          run.status === 'running' && <Empty>Questions appear here as each agent ends its turn.</Empty>
        )}
      </div>
      <div className="stack">
        <div className="row chips">
          <button disabled={isBusy || left.length < 2} onClick={skip}>
            <kbd>S</kbd> Skip for now
          </button>
          <button disabled={isBusy || last.length === 0} onClick={() => undo(last)}>
            <kbd>Z</kbd> Take the last back
          </button>
        </div>
        <Field label="Your reason, for the next answer" placeholder="Optional" value={reason} onChange={setReason} />
        {hasEntity && (
          <Tick checked={keeps} onChange={setKeeps}>
            Keep my answers with {run.case.entity.name}, for its later runs
            {hasOwnLinks && ', except those to links that were drafted or added in this run'}
          </Tick>
        )}
        <SmallMap />
        <Answered corrections={standing} onUndo={isBusy ? null : (link) => undo([link])} />
      </div>
    </div>
  );
}
