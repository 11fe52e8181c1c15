// What people have changed in a run's reasoning, and what all agents know as a result.
import type { Case } from '../case';
import { Refusal, orRefusal } from '../errors';
import { type Stated, asUnit, measureOf } from '../figures/measure';
import { parseQuantity } from '../figures/typed';
import type { RunRecord } from '../run/entries';
import type { Given, Knowledge } from './facts';
import { givenQuantities } from '../arithmetic/stress';
import type { Link } from './pathway';
import type { Change, Correction, KeptAnswer } from './records';
import { standing } from '../review/standing';

export function changesOf({ entries }: Pick<RunRecord, 'entries'>): Change[] {
  return entries.filter((entry) => entry.kind === 'correction' || entry.kind === 'pathway_edit');
}

/** A value that a what-if gives a parameter, a figure or a link. */
export interface Setting {
  id: string;
  value: string;
}

/** The unit in which each figure is known or wanted, by id. Undefined for one that has none. */
export function figureUnits(assessed: Case, links: readonly Link[]): Map<string, string | undefined> {
  return new Map([
    ...links.flatMap(({ figures = {} }) => Object.entries(figures).map(([id, { unit }]) => [id, unit] as const)),
    ...[...givenQuantities(assessed)].map(([id, { unit }]) => [id, unit] as const),
  ]);
}

/** A typed quantity in a figure's own unit. A bare number is in that unit already. */
export function quantityFor(id: string, typed: string, unit: string | undefined): Stated {
  const stated = parseQuantity(typed);
  const wanted = measureOf(unit);
  if (stated.unit === '' && wanted.kind === 'money' && !wanted.currency)
    throw new Refusal(`${id} is an amount of money. Give its currency and scale, as in “EUR 40 million”.`);
  if (stated.unit === '') return { value: stated.value, unit: unit ?? '' };
  const fitting = asUnit(stated, unit);
  if (!fitting) throw new Refusal(`${id} is in ${unit}, and “${typed}” is not.`);
  return fitting;
}

export function isYesOrNo(answer: string): boolean {
  return answer === 'yes' || answer === 'no';
}

type Answer = Pick<Correction, 'link' | 'evidence'> & { answer: string; conflict?: true };

/** People who answered one link differently, without seeing each other, leave it open until someone chooses. */
function standingAnswers(
  corrections: Correction[],
  isSame: (link: string, one: string, other: string) => boolean,
): Answer[] {
  return [...Map.groupBy(standing(corrections), ({ link }) => link)].flatMap(([link, own]): Answer[] => {
    const [first, ...others] = own.flatMap(({ answer, evidence }) =>
      answer === null ? [] : { link, answer, evidence },
    );
    if (!first) return [];
    return others.every(({ answer }) => isSame(link, answer, first.answer))
      ? [first]
      : [{ link, answer: 'unknown', conflict: true }];
  });
}

export interface Answered {
  kept: readonly KeptAnswer[];
  corrections: Correction[];
  whatIf: readonly Setting[];
}

/** The case's own answers, then those kept with the entity, then corrections, then a what-if: the later wins. */
export function knowledgeOf(
  assessed: Case,
  links: readonly Link[],
  { kept, corrections, whatIf }: Answered,
): Knowledge {
  const { entity, scenario } = assessed;
  const parameters = new Set(scenario.parameters?.map(({ id }) => id));
  const units = figureUnits(assessed, links);
  const answers = new Map<string, Given<boolean>>();
  const figures = new Map<string, Given<Stated>>(
    [...givenQuantities(assessed)].map(([id, value]) => [id, { value, by: parameters.has(id) ? 'scenario' : 'case' }]),
  );
  const quantityOf = (link: string, answer: string): Stated | null => {
    const quantity = orRefusal(() => quantityFor(link, answer, units.get(link)));
    return quantity instanceof Refusal ? null : quantity;
  };
  const isSame = (link: string, one: string, other: string): boolean =>
    one === other ||
    (units.has(link) && JSON.stringify(quantityOf(link, one) ?? one) === JSON.stringify(quantityOf(link, other)));
  const all: Answer[] = [
    ...Object.entries(entity.answers ?? {}).map(([link, answer]) => ({ link, answer })),
    ...kept,
    ...standingAnswers(corrections, isSame),
    ...whatIf.map(({ id, value }) => ({ link: id, answer: value })),
  ];
  for (const { link, answer, evidence, conflict } of all) {
    const given = { by: 'analyst', evidence, conflict } as const;
    if (isYesOrNo(answer) || answer === 'unknown')
      answers.set(link, { ...given, value: answer === 'unknown' ? null : answer === 'yes' });
    if (!isYesOrNo(answer) && units.has(link)) figures.set(link, { ...given, value: quantityOf(link, answer) });
  }
  const named = [...(entity.figures ?? []), ...(scenario.parameters ?? [])];
  const names = new Map(named.flatMap(({ id, name }) => (id ? [[id, name] as const] : [])));
  return { horizon: scenario.horizon_days, shocks: scenario.shocks ?? [], answers, figures, names };
}

/** The case with the key figures and parameters that people have replaced, so that its arithmetic follows too. */
export function caseAsKnown(assessed: Case, { figures }: Pick<Knowledge, 'figures'>): Case {
  const { entity, scenario } = assessed;
  const replaced = (id = ''): Stated | null =>
    figures.get(id)?.by === 'analyst' ? (figures.get(id)?.value ?? null) : null;
  return {
    ...assessed,
    entity: {
      ...entity,
      ...(entity.figures && {
        figures: entity.figures.map((figure) => {
          const { value = figure.value } = replaced(figure.id) ?? {};
          return value === figure.value ? figure : { ...figure, value, source: undefined };
        }),
      }),
    },
    scenario: {
      ...scenario,
      ...(scenario.parameters && {
        parameters: scenario.parameters.map((parameter) => {
          const base = replaced(parameter.id)?.value ?? parameter.base;
          return { ...parameter, base, low: Math.min(base, parameter.low), high: Math.max(base, parameter.high) };
        }),
      }),
    },
  };
}
