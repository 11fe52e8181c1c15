import type { Figure } from '@shared/case';
import { figureInWords } from '@shared/figures/sentences';
import type { FigureProposal } from '@shared/quarter/successor';
import type { ReactNode } from 'react';
import { Field, Tick } from '../ui/Form';
import { longDay } from '@shared/figures/periods';

/** A candidate's position, the old value, or a value as it is typed. */
export type Choice = number | 'keep' | { typed: string };

/** Null while nothing is decided. */
export function chosenFigure(
  figure: Figure,
  proposal: FigureProposal | undefined,
  choice: Choice | undefined,
): Figure | null {
  if (choice === undefined) return null;
  if (choice === 'keep') return figure;
  if (typeof choice === 'number') return proposal?.candidates[choice]?.figure ?? null;
  return choice.typed === '' ? null : { ...figure, value: Number(choice.typed), as_of: undefined, source: undefined };
}

interface Props {
  figure: Figure;
  proposal: FigureProposal | undefined;
  choice: Choice | undefined;
  onChoose: (choice: Choice) => void;
}

export function FigureChoice({ figure, proposal, choice, onChoose }: Props): ReactNode {
  const option = (checked: boolean, chosen: Choice): Omit<Parameters<typeof Tick>[0], 'children'> => ({
    group: `figure-${figure.id}`,
    checked,
    onChange: () => onChoose(chosen),
  });
  return (
    <fieldset className="card columns" aria-label={figure.name}>
      <div className="stack tight">
        <p>
          <strong>{figure.name}</strong> was {figureInWords(figure)}
        </p>
        <small className="muted">{proposal?.was && `${proposal.was.where}: ${proposal.was.text}`}</small>
      </div>
      <div className="stack tight">
        {proposal?.candidates.length === 0 && <p className="warn">It was not found in the new document.</p>}
        {proposal?.candidates.map(({ figure: next, where, text }, index) => (
          <Tick key={index} {...option(choice === index, index)}>
            <strong>{figureInWords(next)}</strong>
            {next.as_of && ` on ${longDay(next.as_of)}`}
            {next.value === figure.value && <span className="warn"> (the same as before: check the period)</span>}{' '}
            <small className="muted">
              {where}: {text}
            </small>
          </Tick>
        ))}
        <div className="row">
          <Tick {...option(choice === 'keep', 'keep')}>Keep the old value</Tick>
          <Tick {...option(typeof choice === 'object', { typed: '' })}>Type a new one</Tick>
        </div>
        {typeof choice === 'object' && (
          <Field
            label={`New value${figure.unit ? `, in ${figure.unit}` : ''}`}
            type="number"
            step="any"
            value={choice.typed}
            onChange={(typed) => onChoose({ typed })}
          />
        )}
      </div>
    </fieldset>
  );
}
