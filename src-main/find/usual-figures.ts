// The usual figures of an entity's documents, for the analyst to confirm.
import { maxBy } from '@shared/collections';
import type { FoundFigures } from '@shared/evidence';
import { monthOf } from '@shared/figures/periods';
import { usualFiguresIn } from '@shared/figures/usual/find';
import type { DocumentText } from '../store/documents';

/** From one report, so that they are of one firm and one day: the latest, and of those the fullest. */
export function usualFiguresOf(documents: DocumentText[]): FoundFigures | null {
  const reports = documents
    .filter(({ info }) => info.kind !== 'register')
    .map(({ info, excerpts }) => ({ info, ...usualFiguresIn(excerpts, info.name) }));
  const fullest = Math.max(...reports.map(({ found }) => found.length));
  const best = maxBy(
    reports.filter(({ found }) => found.length > fullest / 2),
    ({ period, found }) => 100 * monthOf(period ?? '') + found.length,
  );
  if (!best) return null;
  const { info, period, found, missing } = best;
  return {
    document: info.name,
    period: period ?? '',
    missing,
    found: found.map(({ figure, at: { index, quantity, excerpt } }) => ({
      figure,
      where: excerpt.place,
      at: { document: info.hash, index, start: quantity.start, end: quantity.end },
    })),
  };
}
