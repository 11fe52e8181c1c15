// A run beside the one that it follows, for the window and the paper alike.
import { interleave } from '../collections';
import { oneLine } from '../compare/words';
import type { DimensionView, RunView } from '../run/view';
import { rangeInWords } from '../run/wording';
import type { Previous } from './previous';

/** The dimension as it is now, if it still states the same event. */
function successorOf({ map }: RunView, { id, statement }: Previous['dimensions'][number]): DimensionView | undefined {
  return map.find((row) => row.dimension === id && oneLine(row.statement) === oneLine(statement));
}

export function carriedDisputesInWords(run: RunView, withCrux = true): string[] {
  return (run.previous?.dimensions ?? []).flatMap((was) => {
    if (!was.open_dispute) return [];
    const { name, crux } = was.open_dispute;
    const row = successorOf(run, was);
    const now = row ? `is ${row.camps ? 'still' : 'now'} ${row.category}` : 'is no longer asked in the same words';
    return `${name} was left in dispute, and ${now}.${withCrux && crux ? ` The crux then: ${crux}` : ''}`;
  });
}

/** One of each kind first, so that a change to many contracts cannot hide another. The kind is what follows the subject. */
export function byVariety(changes: string[]): string[] {
  const kindOf = (change: string): string => change.replace(/^.*: /, '').replace(/ changed from .*|\d+/g, '');
  return interleave([...Map.groupBy(changes, kindOf).values()]);
}

/** The largest move first. */
export function movedRangesInWords(run: RunView): string[] {
  return (run.previous?.dimensions ?? [])
    .flatMap((was) => {
      const row = successorOf(run, was);
      if (!row?.range || !was.range) return [];
      const size = Math.abs(row.range.min - was.range.min) + Math.abs(row.range.max - was.range.max);
      const text = `${row.name} now scores ${rangeInWords(row)}, against ${rangeInWords({ ...row, range: was.range })} before.`;
      return size > 0 ? { size, text } : [];
    })
    .toSorted((a, b) => b.size - a.size)
    .map(({ text }) => text);
}
