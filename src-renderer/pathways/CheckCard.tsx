// One thing to check: its passages, what the model made of them, and what each answer would do.
import type { RequestInput } from '@shared/contract';
import { asUnit, measureOf } from '@shared/figures/measure';
import { isSize, unitWithPeriod } from '@shared/figures/figure-at';
import { quantitiesIn } from '@shared/figures/quantities';
import { quantityInWords } from '@shared/figures/measure';
import { listed, sentenceCase } from '@shared/format';
import type { FigureToCheck, PassageToRead, ToCheck } from '@shared/pathways/check-list';
import type { Effect } from '@shared/pathways/to-check';
import type { Span } from '@shared/quotes/evidence';
import { rangeInWords } from '@shared/run/wording';
import { type ReactNode, useState } from 'react';
import { useRun } from '../runs/context';
import { type NumberPicker, NumberPicking } from '../source/PickableText';
import { PieceText } from '../source/PieceText';
import { Field } from '../ui/Form';
import { useKeys } from '../ui/keys';

export type Answers = RequestInput<'pathways.correct'>['answers'];

function Passage({ passage }: { passage: PassageToRead }): ReactNode {
  const { showSource } = useRun();
  const { id, where, text, start, end } = passage;
  return (
    <div className="card stack tight to-read">
      <small>
        <button className="link" onClick={() => showSource({ passage: id, spans: [{ passage: id, start, end }] })}>
          {where}
        </button>
      </small>
      {text ? (
        <PieceText piece={{ ...passage, place: where }} mark={{ start, end }} />
      ) : (
        <p className="muted">Its text was left out of this run file.</p>
      )}
    </div>
  );
}

function Effects({ effects }: { effects: Effect[] }): ReactNode {
  const { run } = useRun();
  const lines = effects.flatMap(({ dimension, category, range }) => {
    const row = run.map.find((each) => each.dimension === dimension);
    if (!row || (rangeInWords(row) === rangeInWords({ range }) && row.category === category)) return [];
    return `${row.name}: ${rangeInWords(row)} → ${rangeInWords({ range })}${row.category === category ? '' : `, ${category}`}`;
  });
  return (lines.length > 0 ? lines : ['No range or category changes.']).map((line) => (
    <small key={line} className="muted">
      {line}
    </small>
  ));
}

interface Typed {
  text: string;
  source?: Span;
}

function asRead({ quantity, source, by }: FigureToCheck): Typed {
  return { text: quantity && by !== 'calculation' ? quantityInWords(quantity) : '', source: source ?? undefined };
}

function FigureFields({
  item,
  figure,
  typed,
  onChange,
}: {
  item: ToCheck;
  figure: FigureToCheck;
  typed: Typed;
  onChange: (typed: Typed) => void;
}): ReactNode {
  const { name, ask, unit, by, quantity, formula } = figure;
  const passages = figure.passages.flatMap((at) => item.passages[at] ?? []);
  const said = {
    model: quantity ? 'The model pointed at this.' : 'The agents pointed at different figures. Choose the right one.',
    analyst: 'A person gave this.',
    calculation: `Worked out as ${quantity && quantityInWords(quantity)}, from ${formula}.`,
  };
  const hint = [ask, by === 'case' || by === 'scenario' || by === null ? '' : said[by]].filter(Boolean).join(' ');
  const picker =
    (passage: PassageToRead): NumberPicker =>
    () =>
      quantitiesIn(passage)
        .filter((each) => each.unsettled !== 'scale' && asUnit(each, unit ?? undefined))
        .map((each) => ({
          ...each,
          pick: () =>
            onChange({
              text: quantityInWords({
                value: isSize(ask ?? name) ? Math.abs(each.value) : each.value,
                unit: measureOf(unit ?? '').per ? unitWithPeriod(each) : each.unit,
              }),
              source: { passage: passage.id, start: each.start, end: each.end },
            }),
        }));
  return (
    <div className="stack tight">
      <Field
        label={sentenceCase(name)}
        hint={hint}
        placeholder="Not stated"
        value={typed.text}
        onChange={(text) => onChange({ text })}
      />
      {passages.map((passage, at) => (
        <details key={passage.id} open={at === 0 && (by === 'model' || (by === null && figure.part_of === null))}>
          <summary className="muted">
            <small>{passage.where}: click a number to take it</small>
          </summary>
          <NumberPicking value={picker(passage)}>
            <Passage passage={passage} />
          </NumberPicking>
        </details>
      ))}
    </div>
  );
}

