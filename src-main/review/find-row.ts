import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { DimensionView, RunView } from '@shared/run/view';

export function findRow({ map }: RunView, dimension: string): DimensionView {
  const row = map.find((each) => each.dimension === dimension);
  if (row) return row;
  throw new Refusal(`This run has no dimension "${dimension}". It has ${listed(map.map((each) => each.dimension))}.`);
}
