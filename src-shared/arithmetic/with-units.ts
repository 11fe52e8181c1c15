// Brings formulas on quantities to one unit: scales and periods convert, unless a formula does that itself.
import { unique } from '../collections';
import { type Measure, type Stated, measureOf } from '../figures/measure';
import { isClearUnit, sameCurrency } from '../figures/units';
import { assertConvertsNothing, convertsTime, hasThousands, scalesAgree } from './by-hand';
import { type Formula, evaluate, leavesOf, refuse } from './formula';
import { type Common, type Makeup, currenciesOf, makeupOf, sideBySide, timeOf, unitOf } from './makeup';

const ANY_CURRENCY = 'money';

/** `wanted` is the unit of the result, where the analyst has named one. */
function commonUnits(measures: Measure[], wanted?: Measure): Common {
  const all = wanted ? [wanted, ...measures] : measures;
  const scales = unique(all.flatMap(({ kind, scale }) => (kind === 'money' ? scale : [])));
  const times = unique(all.flatMap(({ kind, scale, per }) => [kind === 'duration' ? scale : [], per ?? []].flat()));
  // "USD" before "$", so that the bare sign goes by the name that it stands for.
  const named = unique(measures.flatMap(({ currency }) => currency ?? [])).toSorted((a, b) => b.length - a.length);
  const firstLike = (currency: string): string => named.find((each) => sameCurrency(each, currency, named)) ?? currency;
  const [only = ANY_CURRENCY, other] = unique(named.map(firstLike));
  const ownTime = wanted?.kind === 'duration' ? wanted.scale : wanted?.per;
  return {
    money: wanted?.kind === 'money' ? wanted.scale : scales.includes(1e6) ? 1e6 : Math.max(1, ...scales),
    time: ownTime ?? (times.includes(1) || times.length === 0 ? 1 : Math.min(...times)),
    mixesMoney: scales.length > 1,
    mixesTime: times.length > 1,
    currencyOf: (currency) => (currency ? firstLike(currency) : other ? ANY_CURRENCY : only),
  };
}

/** A percentage is always its number, so 30% is 30. */
function factorOf(
  { kind, scale, per }: Measure,
  { money, time, mixesMoney, mixesTime }: Common,
  countsWhole: boolean,
): number {
  const size =
    kind === 'money' && mixesMoney ? scale / money : kind === 'count' && (mixesMoney || countsWhole) ? scale : 1;
  return size * (mixesTime ? (kind === 'duration' ? scale / time : 1) / (per ? per / time : 1) : 1);
}

function scaled(formula: Formula, factors: Map<string, number>): Formula {
  if (formula.kind === 'number') return formula;
  if (formula.kind === 'operation')
    return { ...formula, left: scaled(formula.left, factors), right: scaled(formula.right, factors) };
  const value = factors.get(formula.id) ?? 1;
  if (formula.amount) return { kind: 'number', value: formula.amount.value * value };
  return value === 1
    ? formula
    : { kind: 'operation', operator: '*', left: formula, right: { kind: 'number', value }, at: formula.at };
}

/** A bare limit is in the unit that the analyst named. */
function makeupOfAll(formulas: Formula[], measures: Map<string, Measure>, common: Common, isNamed: boolean): Makeup {
  const sides = formulas.map((formula) => ({ formula, makeup: makeupOf(formula, measures, common) }));
  const [first, ...others] = sides.filter(({ makeup }) => makeup !== 'bare' || !isNamed);
  return others.reduce(
    (makeup, other) =>
      sideBySide(
        { left: first?.formula ?? other.formula, right: other.formula, at: 1 },
        [makeup, other.makeup],
        measures,
        common,
      ),
    first?.makeup ?? 'bare',
  );
}

export interface InOneUnit {
  /** They still take each figure and parameter in its own unit. */
  formulas: Formula[];
  unit: string;
  isConverted: boolean;
}

/** For formulas that stand side by side. `test` is given for an analyst's test, with the unit that they named for it. */
export function inOneUnit(
  formulas: Formula[],
  known: ReadonlyMap<string, Stated>,
  test?: { unit?: string },
): InOneUnit {
  const leaves = formulas.flatMap(leavesOf).filter((leaf) => leaf.kind === 'id');
  const used = new Map(leaves.map(({ id, amount }) => [id, amount ?? known.get(id) ?? { value: NaN, unit: '' }]));
  const measures = new Map([...used].map(([id, { unit }]) => [id, measureOf(unit)]));
  const unconverted = { ...commonUnits([...measures.values()]), mixesMoney: false, mixesTime: false };
  const result = makeupOfAll(formulas, measures, unconverted, false);
  const [[currency] = []] = currenciesOf(result);

  const named = measureOf(test?.unit);
  if (
    currency &&
    named.currency &&
    currency !== ANY_CURRENCY &&
    !sameCurrency(currency, named.currency, [currency, named.currency])
  )
    refuse(
      `the result is in ${currency} and the test in ${named.currency}: multiply by a figure or a parameter whose unit is ${named.currency} per ${currency}`,
      1,
    );
  const isNamed = currency ? named.kind === 'money' : named.kind === 'duration' && timeOf(result) === 1;
  const common = commonUnits([...measures.values()], isNamed ? named : undefined);
  const unclear = leaves.find(({ id }) => common.mixesMoney && !isClearUnit(used.get(id)?.unit));
  if (unclear) refuse(`the unit of "${unclear.id}" has a word that is no scale: write it as EUR million`, unclear.at);

  const resultScale = currency ? (isNamed ? named.scale : null) : result === 'unknown' ? null : 1;
  const isByHand = test
    ? scalesAgree(formulas, used, resultScale)
    : hasThousands(formulas) && scalesAgree(formulas, used, resultScale);
  common.mixesMoney &&= !isByHand;
  if (common.mixesMoney && test) assertConvertsNothing(formulas, used);
  if (test && convertsTime(formulas)) common.mixesTime = false;
  const unit = unitOf(makeupOfAll(formulas, measures, common, isNamed), common);
  const factors = new Map([...measures].map(([id, measure]) => [id, factorOf(measure, common, !test)]));
  return {
    formulas: formulas.map((formula) => scaled(formula, factors)),
    unit,
    isConverted: common.mixesMoney || common.mixesTime,
  };
}

export function workWithUnits(
  given: Formula[],
  known: ReadonlyMap<string, Stated>,
): { values: number[]; unit: string } {
  const { formulas, unit } = inOneUnit(given, known);
  const ids = given.flatMap(leavesOf).flatMap((leaf) => (leaf.kind === 'id' ? leaf.id : []));
  const values = new Map(ids.flatMap((id) => (known.has(id) ? [[id, known.get(id)?.value ?? NaN] as const] : [])));
  return { values: formulas.map((formula) => Number(evaluate(formula, values).toPrecision(13))), unit };
}
