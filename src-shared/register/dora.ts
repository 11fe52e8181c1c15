// Where the DORA register of information keeps each field.
import type { DoraSource, Entries, Entry, Fields, TableKind, Version } from './source';

interface Layout<Kind extends TableKind> {
  table: string;
  holds: string;
  columns: Partial<Record<Fields[Kind], string>>;
}

export function doraLayout(version: Version): { [Kind in TableKind]: Layout<Kind> } {
  return {
    contracts: { table: 'b_02.01', holds: 'contracts', columns: { id: '0010', currency: '0040', cost: '0050' } },
    services: {
      table: 'b_02.02',
      holds: 'links between contracts, providers and functions',
      columns: {
        contract: '0010',
        entity: '0020',
        provider: '0030',
        function: '0050',
        service: '0060',
        termination: '0090',
        notice: '0110',
        provision: '0130',
        storage: '0150',
        processing: '0160',
        reliance: '0180',
      },
    },
    providers: {
      table: 'b_05.01',
      holds: 'providers',
      columns:
        version === '2024'
          ? { id: '0010', name: '0030', country: '0050', parent: '0080' }
          : { id: '0010', name: '0050', country: '0080', parent: '0110' },
    },
    chain: {
      table: 'b_05.02',
      holds: 'subcontractors',
      columns: { contract: '0010', provider: '0030', rank: '0050', recipient: '0060' },
    },
    functions: {
      table: 'b_06.01',
      holds: 'functions',
      columns: { id: '0010', name: '0030', entity: '0040', critical: '0050', recovery: '0080', recovery_point: '0090' },
    },
    assessments: {
      table: 'b_07.01',
      holds: 'exit plans or assessments',
      columns: {
        contract: '0010',
        provider: '0020',
        substitutability: '0050',
        exit_plan: '0080',
        alternatives: '0110',
      },
    },
  };
}

export const DORA_TABLES = Object.values(doraLayout('4.0')).map(({ table }) => table);

/** Some files number b_06.01 without 0050, so that its last six columns each have the next code. */
export function standardCodes(table: string, codes: string[]): string[] {
  if (table !== 'b_06.01' || codes.includes('0050') || !codes.includes('0110')) return codes;
  return codes.map((code) => (Number(code) > 50 ? String(Number(code) - 10).padStart(4, '0') : code));
}

export function doraEntries({ version, tables }: DoraSource, warnings: string[]): Entries {
  const layout = doraLayout(version);
  const read = <Kind extends TableKind>(kind: Kind): Entry<Kind>[] => {
    const { table, holds, columns } = layout[kind] as Layout<Kind>;
    const found = tables.filter(({ name, rows }) => name === table && rows.length > 0);
    if (found.length === 0) warnings.push(`Table ${table} is missing or empty, so no ${holds} are recorded there.`);
    return found.flatMap(({ headings, rows }) => {
      const codes = standardCodes(table, headings);
      const places = Object.entries<string | undefined>(columns).map(([field, code = '']) => {
        if (!codes.includes(code)) warnings.push(`Table ${table} has no column ${code} (${field.replace('_', ' ')}).`);
        return { field, column: codes.indexOf(code) };
      });
      return rows.map(({ row, cells }) => {
        const entry: Record<string, unknown> = { at: { table, row } };
        for (const { field, column } of places) entry[field] = cells[column];
        return entry as Entry<Kind>;
      });
    });
  };
  return {
    contracts: read('contracts'),
    services: read('services'),
    providers: read('providers'),
    chain: read('chain'),
    functions: read('functions'),
    assessments: read('assessments'),
  };
}
