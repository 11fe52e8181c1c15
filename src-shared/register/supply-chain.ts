import type { Faults } from './faults';
import type { Provider, Supplier } from './model';
import type { RowRef } from './source';

export interface ChainRow {
  provider: Provider;
  /** Null where the row names nobody, or the provider itself, as rows of rank 1 do. */
  recipient: Provider | null;
  isSubcontractor: boolean;
  at: RowRef;
}

type Rows = ReadonlyMap<Provider | null, ChainRow[]>;

/** Adds everyone who supplies those in `reached`, nearest first. A loop ends where it meets itself. */
function spread(reached: Map<Provider, Supplier>, from: Supplier[], byRecipient: Rows): void {
  for (const supplies of from)
    for (const { provider, at } of byRecipient.get(supplies.provider) ?? []) {
      if (reached.has(provider)) continue;
      const supplier = { provider, supplies, at };
      reached.set(provider, supplier);
      from.push(supplier);
    }
}

/**
 * Each direct provider's chain under one contract. A subcontractor whose recipients lead to none of them is still in
 * that contract's chain, so it is taken to supply them all.
 */
export function supplyChains(
  direct: Provider[],
  rows: ChainRow[],
  faults: Faults,
  onChain: (length: number) => void,
): Map<Provider, Supplier[]> {
  // Most contracts have one provider and no subcontractor.
  const [only] = direct;
  if (only && direct.length === 1 && rows.every(({ provider }) => provider === only))
    return new Map([[only, [{ provider: only, supplies: null, at: null }]]]);

  const byRecipient = Map.groupBy(rows, ({ recipient }) => recipient);
  const chains = direct.map((provider) => {
    const head = { provider, supplies: null, at: null };
    const reached = new Map<Provider, Supplier>([[provider, head]]);
    spread(reached, [head], byRecipient);
    onChain(reached.size);
    return { head, reached };
  });
  const placed = new Set(chains.flatMap(({ reached }) => [...reached.keys()]));
  const isDirect = new Set(direct);
  const stray = rows.filter((row) => !placed.has(row.provider) || isUnattached(row, placed, isDirect));
  const strayProviders = new Set(stray.map(({ provider }) => provider));
  // Those that supply another stray come last, so that they keep their place behind it.
  const behind = (row: ChainRow): number => Number(row.recipient !== null && strayProviders.has(row.recipient));
  for (const row of stray.toSorted((a, b) => behind(a) - behind(b))) {
    const lacking = chains.filter(({ reached }) => !reached.has(row.provider));
    if (lacking.length > 0)
      faults.note('Broken supply chain, taken to serve the whole contract', row.at, row.provider.name);
    for (const { head, reached } of lacking) {
      const added = [{ provider: row.provider, supplies: head, at: row.at }];
      for (const supplier of added) reached.set(supplier.provider, supplier);
      spread(reached, added, byRecipient);
      onChain(added.length);
    }
  }
  return new Map(chains.map(({ head, reached }) => [head.provider, [...reached.values()]]));
}

function isUnattached(row: ChainRow, placed: Set<Provider>, isDirect: Set<Provider>): boolean {
  if (row.recipient) return !placed.has(row.recipient);
  return row.isSubcontractor || !isDirect.has(row.provider);
}
