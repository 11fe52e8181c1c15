import type { FigureCheck } from '@shared/figures/verify';
import type { Entity } from '@shared/workspace';
import { useSettledQuery } from '../state/settled';

/** Empty while they are being checked, so that an old verdict never stands beside a new value. */
export function useFigureChecks({ id, figures, documents }: Entity): FigureCheck[] {
  const { data, isStale } = useSettledQuery('figures.check', figures?.length ? { entity: id } : null, [
    figures,
    documents,
  ]);
  return isStale ? [] : (data ?? []);
}
