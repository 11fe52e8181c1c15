// Works formulas out on quantities: scales and periods convert, and what cannot be added is refused.
import { unique } from '../collections';
import { type Measure, type Stated, durationName, measureOf } from '../figures/measure';
import { sameCurrency, unitInWords } from '../figures/units';
import { type Formula, evaluate, leavesOf, refuse } from './formula';

/** What a value is made of. A bare number takes the unit of what it is added to, and an unknown one fits anything. */
type Makeup = 'bare' | 'unknown' | { powers: Map<string, number>; isShare: boolean };

const TIME = 'time';
const ANY_CURRENCY = 'money';

interface Common {
  /** The scale in which money is worked, and the days in the unit of time. */
  money: number;
  time: number;
  mixesMoney: boolean;
  mixesTime: boolean;
  currencyOf: (measure: Measure) => string;
}

function commonUnits(measures: Measure[]): Common {
  const money = measures.filter(({ kind }) => kind === 'money');
  const scales = unique(money.map(({ scale }) => scale));
  const times = unique(
    measures.flatMap(({ kind, scale, per }) => [kind === 'duration' ? scale : [], per ?? []].flat()),
  );
  // "USD" before "$", so that the bare sign goes by the name that it stands for.
  const named = unique(money.flatMap(({ currency }) => currency ?? [])).toSorted((a, b) => b.length - a.length);
  const firstLike = (currency: string): string => named.find((each) => sameCurrency(each, currency, named)) ?? currency;
  const distinct = unique(named.map(firstLike));
  return {
    money: scales.find((scale) => scale === 1e6) ?? Math.max(1, ...scales),
    time: times.includes(1) || times.length === 0 ? 1 : Math.min(...times),
    mixesMoney: scales.length > 1,
    mixesTime: times.length > 1,
    currencyOf: ({ currency }) =>
      currency ? firstLike(currency) : distinct.length === 1 ? (distinct[0] ?? ANY_CURRENCY) : ANY_CURRENCY,
  };
}

/** A percentage is always its number, so 30% is 30. */
function inCommon(value: number, { kind, scale, per }: Measure, common: Common): number {
  const sized = { money: scale / common.money, duration: scale / common.time, count: scale, share: 1, plain: 1 }[kind];
  return (value * sized) / (per ? per / common.time : 1);
}

function makeupOfUnit(measure: Measure, common: Common): Makeup {
  if (measure.kind === 'plain') return 'unknown';
  const powers = new Map<string, number>([[TIME, Number(measure.kind === 'duration') - Number(measure.per !== null)]]);
  if (measure.kind === 'money') powers.set(common.currencyOf(measure), 1);
  return { powers, isShare: measure.kind === 'share' };
}

function currenciesOf(makeup: Makeup): [string, number][] {
  return typeof makeup === 'string' ? [] : [...makeup.powers].filter(([base, power]) => base !== TIME && power !== 0);
}

function timeOf(makeup: Makeup): number {
  return typeof makeup === 'string' ? 0 : (makeup.powers.get(TIME) ?? 0);
}

function makeupInWords(makeup: Exclude<Makeup, string>): string {
  const [[currency] = []] = currenciesOf(makeup);
  if (currency) return `an amount of ${currency}${timeOf(makeup) < 0 ? ' for a period' : ''}`;
  return timeOf(makeup) > 0 ? 'a time' : makeup.isShare ? 'a share' : 'a plain number';
}

function isZero(formula: Formula): boolean {
  return formula.kind === 'number' && formula.value === 0;
}

