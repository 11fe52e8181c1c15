// Joins a register's rows. Whatever is wrong with them is named, and the rest is used.
import { Refusal } from '../errors';
import { thousands } from '../format';
import { LIMITS } from '../limits';
import { Directory, idKey } from './directory';
import { doraEntries } from './dora';
import { Faults } from './faults';
import { listEntries } from './list';
import { noteCostPeriod } from './list-columns';
import { noteSimilarNames } from './list-spellings';
import {
  type BusinessFunction,
  type Contract,
  type Dependency,
  type Provider,
  RELIANCE,
  type Register,
  SITE_ROLES,
  SUBSTITUTABILITY,
  least,
} from './model';
import { settleOwnership } from './ownership';
import { moneyReader, periodReader } from './quantities';
import type { Entries, Entry, ListColumns, RegisterSource, RowRef } from './source';
import { type ChainRow, supplyChains } from './supply-chain';
import * as values from './values';

interface Reading {
  entries: Entries;
  faults: Faults;
  /** A supplier list's headings, which may give a column's unit. Null for a DORA register. */
  headings: ListColumns | null;
}

interface Directories {
  providers: Directory<Provider>;
  contracts: Directory<Contract>;
}

/** A country that is not known keeps the file's own words, so that it can still be taken away. */
function countryReader(faults: Faults): (text: string | undefined, at: RowRef) => string | null {
  const read = faults.reader('a country', values.country);
  return (text, at) => read(text, at) ?? (text && !values.isNotRecorded(text) ? values.withoutPrefix(text) : null);
}

function readProviders({ entries, faults, headings }: Reading): Directory<Provider> {
  const blank = { country: null, parent: null, ultimate: null, at: null };
  const providers = new Directory<Provider>('provider', faults, (id) => ({ ...blank, id, name: id, subsidiaries: [] }));
  const country = countryReader(faults);
  const taken = entries.providers.filter(({ id = '', name, at, ...row }) =>
    providers.add(id, { ...blank, id, name: name || id, subsidiaries: [], country: country(row.country, at), at }),
  );
  for (const { id, name, parent, at } of taken) {
    const provider = providers.refer(id, at);
    if (!name) faults.note('Blank provider name', at, id);
    if (!provider.country && (!headings || headings.country)) faults.note('Blank country', at, provider.name);
    if (parent === '' && !headings) faults.note('Blank ultimate parent', at, provider.name);
    const isNamed = parent && (providers.get(parent) || !values.isNotRecorded(parent));
    if (isNamed && idKey(parent) !== idKey(id)) provider.parent = providers.refer(parent, at);
  }
  return providers;
}

function readContracts({ entries, faults, headings }: Reading): Directory<Contract> {
  const blank = { cost: null, currency: null, at: null };
  const contracts = new Directory<Contract>('contract', faults, (id) => ({ ...blank, id, reference: id }));
  const costs = entries.contracts.map(({ cost }) => cost);
  const money = faults.reader('an annual cost', moneyReader(costs, headings?.cost));
  const currency = faults.reader('a currency', values.currency);
  for (const { id = '', at, ...row } of entries.contracts) {
    const cost = money(row.cost, at);
    if (row.cost === '') faults.note('Blank annual cost', at);
    contracts.add(id, {
      id,
      // No cell holds a line break, so only an id that the list's reader made up has one.
      reference: id.includes('\n') ? null : id,
      cost: cost?.amount ?? null,
      currency: currency(row.currency, at) ?? cost?.currency ?? null,
      at,
    });
  }
  return contracts;
}

function readFunctions({ entries, faults, headings }: Reading): {
  all: () => BusinessFunction[];
  usedIn: (row: Entry<'services'>) => BusinessFunction;
} {
  const blank = { entity: '', critical: null, recoveryHours: null, recoveryPointHours: null, at: null };
  const functions = new Directory<BusinessFunction>('function', faults, (id) => ({ ...blank, id, name: id }));
  const critical = faults.reader('criticality', values.criticality);
  const times = entries.functions.map(({ recovery }) => recovery);
  const hours = faults.reader('a recovery time', periodReader('hours', times, headings?.recovery));
  const point = faults.reader('a recovery point', periodReader('hours', times));
  const firstWithId = new Map<string, BusinessFunction>();
  for (const { id = '', entity = '', name, at, ...row } of entries.functions) {
    const own = {
      critical: critical(row.critical, at),
      recoveryHours: hours(row.recovery, at),
      recoveryPointHours: point(row.recovery_point, at),
    };
    const item = { id, entity, name: name || id, ...own, at };
    if (!functions.add(id, item, `${id}\n${entity}`)) continue;
    if (!firstWithId.has(idKey(id))) firstWithId.set(idKey(id), item);
    if (row.critical === '') faults.note('Blank criticality', at, item.name);
    if (own.critical && row.recovery === '') faults.note('Blank recovery time of a critical function', at, item.name);
  }
  return {
    all: () => functions.all(),
    usedIn: ({ function: id = '', entity = '', at }) =>
      functions.get(`${id}\n${entity}`) ?? firstWithId.get(idKey(id)) ?? functions.refer(id, at),
  };
}

