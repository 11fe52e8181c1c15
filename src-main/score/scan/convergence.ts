import { unique } from '@shared/collections';
import { count } from '@shared/format';
import { passagesById } from '../../plan';
import { type Found, type LinkedRisk, NOTHING_ELSE, type ScanInput, agentsBehind, highestOfEach } from './risks';

const LOW_SCORE = 35;

function candidate(title: string, link: string, members: LinkedRisk[], passages: string[]): Found {
  const agents = agentsBehind(members);
  const basis = `${count(members.length, 'risk')} scored ${LOW_SCORE} or less, from ${count(agents.length, 'agent')}, ${link}.`;
  return { ...NOTHING_ELSE, kind: 'convergence', title, basis, agents, passages, risks: highestOfEach(members) };
}

/** Small risks from different agents that meet in one dependency or one passage of a document. */
export function convergence({ record }: ScanInput, risks: LinkedRisk[]): Found[] {
  const small = risks.filter(({ risk }) => risk.score <= LOW_SCORE);
  const names = new Map(small.flatMap((risk) => [...risk.dependencies]).toReversed());
  const onDependencies = [...names].map(([key, name]) => {
    // Two risks compound when one depends on something that the other's mechanism runs through.
    const members = small.filter((risk) => risk.dependencies.has(key) || ` ${risk.story} `.includes(` ${key} `));
    return candidate(name, 'depend on it or run through it', members, []);
  });
  const cited = passagesById(record.passages, unique(small.flatMap((risk) => risk.passages)));
  const onPassages = cited
    .filter((passage) => passage.document !== null)
    .map(({ id, where }) =>
      candidate(
        where,
        'rest on this passage',
        small.filter((risk) => risk.passages.includes(id)),
        [id],
      ),
    );
  return [...onDependencies, ...onPassages]
    .filter((found) => found.agents.length > 1)
    .toSorted((a, b) => b.agents.length - a.agents.length);
}
