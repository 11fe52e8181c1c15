// What a supplier register adds to the Scanner: names that look unrelated, and have one owner.
import { unique } from '@shared/collections';
import { count } from '@shared/format';
import { someOf } from '@shared/register/faults';
import { companyKey } from '@shared/register/names';
import { type Found, type LinkedRisk, NOTHING_ELSE, type ScanInput, agentsBehind, highestOfEach } from './risks';

/** Each group's companies, with the ultimate parent first. */
export type Groups = string[][];

const LONGEST_NAME = 8;

/** Finds the companies that a risk depends on. A name of one word must stand alone, or "Data Ltd" would be everywhere. */
export function ownersOf(groups: Groups): (named: string[]) => LinkedRisk['owners'] {
  const companies = new Map<string, { company: string; parent: string } | null>();
  for (const members of groups)
    for (const company of members) {
      const [key, parent] = [companyKey(company), members[0] ?? company];
      const earlier = companies.get(key);
      // A name that two groups share says nothing.
      companies.set(key, earlier === undefined || earlier?.parent === parent ? (earlier ?? { company, parent }) : null);
    }
  companies.delete('');
  return (named) =>
    named.flatMap((name) => {
      const words = companyKey(name).split(' ');
      for (let length = Math.min(words.length, LONGEST_NAME); length >= Math.min(words.length, 2); length--)
        for (let from = 0; from + length <= words.length; from++) {
          const found = companies.get(words.slice(from, from + length).join(' '));
          if (found) return found;
        }
      return [];
    });
}

/** Different agents' risks that rest on different companies of one group. No agent could see it, so any score counts. */
export function commonOwners(_input: ScanInput, risks: LinkedRisk[]): Found[] {
  const links = risks.flatMap((risk) => risk.owners.map((owner) => ({ ...owner, risk })));
  return [...Map.groupBy(links, ({ parent }) => parent)]
    .flatMap(([parent, own]): Found[] => {
      const [members, companies] = [unique(own.map(({ risk }) => risk)), unique(own.map(({ company }) => company))];
      const agents = agentsBehind(members);
      if (agents.length < 2 || companies.length < 2) return [];
      const basis = `${count(members.length, 'risk')}, from ${count(agents.length, 'agent')}, depend on ${someOf(companies)}. By the register, these belong to one group, under ${parent}`;
      return [
        {
          ...NOTHING_ELSE,
          kind: 'convergence',
          title: parent,
          basis: basis.replace(/\.?$/, '.'),
          agents,
          risks: highestOfEach(members),
        },
      ];
    })
    .toSorted((a, b) => b.agents.length - a.agents.length);
}
