// What a formula's value is made of: currencies and time. What cannot be added is refused, with its place and its mend.
import { type Measure, durationName, measureOf } from '../figures/measure';
import { unitInWords } from '../figures/units';
import { type Formula, refuse } from './formula';

/** What a value is made of. A bare number takes the unit of what it is added to, and an unknown one fits anything. */
export type Makeup = 'bare' | 'unknown' | { powers: Map<string, number>; isShare: boolean };

const TIME = 'time';

export interface Common {
  /** The scale in which money is worked, and the days in the unit of time. */
  money: number;
  time: number;
  mixesMoney: boolean;
  mixesTime: boolean;
  currencyOf: (currency: string | null) => string;
}

function makeupOfUnit(measure: Measure, common: Common): Makeup {
  // "Million" alone may be of any currency.
  if (measure.kind === 'plain' || (measure.kind === 'count' && measure.scale > 1 && !common.mixesMoney))
    return 'unknown';
  const powers = new Map<string, number>([[TIME, Number(measure.kind === 'duration') - Number(measure.per !== null)]]);
  if (measure.kind === 'money') powers.set(common.currencyOf(measure.currency), 1);
  if (measure.exchange)
    powers.set(common.currencyOf(measure.exchange.of), 1).set(common.currencyOf(measure.exchange.per), -1);
  return { powers, isShare: measure.kind === 'share' };
}

export function currenciesOf(makeup: Makeup): [string, number][] {
  return typeof makeup === 'string' ? [] : [...makeup.powers].filter(([base, power]) => base !== TIME && power !== 0);
}

export function timeOf(makeup: Makeup): number {
  return typeof makeup === 'string' ? 0 : (makeup.powers.get(TIME) ?? 0);
}

function makeupInWords(makeup: Exclude<Makeup, string>): string {
  const [[currency] = []] = currenciesOf(makeup);
  if (currency) return `an amount of ${currency}${timeOf(makeup) < 0 ? ' for a period' : ''}`;
  return timeOf(makeup) > 0 ? 'a time' : makeup.isShare ? 'a share' : 'a plain number';
}

function isTypedAmount(value: number): boolean {
  return value > 100 && ![360, 365].includes(value) && !Number.isInteger(Math.log10(value));
}

function isZero(formula: Formula): boolean {
  return formula.kind === 'number' && formula.value === 0;
}

/** For a sum, a difference, the lesser or the greater of two, and a comparison. */
export function sideBySide(
  { left, right, at }: Pick<Extract<Formula, { kind: 'operation' }>, 'left' | 'right' | 'at'>,
  [one, other]: [Makeup, Makeup],
  measures: Map<string, Measure>,
  common: Common,
): Makeup {
  const [first, second] = [left, right].map((side) => (side.kind === 'id' ? measures.get(side.id) : undefined));
  if (first?.kind === 'share' && second?.kind === 'share' && first.scale !== second.scale)
    refuse('one is in percent and the other in basis points: divide the basis points by 100', at);
  if (one === 'unknown' || other === 'unknown') {
    if (common.mixesMoney && [one, other].some((each) => currenciesOf(each).length > 0))
      refuse('the figures have different scales, so give each figure and parameter here its unit', at);
    return 'unknown';
  }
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
    refuse(
      `${own[0]?.[0]} and ${theirs[0]?.[0]} need a rate between them: multiply by a figure or a parameter whose unit is ${own[0]?.[0]} per ${theirs[0]?.[0]}`,
      at,
    );
  // With one unit of time nothing is converted, and a yearly rate may be applied without naming its year.
  const isTimeAndShare = (first?.kind === 'duration' && other.isShare) || (second?.kind === 'duration' && one.isShare);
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

export function makeupOf(formula: Formula, measures: Map<string, Measure>, common: Common): Makeup {
  if (formula.kind === 'number') return 'bare';
  if (formula.kind === 'id') return makeupOfUnit(measures.get(formula.id) ?? measureOf(), common);
  const [one, other] = [makeupOf(formula.left, measures, common), makeupOf(formula.right, measures, common)];
  if (formula.operator === '^') return one === 'bare' && other === 'bare' ? 'bare' : 'unknown';
  // An amount that is typed as a number may be what the figure is a share of.
  if (formula.operator === '/' && formula.right.kind === 'number' && isTypedAmount(formula.right.value))
    return one === 'bare' ? one : 'unknown';
  if (formula.operator === '*' || formula.operator === '/')
    return product(one, other, formula.operator === '*' ? 1 : -1);
  return sideBySide(formula, [one, other], measures, common);
}

export function unitOf(makeup: Makeup, common: Common): string {
  const [[currency] = []] = currenciesOf(makeup);
  const period = durationName(common.time);
  const per = timeOf(makeup) < 0 ? ` per ${period}` : '';
  if (currency) return unitInWords({ currency, scale: common.money }) + per;
  if (timeOf(makeup) > 0) return `${period}s`;
  return typeof makeup !== 'string' && makeup.isShare ? '%' : per;
}
