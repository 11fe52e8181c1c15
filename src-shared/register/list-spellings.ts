// A list has no ids, so one company may stand in it under several spellings.
import { unique } from '../collections';
import { countryCode } from './countries';
import { type Faults, someOf } from './faults';
import { parseCompany } from './legal-forms';
import { type Provider, groupOf } from './model';
import { plainKey } from './names';
import type { RowRef } from './source';

export interface Mention {
  name: string;
  at: RowRef;
  country?: string;
  parent?: string;
}

/** Gives the spelling that stands for each name. "Acme" joins "Acme Ltd" only if it can mean no other company. */
export function settleSpellings(mentions: Mention[], faults: Faults): (name: string) => string {
  const standsFor = new Map<string, string>();
  const spellings = [...Map.groupBy(mentions, ({ name }) => name)].map(([name, all]) => ({
    name,
    ...parseCompany(name),
    at: all[0]?.at ?? null,
    country: all.map(({ country }) => country && countryCode(country)).find(Boolean),
    parents: new Set(all.map(({ parent }) => parent)),
  }));
  for (const alike of Map.groupBy(spellings, ({ stem }) => stem).values()) {
    const companies: typeof alike = [];
    for (const each of alike.toSorted((a, b) => Number(!a.form) - Number(!b.form))) {
      // These have one id already.
      const twin = companies.find(({ name }) => plainKey(name) === plainKey(each.name));
      if (twin) continue;
      const [same, other] = companies.filter(
        ({ name, form, country, parents }) =>
          (form === each.form || (!each.form && !parents.has(each.name) && !each.parents.has(name))) &&
          (!country || !each.country || country === each.country),
      );
      if (!same || other) {
        companies.push(each);
        continue;
      }
      same.country ||= each.country;
      standsFor.set(each.name, same.name);
      faults.note('Another spelling of a name', each.at, `“${each.name}” is taken to mean ${same.name}`);
    }
  }
  return (name) => standsFor.get(name) ?? name;
}

const LONGEST_START = 6;

/** Names that were kept apart may still be one company. Then the loss of either is understated. */
export function noteSimilarNames(providers: Provider[], faults: Faults): void {
  const byStem = Map.groupBy(providers, ({ name }) => parseCompany(name.replace(/\(.*?\)/g, '').trim() || name).stem);
  const similar = new Map([...byStem].map(([stem, alike]) => [stem, [...alike]]));
  for (const provider of providers) {
    const words = plainKey(provider.name).split(' ').slice(0, LONGEST_START);
    for (let length = 1; length < words.length; length++) similar.get(words.slice(0, length).join(''))?.push(provider);
  }
  for (const alike of similar.values()) {
    if (new Set(alike.map(groupOf)).size < 2) continue;
    const names = unique(alike).map(({ name }) => `“${name}”`);
    faults.note('Similar names, taken as unrelated companies', alike[0]?.at ?? null, someOf(names, 4));
  }
}
