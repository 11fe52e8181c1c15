// Which rows of a supplier list are one contract. Rows that are wrongly joined lose all their costs but the first.
import type { Faults } from './faults';
import { isPlaceholder } from './list-cells';
import type { ListRow } from './list-rows';
import { idOfName } from './names';

function figuresOf({ cost = '' }: ListRow): string {
  return cost.replace(/[.,]00?$|\D/g, '');
}

function partiesOf({ providers }: ListRow): string {
  return providers.map(idOfName).toSorted().join('; ');
}

/** Each row's contract. An id with a line break is made up, and is not shown. */
export function contractIds(rows: ListRow[], faults: Faults): Map<ListRow, string> {
  const ids = new Map<ListRow, string>();
  const byReference = Map.groupBy(rows, ({ contract = '' }) => (isPlaceholder(contract) ? '' : contract.toUpperCase()));
  const unreferenced = byReference.get('') ?? [];
  byReference.delete('');

  for (const sharing of byReference.values()) {
    const differIn = (read: (row: ListRow) => string): boolean => new Set(sharing.map(read).filter(Boolean)).size > 1;
    const isReused = differIn(figuresOf) && differIn(partiesOf);
    for (const row of sharing) {
      const { contract = '', providers, at } = row;
      ids.set(row, isReused ? `${contract} (${providers.join('; ')})` : contract);
      if (isReused)
        faults.note('One reference with several providers and costs, taken as a contract each', at, `“${contract}”`);
    }
  }

  for (const [id, alike] of Map.groupBy(unreferenced, (row) => `${partiesOf(row)}\n${idOfName(row.function ?? '')}`)) {
    const costs = new Map<string, string>();
    for (const row of alike) {
      const cost = figuresOf(row);
      if (costs.has(cost)) faults.note('Same provider, function and cost as an earlier row, counted once', row.at);
      else if (cost) costs.set(cost, costs.size > 0 ? `${id}\n${costs.size}` : id);
      ids.set(row, costs.get(cost) ?? id);
    }
  }
  return ids;
}
