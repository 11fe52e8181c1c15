// What is affected when a provider, a group or a country is taken away.
import { z } from 'zod';
import { unique } from '../collections';
import { Refusal } from '../errors';
import { LIMITS } from '../limits';
import { countryCode, countryName } from './countries';
import { idKey } from './directory';
import { someOf } from './faults';
import { parseCompany } from './legal-forms';
import {
  type Dependency,
  type Provider,
  RELIANCE,
  type Register,
  SITE_ROLES,
  SUBSTITUTABILITY,
  type Supplier,
  urgency,
} from './model';
import { companyKey, plainKey } from './names';
import { ownersUpTo, withSubsidiaries } from './ownership';
import { type RowRef, rowRefSchema } from './source';

/** Several providers are one target when they have the same name, as one company under two ids does. */
export type Target = { kind: 'provider'; providers: Provider[] } | { kind: 'country'; country: string };

const stepSchema = z.object({
  id: z.string(),
  name: z.string(),
  country: z.string().nullable(),
  /** What it is to the step before it. The first is the function's own provider. */
  role: z.enum(['provider', 'subcontractor', 'parent']),
});
export type Step = z.infer<typeof stepSchema>;

const affectedSchema = z.object({
  function: z.string(),
  critical: z.boolean().nullable(),
  contract: z.string().nullable(),
  /** From the function's own provider to the one that is lost. */
  path: z.array(stepSchema).min(1),
  /** For a country that no company on the path is based in: what is done there. */
  sites: z.array(z.enum(SITE_ROLES)),
  reliance: z.enum(RELIANCE).nullable(),
  recovery_hours: z.number().nullable(),
  notice_days: z.number().nullable(),
  exit_days: z.number().nullable(),
  exit_plan: z.boolean().nullable(),
  substitutability: z.enum(SUBSTITUTABILITY).nullable(),
  terminated: z.boolean(),
  rows: z.array(rowRefSchema),
});
export type Affected = z.infer<typeof affectedSchema>;

export const lossSchema = z.object({
  kind: z.enum(['provider', 'country']),
  name: z.string(),
  /** A provider's headquarters, or the country itself. */
  country: z.string().nullable(),
  functions: z.int(),
  critical_functions: z.int(),
  /** Functions whose criticality is not recorded. */
  unassessed_functions: z.int(),
  contracts: z.int(),
  /** Each is one function's use of one provider under one contract. */
  dependencies: z.int(),
  /** The most urgent first. */
  affected: z.array(affectedSchema),
});
export type Loss = z.infer<typeof lossSchema>;

/** As a run keeps it: the most urgent of the affected, and the hash of the register. */
export const frozenLossSchema = lossSchema.extend({
  affected: z.array(affectedSchema).max(LIMITS.affectedPerRun),
  document: z.string(),
});
export type FrozenLoss = z.infer<typeof frozenLossSchema>;

function hasCountry({ providers, dependencies }: Register, code: string): boolean {
  const isThere = ({ country }: { country: string | null }): boolean => country === code;
  return providers.some(isThere) || dependencies.some(({ sites }) => sites.some(isThere));
}

/** What to give `findTarget` to get this provider or country back. */
export function whoIs(register: Register, holder: Provider | string): string {
  if (typeof holder === 'string') return holder;
  return hasCountry(register, holder.name) ? holder.id : holder.name;
}

/** "Acme Ltd" and "Acme Limited" are one company under two ids, unless they are based in different countries. */
function withOtherSpellings(found: Provider[], providers: Provider[]): Provider[] {
  const [first] = found;
  if (!first) return found;
  const { stem, form } = parseCompany(first.name);
  const others = providers.filter(({ name, country }) => {
    const other = parseCompany(name);
    return other.stem === stem && other.form === form && (!country || !first.country || country === first.country);
  });
  return unique([...found, ...others]);
}

/** The providers that `typed` names exactly, by name or by id. */
function namedExactly(providers: Provider[], typed: string): Provider[] {
  const byName = providers.filter(({ name }) => name === typed);
  if (byName.length > 0) return withOtherSpellings(byName, providers);
  const byId = providers.filter(({ id }) => idKey(id) === idKey(typed));
  if (byId.length > 0) return byId;
  const key = plainKey(typed);
  return withOtherSpellings(
    providers.filter(({ name }) => key && plainKey(name) === key),
    providers,
  );
}

/** The providers that `typed` names with another legal form, or with none. */
function namedLoosely(providers: Provider[], typed: string): Provider[] {
  const [{ stem, form }, key] = [parseCompany(typed), companyKey(typed)];
  const alike = providers.filter(({ name }) => parseCompany(name).stem === stem || (key && companyKey(name) === key));
  const sameForm = alike.filter(({ name }) => form && parseCompany(name).form === form);
  return sameForm.length > 0 ? sameForm : alike;
}

