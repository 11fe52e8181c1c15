// The joined register as passages for the agents. Every sentence names its subject, so that it can be quoted alone.
import { chunks, unique } from '@shared/collections';
import type { Excerpt } from '@shared/document';
import { count } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { type Concentration, byCountry, byParent, isNoticeTooShort } from '@shared/register/concentration';
import { countryName, theCountry } from '@shared/register/countries';
import { someOf } from '@shared/register/faults';
import { distinctRows, pathTo, worstFirst } from '@shared/register/loss';
import { type Dependency, type Provider, type Register, groupOf } from '@shared/register/model';
import type { RowRef } from '@shared/register/source';
import { REPLACEABLE, sitesInWords, criticalInWords, spendInWords, withCountry } from '@shared/register/wording';

type Sentence = string | false | null | undefined;

const RELIES = {
  full: 'relies fully on',
  material: 'relies materially on',
  low: 'relies a little on',
  'not significant': 'uses',
};
const SUBCONTRACTORS_TO_A_PASSAGE = 3;
const PLACES_NAMED = 5;
const MINOR_USES_TO_A_PASSAGE = 4;

function passage(about: string, sentences: Sentence[], rows: (RowRef | null)[], group?: string[]): Excerpt {
  return {
    place: `computed, ${about}`,
    page: null,
    form: 'prose',
    // A name such as "Acme Inc." may end a sentence.
    text: sentences
      .flatMap((sentence) => (sentence ? [sentence.endsWith('.') ? sentence : `${sentence}.`] : []))
      .join(' '),
    computed: {
      rows: distinctRows(rows.slice(0, 2 * LIMITS.rowsPerFact)).slice(0, LIMITS.rowsPerFact),
      ...(group && { group }),
    },
  };
}

/** "A (France), a subsidiary of B (Japan)". Before the rest of a sentence it takes a closing comma. */
function introduce(provider: Provider, closing = ''): string {
  const top = groupOf(provider);
  return top === provider ? withCountry(provider) : `${provider.name}, a subsidiary of ${withCountry(top)}${closing}`;
}

function theContract({ contract, function: served }: Dependency): string {
  return contract.reference ? `contract ${contract.reference} for ${served.name}` : `the contract for ${served.name}`;
}

function functionInWords({ function: { name, critical, recoveryHours } }: Dependency): string {
  const recovery = recoveryHours === null ? '' : `, recovery time ${count(recoveryHours, 'hour')}`;
  return `${name} (${criticalInWords(critical)}${recovery})`;
}

function rowsOf({ function: served, provider, rows }: Dependency): (RowRef | null)[] {
  return [served.at, ...rows, provider.at, groupOf(provider).at];
}

function subcontracting(dependency: Dependency, links: Dependency['chain']): [Sentence[], (RowRef | null)[]] {
  return [
    links.map(
      ({ provider, supplies }) =>
        `${dependency.function.name} also depends on ${introduce(provider, ',')} as a subcontractor of ${supplies?.provider.name}`,
    ),
    links.flatMap(({ at, provider }) => [at, provider.at, groupOf(provider).at]),
  ];
}

function furtherSubcontractors(dependency: Dependency, from: number): Excerpt[] {
  return chunks(dependency.chain.slice(from), SUBCONTRACTORS_TO_A_PASSAGE).map((links) => {
    const [sentences, rows] = subcontracting(dependency, links);
    const lead = `${functionInWords(dependency)} uses ${introduce(dependency.provider)}`;
    return passage(
      `subcontractors for ${dependency.function.name}`,
      [lead, ...sentences],
      [...rowsOf(dependency), ...rows],
    );
  });
}