interface Props {
  item: ToCheck;
  isBusy: boolean;
  /** `isConfirmed` says that the model had it so already. */
  onAnswer: (answers: Answers, isConfirmed: boolean) => void;
}

export function CheckCard({ item, isBusy, onAnswer }: Props): ReactNode {
  const { link, kind, question, answer, read_by, figures, passages } = item;
  const [edits, setEdits] = useState(new Map<string, Typed>());
  const open = figures.filter(
    ({ by, ask }) => by !== 'scenario' && by !== 'case' && (ask !== null || by !== 'calculation'),
  );
  // Emptying a figure that the model pointed at says that the passages do not give it.
  const figureAnswers = open.flatMap((figure): Answers => {
    const { text, source } = edits.get(figure.id) ?? asRead(figure);
    const isNews = (figure.by === 'model' && figure.quantity !== null) || text !== asRead(figure).text;
    return isNews ? [{ link: figure.id, answer: text.trim() || 'unknown', source }] : [];
  });
  const give = (given: string): void => onAnswer([{ link, answer: given }], given === answer);
  const confirm = (): void => {
    if (kind === 'question' && answer) give(answer);
    if (kind !== 'question' && figureAnswers.length > 0) onAnswer(figureAnswers, edits.size === 0);
  };
  useKeys(isBusy ? {} : { y: () => give('yes'), n: () => give('no'), u: () => give('unknown'), enter: confirm });

  const findings = [...Map.groupBy(read_by, ({ finding }) => finding)].map(
    ([finding, own]) => `${listed([...new Set(own.map(({ agent }) => agent))])}: ${finding}`,
  );
  const given = figures.filter(({ by }) => by === 'scenario' || by === 'case');
  const choice = (name: 'yes' | 'no', effects: Effect[]): ReactNode => (
    <button className="choice" disabled={isBusy} onClick={() => give(name)}>
      <strong>
        <kbd>{name.charAt(0).toUpperCase()}</kbd> {sentenceCase(name)}
        {kind === 'question' && answer === name && (
          <small className="muted">
            {' '}
            · as the model read it: <kbd>Enter</kbd>
          </small>
        )}
      </strong>
      <Effects effects={effects} />
    </button>
  );
  return (
    <section className="stack" aria-label="The question">
      <h2 className="large">{question}</h2>
      <p className="muted">
        {findings.join(' ')} It could move a score by {item.swing}.
        {item.asked_again && ' It was answered before, but its passage has changed.'}
      </p>
      <div className="answers">
        {choice('yes', item.if_yes)}
        {choice('no', item.if_no)}
        <button className="choice" disabled={isBusy} onClick={() => give('unknown')}>
          <strong>
            <kbd>U</kbd> The documents do not say
          </strong>
          <small className="muted">It stays open, and joins the list to ask for.</small>
        </button>
      </div>
      {kind === 'question' && passages.map((passage) => <Passage key={passage.id} passage={passage} />)}
      {kind === 'question' && passages.length === 0 && <p className="empty">No passage uses its words.</p>}
      {kind === 'figures' && (
        <form className="stack" onSubmit={(event) => (event.preventDefault(), !isBusy && confirm())}>
          <div className="row">
            <button className="primary" disabled={isBusy || figureAnswers.length === 0}>
              <kbd>Enter</kbd> {edits.size > 0 ? 'Take these figures' : 'Confirm the figures'}
            </button>
            <small className="muted">
              Code then compares them, and follows the scenario’s parameters.{' '}
              {given
                .map(({ name, quantity }) => `${sentenceCase(name)}: ${quantity && quantityInWords(quantity)}.`)
                .join(' ')}
            </small>
          </div>
          {open.map((figure) => (
            <FigureFields
              key={figure.id}
              item={item}
              figure={figure}
              typed={edits.get(figure.id) ?? asRead(figure)}
              onChange={(typed) => setEdits(new Map(edits).set(figure.id, typed))}
            />
          ))}
        </form>
      )}
    </section>
  );
}
