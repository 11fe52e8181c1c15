// The register in words, the same in the terminal, the window, the paper and the agents' passages.
import { count, thousands } from '../format';
import type { Exposure, Spend } from './concentration';
import { countryName, theCountry } from './countries';
import type { Affected, Loss, Step } from './loss';
import type { SiteRole, Substitutability } from './model';

export const AFFECTED_MEANS =
  'Affected does not mean stopped: a register does not say whether one provider can stand in for another.';

export function sitesInWords(roles: SiteRole[]): string {
  const verbs = [roles.includes('storage') && 'stores', roles.includes('processing') && 'processes'].filter(Boolean);
  const data = verbs.length > 0 && `${verbs.join(' and ')} the data`;
  return [roles.includes('provision') && 'provides the service', data].filter(Boolean).join(' and ');
}

export const REPLACEABLE: Record<Substitutability, string> = {
  'not substitutable': 'cannot be replaced',
  'highly complex': 'is highly complex to replace',
  medium: 'is moderately complex to replace',
  easy: 'is easy to replace',
};

export function withCountry({ name, country }: Pick<Step, 'name' | 'country'>): string {
  return country ? `${name} (${countryName(country)})` : name;
}

/** "A, which subcontracts to B, a subsidiary of C (France)". */
export function pathInWords(path: Step[]): string {
  const joints = { provider: '', subcontractor: ', which subcontracts to ', parent: ', a subsidiary of ' };
  return path.map((step) => joints[step.role] + (step === path.at(-1) ? withCountry(step) : step.name)).join('');
}

export function routeInWords({ path, sites }: Affected, loss: Pick<Loss, 'country'>): string {
  const there = sites.length > 0 && `, which ${sitesInWords(sites)} in ${theCountry(loss.country ?? '')}`;
  return pathInWords(path) + (there || '');
}

export function answerInWords(answer: boolean | null): string {
  return answer === null ? 'not recorded' : answer ? 'yes' : 'no';
}

export function periodInWords(amount: number | null, unit: 'day' | 'hour'): string {
  return amount === null ? 'not recorded' : count(amount, unit);
}

export function criticalInWords(critical: boolean | null): string {
  return critical === null ? 'criticality not recorded' : critical ? 'critical' : 'not critical';
}

export function termsInWords({ notice_days, exit_plan, terminated }: Affected): string[] {
  return [
    ...(terminated ? ['terminated'] : []),
    `notice ${periodInWords(notice_days, 'day')}`,
    exit_plan === null ? 'exit plan not recorded' : exit_plan ? 'has an exit plan' : 'no exit plan',
  ];
}

export function lossName({ kind, name, country }: Pick<Loss, 'kind' | 'name' | 'country'>): string {
  return kind === 'country' ? theCountry(country ?? name) : withCountry({ name, country });
}

export function lossInWords(loss: Omit<Loss, 'affected'>): string {
  if (loss.functions === 0) return `The register records no function that depends on ${lossName(loss)}.`;
  const { functions, contracts, critical_functions: critical, unassessed_functions: unassessed } = loss;
  const reach = `affects ${count(functions, 'function')} through ${count(contracts, 'contract')}`;
  const share =
    critical === 0 ? 'No affected function is' : count(critical, 'affected function is', 'affected functions are');
  const rest = unassessed > 0 ? `, and for ${thousands(unassessed)} the register does not say` : '';
  return `Losing ${lossName(loss)} ${reach}. ${share} recorded as critical${rest}.`;
}

/** Empty unless a run kept only a part. */
export function keptInWords({ affected, dependencies }: Loss): string {
  if (affected.length === dependencies) return '';
  return `Only the ${affected.length} most urgent of ${thousands(dependencies)} dependencies are kept with the run and counted here.`;
}

export function spendInWords(spend: Spend[]): string {
  return spend
    .map(({ currency, amount }) => {
      const figure = thousands(Math.round(amount));
      return currency ? `${currency} ${figure}` : `${figure} in no stated currency`;
    })
    .join(' and ');
}

export function tallyInWords(tally: Record<string, number>): string {
  return Object.entries(tally)
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]) => `${thousands(amount)} ${name}`)
    .join(', ');
}

export function plansInWords({ exit_plans: { yes, no, ...rest } }: Exposure): string {
  return tallyInWords({ without: no, ...rest, with: yes });
}

export function noticeInWords(exposure: Exposure): string {
  const { critical_contracts, shortest_notice_days, shortest_recovery_hours, notice_too_short } = exposure;
  if (critical_contracts === 0) return '';
  const periods = `${periodInWords(shortest_notice_days, 'day')} against ${periodInWords(shortest_recovery_hours, 'hour')}`;
  return notice_too_short > 0 ? `${periods}; too short in ${count(notice_too_short, 'contract')}` : periods;
}