function worstOf<Grade>(scale: readonly Grade[], grades: (Grade | null)[]): Grade | null {
  return scale.find((grade) => grades.includes(grade)) ?? null;
}

/** One "no" decides. "Yes" needs every row to say so. */
function allOf(answers: (boolean | null)[]): boolean | null {
  return answers.includes(false) ? false : answers.length > 0 && answers.every(Boolean) ? true : null;
}

/** A contract's dependencies, by provider and function. */
type Uses = Map<Contract, Map<Provider, Map<BusinessFunction, Dependency>>>;

function readDependencies(
  { entries, faults, headings }: Reading,
  { providers, contracts }: Directories,
  functionOf: (row: Entry<'services'>) => BusinessFunction,
): { dependencies: Dependency[]; uses: Uses } {
  const period = (field: 'notice' | 'exit_time', name: string): ReturnType<typeof faults.reader<number>> => {
    const cells = entries.services.map((row) => row[field]);
    return faults.reader(name, periodReader('days', cells, headings?.[field]));
  };
  const [notice, exitTime] = [period('notice', 'a notice period'), period('exit_time', 'a time to exit')];
  const reliance = faults.reader('reliance', values.reliance);
  const service = faults.reader('a type of service', values.service);
  const country = countryReader(faults);

  const dependencies: Dependency[] = [];
  const uses: Uses = new Map();
  for (const row of entries.services) {
    const { at } = row;
    const [contract, provider] = [contracts.refer(row.contract, at), providers.refer(row.provider, at)];
    const served = functionOf(row);
    const ofContract = uses.get(contract) ?? new Map<Provider, Map<BusinessFunction, Dependency>>();
    const ofProvider = ofContract.get(provider) ?? new Map<BusinessFunction, Dependency>();
    let dependency = ofProvider.get(served);
    if (!dependency) {
      dependency = newDependency(served, contract, provider);
      dependencies.push(dependency);
      uses.set(contract, ofContract.set(provider, ofProvider.set(served, dependency)));
    }
    const { sites, services, rows } = dependency;
    for (const role of SITE_ROLES) {
      const place = country(row[role], at);
      if (place && !sites.some((site) => site.role === role && site.country === place))
        sites.push({ role, country: place });
    }
    const supplied = service(row.service, at);
    if (supplied && !services.includes(supplied)) services.push(supplied);
    if (rows.length < LIMITS.rowsPerFact) rows.push(at);
    dependency.reliance = worstOf(RELIANCE, [dependency.reliance, reliance(row.reliance, at)]);
    dependency.noticeDays = least([dependency.noticeDays, notice(row.notice, at)]);
    dependency.exitDays = exitTime(row.exit_time, at) ?? dependency.exitDays;
    dependency.terminated &&= Boolean(row.termination && !values.isNotRecorded(row.termination));
  }
  return { dependencies, uses };
}

/** Before any row is read. It stays terminated only while every row says so. */
function newDependency(served: BusinessFunction, contract: Contract, provider: Provider): Dependency {
  return {
    function: served,
    contract,
    provider,
    chain: [],
    services: [],
    sites: [],
    reliance: null,
    noticeDays: null,
    exitDays: null,
    exitPlan: null,
    substitutability: null,
    alternatives: null,
    terminated: true,
    rows: [],
  };
}

