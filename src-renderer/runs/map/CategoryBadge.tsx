import { sentenceCase } from '@shared/format';
import { CATEGORY_LEGEND } from '@shared/map/category';
import type { MapRow } from '@shared/map/map';
import type { ReactNode } from 'react';

export function CategoryBadge({ row: { category, spread } }: { row: Pick<MapRow, 'category' | 'spread'> }): ReactNode {
  return (
    <span className={`badge ${category}`}>
      {CATEGORY_LEGEND[category].symbol} {sentenceCase(category)}
      {spread !== null && ` · spread ${spread}`}
    </span>
  );
}
