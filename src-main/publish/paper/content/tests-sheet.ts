// The case's tests as live formulas over a sheet of inputs.
import { type Formula, parseFormula } from '@shared/arithmetic/formula';
import { namedParameters } from '@shared/arithmetic/stress';
import { required } from '@shared/errors';
import { checkInWords, sourceInWords } from '@shared/figures/verify';
import type { RunView } from '@shared/run/view';
import { present } from '../blocks';
import type { Sheet, Value } from '../sheet';

/** Written from the parsed tree, so none of a user's text reaches a formula. Excel binds signs and powers otherwise. */
function inExcel(formula: Formula, cells: Map<string, string>): string {
  if (formula.kind === 'number') return String(formula.value).toUpperCase();
  if (formula.kind === 'id') return required(cells.get(formula.id), `the cell of ${formula.id}`);
  const [left, right] = [inExcel(formula.left, cells), inExcel(formula.right, cells)];
  const { operator } = formula;
  return operator === 'min' || operator === 'max'
    ? `${operator.toUpperCase()}(${left},${right})`
    : `(${left}${operator}${right})`;
}

function columnsOf(widths: Record<string, number>): Sheet['columns'] {
  return Object.entries(widths).map(([title, width]) => ({ title, width }));
}

export function testSheets(run: RunView): Sheet[] {
  const tested = run.map.flatMap(({ dimension, name, test: worked }) => {
    const test = run.case.dimensions.find(({ id }) => id === dimension)?.test;
    return test && worked ? { name, test, worked } : [];
  });
  if (tested.length === 0) return [];
  const inputs = [
    ...run.figures.map((each) => ({ ...each, source: present([sourceInWords(each), checkInWords(each)]).join(': ') })),
    ...namedParameters(run.case).map((each) => ({
      ...each,
      value: each.base,
      source: `A parameter of the scenario, from ${each.low} to ${each.high}`,
    })),
  ];
  const cells = new Map(inputs.map(({ id }, index) => [id, `Inputs!$C$${index + 2}`]));
  const live = (typed: string | number | undefined): Value =>
    typed === undefined ? null : { formula: inExcel(parseFormula(String(typed)), cells) };
  const rows = tested.map(({ name, test, worked }, index): Value[] => {
    const [stressed, limit, headroom] = ['E', 'G', 'H'].map((column) => `${column}${index + 2}`);
    return [
      name,
      test.name ?? null,
      worked.unit,
      ...[test.today, test.stressed, test.after_actions, test.breach_below ?? test.breach_above].map(live),
      { formula: `ROUND(${worked.breach === 'below' ? `${stressed}-${limit}` : `${limit}-${stressed}`},10)` },
      { formula: `IF(${headroom}<0,"breached","holds")` },
      worked.headroom,
    ];
  });
  const results = { Today: 14, Stressed: 14, 'After actions': 14, Limit: 14, Headroom: 14 };
  return [
    {
      name: 'Tests',
      columns: columnsOf({ Dimension: 28, Measure: 34, Unit: 16, ...results, Result: 10, 'Headroom in the paper': 22 }),
      rows,
    },
    {
      name: 'Inputs',
      columns: columnsOf({ Id: 18, Name: 50, Value: 14, Unit: 20, Source: 50 }),
      rows: inputs.map(({ id, name, value, unit, source }) => [id, name, value, unit ?? null, source]),
    },
  ];
}
