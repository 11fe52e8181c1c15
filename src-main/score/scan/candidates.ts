import type { Candidate } from '@shared/passes';
import type { RunRecord } from '@shared/run/entries';
import type { MapRow } from '@shared/map/map';
import { agentViews } from '@shared/run/progress';
import { turnEnds, validReplies } from '@shared/run/tasks';
import { blindSpots } from './blind-spots';
import { temporalClusters } from './clusters';
import { convergence } from './convergence';
import { type Groups, commonOwners, ownersOf } from './ownership';
import { risksOf } from './risks';
import { sharedLinks } from './shared-links';
import { uncitedEvidence } from './uncited';
import { unweighedFlags } from './red-flags';

/** The strongest of each kind. More would bury them. */
const MOST_OF_A_KIND = 5;

export function findCandidates(record: RunRecord, map: MapRow[], groups: Groups = []): Candidate[] {
  const replies = validReplies(record);
  const answered = new Set([...replies.map(({ task }) => task), ...turnEnds(record)].map(({ agent }) => agent));
  const agents = agentViews(record, replies, { status: 'running', activities: [] }).filter(({ id }) =>
    answered.has(id),
  );
  const input = { record, map, agents };
  const risks = risksOf(input, ownersOf(groups));
  return [unweighedFlags, uncitedEvidence, commonOwners, sharedLinks, convergence, blindSpots, temporalClusters]
    .flatMap((rule) => rule(input, risks).slice(0, MOST_OF_A_KIND))
    .map((found, index) => ({ id: `c${index + 1}`, ...found }));
}
