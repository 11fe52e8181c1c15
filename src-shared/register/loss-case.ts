// A loss as a case to edit. The brief says only what happens: what depends on it is for the agents to cite.
import type { Dimension } from '../case';
import { count } from '../format';
import { LIMITS } from '../limits';
import type { CaseBody } from '../scenarios';
import { someOf } from './faults';
import type { Affected, Loss } from './loss';
import { least } from './model';
import { plainKey } from './names';
import { lossName } from './wording';

const MOST_FUNCTIONS = 4;
const HOURS_IF_UNKNOWN = 24;
const NOTICE_IF_UNKNOWN = 30;

/** A slash would part two wordings of a fact. */
function facts(...phrases: string[]): string[] {
  return phrases.map((phrase) => phrase.replaceAll('/', ' ').slice(0, LIMITS.factCharacters));
}

function outageOf({ function: name, recovery_hours, path }: Affected): Dimension {
  const limit = recovery_hours
    ? `its recovery time of ${count(recovery_hours, 'hour')}`
    : `${HOURS_IF_UNKNOWN} consecutive hours`;
  return {
    id: `outage-${plainKey(name).replaceAll(' ', '-')}`,
    name: `${name} outage`,
    statement: `The function “${name}” is unavailable for longer than ${limit}.`,
    look_for: facts(`${name} relies on ${path[0]?.name}`, `${name} continuity test`),
  };
}

/** `who` is how the loss is found again, when the case is run. */
export function lossCase(loss: Loss, who: string): CaseBody {
  const name = lossName(loss);
  const pressing = loss.affected.filter(({ critical }) => critical !== false);
  const uses = pressing.length > 0 ? pressing : loss.affected;
  const worst = [...Map.groupBy(uses, (each) => plainKey(each.function)).values()]
    .slice(0, MOST_FUNCTIONS)
    .flatMap((same) => same.slice(0, 1));
  const notice = least(uses.map(({ notice_days }) => notice_days)) ?? NOTICE_IF_UNKNOWN;
  const event =
    loss.kind === 'provider'
      ? `${name} withdraws every service from the entity, and so does every company that it owns. Providers that use any of them as a subcontractor lose that service too.`
      : `A government measure cuts the entity off from ${name}. Providers based there and their subsidiaries must stop serving it, directly or as subcontractors, and services and data held there go out of reach.`;
  const shared: Dimension[] = [
    {
      id: 'no-replacement',
      name: 'No replacement in time',
      statement: `A service that depends on ${loss.name} ends before a replacement is working.`,
      look_for: facts(`${loss.name} notice`, `${loss.name} exit plan`, `${loss.name} replaced`),
    },
    {
      id: 'several-functions',
      name: 'Several functions at once',
      statement: `Two or more of ${someOf(worst.map((each) => each.function))} are unavailable at the same time.`,
      look_for: facts(`critical functions ${loss.name}`),
    },
  ];
  return {
    title: `Loss of ${loss.name}`,
    scenario: {
      brief: `${event} The entity is told on the first day, and the services end when the warning runs out. They do not return within the horizon.`,
      question: `Can we keep running without ${loss.kind === 'country' ? name : loss.name}, or do we need another provider now?`,
      horizon_days: Math.min(3650, Math.max(90, Math.ceil(notice) + 30)),
      parameters: [
        {
          name: 'warning before the services end',
          unit: 'days',
          low: 0,
          base: notice,
          high: Math.max(180, 2 * notice),
        },
      ],
      family: loss.kind === 'provider' ? 'provider-failure' : 'political-instability',
      without: who,
    },
    dimensions: [...worst.map(outageOf), ...shared.slice(0, worst.length > 1 ? 2 : 1)],
  };
}
