import { sentenceCase } from '@shared/format';
import { CATEGORY_LEGEND } from '@shared/map/category';
import type { MapRow } from '@shared/map/map';
import type { ReactNode } from 'react';
import { MOSTLY_OPEN } from '@shared/run/wording';

export function CategoryBadge({
  row: { category, spread, mostly_open },
}: {
  row: Pick<MapRow, 'category' | 'spread' | 'mostly_open'>;
}): ReactNode {
  return (
    <span className={`badge ${category}`}>
      {CATEGORY_LEGEND[category].symbol} {sentenceCase(category)}
      {spread !== null && ` · spread ${spread}`}
      {category === 'consensus' && mostly_open && ` · ${MOSTLY_OPEN}`}
    </span>
  );
}
