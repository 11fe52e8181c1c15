// A plain supplier list, with one row for each use of a provider, as the rows that a DORA register would have.
import { unique } from '../collections';
import type { Faults } from './faults';
import { hasLegalForm } from './legal-forms';
import { countriesIn, hostsIn, itemsIn, namesSomeone } from './list-cells';
import { contractIds } from './list-contracts';
import { type ListRow, listRows } from './list-rows';
import { type Mention, settleSpellings } from './list-spellings';
import { companyKey, idOfName as idOf, plainKey } from './names';
import type { Entries, Entry, ListSource, RowRef } from './source';
import { criticality } from './values';

/** Finds the one provider that a short name such as "Acme" stands for. */
function shortNames(names: string[]): (short: string) => string | undefined {
  const byStart = new Map<string, string | null>();
  for (const name of names) {
    const words = companyKey(name).split(' ').slice(0, 6);
    for (const index of words.keys()) {
      const start = words.slice(0, index + 1).join(' ');
      byStart.set(start, byStart.has(start) ? null : name);
    }
  }
  return (short) => byStart.get(companyKey(short)) ?? undefined;
}

/** What the rows say of their providers and of the parents. */
function mentionsIn(rows: ListRow[]): Record<'direct' | 'parents', Mention[]> {
  const alone = new Set(rows.flatMap(({ providers }) => (providers.length === 1 ? providers.map(idOf) : [])));
  const [direct, parents]: [Mention[], Mention[]] = [[], []];
  for (const { providers, at, ...row } of rows)
    for (const [place, name] of providers.entries()) {
      // Providers that share a row have a value each, in order. A single value is for those with no row of their own.
      const own = (cell: string | undefined, split: (cell: string) => string[]): string | undefined => {
        if (!cell || providers.length === 1) return cell;
        const values = split(cell);
        return values.length === providers.length ? values[place] : alone.has(idOf(name)) ? undefined : cell;
      };
      const parent = own(row.parent, itemsIn);
      const isOwned = namesSomeone(parent);
      direct.push({ name, at, country: own(row.country, countriesIn), parent: isOwned ? parent : undefined });
      if (isOwned) parents.push({ name: parent, at, country: own(row.parent_country, countriesIn) });
    }
  return { direct, parents };
}

export function listEntries(source: ListSource, faults: Faults): Entries {
  const providers = new Map<string, Entry<'providers'>>();
  const functions = new Map<string, Entry<'functions'>>();
  const contracts = new Map<string, Entry<'contracts'>>();

  /** A thing is described again on each of its rows. Later rows fill its blanks. */
  const describe = <Row extends { id?: string; at: RowRef }>(firstRows: Map<string, Row>, row: Row): string => {
    const id = row.id ?? '';
    const first: Record<string, unknown> = firstRows.get(id.toUpperCase()) ?? row;
    firstRows.set(id.toUpperCase(), first as Row);
    for (const [field, value] of Object.entries(row)) {
      const earlier = first[field];
      if (!earlier) first[field] = value ?? earlier;
      else if (typeof earlier === 'string' && typeof value === 'string' && value && idOf(earlier) !== idOf(value)) {
        // A function is critical if any of its rows says so.
        if (field === 'critical') first[field] = criticality(value) ? value : earlier;
        else faults.note(`Rows that disagree on the ${field}, of which the first is used`, row.at, `“${value}”`);
      }
    }
    return id;
  };
  const provider = (name: string, at: RowRef, country?: string, parent?: string): string =>
    describe(providers, { id: idOf(name), name, country, parent, at });

  const { rows: written, isKnown } = listRows(source, faults);
  const mentions = mentionsIn(written);
  const hosts = written.map(({ subcontractor = '', at }) =>
    hostsIn(subcontractor, isKnown).map((name) => ({ name, at })),
  );
  // A host with no legal form is a short name, which is looked up below.
  const namedInFull = hosts.flat().filter(({ name }) => hasLegalForm(name));
  const spelt = settleSpellings([...mentions.direct, ...mentions.parents, ...namedInFull], faults);
  const rows = written.map((row) => ({ ...row, providers: unique(row.providers.map(spelt)) }));

  for (const { name, country, parent, at } of mentions.direct)
    provider(spelt(name), at, country, parent && idOf(spelt(parent)));
  const contracted = shortNames([...providers.values()].map(({ name = '' }) => name));
  for (const { name, country, at } of mentions.parents) provider(spelt(name), at, country);
  const anyone = shortNames([...providers.values()].map(({ name = '' }) => name));

  // Where a list grades its functions and has "critical" among the grades, the next grade down is not critical.
  const hasTopGrade = rows.some(({ critical = '' }) => plainKey(critical) === 'critical');
  for (const row of rows) {
    if (!hasTopGrade || !/^(important|high|medium)$/.test(plainKey(row.critical ?? ''))) continue;
    faults.note('Grade below “critical”, counted as not critical', row.at, `“${row.critical}”`);
    row.critical = 'no';
  }

  const meanings = new Set<string>();
  const subcontractor = (name: string, at: RowRef): string => {
    const meant = providers.has(idOf(name).toUpperCase()) ? undefined : (contracted(name) ?? anyone(name));
    if (meant && !meanings.has(name)) faults.note('Short name', at, `“${name}” is taken to mean ${meant}`);
    meanings.add(name);
    return meant ? idOf(meant) : provider(name, at);
  };

  const entries: Pick<Entries, 'services' | 'chain' | 'assessments'> = { services: [], chain: [], assessments: [] };
  const ids = contractIds(rows, faults);
  for (const [index, row] of rows.entries()) {
    const { at, critical, recovery, cost, currency, notice, exit_time, exit_plan, substitutability } = row;
    const names = itemsIn(row.function ?? '');
    const served = names.map((name) => describe(functions, { id: idOf(name), name, critical, recovery, at }));
    const contract = describe(contracts, { id: ids.get(row), cost, currency, at });
    const below = hosts[index]?.map(({ name }) => subcontractor(spelt(name), at)) ?? [];
    for (const direct of row.providers.map(idOf)) {
      for (const id of served.length > 0 ? served : [''])
        for (const storage of countriesIn(row.storage ?? ''))
          entries.services.push({ contract, provider: direct, function: id, notice, exit_time, storage, at });
      entries.assessments.push({ contract, provider: direct, exit_plan, substitutability, at });
      for (const id of below)
        if (id !== direct) entries.chain.push({ contract, provider: id, rank: '2', recipient: direct, at });
    }
  }
  return {
    ...entries,
    providers: [...providers.values()],
    functions: [...functions.values()],
    contracts: [...contracts.values()],
  };
}
