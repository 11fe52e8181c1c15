// Lets the analyst click a number in a passage.
import type { Excerpt } from '@shared/document';
import type { Amount } from '@shared/figures/numbers';
import { Fragment, type ReactNode, createContext, use } from 'react';

export interface NumberPicker {
  amountsOf: (piece: Excerpt) => Amount[];
  pick: (piece: Excerpt, amount: Amount) => void;
}

export const NumberPicking = createContext<NumberPicker | null>(null);

/** The stretch of a passage that starts at `offset`. It is plain text unless numbers are being picked. */
export function PickableText({ piece, text, offset }: { piece: Excerpt; text: string; offset: number }): ReactNode {
  const picker = use(NumberPicking);
  const amounts =
    picker?.amountsOf(piece).filter(({ start, end }) => start >= offset && end <= offset + text.length) ?? [];
  const from = (at: number): number => amounts[at - 1]?.end ?? offset;
  return (
    <>
      {amounts.map((amount, at) => (
        <Fragment key={amount.start}>
          {piece.text.slice(from(at), amount.start)}
          <button type="button" className="number" onClick={() => picker?.pick(piece, amount)}>
            {piece.text.slice(amount.start, amount.end)}
          </button>
        </Fragment>
      ))}
      {text.slice(from(amounts.length) - offset)}
    </>
  );
}
