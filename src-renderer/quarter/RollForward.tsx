import { longDay } from '@shared/figures/periods';
import { count } from '@shared/format';
import { figuresDue } from '@shared/quarter/due';
import { checkIndicator } from '@shared/quarter/indicator';
import type { Entity } from '@shared/workspace';
import { addMonths, format, isLastDayOfMonth, lastDayOfMonth, parseISO } from 'date-fns';
import { type ReactNode, useState } from 'react';
import { useRun } from '../runs/context';
import { request } from '../state/api';
import { type Send, useJob } from '../state/job';
import { go } from '../state/navigation';
import { useQuery } from '../state/query';
import { Dialog } from '../ui/Dialog';
import { Field, Form } from '../ui/Form';
import { Submit } from '../ui/Submit';
import { Section } from '../ui/Text';
import { type Choice, FigureChoice, chosenFigure } from './FigureChoice';
import { IndicatorLine } from './Indicators';
import { RegisterValues } from './RegisterValues';
import { ReplaceDocument, type Replacement } from './ReplaceDocument';

const DATED = /, as of \d+ \p{L}+ \d{4}$/u;

function nextQuarter(asOf: string): string {
  const later = addMonths(parseISO(asOf), 3);
  return format(isLastDayOfMonth(parseISO(asOf)) ? lastDayOfMonth(later) : later, 'yyyy-MM-dd');
}

function RollDialog({ entity, onClose }: { entity: Entity; onClose: () => void }): ReactNode {
  const { run } = useRun();
  const before = run.case.entity.as_of;
  const [asOf, setAsOf] = useState(
    entity.as_of && entity.as_of !== before ? entity.as_of : before ? nextQuarter(before) : '',
  );
  const [typedTitle, setTitle] = useState<string>();
  const [overview, setOverview] = useState(entity.overview);
  const [replacements, setReplacements] = useState<Record<string, Replacement | undefined>>({});
  const [choices, setChoices] = useState<ReadonlyMap<string, Choice>>(new Map());
  const [reading, setReading] = useState(0);
  const [followsRegister, setFollowsRegister] = useState(true);
  const indicators = useQuery('indicators.list', { entity: entity.id }).data ?? [];
  const job = useJob();

  const title = typedTitle ?? `${run.case.title.replace(DATED, '')}${asOf && `, as of ${longDay(asOf)}`}`;
  const replaced = Object.entries(replacements).flatMap(([hash, next]) => (next ? { hash, next } : []));
  const register = entity.documents.findLast(({ kind }) => kind === 'register');
  const loss = replaced.find(({ next }) => next.loss !== undefined)?.next.loss;
  const proposals = new Map(replaced.flatMap(({ next }) => next.figures.map((each) => [each.id, each] as const)));
  const due = figuresDue(
    entity,
    asOf,
    replaced.map(({ hash }) => hash),
  );
  const decided = due.flatMap((figure) => chosenFigure(figure, proposals.get(figure.id), choices.get(figure.id)) ?? []);
  const kept = due.filter(({ id }) => choices.get(id) === 'keep').map(({ id }) => id);
  const found = due.filter(({ id }) => !choices.has(id) && proposals.get(id)?.candidates.length);
  const currentFigures = [...decided, ...(entity.figures ?? []).filter((figure) => !due.includes(figure))];

  const replace = (hash: string, next: Replacement | undefined): void => {
    // A choice among one file's candidates means nothing for another file.
    const stale = next?.info.hash === replacements[hash]?.info.hash ? [] : (replacements[hash]?.figures ?? []);
    setChoices((all) => new Map([...all].filter(([id]) => !stale.some((each) => each.id === id))));
    setReplacements((all) => ({ ...all, [hash]: next }));
  };
  const roll = async (send: Send): Promise<void> => {
    const made = await send('quarters.roll', {
      run: run.id,
      title,
      as_of: asOf,
      overview,
      replacements: replaced.map(({ hash, next }) => ({
        hash,
        successor: next.info.hash,
        marks: next.marks.flatMap(({ index, now }) =>
          now && !next.dropped.includes(index) ? { from: index, to: now.index } : [],
        ),
      })),
      figures: decided.filter(({ id }) => !kept.includes(id)),
      kept,
      loss: (followsRegister && loss) || undefined,
    });
    go({ screen: 'cases', ...made });
  };
  return (
    <Dialog wide title="Roll forward" onClose={onClose}>
      <Form onSubmit={() => job.start(roll)}>
        <p>
          This makes a new case with this run’s scenario, parameters, references and tests, and brings {entity.name} up
          to date for all its cases. {count(run.actions.filter(({ closed }) => !closed).length, 'open action')} and{' '}
          {count(run.map.filter(({ camps, review }) => camps && !review.settled).length, 'open dispute')} come along.
          Past runs keep their own documents and figures.
        </p>
        <div className="row fields">
          <Field label="New figures as of" type="date" className="snug" required value={asOf} onChange={setAsOf} />
          <Field label="Title of the new case" required value={title} onChange={setTitle} />
        </div>
        <Section level={3} title="Documents" aside="Replace each that has a successor.">
          {entity.documents.map((document) => (
            <ReplaceDocument
              key={document.hash}
              entity={entity.id}
              document={document}
              replacement={replacements[document.hash]}
              without={document.hash === register?.hash ? run.case.scenario.without : undefined}
              onReading={(isReading) => setReading((files) => files + (isReading ? 1 : -1))}
              onChange={(next) => replace(document.hash, next)}
            />
          ))}
        </Section>
        {loss !== undefined && (
          <RegisterValues loss={loss} isAccepted={followsRegister} onAccept={setFollowsRegister} />
        )}
        {due.length > 0 && (
          <Section level={3} title="Key figures" aside="The paper names any that you keep at its old value.">
            {due.map((figure) => (
              <FigureChoice
                key={figure.id}
                figure={figure}
                proposal={proposals.get(figure.id)}
                choice={choices.get(figure.id)}
                onChoose={(choice) => setChoices(new Map(choices).set(figure.id, choice))}
              />
            ))}
            {found.length > 0 && (
              <p>
                <button
                  type="button"
                  onClick={() => setChoices(new Map([...choices, ...found.map(({ id }) => [id, 0] as const)]))}
                >
                  Accept the first match for {count(found.length, 'figure')}
                </button>
              </p>
            )}
          </Section>
        )}
        {indicators
          .filter(({ figure }) => currentFigures.some(({ id }) => id === figure))
          .map((each) => (
            <IndicatorLine key={each.id} check={checkIndicator(each, currentFigures)} />
          ))}
        <Field
          label="Overview"
          hint="Check any figure in it: the app does not update these."
          rows={4}
          required
          value={overview}
          onChange={setOverview}
        />
        <Submit
          job={job}
          disabled={reading > 0}
          missing={
            decided.length < due.length && `Decide on ${count(due.length - decided.length, 'more figure')} first.`
          }
        >
          Make the new case
        </Submit>
      </Form>
    </Dialog>
  );
}

export function RollForwardButton(): ReactNode {
  const entity = useQuery('quarters.entity', { run: useRun().run.id }).data;
  const [open, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
    void request('quarters.discard', {});
  };
  return (
    entity && (
      <>
        <button onClick={() => setOpen(true)}>Roll forward…</button>
        {open && <RollDialog entity={entity} onClose={close} />}
      </>
    )
  );
}
