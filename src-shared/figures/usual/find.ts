// The usual figures of one report, for its own period, each with its cell or its sum.
import type { Figure, Sum } from '../../case';
import type { Excerpt } from '../../document';
import { type Located, placeOf, resultOf } from '../figure-at';
import { perMonths } from '../measure';
import { type Candidate, candidatesIn, periodOfReport } from './candidates';
import { chosen } from './choose';
import { DEFINITIONS, type Definition } from './definitions';
import { uninsuredInProse } from './uninsured';

export interface UsualFigure {
  /** Its name in `figures --usual`. The figure's own id is the one that formulas use. */
  id: string;
  figure: Figure;
  base: number;
  /** Its cell, or the first of its sum. */
  at: Located;
}

export interface UsualFigures {
  /** An ISO date, or a year. Null when no table has one. */
  period: string | null;
  found: UsualFigure[];
  /** Those that such a firm usually reports, and that are absent or in doubt. */
  missing: { id: string; name: string }[];
}

const CHECKS: Definition[] = [
  { id: 'liabilities', name: '', row: /^total liabilities$/, concepts: ['Liabilities'] },
  {
    id: 'both_sides',
    name: '',
    row: /^total (?:liabilities.* and .*(?:equity|deficit)|equity and liabilities)$/,
    concepts: ['LiabilitiesAndStockholdersEquity', 'EquityAndLiabilities'],
  },
];
const BORNE_OUT = 3;

function isClose(one: number, other: number, within = 0.0005): boolean {
  return Math.abs(one - other) <= within * Math.abs(other);
}

/** Figures are chosen in their order, so each is held to those before it. */
function chooseAll(candidates: Map<string, Candidate[]>): Map<string, Candidate> {
  const known = new Map<string, Candidate>();
  const [value, any] = [
    (id: string): number | undefined => known.get(id)?.base,
    (id: string, test: (base: number) => boolean): boolean => (candidates.get(id) ?? []).some(({ base }) => test(base)),
  ];
  const near = (id: string, base: number, least: number, most: number): number =>
    Number(base >= least * (value(id) ?? 0) && base <= most * (value(id) ?? Infinity));
  const identities: Record<string, (base: number) => number> = {
    total_assets: (base) => (any('both_sides', (other) => isClose(base, other)) ? BORNE_OUT : 1),
    equity: (base) =>
      any('liabilities', (owed) => isClose(base + owed, value('total_assets') ?? NaN, 1e-5)) ? BORNE_OUT : 1,
    total_deposits: (base) => near('total_assets', base, 0.1, 1),
    uninsured_deposits: (base) => near('total_deposits', base, 0.02, 1),
    loans: (base) => near('total_assets', base, 0.05, 1),
    htm_fair_value: (base) => near('htm_amortised_cost', base, 0.6, 1.2),
    afs_fair_value: (base) => near('afs_amortised_cost', base, 0.6, 1.2),
    cet1_capital: (base) => near('equity', base, 0.4, 4),
    rwa: (base) => {
      const [capital, ratio] = [value('cet1_capital'), value('cet1_ratio')];
      return capital && ratio
        ? isClose((100 * capital) / base, ratio, 0.02)
          ? BORNE_OUT
          : 0
        : near('total_assets', base, 0.1, 1.5);
    },
  };
  for (const definition of DEFINITIONS) {
    const { id, atMost = Infinity } = definition;
    const fits = (base: number): number =>
      base > atMost * (value('total_assets') ?? Infinity) ? 0 : (identities[id]?.(base) ?? 1);
    // A ratio and its amount must be of one firm, and a group's report gives its bank's too.
    const all = candidates.get(id) ?? [];
    const beside = id === 'cet1_ratio' ? all.filter(({ index }) => index === known.get('cet1_capital')?.index) : [];
    const best = chosen(beside.length > 0 ? beside : all, definition, fits);
    if (best) known.set(id, best);
  }
  return known;
}

export function usualFiguresIn(excerpts: readonly Excerpt[], document: string): UsualFigures {
  const period = periodOfReport(excerpts);
  if (!period) return { period, found: [], missing: [] };
  const known = chooseAll(candidatesIn(excerpts, [...DEFINITIONS, ...CHECKS], period));
  const kind = ['total_deposits', 'cet1_capital', 'nii'].some((id) => known.has(id)) ? 'bank' : 'company';
  const usual = DEFINITIONS.filter(({ of = kind }) => of === kind);
  const as_of = period.length > 4 ? period : undefined;

  const printed = ({ id, key = id, name, flow }: Definition, at: Located, base = at.quantity.base): UsualFigure => {
    const { value, unit, period: own } = at.quantity;
    const figure = {
      id: key,
      name,
      value: Math.sign(base) * Math.abs(value),
      unit: flow ? `${unit} ${perMonths(own?.months ?? 12)}` : unit,
      as_of,
    };
    return { id, base, at, figure: { ...figure, source: { document, ...placeOf(at) } } };
  };
  const worked = (
    about: Pick<Definition, 'id' | 'key' | 'name'>,
    operation: Sum['operation'],
    parts: [string, Located | undefined][],
  ): UsualFigure[] => {
    const given = parts.flatMap(([name, at]) => (at ? { name, at } : []));
    const [first, money] = [given[0]?.at, given.find(({ at }) => at.quantity.kind === 'money')?.at.quantity];
    if (given.length < 2 || !first || !money) return [];
    const sum = {
      operation,
      parts: given.map(({ name, at }) => ({
        name,
        value: Math.abs(at.quantity.value),
        unit: at.quantity.unit,
        ...placeOf(at),
      })),
    };
    const value = Number((resultOf(sum) / money.scale).toFixed(Number.isInteger(money.value) ? 0 : 3));
    const source = { document, ...(first.excerpt.page && { page: first.excerpt.page }), sum };
    const figure = { id: about.key ?? about.id, name: about.name, value, unit: money.unit, as_of, source };
    return [{ id: about.id, base: Number((value * money.scale).toPrecision(14)), at: first, figure }];
  };

  const found = usual.flatMap((definition): UsualFigure[] => {
    const [cell, deposits] = [known.get(definition.id), known.get('total_deposits')];
    if (cell) return [printed(definition, cell, cell.base)];
    if (definition.id === 'rwa')
      return worked({ ...definition, id: 'implied_rwa', key: 'rwa' }, 'divided by share', [
        ['CET1 capital', known.get('cet1_capital')],
        ['CET1 ratio', known.get('cet1_ratio')],
      ]);
    if (definition.id !== 'uninsured_deposits' || !deposits) return [];
    const { amount, share } = uninsuredInProse(excerpts, period, deposits) ?? {};
    return amount
      ? [printed(definition, amount)]
      : worked(definition, 'share of', [
          ['Share not insured', share],
          ['Deposits', deposits],
        ]);
  });
  const losses = (['htm', 'afs'] as const).flatMap((book) =>
    worked(
      {
        id: `${book}_loss`,
        name: `Unrealised loss on securities ${book === 'htm' ? 'held to maturity' : 'available for sale'}`,
      },
      'minus',
      [
        ['Amortised cost', known.get(`${book}_amortised_cost`)],
        ['Fair value', known.get(`${book}_fair_value`)],
      ],
    ),
  );
  const all = [...found, ...(kind === 'bank' ? losses : [])];
  const missing = usual.flatMap(({ id, key = id, name }) =>
    all.some(({ figure }) => figure.id === key) ? [] : { id: key, name },
  );
  return { period, found: all, missing: all.length > 0 ? missing : [] };
}
