import { Refusal } from '@shared/errors';

export const COLUMNS = ['question', 'asked_on', 'resolved_on', 'agent', 'score', 'outcome'] as const;
export const DATE_COLUMNS = ['asked_on', 'resolved_on'] as const;
export type Column = (typeof COLUMNS)[number];
export type DateColumn = (typeof DATE_COLUMNS)[number];
export type Row = Record<Column, string> & { line: number };

export const NO_VALUE = /^(?:|[-–—]|#?n\/?a|nan|null|none|\\n)$/i;

export function refuse({ line }: { line: number }, problem: string): never {
  throw new Refusal(`Row ${line}: ${problem}`);
}

export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