/** For a sum, a difference, the lesser or the greater of two, and a comparison. */
function sideBySide(
  { left, right, at }: Extract<Formula, { kind: 'operation' }>,
  one: Makeup,
  other: Makeup,
  common: Common,
): Makeup {
  if (one === 'unknown' || other === 'unknown') return 'unknown';
  if (one === 'bare' || other === 'bare') {
    const [measured, number] = one === 'bare' ? [other, left] : [one, right];
    const isOpen =
      (common.mixesMoney && currenciesOf(measured).length > 0) || (common.mixesTime && timeOf(measured) !== 0);
    if (isOpen && !isZero(number))
      refuse('the figures have different units, so write this number with its own, as in EUR 5 million or 10 days', at);
    return measured;
  }
  const [own, theirs] = [currenciesOf(one), currenciesOf(other)];
  if (own.length === 1 && theirs.length === 1 && own[0]?.[0] !== theirs[0]?.[0])
    refuse(`${own[0]?.[0]} and ${theirs[0]?.[0]} need a rate between them: multiply one by it`, at);
  // With one unit of time nothing is converted, and a yearly rate may be applied without naming its year.
  const isTimeAndShare =
    timeOf(one) !== timeOf(other) && (one.isShare || other.isShare) && timeOf(one) + timeOf(other) > 0;
  if (
    own.map(String).toSorted().join() !== theirs.map(String).toSorted().join() ||
    isTimeAndShare ||
    (common.mixesTime && timeOf(one) !== timeOf(other))
  )
    refuse(
      `${makeupInWords(other)} cannot be set beside ${makeupInWords(one)}: multiply or divide to give both one unit`,
      at,
    );
  return timeOf(one) === 0 && timeOf(other) !== 0 ? other : one;
}

function product(one: Makeup, other: Makeup, sign: number): Makeup {
  if (one === 'unknown' || other === 'unknown') return 'unknown';
  if (other === 'bare') return one;
  const powers = new Map(one === 'bare' ? [] : one.powers);
  for (const [base, power] of other.powers) powers.set(base, (powers.get(base) ?? 0) + sign * power);
  return { powers, isShare: one === 'bare' && other.isShare };
}

function makeupOf(formula: Formula, measures: Map<string, Measure>, common: Common): Makeup {
  if (formula.kind === 'number') return 'bare';
  if (formula.kind === 'id') return makeupOfUnit(measures.get(formula.id) ?? measureOf(), common);
  const [one, other] = [makeupOf(formula.left, measures, common), makeupOf(formula.right, measures, common)];
  if (formula.operator === '^') return one === 'bare' && other === 'bare' ? 'bare' : 'unknown';
  if (formula.operator === '*' || formula.operator === '/')
    return product(one, other, formula.operator === '*' ? 1 : -1);
  return sideBySide(formula, one, other, common);
}

function unitOf(makeup: Makeup, common: Common): string {
  const [[currency] = []] = currenciesOf(makeup);
  const period = durationName(common.time);
  const per = timeOf(makeup) < 0 ? ` per ${period}` : '';
  if (currency) return unitInWords({ currency, scale: common.money }) + per;
  if (timeOf(makeup) > 0) return `${period}s`;
  return typeof makeup !== 'string' && makeup.isShare ? '%' : per;
}

/** The values of formulas that stand side by side, in one unit. Refuses units that do not fit, with the place. */
export function workWithUnits(
  formulas: Formula[],
  known: ReadonlyMap<string, Stated>,
): { values: number[]; unit: string } {
  const used = new Map(
    formulas.flatMap(leavesOf).flatMap((leaf) => {
      const stated = leaf.kind === 'id' && (leaf.amount ?? known.get(leaf.id));
      return stated ? [[leaf.id, stated] as const] : [];
    }),
  );
  const measures = new Map([...used].map(([id, { unit }]) => [id, measureOf(unit)]));
  const common = commonUnits([...measures.values()]);
  const whole = formulas.reduce((left, right) => ({ kind: 'operation', operator: '-', left, right, at: 1 }));
  const unit = unitOf(makeupOf(whole, measures, common), common);
  const values = new Map([...used].map(([id, stated]) => [id, inCommon(stated.value, measureOf(stated.unit), common)]));
  return { values: formulas.map((formula) => Number(evaluate(formula, values).toPrecision(13))), unit };
}