function dependencyFacts(dependency: Dependency): Excerpt[] {
  const { function: served, provider, reliance, noticeDays, exitDays, exitPlan, substitutability } = dependency;
  const contract = theContract(dependency);
  const first = 1 + SUBCONTRACTORS_TO_A_PASSAGE;
  const [subcontractors, chainRows] = subcontracting(dependency, dependency.chain.slice(1, first));
  const places = [...Map.groupBy(dependency.sites, ({ country }) => country)]
    .filter(([country]) => country !== provider.country)
    .map(
      ([country, sites]) => `${provider.name} ${sitesInWords(sites.map(({ role }) => role))} in ${theCountry(country)}`,
    );
  const sentences = [
    `${functionInWords(dependency)} ${reliance ? RELIES[reliance] : 'relies on'} ${introduce(provider)}`,
    ...subcontractors,
    dependency.terminated && `The register gives a reason for the termination of ${contract}`,
    noticeDays === null
      ? `No notice period is recorded for ${contract}`
      : `${provider.name} can end ${contract} with a notice period of ${count(noticeDays, 'day')}`,
    exitDays !== null && `Moving ${served.name} away from ${provider.name} would take ${count(exitDays, 'day')}`,
    isNoticeTooShort(dependency) &&
      `The notice from ${provider.name} is shorter than the time needed to move or recover ${served.name}`,
    exitPlan === null
      ? `The register does not say whether ${contract} has an exit plan`
      : `There is ${exitPlan ? 'an' : 'no'} exit plan for ${contract}`,
    substitutability && `For ${served.name}, ${provider.name} ${REPLACEABLE[substitutability]}`,
    dependency.alternatives !== null &&
      `${dependency.alternatives ? 'An' : 'No'} alternative to ${provider.name} is identified for ${served.name}`,
    served.recoveryPointHours !== null &&
      `${served.name} has a recovery point objective of ${count(served.recoveryPointHours, 'hour')}`,
    dependency.services.length > 0 && `${provider.name} supplies ${someOf(dependency.services, 3)}`,
    ...places.slice(0, PLACES_NAMED),
  ];
  const about = dependency.contract.reference ? `contract ${dependency.contract.reference}` : served.name;
  return [
    passage(about, sentences, [...rowsOf(dependency), ...chainRows]),
    ...furtherSubcontractors(dependency, first),
  ];
}

/** Functions that are not critical take a sentence each, so that they do not crowd out the rest. */
function minorFacts(provider: Provider, uses: Dependency[]): Excerpt[] {
  const sentence = ({ function: served, contract, noticeDays }: Dependency): string => {
    const under = contract.reference ? ` under contract ${contract.reference}` : '';
    const notice = noticeDays === null ? '' : `, with notice of ${count(noticeDays, 'day')}`;
    return `${served.name} (not critical) uses ${provider.name}${under}${notice}`;
  };
  const top = groupOf(provider);
  const owner = top !== provider && `${provider.name} is a subsidiary of ${withCountry(top)}`;
  return [
    ...chunks(uses, MINOR_USES_TO_A_PASSAGE).map((some) =>
      passage(`other uses of ${provider.name}`, [...some.map(sentence), owner], some.flatMap(rowsOf)),
    ),
    ...uses.flatMap((use) => furtherSubcontractors(use, 1)),
  ];
}

const ROUTES_NAMED = 6;

function worstCritical({ dependencies }: Concentration<unknown>): Dependency[] {
  const critical = dependencies.filter((each) => each.function.critical !== false);
  return worstFirst(critical).slice(0, ROUTES_NAMED);
}

function exposureInWords(name: string, { exposure: own }: Concentration<unknown>): Sentence[] {
  const { critical_functions: critical, critical_contracts: contracts, exit_plans, shortest_notice_days } = own;
  const of = `Of ${count(contracts, 'critical contract')} that ${contracts === 1 ? 'depends' : 'depend'} on ${name}`;
  const stuck = own.substitutability['not substitutable'];
  return [
    exit_plans.no > 0 && `${of}, ${count(exit_plans.no, 'has', 'have')} no exit plan`,
    stuck > 0 && `${of}, ${count(stuck, 'is', 'are')} with a provider that cannot be replaced`,
    critical.length > 0 &&
      shortest_notice_days !== null &&
      `The shortest recorded notice on a critical contract that depends on ${name} is ${count(shortest_notice_days, 'day')}`,
  ];
}

