// How much hangs on each group of companies and on each country, through subsidiaries and subcontractors.
import { unique } from '../collections';
import { countryName } from './countries';
import {
  type Contract,
  type Dependency,
  type Provider,
  type Register,
  SUBSTITUTABILITY,
  type Substitutability,
  groupOf,
  least,
} from './model';
import { withSubsidiaries } from './ownership';

export interface Spend {
  currency: string | null;
  amount: number;
}

export interface Exposure {
  critical_functions: string[];
  /** Those whose criticality is not recorded. */
  unassessed_functions: string[];
  functions: number;
  contracts: number;
  /** The annual cost of contracts with the group's or the country's own companies. */
  spend: Spend[];
  /** The annual cost of other contracts that depend on it. */
  indirect_spend: Spend[];
  contracts_without_cost: number;
  /** The rest describe the contracts that serve critical functions. */
  critical_contracts: number;
  substitutability: Record<Substitutability | 'not recorded', number>;
  exit_plans: Record<'yes' | 'no' | 'not recorded', number>;
  shortest_notice_days: number | null;
  shortest_recovery_hours: number | null;
  /** Contracts that the provider can end sooner than the function can be recovered, or the provider replaced. */
  notice_too_short: number;
}

export interface Concentration<Holder> {
  holder: Holder;
  dependencies: Dependency[];
  exposure: Exposure;
}

export function isNoticeTooShort({ noticeDays, exitDays, function: served }: Dependency): boolean {
  return noticeDays !== null && (noticeDays * 24 < (served.recoveryHours ?? 0) || noticeDays < (exitDays ?? 0));
}

function spendOf(contracts: Contract[]): Spend[] {
  const totals = new Map<string | null, number>();
  for (const { cost, currency } of contracts)
    if (cost !== null) totals.set(currency, (totals.get(currency) ?? 0) + cost);
  return [...totals].map(([currency, amount]) => ({ currency, amount: Math.round(amount * 100) / 100 }));
}

function exposureOf(dependencies: Dependency[], isOwn: (provider: Provider) => boolean): Exposure {
  const functions = unique(dependencies.map((each) => each.function));
  const named = (critical: boolean | null): string[] =>
    functions.filter((each) => each.critical === critical).map(({ name }) => name);
  const contracts = unique(dependencies.map(({ contract }) => contract));
  const own = new Set(dependencies.filter(({ provider }) => isOwn(provider)).map(({ contract }) => contract));
  const critical = dependencies.filter((each) => each.function.critical);
  const byContract = [...Map.groupBy(critical, ({ contract }) => contract).values()];

  const substitutability = { 'not substitutable': 0, 'highly complex': 0, medium: 0, easy: 0, 'not recorded': 0 };
  const exit_plans = { yes: 0, no: 0, 'not recorded': 0 };
  for (const uses of byContract) {
    const worst = SUBSTITUTABILITY.find((grade) => uses.some((each) => each.substitutability === grade));
    substitutability[worst ?? 'not recorded'] += 1;
    const plans = uses.map(({ exitPlan }) => exitPlan);
    exit_plans[plans.includes(false) ? 'no' : plans.includes(null) ? 'not recorded' : 'yes'] += 1;
  }
  return {
    critical_functions: named(true),
    unassessed_functions: named(null),
    functions: functions.length,
    contracts: contracts.length,
    spend: spendOf([...own]),
    indirect_spend: spendOf(contracts.filter((contract) => !own.has(contract))),
    contracts_without_cost: contracts.filter(({ cost }) => cost === null).length,
    critical_contracts: byContract.length,
    substitutability,
    exit_plans,
    shortest_notice_days: least(critical.map(({ noticeDays }) => noticeDays)),
    shortest_recovery_hours: least(critical.map((each) => each.function.recoveryHours)),
    notice_too_short: byContract.filter((uses) => uses.some(isNoticeTooShort)).length,
  };
}

function concentrate<Holder>(
  { dependencies }: Register,
  holdersOf: (provider: Provider) => Holder[],
  sitesOf: (dependency: Dependency) => Holder[] = () => [],
): Concentration<Holder>[] {
  const held = new Map<Holder, Dependency[]>();
  for (const dependency of dependencies)
    for (const holder of [...dependency.chain.flatMap(({ provider }) => holdersOf(provider)), ...sitesOf(dependency)]) {
      const own = held.get(holder) ?? [];
      if (own.at(-1) !== dependency) own.push(dependency);
      held.set(holder, own);
    }
  return [...held]
    .map(([holder, own]) => ({
      holder,
      dependencies: own,
      exposure: exposureOf(own, (provider) => holdersOf(provider).includes(holder)),
    }))
    .toSorted(
      ({ exposure: a }, { exposure: b }) =>
        b.critical_functions.length - a.critical_functions.length ||
        b.exit_plans.no - a.exit_plans.no ||
        b.unassessed_functions.length - a.unassessed_functions.length ||
        b.contracts - a.contracts,
    );
}

/** The group with the most critical functions comes first. */
export function byParent(register: Register): Concentration<Provider>[] {
  return concentrate(register, (provider) => [groupOf(provider)]);
}

/** A country counts where a provider, a subcontractor or an owner is based, and where the service or its data is. */
export function byCountry(register: Register): Concentration<string>[] {
  const countries = new Map<Provider, string[]>();
  for (const [country, based] of Map.groupBy(register.providers, (provider) => provider.country))
    if (country)
      for (const provider of withSubsidiaries(based).keys())
        countries.set(provider, [...(countries.get(provider) ?? []), country]);
  return concentrate(
    register,
    (provider) => countries.get(provider) ?? [],
    ({ sites }) => sites.map(({ country }) => country),
  );
}

export function holderName(holder: Provider | string): string {
  return typeof holder === 'string' ? countryName(holder) : holder.name;
}
