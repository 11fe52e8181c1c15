// What differs between two registers.
import { unique } from '../collections';
import { count, thousands } from '../format';
import { type Concentration, byCountry, byParent, holderName } from './concentration';
import { countryName } from './countries';
import { idKey } from './directory';
import { someOf } from './faults';
import { type Dependency, type Provider, type Register, groupOf, least } from './model';

type Value = string | number | boolean | null | string[];

export interface Change {
  kind: 'concentration' | 'notice' | 'exit_plan' | 'contract' | 'provider' | 'function';
  /** The contract, provider, function, parent or country. */
  subject: string;
  /** What changed about it, or "listed" when it came or went. */
  field: string;
  from: Value;
  to: Value;
  text: string;
}

type Aspect<Item> = [field: string, read: (item: Item) => Value, kind?: Change['kind']];

function inWords(value: Value): string {
  if (Array.isArray(value)) return value.length > 0 ? someOf(value) : 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? thousands(value) : (value ?? 'not recorded');
}

function sorted(values: string[]): string[] {
  return unique(values).toSorted();
}

function differences<Item>(
  kind: Change['kind'],
  [before, after]: Map<string, Item>[],
  describe: (item: Item) => { subject: string; title: string },
  aspects: Aspect<Item>[],
): Change[] {
  return unique([...(after?.keys() ?? []), ...(before?.keys() ?? [])]).flatMap((key): Change[] => {
    const [old, now] = [before?.get(key), after?.get(key)];
    const item = now ?? old;
    if (!item) return [];
    if (!old || !now) {
      const { subject, title } = describe(item);
      const text = `${title} ${now ? 'was added' : 'was removed'}.`;
      return [{ kind, subject, field: 'listed', from: Boolean(old), to: Boolean(now), text }];
    }
    return aspects.flatMap(([field, read, ownKind = kind]) => {
      const [from, to] = [read(old), read(now)];
      if (from === to || JSON.stringify(from) === JSON.stringify(to)) return [];
      const { subject, title } = describe(item);
      const text = `${title}: ${field} changed from ${inWords(from)} to ${inWords(to)}.`;
      return { kind: ownKind, subject, field, from, to, text };
    });
  });
}

function contractChanges(registers: Register[]): Change[] {
  const contracts = registers.map((register) => {
    const uses = Map.groupBy(register.dependencies, ({ contract }) => contract);
    return new Map(register.contracts.map((each) => [idKey(each.id), { ...each, uses: uses.get(each) ?? [] }]));
  });
  const names = (uses: Dependency[], read: (use: Dependency) => string[]): string[] => sorted(uses.flatMap(read));
  const served = (uses: Dependency[]): string[] => names(uses, (use) => [use.function.name]);
  const direct = (uses: Dependency[]): string[] => names(uses, (use) => [use.provider.name]);
  const plan = (uses: Dependency[]): boolean | null =>
    uses.some(({ exitPlan }) => exitPlan === false)
      ? false
      : (uses.length > 0 && uses.every((use) => use.exitPlan)) || null;
  return differences(
    'contract',
    contracts,
    ({ reference, uses }) => {
      const parties = uses.length > 0 ? ` with ${someOf(direct(uses), 3)} for ${someOf(served(uses), 3)}` : '';
      const title = `${reference ? `Contract ${reference}` : 'The contract'}${parties}`;
      return { subject: reference ?? title, title };
    },
    [
      ['notice in days', ({ uses }) => least(uses.map(({ noticeDays }) => noticeDays)), 'notice'],
      ['exit plan', ({ uses }) => plan(uses), 'exit_plan'],
      ['time to exit in days', ({ uses }) => least(uses.map(({ exitDays }) => exitDays)), 'exit_plan'],
      ['provider', ({ uses }) => direct(uses)],
      ['functions', ({ uses }) => served(uses)],
      ['subcontractors', ({ uses }) => names(uses, ({ chain }) => chain.slice(1).map(({ provider }) => provider.name))],
      ['substitutability', ({ uses }) => names(uses, (use) => [use.substitutability ?? 'not recorded'])],
      ['reliance', ({ uses }) => names(uses, (use) => [use.reliance ?? 'not recorded'])],
      ['locations', ({ uses }) => names(uses, ({ sites }) => sites.map(({ country }) => countryName(country)))],
      ['termination', ({ uses }) => uses.length > 0 && uses.every(({ terminated }) => terminated)],
      ['annual cost', ({ cost }) => cost],
      ['currency', ({ currency }) => currency],
    ],
  );
}

function concentrationChanges(sides: Concentration<Provider | string>[][]): Change[] {
  const [before, after] = sides.map(
    (side) =>
      new Map(side.map((each) => [idKey(typeof each.holder === 'string' ? each.holder : each.holder.id), each])),
  );
  return unique([...(after?.keys() ?? []), ...(before?.keys() ?? [])]).flatMap((key): Change[] => {
    const [old, now] = [before?.get(key), after?.get(key)];
    const subject = holderName((now ?? old)?.holder ?? key);
    const [from = [], to = []] = [old, now].map((side) => sorted(side?.exposure.critical_functions ?? []));
    const [gained, lost] = [new Set(to).difference(new Set(from)), new Set(from).difference(new Set(to))];
    const changes: Change[] = [];
    if (gained.size + lost.size > 0) {
      const moves = [
        gained.size > 0 && ` Newly dependent: ${someOf([...gained])}.`,
        lost.size > 0 && ` No longer dependent: ${someOf([...lost])}.`,
      ];
      const text = `${subject} supports ${count(to.length, 'critical function')}, against ${from.length} before.${moves.filter(Boolean).join('')}`;
      changes.push({ kind: 'concentration', subject, field: 'critical functions', from, to, text });
    }
    const [was, is] = [old?.exposure.exit_plans.no ?? 0, now?.exposure.exit_plans.no ?? 0];
    if (was !== is) {
      const field = 'critical contracts with no exit plan';
      const text = `${subject}: ${field} changed from ${was} to ${is}.`;
      changes.push({ kind: 'concentration', subject, field, from: was, to: is, text });
    }
    return changes;
  });
}

export const CHANGE_KINDS: Record<Change['kind'], string> = {
  concentration: 'Concentration',
  notice: 'Notice',
  exit_plan: 'Exit plans',
  contract: 'Contracts',
  provider: 'Providers',
  function: 'Functions',
};

export function changesBetween(before: Register, after: Register): Change[] {
  const both = [before, after];
  const providers = both.map((each) => new Map(each.providers.map((provider) => [idKey(provider.id), provider])));
  const functions = both.map((each) => new Map(each.functions.map((it) => [idKey(`${it.id}\n${it.entity}`), it])));
  const order = Object.keys(CHANGE_KINDS);
  return [
    ...concentrationChanges(both.map(byParent)),
    ...concentrationChanges(both.map(byCountry)),
    ...contractChanges(both),
    ...differences('provider', providers, ({ name }) => ({ subject: name, title: `Provider ${name}` }), [
      ['name', ({ name }) => name],
      ['country', ({ country }) => country && countryName(country)],
      ['ultimate parent', (provider) => (groupOf(provider) === provider ? 'itself' : groupOf(provider).name)],
    ]),
    ...differences('function', functions, ({ name }) => ({ subject: name, title: `Function ${name}` }), [
      ['name', ({ name }) => name],
      ['critical', ({ critical }) => critical],
      ['recovery time in hours', ({ recoveryHours }) => recoveryHours],
    ]),
  ].toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}