function reach({ exposure: { critical_functions: critical, functions } }: Concentration<unknown>): string {
  return critical.length > 0
    ? `${count(critical.length, 'critical function')}: ${someOf(critical)}`
    : `${count(functions, 'function')}, of which none is recorded as critical`;
}

function groupFacts(group: Concentration<Provider>, members: Provider[]): Excerpt[] {
  const { holder: top, exposure: own } = group;
  const subsidiaries = members.filter((member) => member !== top);
  const routes = worstCritical(group).flatMap((dependency) => {
    const supplier = dependency.chain.find(({ provider }) => groupOf(provider) === top);
    if (!supplier) return [];
    const { name } = supplier.provider;
    const inGroup = supplier.provider === top ? '' : `its subsidiary ${name}`;
    const through = supplier.supplies
      ? `through ${dependency.provider.name}, which subcontracts to ${inGroup ? `${name}, a subsidiary of ${top.name}` : 'it'}`
      : inGroup
        ? `through ${inGroup}`
        : 'directly';
    return {
      sentence: `${dependency.function.name} depends on ${top.name} ${through}`,
      isDirect: through === 'directly',
      rows: [dependency.function.at, ...dependency.rows, ...pathTo(supplier, top).rows],
    };
  });
  const isPlain = subsidiaries.length === 0 && routes.every(({ isDirect }) => isDirect);
  // A lone provider of one function says nothing that the function's own passage does not.
  if (isPlain && own.critical_functions.length < 2) return [];
  const sentences = [
    own.critical_functions.length > 1
      ? `The supplier concentration on ${withCountry(top)} covers ${reach(group)}`
      : `${withCountry(top)} supports ${reach(group)}`,
    subsidiaries.length > 0 && `${top.name} is the ultimate parent of ${someOf(subsidiaries.map(({ name }) => name))}`,
    ...(isPlain ? [] : unique(routes.map(({ sentence }) => sentence))),
  ];
  const terms = [
    ...exposureInWords(top.name, group),
    own.spend.length > 0 &&
      `Contracts with ${top.name}${subsidiaries.length > 0 ? ' and its subsidiaries' : ''} have a recorded cost of ${spendInWords(own.spend)} a year`,
  ];
  const paid = group.dependencies
    .filter(({ provider }) => groupOf(provider) === top)
    .map(({ contract }) => contract.at);
  const rows = [top.at, ...routes.flatMap((route) => route.rows)];
  const names = subsidiaries.length > 0 ? [top, ...subsidiaries].map(({ name }) => name) : undefined;
  return [
    passage(`concentration on ${top.name}`, sentences, [...rows, ...subsidiaries.map(({ at }) => at)], names),
    ...(own.critical_contracts > 1 ? [passage(`terms with ${top.name}`, terms, [...rows, ...paid])] : []),
  ];
}

function countryFacts(place: Concentration<string>): Excerpt[] {
  if (place.exposure.critical_functions.length === 0) return [];
  const name = theCountry(place.holder);
  const lead = `Companies or sites in ${name} support ${reach(place)}`;
  const rows = worstCritical(place).flatMap((each) => [
    ...rowsOf(each),
    ...subcontracting(each, each.chain.slice(1))[1],
  ]);
  return [passage(`concentration in ${countryName(place.holder)}`, [lead, ...exposureInWords(name, place)], rows)];
}

/** The most exposed come first, since passages that rank alike are taken in this order. */
export function registerFacts(register: Register): Excerpt[] {
  const members = Map.groupBy(register.providers, groupOf);
  const ranked = worstFirst(register.dependencies);
  const minor = ranked.filter((each) => each.function.critical === false);
  return [
    ...ranked.filter((each) => each.function.critical !== false).flatMap(dependencyFacts),
    ...byParent(register).flatMap((group) => groupFacts(group, members.get(group.holder) ?? [])),
    ...byCountry(register).flatMap(countryFacts),
    ...[...Map.groupBy(minor, ({ provider }) => provider)].flatMap(([provider, uses]) => minorFacts(provider, uses)),
  ];
}
