import { maxBy, unique } from '@shared/collections';
import { type Found, type LinkedRisk, NOTHING_ELSE, type ScanInput, agentsBehind } from './risks';

const SMALLEST_CLUSTER = 3;
/** A window longer than this share of the horizon overlaps everything, and says nothing about timing. */
const LONGEST_WINDOW = 0.5;

function areIndependent(a: LinkedRisk, b: LinkedRisk): boolean {
  return (
    a.risk.agent !== b.risk.agent &&
    a.subject !== b.subject &&
    ![...a.dependencies.keys()].some((key) => b.dependencies.has(key)) &&
    !a.owners.some(({ parent }) => b.owners.some((owner) => owner.parent === parent))
  );
}

function independentOn(day: number, risks: LinkedRisk[]): LinkedRisk[] {
  const members: LinkedRisk[] = [];
  for (const each of risks) {
    const open = each.risk.from_day <= day && day <= each.risk.to_day;
    if (open && members.every((member) => areIndependent(member, each))) members.push(each);
  }
  return members;
}

/** Three or more independent risks whose windows share a day. The largest cluster is taken first, with its days. */
export function temporalClusters({ record }: ScanInput, risks: LinkedRisk[]): Found[] {
  const longest = LONGEST_WINDOW * record.inputs.case.scenario.horizon_days;
  let left = risks
    .filter(({ risk }) => risk.score > 0 && risk.to_day - risk.from_day <= longest)
    .toSorted((a, b) => b.risk.score - a.risk.score);
  const found: Found[] = [];
  for (;;) {
    const pool = left;
    const starts = unique(pool.map(({ risk }) => risk.from_day));
    const members =
      maxBy(
        starts.map((day) => independentOn(day, pool)),
        (cluster) => cluster.length,
      ) ?? [];
    if (members.length < SMALLEST_CLUSTER) return found;
    const from_day = Math.max(...members.map(({ risk }) => risk.from_day));
    const to_day = Math.min(...members.map(({ risk }) => risk.to_day));
    found.push({
      ...NOTHING_ELSE,
      kind: 'temporal_cluster',
      title: from_day === to_day ? `Day ${from_day}` : `Days ${from_day} to ${to_day}`,
      basis: `${members.length} different risks, from different agents and with no dependency in common, could all strike then.`,
      agents: agentsBehind(members),
      risks: members.map(({ risk }) => risk),
      window: { from_day, to_day },
    });
    left = pool.filter(({ risk }) => risk.to_day < from_day || risk.from_day > to_day);
  }
}
