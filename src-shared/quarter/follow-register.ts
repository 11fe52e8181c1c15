// A case that was drafted from a register holds some of its values. With a newer register, they are drafted again.
import { parameterValue } from '../case';
import { count } from '../format';
import type { Loss } from '../register/loss';
import { lossCase } from '../register/loss-case';
import type { CaseBody } from '../scenarios';

export interface Followed {
  body: CaseBody;
  changes: { name: string; was: string; now: string }[];
}

/** A value follows the register only if it still stands as the old register gave it. What the analyst edited stays. */
export function followRegister(body: CaseBody, before: Loss, after: Loss): Followed {
  const [old, next] = [lossCase(before, ''), lossCase(after, '')];
  const changes: Followed['changes'] = [];

  const parameters = body.scenario.parameters?.map((parameter) => {
    const [was, now] = [old, next].map(({ scenario }) =>
      scenario.parameters?.find(({ name, unit }) => name === parameter.name && unit === parameter.unit),
    );
    if (!now || parameter.base !== was?.base || now.base === was.base) return parameter;
    changes.push({ name: `The ${now.name}`, was: parameterValue(was, 'base'), now: parameterValue(now, 'base') });
    const high = parameter.high === was.high ? now.high : Math.max(parameter.high, now.base);
    return { ...parameter, low: Math.min(parameter.low, now.base), base: now.base, high };
  });

  const days = body.scenario.horizon_days;
  const horizon_days = changes.length > 0 && days === old.scenario.horizon_days ? next.scenario.horizon_days : days;
  if (horizon_days !== days)
    changes.push({ name: 'The horizon', was: count(days, 'day'), now: count(horizon_days, 'day') });

  const dimensions = body.dimensions.map((dimension) => {
    const [was, now] = [old, next].map((draft) => draft.dimensions.find(({ id }) => id === dimension.id)?.statement);
    if (!now || dimension.statement !== was || now === was) return dimension;
    changes.push({ name: dimension.name, was, now });
    return { ...dimension, statement: now };
  });
  return { body: { ...body, scenario: { ...body.scenario, parameters, horizon_days }, dimensions }, changes };
}
