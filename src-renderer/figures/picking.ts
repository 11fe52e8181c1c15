import type { Figure } from '@shared/case';
import { type Amount, unitOfAmount } from '@shared/figures/numbers';

/** What a clicked number says of itself. */
export function figureAt(amount: Amount, document: string, page: number | null): Omit<Figure, 'id'> {
  return {
    name: (amount.label ?? '').replace(/[⁰-⁹¹²³\p{Lm}⁽⁾]+|(\([a-z]\))+$/gu, '').trim(),
    value: amount.value,
    // "$227,144" with no scale beside it may be millions, so the analyst is asked.
    unit: amount.percent || (amount.scale && amount.currency) ? unitOfAmount(amount) : undefined,
    source: { document, page: page ?? undefined },
  };
}
