// A map changes when agents answer, and when a person corrects a link or edits a pathway. Each change is a revision.
import type { Passage } from '../document';
import { type MapRow, computeMap } from '../map/map';
import { type Setting, changesOf } from '../pathways/changes';
import { pathwayMap } from '../pathways/map';
import { type Moment, dimensionsUsing, groundsOf, withFollowers } from '../pathways/of-run';
import type { PlacedPathway } from '../pathways/pathway';
import type { Change } from '../pathways/records';
import type { Revision } from './entries';
import { latestRevision, repliesOf } from './revisions';
import type { RunLog } from './tasks';

/** Oldest first. */
export function revisionsOf({ entries }: RunLog): (Revision | Change)[] {
  return entries.filter(
    (entry) => entry.kind === 'revision' || entry.kind === 'correction' || entry.kind === 'pathway_edit',
  );
}

/** The run as it stood at one of its revisions, or as it stands. */
export function momentAt(log: RunLog, id?: string, whatIf: readonly Setting[] = []): Moment {
  const all = revisionsOf(log);
  const until = all.slice(0, all.findIndex((each) => each.id === id) + 1 || undefined);
  return {
    revision: until.findLast((each) => each.kind === 'revision') ?? latestRevision(log),
    changes: until.filter((each) => each.kind !== 'revision'),
    whatIf,
  };
}

/** What the passes and the estimates of a revision were given. */
export function momentOf(log: RunLog, revision: Revision | undefined): Moment {
  return { revision, changes: changesOf(log).filter(({ id }) => revision?.changes?.includes(id)), whatIf: [] };
}

export function mapAt(log: RunLog & { passages?: Passage[] }, moment: Moment = momentAt(log)): MapRow[] {
  const { inputs, passages = [] } = log;
  return inputs.plan
    ? pathwayMap(inputs, passages, groundsOf(log, moment))
    : computeMap(inputs, repliesOf(log, moment.revision));
}

/** The map that the models made alone, without any person's answer. Only this teaches the estimate. */
export function uncorrectedMap(log: RunLog, revision: Revision | undefined): MapRow[] {
  const { inputs, entries } = log;
  const { answers: _answers, ...entity } = inputs.case.entity;
  const alone = {
    ...inputs,
    case: { ...inputs.case, entity },
    ...(inputs.plan && { plan: { ...inputs.plan, kept: [] } }),
  };
  return mapAt({ inputs: alone, entries }, { revision, changes: [], whatIf: [] });
}

/** Whether something that was said of a revision, or of one dimension in it, is still of the map that is shown. Null is for one of its findings. */
export type IsCurrent = (revision: string | null, dimension?: string | null) => boolean;

export function currentAt(
  log: RunLog,
  { revision, changes, whatIf }: Moment,
  pathways: readonly PlacedPathway[],
): IsCurrent {
  const reaches = new Map<string, Set<string>>([
    ...changes.map((change) => {
      const reach =
        change.kind === 'correction'
          ? dimensionsUsing(pathways, change.link)
          : withFollowers(pathways, [change.dimension]);
      return [change.id, reach] as const;
    }),
    ...whatIf.map(({ id }) => [`what if ${id}`, dimensionsUsing(pathways, id)] as const),
  ]);
  return (then, dimension) => {
    const isChange = changes.some(({ id }) => id === then);
    const asked = revisionsOf(log).find((each) => each.id === then);
    const seen = isChange && then ? momentAt(log, then) : momentOf(log, asked?.kind === 'revision' ? asked : undefined);
    // Asking the passes again makes a revision with the same scores, and other findings.
    const hasSameReplies =
      log.inputs.plan && dimension !== null && seen.revision && String(seen.revision.calls) === String(revision?.calls);
    if ((isChange ? seen.revision?.id : then) !== (revision?.id ?? null) && !hasSameReplies) return false;
    const touches = (reach: Set<string>): boolean =>
      dimension === undefined ? reach.size > 0 : reach.has(dimension ?? '');
    return ![...reaches].some(([id, reach]) => touches(reach) && !seen.changes.some((change) => change.id === id));
  };
}
