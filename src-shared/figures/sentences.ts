// Key figures and tests as short whole sentences, which agents can quote like any other passage.
import { tryTest } from '../arithmetic/stress';
import type { Case, Figure, Sum } from '../case';
import { Refusal } from '../errors';
import { inSentence } from './ratios';
import { isPercent, rounded, withUnit } from './units';
import { measureOf } from './measure';
import { longDay } from './periods';

/** With every digit that the analyst gave. */
export function figureInWords({ value, unit }: Pick<Figure, 'value' | 'unit'>): string {
  return withUnit(value, unit, rounded(value, 'all'));
}

/** "89.7% of USD 88,589,727 thousand (total deposits)". */
export function sumInWords({ operation, parts }: Sum): string {
  const joint = { plus: 'plus', minus: 'less', 'share of': 'of', 'divided by share': 'divided by' }[operation];
  return parts
    .map((part) => `${figureInWords(part)} (${inSentence(part.name)}${part.page ? `, page ${part.page}` : ''})`)
    .join(` ${joint} `);
}

/** Empty for a figure that is of the entity's day. */
export function ownDayInWords({ as_of }: Figure, entityDay: string | undefined): string {
  return as_of && as_of !== entityDay ? `, as of ${longDay(as_of)}` : '';
}

export function figureSentence(figure: Figure, asOf: string | undefined): string {
  const name = figure.name.charAt(0).toUpperCase() + figure.name.slice(1);
  const day = figure.as_of ?? asOf;
  if (figure.as_of && measureOf(figure.unit).per)
    return `${name} was ${figureInWords(figure)}, up to ${longDay(figure.as_of)}.`;
  return `${name} stood at ${figureInWords(figure)}${day ? ` on ${longDay(day)}` : ''}.`;
}

/** A gap between two percentages is in points. */
export function gapInWords(gap: number, unit: string | null): string {
  return isPercent(unit)
    ? `${rounded(gap)} percentage ${Math.abs(gap) === 1 ? 'point' : 'points'}`
    : withUnit(gap, unit);
}

/** Today's value and the limit. The stressed result is the house view, and would anchor the agents. */
export function limitSentences(assessed: Case): { name: string; text: string }[] {
  return assessed.dimensions.flatMap(({ name, test }) => {
    const worked = test && tryTest(test, assessed);
    if (!test || !worked || worked instanceof Refusal) return [];
    const { today, limit, unit, breach } = worked;
    const measure = test.name ? inSentence(test.name) : `measure of ${inSentence(name)}`;
    const limitText = `The limit for the ${measure} is ${withUnit(limit, unit)}, and a value ${breach} that is a breach.`;
    if (today === null) return { name, text: limitText };
    const side = today > limit ? 'above' : 'below';
    const stands = today === limit ? 'exactly at' : `${gapInWords(Math.abs(today - limit), unit)} ${side}`;
    const todayText = `Before the scenario, the ${measure} is ${withUnit(today, unit)}, which is ${stands} its limit of ${withUnit(limit, unit)}.`;
    return { name, text: `${todayText} ${limitText}` };
  });
}