/** An assessment that names no provider stands for those of its contract that have none of their own. */
function addAssessments({ entries, faults }: Reading, { providers, contracts }: Directories, uses: Uses): void {
  const plan = faults.reader('an exit plan', values.yesOrNo);
  const grade = faults.reader('substitutability', values.substitutability);
  const alternatives = faults.reader('alternative providers', values.yesOrNo);
  const rowsOf = Map.groupBy(entries.assessments, (row) => {
    const [contract, provider] = [contracts.get(row.contract ?? ''), providers.get(row.provider ?? '')];
    const ofContract = contract && uses.get(contract);
    return row.provider ? provider && ofContract?.get(provider) : ofContract;
  });
  for (const { at, contract } of rowsOf.get(undefined) ?? [])
    faults.note('Broken reference from an assessment to a contract and provider that serve no function', at, contract);
  for (const ofContract of uses.values())
    for (const own of ofContract.values()) {
      const rows = rowsOf.get(own) ?? rowsOf.get(ofContract);
      if (!rows) continue;
      const grades = rows.map((row) => grade(row.substitutability, row.at));
      const assessed = {
        exitPlan: allOf(rows.map((row) => plan(row.exit_plan, row.at))),
        substitutability: worstOf(SUBSTITUTABILITY, grades),
        alternatives: allOf(rows.map((row) => alternatives(row.alternatives, row.at))),
      };
      const sources = rows.slice(0, LIMITS.rowsPerFact).map(({ at }) => at);
      for (const dependency of own.values()) Object.assign(dependency, assessed).rows.push(...sources);
    }
}

function addSupplyChains({ entries, faults }: Reading, { providers, contracts }: Directories, uses: Uses): void {
  const rowsOf = Map.groupBy(entries.chain, (row) => contracts.refer(row.contract, row.at));
  const chainRow = ({ provider: id, recipient, rank, at }: Entry<'chain'>): ChainRow => {
    const provider = providers.refer(id, at);
    // At rank 1 the recipient is the provider again, or the firm itself.
    const supplied = recipient && Number(rank) !== 1 ? providers.refer(recipient, at) : null;
    return { provider, recipient: supplied === provider ? null : supplied, isSubcontractor: Number(rank) > 1, at };
  };
  let links = 0;
  const countLinks = (more: number): void => {
    if ((links += more) <= LIMITS.registerLinks) return;
    const limit = thousands(LIMITS.registerLinks);
    throw new Refusal(`Its supply chains make more than the limit of ${limit} links. Split it by entity.`);
  };
  for (const [contract, ofContract] of uses) {
    const rows = (rowsOf.get(contract) ?? []).map(chainRow);
    for (const [provider, chain] of supplyChains([...ofContract.keys()], rows, faults, countLinks))
      for (const dependency of ofContract.get(provider)?.values() ?? []) countLinks((dependency.chain = chain).length);
  }
}

function noteGaps({ faults, headings }: Reading, { contracts, dependencies }: Omit<Register, 'warnings'>): void {
  const used = new Set(dependencies.map(({ contract }) => contract));
  for (const contract of contracts)
    if (!used.has(contract)) faults.note('Contract that serves no function', contract.at, contract.id);
  for (const { function: served, contract, noticeDays, exitPlan, terminated, rows } of dependencies) {
    const note = (kind: string): void => faults.note(kind, rows[0] ?? null, contract.reference ?? served.name);
    if (terminated) note('Contract with a reason for its termination, which is still counted');
    if (!served.critical) continue;
    if (noticeDays === null && (!headings || headings.notice)) note('Blank notice period for a critical function');
    if (exitPlan === null && (!headings || headings.exit_plan))
      note('Blank or missing answer on the exit plan for a critical function');
  }
}

export function buildRegister(source: RegisterSource): Register {
  const faults = new Faults();
  const warnings = [...source.warnings];
  const reading: Reading =
    source.form === 'supplier list'
      ? { entries: listEntries(source, faults), faults, headings: source.columns }
      : { entries: doraEntries(source, warnings), faults, headings: null };
  const directories = { providers: readProviders(reading), contracts: readContracts(reading) };
  const functions = readFunctions(reading);
  const { dependencies, uses } = readDependencies(reading, directories, functions.usedIn);
  addAssessments(reading, directories, uses);
  addSupplyChains(reading, directories, uses);
  const [providers, contracts] = [directories.providers.all(), directories.contracts.all()];
  settleOwnership(providers, faults);
  if (source.form === 'supplier list') {
    noteSimilarNames(providers, faults);
    noteCostPeriod(source, faults);
  }
  const register = { providers, contracts, functions: functions.all(), dependencies };
  noteGaps(reading, register);
  return { ...register, warnings: [...warnings, ...faults.warnings()] };
}
