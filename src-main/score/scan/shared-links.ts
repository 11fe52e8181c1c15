import { unique } from '@shared/collections';
import { count, listed } from '@shared/format';
import { linkInWords, liveLinks } from '@shared/pathways/positions';
import { passagesOf } from '@shared/run/citations';
import { type Found, NOTHING_ELSE, type ScanInput } from './risks';

const FEWEST_AGENTS = 3;

/** Links that several agents lean on and nobody has checked. Their agreement there is one fact, and not several. */
export function sharedLinks({ map }: ScanInput): Found[] {
  const held = map.flatMap((row) =>
    row.positions.flatMap((position) =>
      liveLinks(position.pathways)
        .filter(({ kind, by }) => by === 'model' || (by === null && kind !== 'shock' && kind !== 'dimension'))
        .map((link) => ({ row, position, link })),
    ),
  );
  return [...Map.groupBy(held, ({ link }) => link.id).values()]
    .flatMap((own): Found[] => {
      const [agents, rows, [first]] = [
        unique(own.map(({ position }) => position.agent)),
        unique(own.map(({ row }) => row)),
        own,
      ];
      if (!first || agents.length < FEWEST_AGENTS) return [];
      const { link, position } = first;
      const basis = `${count(agents.length, 'agent')} lean on this one link, for ${listed(rows.map(({ name }) => name))}, and nobody has checked it.${link.by === 'model' ? ` ${position.agent} has: ${linkInWords(link)}` : ''}`;
      const passages = passagesOf(link.evidence.flatMap((at) => position.evidence[at] ?? []));
      return [
        {
          ...NOTHING_ELSE,
          kind: 'convergence',
          title: link.text,
          basis,
          agents,
          passages,
          dimensions: rows.map(({ dimension }) => dimension),
        },
      ];
    })
    .toSorted((a, b) => b.agents.length - a.agents.length);
}
