// The JSON that the `register` command prints.
import { type Change, changesBetween } from './changes';
import { type Exposure, byCountry, byParent } from './concentration';
import { buildRegister } from './build';
import { countryName } from './countries';
import { type Affected, type Loss, findTarget, takeAway } from './loss';
import { countsOf } from './model';
import { type ListColumns, type RegisterSource, describeForm } from './source';

export interface RegisterReport {
  form: string;
  /** How a supplier list's columns were read. */
  columns: ListColumns | null;
  counts: ReturnType<typeof countsOf>;
  concentration: ({ parent: string; id: string; country: string | null } & Exposure)[];
  countries: ({ country: string; name: string } & Exposure)[];
  without: Omit<Loss, 'affected'> | null;
  affected: (Affected & { via: string[] })[];
  changes: Change[];
  warnings: string[];
}

export function reportOn(source: RegisterSource, who?: string, earlier?: RegisterSource): RegisterReport {
  const register = buildRegister(source);
  const before = earlier && buildRegister(earlier);
  const loss = who === undefined ? null : takeAway(register, findTarget(register, who));
  const totalsOf = ({ affected: _listed, ...totals }: Loss): RegisterReport['without'] => totals;
  return {
    form: describeForm(source),
    columns: source.form === 'supplier list' ? source.columns : null,
    counts: countsOf(register),
    concentration: byParent(register).map(({ holder: { name, id, country }, exposure }) => ({
      parent: name,
      id,
      country,
      ...exposure,
    })),
    countries: byCountry(register).map(({ holder, exposure }) => ({
      country: holder,
      name: countryName(holder),
      ...exposure,
    })),
    without: loss && totalsOf(loss),
    affected: (loss?.affected ?? []).map((each) => ({ ...each, via: each.path.map(({ name }) => name) })),
    changes: before ? changesBetween(before, register) : [],
    warnings: [...register.warnings, ...(before?.warnings ?? []).map((warning) => `The earlier register: ${warning}`)],
  };
}
