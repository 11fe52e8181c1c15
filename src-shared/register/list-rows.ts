// The rows of a supplier list that record a use of a provider, without its totals.
import type { Faults } from './faults';
import { hasLegalForm, parseCompany } from './legal-forms';
import { companiesIn, isPlaceholder, mayBeSeveral } from './list-cells';
import { plainKey } from './names';
import { LIST_FIELDS, type ListField, type ListSource, type RowRef } from './source';

type Cells = { at: RowRef } & Partial<Record<ListField, string>>;
export type ListRow = Cells & { providers: string[] };

const TOTAL =
  '(grand |sub ?|overall |running )?(totals?|sum|totaal|totale|totalt|totaux)|overall|all (providers|suppliers|vendors)|' +
  'sous total|total general|eindtotaal|(gesamt|zwischen)?summe|(ins)?gesamt|(gesamt)?ergebnis|summa|suma|somme|' +
  'razem|ogołem|łacznie|celkem|spolu|osszesen|ukupno|yhteensa|i alt|итого|всего';
const ONLY_TOTAL = new RegExp(`^(${TOTAL})$`);
const WITH_TOTAL = new RegExp(`^(${TOTAL}) (for |of )?| (${TOTAL})$`);

/** A company may be called Total too, but then it serves a function or has a legal form. */
function isTotal({ provider = '', function: served = '' }: Cells, isKnown: (name: string) => boolean): boolean {
  const [label, purpose] = [plainKey(provider), plainKey(served)];
  if (ONLY_TOTAL.test(purpose)) return true;
  if (!ONLY_TOTAL.test(label) && !WITH_TOTAL.test(label)) return false;
  if (!isPlaceholder(served) && !/^(all( \w+)?|\d+( \w+)?)$/.test(purpose)) return false;
  return !hasLegalForm(provider) || isKnown(label.replace(WITH_TOTAL, ''));
}

function cellsOf({ columns, tables: [{ name, headings, rows }] }: ListSource): Cells[] {
  const places = Object.entries(columns).map(([field, heading]) => [field, headings.indexOf(heading)] as const);
  return rows.map(({ row, cells }) => ({
    at: { table: name, row },
    ...Object.fromEntries(places.map(([field, column]) => [field, cells[column] ?? ''])),
  }));
}

export function listRows(source: ListSource, faults: Faults): { rows: ListRow[]; isKnown: (name: string) => boolean } {
  const all = cellsOf(source);
  const written = new Set(all.flatMap(({ provider, parent }) => [provider ?? '', parent ?? '']));
  const stems = new Set([...written].filter(Boolean).map((name) => parseCompany(name).stem));
  const isKnown = (name: string): boolean => stems.has(parseCompany(name).stem);
  const namesIn = new Map([...written].map((cell) => [cell, companiesIn(cell, isKnown)]));

  const rows = all.flatMap((row): ListRow[] => {
    const { provider = '', at } = row;
    const providers = namesIn.get(provider) ?? [];
    if (providers.length === 0) {
      faults.note(`Blank ${LIST_FIELDS.provider.toLowerCase()}, so the row is left out`, at);
      return [];
    }
    const note = (kind: string): void => faults.note(kind, at, `“${provider}”`);
    if (isTotal(row, isKnown)) {
      note('Row of totals, which is left out');
      return [];
    }
    if (ONLY_TOTAL.test(plainKey(provider))) note('Provider named like a total, counted because it serves a function');
    if (providers.length > 1) note('Several providers in one cell, each shown with the row’s whole cost');
    if (providers.some(mayBeSeveral)) note('Cell taken as one provider, which needs a semicolon if it names several');
    return [{ ...row, providers }];
  });
  return { rows, isKnown };
}
