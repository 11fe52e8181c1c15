// The flags that a run froze. They point into its passages, so they hold no text of their own.
import type { MapRow } from '../map/map';
import type { RunRecord } from '../run/entries';
import type { FrozenFlag } from './flag';
import { liveLinks } from '../pathways/positions';

/** From here a flag belongs on the paper's first page, unless a score already rests on it. */
const GRAVE_FROM = 0.7;

export interface RunFlag extends FrozenFlag {
  /** Empty when a run file left its passage out. */
  text: string;
  where: string;
  page: number | null;
  /** It is grave, and no position cites its passage or uses a key figure from it. */
  unweighed: boolean;
}

export function flagsOfRun({ inputs, passages }: RunRecord, map: MapRow[]): RunFlag[] {
  const evidence = map.flatMap(({ positions }) => positions.flatMap((position) => position.evidence));
  const cited = new Set(evidence.flatMap(({ spans }) => spans.map(({ passage }) => passage)));
  const links = map.flatMap(({ positions }) => positions.flatMap(({ pathways }) => liveLinks(pathways)));
  const used = new Set(links.flatMap(({ figures }) => figures.flatMap(({ id, by }) => (by === 'case' ? id : []))));
  const sources = (inputs.figure_checks ?? []).flatMap(({ id, found }) => (found && used.has(id) ? found : []));
  return (inputs.flags ?? []).flatMap((flag) => {
    const passage = passages.find(({ id }) => id === flag.passage);
    if (!passage) return [];
    const text = passage.text
      .slice(flag.start, flag.end)
      .replace(/\u00ad\s*/g, '')
      .replace(/\s+/g, ' ');
    return {
      ...flag,
      text,
      where: passage.where,
      page: passage.page,
      unweighed:
        flag.gravity >= GRAVE_FROM &&
        !cited.has(passage.id) &&
        !sources.some(({ document, index }) => document === passage.document && index === passage.index),
    };
  });
}

function isSameMatter(one: RunFlag, other: RunFlag): boolean {
  const [own = new Set(), others = new Set()] = [one, other].map(
    ({ text }) => new Set(text.toLowerCase().match(/\p{L}{4,}/gu)),
  );
  return one.kind === other.kind && own.intersection(others).size > 0.6 * Math.min(own.size, others.size);
}

/** A flag is named by its kind and page, so that a later run keeps none of the earlier documents' words. */
export function flagChanges(before: RunFlag[], after: RunFlag[]): string[] {
  const onlyIn = (some: RunFlag[], others: RunFlag[]): string[] =>
    some
      .filter((flag) => !others.some((other) => isSameMatter(flag, other)))
      .map(({ name, page }) => `${name.toLowerCase()}${page ? `, on page ${page}` : ''}`);
  return [
    ...onlyIn(after, before).map((flag) => `New red flag: ${flag}.`),
    ...onlyIn(before, after).map((flag) => `No longer flagged: ${flag}, last time.`),
  ];
}
