// A register as its file holds it: tables of text, with the columns that matter found.
import { z } from 'zod';

export const rowRefSchema = z.object({ table: z.string(), row: z.int() });
export type RowRef = z.infer<typeof rowRefSchema>;

/** What each kind of row can say. */
export interface Fields {
  contracts: 'id' | 'currency' | 'cost';
  services:
    | 'contract'
    | 'entity'
    | 'provider'
    | 'function'
    | 'service'
    | 'termination'
    | 'notice'
    | 'provision'
    | 'storage'
    | 'processing'
    | 'reliance'
    | 'exit_time';
  providers: 'id' | 'name' | 'country' | 'parent';
  chain: 'contract' | 'provider' | 'rank' | 'recipient';
  functions: 'id' | 'name' | 'entity' | 'critical' | 'recovery' | 'recovery_point';
  assessments: 'contract' | 'provider' | 'substitutability' | 'exit_plan' | 'alternatives';
}
export type TableKind = keyof Fields;

export type Entry<Kind extends TableKind> = { at: RowRef } & Partial<Record<Fields[Kind], string>>;
export type Entries = { [Kind in TableKind]: Entry<Kind>[] };

/** What the columns of a plain supplier list can be, with the names that the user sees. */
export const LIST_FIELDS = {
  provider: 'Provider',
  function: 'Function',
  critical: 'Critical or not',
  contract: 'Contract reference',
  country: 'Provider’s country',
  parent: 'Ultimate parent',
  parent_country: 'Parent’s country',
  subcontractor: 'Subcontractors or hosts',
  storage: 'Where data is stored',
  notice: 'Provider’s notice period',
  exit_time: 'Time to exit',
  recovery: 'Recovery time',
  exit_plan: 'Exit plan',
  substitutability: 'How replaceable',
  cost: 'Annual cost',
  currency: 'Currency',
} as const;
export type ListField = keyof typeof LIST_FIELDS;
export const listFieldSchema = z.enum(Object.keys(LIST_FIELDS) as ListField[]);

/** The heading of each field's column. */
export const listColumnsSchema = z.partialRecord(listFieldSchema, z.string());
export type ListColumns = z.infer<typeof listColumnsSchema>;

export const sourceTableSchema = z.object({
  name: z.string(),
  /** In a DORA register, the columns' four-digit codes. */
  headings: z.array(z.string()),
  rows: z.array(z.object({ row: z.int(), cells: z.array(z.string()) })),
});
export type SourceTable = z.infer<typeof sourceTableSchema>;

export const MAPPED_LIST_ENDING = '.suppliers';

export type Version = '2024' | '4.0';

export interface DoraSource {
  form: 'filing package' | 'filing package by datapoint' | 'workbook';
  version: Version;
  tables: SourceTable[];
  warnings: string[];
}

export interface ListSource {
  form: 'supplier list';
  columns: ListColumns;
  tables: [SourceTable];
  warnings: string[];
}

export type RegisterSource = DoraSource | ListSource;

export function describeForm(source: RegisterSource): string {
  if (source.form === 'supplier list') return 'Supplier list';
  return `DORA register (${source.form}, ${source.version === '2024' ? '2024 layout' : `version ${source.version}`})`;
}

export function rowName({ table, row }: RowRef): string {
  return `${table} row ${row}`;
}
