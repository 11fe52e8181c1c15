// Joins two copies of one entry. Each letter that either has is kept, and any other difference is a contradiction.
import { maxBy } from '@shared/collections';
import type { Entry } from '@shared/run/entries';
import { LEFT_OUT, fillings } from '@shared/run/gaps';
import { hashJson } from '../../system/hash';
import {
  UNKNOWN,
  closedUp,
  contentOf,
  mapWording,
  originalHash,
  outlineOf,
  spreadOut,
  wordingByPath,
} from '../../review';

/** The first release noted no lengths of gaps. It also dropped nearest words, and renamed a passage's place. */
function isLoose({ redacted_from, gaps }: Entry): boolean {
  return redacted_from !== undefined && !gaps;
}

function joinText(ours: string, theirs: string | undefined): string | null {
  if (ours === theirs) return ours;
  if (ours.length !== theirs?.length) return null;
  const letters = ours.split('').map((letter, at) => {
    if (letter === UNKNOWN) return theirs[at];
    return theirs[at] === UNKNOWN || theirs[at] === letter ? letter : null;
  });
  return letters.includes(null) ? null : letters.join('');
}

function joinExactly(ours: Entry, theirs: Entry): Entry | null {
  const [own, other] = [spreadOut(ours), spreadOut(theirs)];
  if (!own || !other || hashJson(outlineOf(ours)) !== hashJson(outlineOf(theirs))) return null;
  const texts = wordingByPath(other);
  let agrees = true;
  const joined = mapWording(own, (text, path) => joinText(text, texts.get(path)) ?? ((agrees = false), text));
  return agrees ? closedUp(joined) : null;
}

/** Whether two texts with gaps of unknown length could be copies of one. */
export function couldAgree(ours: string, theirs: string): boolean {
  const [own, other] = [ours.split(LEFT_OUT), theirs.split(LEFT_OUT)];
  if (own.length === 1 || other.length === 1) return (fillings(ours, theirs) ?? fillings(theirs, ours)) !== null;
  const [start = '', otherStart = '', end = '', otherEnd = ''] = [own[0], other[0], own.at(-1), other.at(-1)];
  return (
    (start.startsWith(otherStart) || otherStart.startsWith(start)) && (end.endsWith(otherEnd) || otherEnd.endsWith(end))
  );
}

function agreeLoosely(ours: Entry, theirs: Entry): boolean {
  const withoutNearest = (entry: Entry): Entry =>
    JSON.parse(JSON.stringify(entry, (key, value: unknown) => (key === 'nearest' ? null : value))) as Entry;
  const [own, other] = [withoutNearest(ours), withoutNearest(theirs)];
  if (hashJson(outlineOf(own)) !== hashJson(outlineOf(other))) return false;
  const texts = wordingByPath(other);
  return [...wordingByPath(own)].every(([path, text]) => {
    const pair = [text, texts.get(path) ?? ''] as const;
    const isRenamed = /\/(where|title)$/.test(path) && pair.some((each) => /, (passage|page) \d+$/.test(each));
    return isRenamed || couldAgree(...pair);
  });
}

/** Whether two entries say the same wherever both have words. */
export function agree(ours: Entry, theirs: Entry): boolean {
  if (!ours.redacted_from && !theirs.redacted_from) return hashJson(contentOf(ours)) === hashJson(contentOf(theirs));
  return isLoose(ours) || isLoose(theirs) ? agreeLoosely(ours, theirs) : joinExactly(ours, theirs) !== null;
}

/** Null if they contradict each other. A copy that gains nothing is returned as it is. */
export function joinEntries(ours: Entry, theirs: Entry): Entry | null {
  const original = originalHash(ours);
  if (original !== originalHash(theirs)) return null;
  if (!ours.redacted_from && !theirs.redacted_from) return ours;
  if (hashJson(ours.signature ?? null) !== hashJson(theirs.signature ?? null) || !agree(ours, theirs)) return null;
  const whole = [ours, theirs].find(({ redacted_from }) => !redacted_from);
  if (whole) return whole;
  if (isLoose(ours) || isLoose(theirs)) {
    const inOrder = [ours, theirs].toSorted((a, b) => hashJson(a).localeCompare(hashJson(b)));
    return inOrder.find((each) => !isLoose(each)) ?? maxBy(inOrder, (each) => JSON.stringify(each).length) ?? null;
  }
  const content = joinExactly(ours, theirs);
  const joined = content && { ...content, ...(ours.signature && { signature: ours.signature }) };
  if (!joined?.gaps) return joined && hashJson(joined) === original ? joined : null;
  const partial = { ...joined, redacted_from: original };
  return hashJson(partial) === hashJson(ours) ? ours : partial;
}
