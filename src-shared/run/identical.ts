import { unique } from '../collections';
import { type AssessCall, type RunLog, assessCalls } from './tasks';

/** Agents may well decline in the same words, or read the same passages alike. */
function mayBeAlike({ assessment, readings, leads }: AssessCall): boolean {
  if (readings ?? leads) return true;
  return assessment !== null && Object.values(assessment.dimensions).every(({ status }) => status === 'cannot_assess');
}

/** Groups of agents that gave the very same long reply. A server has been known to hand one caller another's. */
export function identicalRepliers(log: RunLog): string[][] {
  const long = assessCalls(log).filter((call) => call.long_reply_hash !== undefined && !mayBeAlike(call));
  const groups = [...Map.groupBy(long, ({ long_reply_hash }) => long_reply_hash).values()]
    .map((calls) => unique(calls.map(({ task }) => task.agent)))
    .filter((agents) => agents.length > 1);
  return [...new Map(groups.map((agents) => [agents.toSorted().join(), agents])).values()];
}
