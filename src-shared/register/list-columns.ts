// Which column of a supplier list is which.
import { Refusal } from '../errors';
import { listed } from '../format';
import { timesAYear } from './cost-period';
import type { Faults } from './faults';
import { plainKey } from './names';
import { LIST_FIELDS, type ListColumns, type ListField, type ListSource } from './source';

const PROVIDER = '(ict |service |third party )*(provider|supplier|vendor|third party)';

/** In the order in which they claim a heading, so that "Parent country" is not taken for the provider's. */
const USUAL_HEADINGS: [ListField, RegExp][] = [
  ['parent_country', /\b(parent|owner|group)\b.*\b(country|jurisdiction|hq)\b|country of .*parent/],
  ['parent', /\bparent\b|^(ultimate )?owner$|^owned by$/],
  ['storage', /data (location|residency|stor)|storage (country|location)/],
  ['subcontractor', /sub ?(contract|processor|outsourc)|hosted (on|by|at)|fourth part/],
  ['country', /\b(country|jurisdiction|headquarters|hq)\b/],
  ['provider', new RegExp(`^(name of (the )?)?${PROVIDER}( name)?$`)],
  ['function', /^(supported |business )*(function|process|service|activity)( name| supported)?$/],
  ['critical', /\bcritical/],
  ['contract', /^contract( (ref|reference|id|no|number))?$|^reference$/],
  ['notice', /\bnotice\b/],
  ['exit_time', /exit (time|period)|time to (exit|replace)/],
  ['exit_plan', /exit (plan|strategy)/],
  ['recovery', /\brto\b|recovery time/],
  ['substitutability', /substitut|replaceab/],
  ['currency', /^(currency|ccy)$/],
  ['cost', /\b(cost|spend|expense|fee)s?\b(?! (cent(re|er)|code|owner|type|category|period|frequency))/],
];
const BILLING =
  /^((billing|payment|invoice|invoicing|cost|fee) (frequency|period|cycle|interval)|frequency|billed|per)$/;

/** A year's cost comes first, then another period's, then one that does not say. */
function bestCost(headings: string[]): string | undefined {
  const rank = (heading: string): number => {
    const times = timesAYear(heading);
    return times === 1 ? 0 : times ? 1 : times === undefined ? 2 : 3;
  };
  return headings.toSorted((a, b) => rank(a) - rank(b))[0];
}

export function suggestColumns(headings: string[]): ListColumns {
  const free = new Set(headings);
  const columns: ListColumns = {};
  for (const [field, pattern] of USUAL_HEADINGS) {
    const fitting = [...free].filter((each) => pattern.test(plainKey(each)));
    const heading = field === 'cost' ? bestCost(fitting) : fitting[0];
    if (heading === undefined) continue;
    columns[field] = heading;
    free.delete(heading);
  }
  return columns;
}

/** Says so where the column of costs is not plainly a year's. */
export function noteCostPeriod({ columns: { cost }, tables: [{ headings }] }: ListSource, faults: Faults): void {
  if (!cost) return;
  const times = timesAYear(cost);
  const note = (kind: string, heading = cost): void => faults.note(kind, null, `“${heading}”`);
  const billing = headings.find((heading) => BILLING.test(plainKey(heading)));
  if (times === null) note('Cost that may not be a year’s, but is counted as one');
  else if (times === undefined && billing) note('Each cost is counted as a year’s, whatever this column says', billing);
  else if (times && times !== 1) note(`Cost for another period, multiplied by ${Number(times.toFixed(2))} for a year`);
}

/** The columns as the list spells them. Refuses a heading that it lacks, and a mapping with nothing to join. */
export function checkedColumns(columns: ListColumns, headings: string[]): ListColumns {
  const choices = `Its columns are ${listed(headings.filter(Boolean).map((heading) => `“${heading}”`))}.`;
  const spelt = Object.entries(columns)
    .filter(([, typed]) => typed)
    .map(([field, typed]) => {
      const heading =
        headings.find((each) => each === typed) ?? headings.find((each) => plainKey(each) === plainKey(typed));
      if (heading === undefined) throw new Refusal(`It has no column “${typed}”. ${choices}`);
      return [field, heading] as const;
    });
  const checked: ListColumns = Object.fromEntries(spelt);
  const missing = (['provider', 'function'] as const).filter((field) => !checked[field]);
  if (missing.length === 0) return checked;
  const flags = missing.map((field) => `--column ${field}=HEADING`).join(' ');
  throw new Refusal(
    `It is not a DORA register. To read it as a supplier list, say which column holds the ${listed(missing)}. ${choices}`,
    { inTerminal: `Add ${flags}.` },
  );
}

export function columnsInWords(columns: ListColumns): string {
  return listed(
    Object.entries(columns).map(
      ([field, heading]) => `“${heading}” as ${LIST_FIELDS[field as ListField].toLowerCase()}`,
    ),
  );
}
