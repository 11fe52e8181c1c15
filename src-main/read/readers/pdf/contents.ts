import type { Span } from '../prose';
import type { Line } from './lines';

const HEADING =
  /^(?:.{0,30}\s)?(?:table of contents|contents)(?: \(?continued\)?)?(?: page)?$|^(?:\w+ )?index$|^list of (?:tables|figures)$/i;
const LEADER = /(?:[.·…_] ?){4}/;
// Words, then pages and no other figure: "Liquidity .... 47", "Basel III, 12, 40–42".
const ENTRY =
  /(?:[\p{L})”’?]{2}[\s.·…_,:]+|(?:[.·…_] ?){4}|\p{L} \d{1,4}[.:]? \p{L}.*\s)(\d{1,4})(?:[-–]\d{1,4})?(?:, \d{1,4}(?:[-–]\d{1,4})?)*$/u;
const FEWEST_ENTRIES = 4;

function shareInOrder<T>(values: readonly T[], inOrder: (earlier: T, later: T) => boolean): number {
  return values.slice(1).filter((value, index) => inOrder(values[index] ?? value, value)).length / (values.length - 1);
}

/**
 * The lines of a page that are a table of contents or an index. A list of labels and amounts looks much the same,
 * so it takes a heading, dot leaders or the page before to announce one, and entries in order.
 */
export function findContents(lines: readonly Line[], followsContents: boolean): Span | undefined {
  const heading = lines.findIndex((line) => line.text.length < 60 && HEADING.test(line.text));
  if (heading < 0 && !followsContents && !lines.some((line) => LEADER.test(line.text))) return undefined;

  const entries = lines.flatMap(({ text }, index) => {
    const page = ENTRY.exec(text.slice(-160))?.[1];
    return page ? [{ index, text, page: Number(page) }] : [];
  });
  // The list ends where entries stop for several lines.
  const last = entries.findIndex(
    (entry, at) => at >= FEWEST_ENTRIES - 1 && (entries[at + 1]?.index ?? Infinity) - entry.index > 6,
  );
  const listed = entries.slice(0, last + 1);
  const [start, end] = [listed[0]?.index ?? 0, (listed.at(-1)?.index ?? 0) + 1];
  if (listed.length < FEWEST_ENTRIES || listed.length < (end - start) * 0.4) return undefined;

  const isAnnounced = heading >= 0 || (followsContents && start < 4);
  const hasLeaders = listed.filter(({ text }) => LEADER.test(text)).length > listed.length / 2;
  const byPage = shareInOrder(listed, (a, b) => a.page <= b.page);
  const byAlphabet = shareInOrder(listed, (a, b) => a.text.localeCompare(b.text, 'en') <= 0);
  if (isAnnounced ? Math.max(byPage, byAlphabet) < 0.7 : !hasLeaders || byPage < 0.9) return undefined;

  // A few lines around the list belong to it; more is text that shares the page.
  const from = heading >= 0 && heading < start ? heading : start;
  return { start: from <= 3 ? 0 : from, end: lines.length - end <= 2 ? lines.length : end };
}
