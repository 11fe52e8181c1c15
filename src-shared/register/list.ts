// A plain supplier list, with one row for each use of a provider, as the rows that a DORA register would have.
import type { Faults } from './faults';
import { companyKey, plainKey } from './names';
import { type Entries, type Entry, LIST_FIELDS, type ListField, type ListSource, type RowRef } from './source';
import { criticality, isNotRecorded } from './values';

type ListRow = { at: RowRef } & Partial<Record<ListField, string>>;

const NOBODY = /^(none|no|self|internal|in house|independent|on prem(ises?)?|(own|self) .*)$/;

function namesSomeone(cell: string | undefined): cell is string {
  return Boolean(cell && !isNotRecorded(cell) && !NOBODY.test(plainKey(cell)));
}

function rowsOf({ columns, tables: [{ name, headings, rows }] }: ListSource): ListRow[] {
  const places = Object.entries(columns).map(([field, heading]) => [field, headings.indexOf(heading)] as const);
  return rows.map(({ row, cells }) => ({
    at: { table: name, row },
    ...Object.fromEntries(places.map(([field, column]) => [field, cells[column] ?? ''])),
  }));
}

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

export function listEntries(source: ListSource, faults: Faults): Entries {
  const providers = new Map<string, Entry<'providers'>>();
  const functions = new Map<string, Entry<'functions'>>();
  const contracts = new Map<string, Entry<'contracts'>>();
  const idOf = (name: string): string => plainKey(name) || name;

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

  const rows = rowsOf(source).filter((row) => {
    if (!row.provider) faults.note(`Blank ${LIST_FIELDS.provider.toLowerCase()}, so the row is left out`, row.at);
    return row.provider;
  });
  for (const { provider: name = '', country, parent, at } of rows)
    provider(name, at, country, namesSomeone(parent) ? idOf(parent) : undefined);
  const contracted = shortNames([...providers.values()].map(({ name = '' }) => name));
  for (const { parent, parent_country, at } of rows) if (namesSomeone(parent)) provider(parent, at, parent_country);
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
  for (const { at, critical, recovery, cost, currency, notice, exit_time, storage, ...row } of rows) {
    const direct = idOf(row.provider ?? '');
    const served =
      row.function && describe(functions, { id: idOf(row.function), name: row.function, critical, recovery, at });
    const contract = describe(contracts, { id: row.contract || `${direct}\n${served}`, cost, currency, at });
    entries.services.push({ contract, provider: direct, function: served, notice, exit_time, storage, at });
    const { exit_plan, substitutability } = row;
    entries.assessments.push({ contract, provider: direct, exit_plan, substitutability, at });
    // A comma parts two names, unless only a legal form follows it.
    const names = row.subcontractor?.split(/\s*(?:[;|]|,(?!\s*(?:inc|ltd|llc|s\.?a|l\.?p)\b))\s*/i) ?? [];
    for (const name of names.filter(namesSomeone)) {
      const id = subcontractor(name, at);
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