/** `who` is a provider's name or id, or a country's code or name. "BT" is Bhutan only in a register that has Bhutan. */
export function findTarget(register: Register, who: string): Target {
  const { providers, dependencies } = register;
  const typed = who.trim();
  if (hasCountry(register, typed)) return { kind: 'country', country: typed };
  const exact = namedExactly(providers, typed);
  if (exact.length > 0) return { kind: 'provider', providers: exact };

  const key = plainKey(typed);
  const places = [...providers, ...dependencies.flatMap(({ sites }) => sites)].map(({ country }) => country);
  const country = countryCode(typed) ?? unique(places).find((place) => place && plainKey(place) === key);
  const loose = namedLoosely(providers, typed);
  const quoted = (some: Provider[]): string => someOf(some.map(({ name }) => `“${name}”`));
  if (country) {
    const isRecorded = hasCountry(register, country);
    // That nothing depends on a country is a false comfort if a provider was meant.
    const rivals =
      isRecorded || loose.length > 0
        ? loose
        : providers.filter(({ name }) => ` ${plainKey(name)} `.includes(` ${key} `));
    if (rivals.length === 0) return { kind: 'country', country };
    if (isRecorded || loose.length === 0) {
      const advice = isRecorded
        ? `Give the full name, or ${country} for the country.`
        : 'The register has nothing in that country. Give the provider’s full name.';
      throw new Refusal(`“${typed}” is a country, and also in the name of ${quoted(rivals)}. ${advice}`);
    }
  }
  if (loose.length > 0 && withOtherSpellings(loose.slice(0, 1), loose).length === loose.length)
    return { kind: 'provider', providers: loose };
  const [word = ''] = companyKey(typed).split(' ');
  const near = providers.filter(({ name }) => word && plainKey(name).includes(word));
  const hint = near.length > 0 ? `Names like it are ${quoted(near)}.` : 'Give a name, an id or a two-letter code.';
  throw new Refusal(`The register has no provider or country “${typed}”. ${hint}`);
}

/** From the function's provider down the supply chain to `supplier`, and then up through its owners to `top`. */
export function pathTo(supplier: Supplier, top: Provider): { path: Step[]; rows: RowRef[] } {
  const chain: Supplier[] = [];
  for (let link: Supplier | null = supplier; link; link = link.supplies) chain.push(link);
  chain.reverse();
  const owners = ownersUpTo(supplier.provider, top);
  const step = ({ id, name, country }: Provider, role: Step['role']): Step => ({ id, name, country, role });
  return {
    path: [
      ...chain.map(({ provider, supplies }) => step(provider, supplies ? 'subcontractor' : 'provider')),
      ...owners.map((owner) => step(owner, 'parent')),
    ],
    rows: [...chain.flatMap(({ at, provider }) => [at, provider.at]), ...owners.map(({ at }) => at)].filter(
      (at) => at !== null,
    ),
  };
}

export function distinctRows(rows: (RowRef | null)[]): RowRef[] {
  const kept: RowRef[] = [];
  for (const at of rows) if (at && !kept.some(({ table, row }) => row === at.row && table === at.table)) kept.push(at);
  return kept;
}

function affectedBy(dependency: Dependency, route: ReturnType<typeof pathTo>, sites: Affected['sites']): Affected {
  const { function: served, contract } = dependency;
  return {
    function: served.name,
    critical: served.critical,
    contract: contract.reference,
    path: route.path,
    sites,
    reliance: dependency.reliance,
    recovery_hours: served.recoveryHours,
    notice_days: dependency.noticeDays,
    exit_days: dependency.exitDays,
    exit_plan: dependency.exitPlan,
    substitutability: dependency.substitutability,
    terminated: dependency.terminated,
    rows: distinctRows([served.at, ...dependency.rows, ...route.rows]),
  };
}

/** Lower is worse: critical before the rest, then no exit plan, then the heavier reliance. */
function exposure({ function: served, exitPlan, reliance }: Dependency): number {
  const plan = exitPlan === false ? 0 : exitPlan === null ? 1 : 2;
  return 100 * urgency(served) + 10 * plan + (reliance ? RELIANCE.indexOf(reliance) : 1.5);
}

export function worstFirst(dependencies: Dependency[]): Dependency[] {
  return [...Map.groupBy(dependencies, exposure)].toSorted(([a], [b]) => a - b).flatMap(([, alike]) => alike);
}

/** A register does not say whether one provider can stand in for another, so a function is affected, not stopped. */
export function takeAway({ providers, dependencies }: Register, target: Target): Loss {
  const country = target.kind === 'country' ? target.country : null;
  const lost = target.kind === 'provider' ? target.providers : providers.filter((each) => each.country === country);
  const gone = withSubsidiaries(lost);
  const hits = dependencies.flatMap((dependency) => {
    const supplier = dependency.chain.find(({ provider }) => gone.has(provider));
    const sites = supplier ? [] : dependency.sites.filter((site) => site.country === country).map(({ role }) => role);
    const last = supplier ?? (sites.length > 0 && dependency.chain[0]);
    if (!last) return [];
    const route = pathTo(last, gone.get(last.provider) ?? last.provider);
    return { dependency, rank: exposure(dependency), affected: affectedBy(dependency, route, sites) };
  });
  const functions = unique(hits.map(({ dependency }) => dependency.function));
  return {
    kind: target.kind,
    name: country ? countryName(country) : (lost[0]?.name ?? ''),
    country: country ?? lost[0]?.country ?? null,
    functions: functions.length,
    critical_functions: functions.filter(({ critical }) => critical).length,
    unassessed_functions: functions.filter(({ critical }) => critical === null).length,
    contracts: new Set(hits.map(({ dependency }) => dependency.contract)).size,
    dependencies: hits.length,
    affected: hits.toSorted((a, b) => a.rank - b.rank).map(({ affected }) => affected),
  };
}
