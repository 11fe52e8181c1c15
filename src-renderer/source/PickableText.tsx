// Lets the analyst click a number in a passage.
import type { Excerpt } from '@shared/document';
import type { Stretch } from '@shared/quotes/find';
import { Fragment, type ReactNode, createContext, use } from 'react';

/** The numbers of a passage that can be clicked, in order. */
export type NumberPicker = (piece: Excerpt) => (Stretch & { pick: () => void })[];

export const NumberPicking = createContext<NumberPicker | null>(null);

/** The stretch of a passage that starts at `offset`. It is plain text unless numbers are being picked. */
export function PickableText({ piece, text, offset }: { piece: Excerpt; text: string; offset: number }): ReactNode {
  const picker = use(NumberPicking);
  const amounts = picker?.(piece).filter(({ start, end }) => start >= offset && end <= offset + text.length) ?? [];
  const from = (at: number): number => amounts[at - 1]?.end ?? offset;
  return (
    <>
      {amounts.map((amount, at) => (
        <Fragment key={amount.start}>
          {piece.text.slice(from(at), amount.start)}
          <button type="button" className="number" onClick={amount.pick}>
            {piece.text.slice(amount.start, amount.end)}
          </button>
        </Fragment>
      ))}
      {text.slice(from(amounts.length) - offset)}
    </>
  );
}
