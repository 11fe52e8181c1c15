// An entry is values and wording. An export may leave wording out; nothing may touch a value.
import type { Entry } from '@shared/run/entries';
import { LEFT_OUT } from '@shared/run/gaps';
import { hashJson } from '../system/hash';

/** Signatures cover the outline, so a key that entries already use must never join or leave this list. */
export const VALUE_KEYS = new Set(
  `kind type state status result camp challenge decision strength confidence target end pass stage choice answer ground
   dimension candidate agent agents author owner id at due link fact key mark role holds_if shock unit from`.split(
    /\s+/,
  ),
);
/** A passage's id, a UUID or a hash. */
const IDENTIFIER = /^(p\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{64})$/;
/** These keys hold a word from a fixed list in one place, and free text in another. */
const FIXED_WORDS: Record<string, RegExp> = { reason: /^[a-z]+(_[a-z]+)+$/, basis: /^(probabilities|sampled choice)$/ };

type Change = (text: string, path: string, key: string) => string;

function mapped(value: unknown, change: Change, path: string, key: string): unknown {
  if (typeof value === 'string') {
    const isValue = VALUE_KEYS.has(key) || IDENTIFIER.test(value) || FIXED_WORDS[key]?.test(value);
    return isValue || path === '/step/name' ? value : change(value, path, key);
  }
  if (Array.isArray(value)) return value.map((item, index) => mapped(item, change, `${path}/${index}`, key));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapped(item, change, `${path}/${name}`, name)]),
  );
}

/** The entry without what says how it travelled. */
export function contentOf({ redacted_from: _hash, gaps: _gaps, signature: _signature, ...content }: Entry): Entry {
  return content;
}

export function mapWording(entry: Entry, change: Change): Entry {
  // Only strings are replaced, and only by strings.
  return mapped(contentOf(entry), change, '', '') as Entry;
}

/** Every value, in its place. It is the same for an entry and for any copy with words left out. */
export function outlineOf(entry: Entry): Entry {
  return mapWording(entry, () => '');
}

/** In memory, a text with gaps has its full length, with this non-character for each letter that is not known. */
export const UNKNOWN = '\uffff';
const UNKNOWNS = /\uffff+/g;
const LONGEST_WORDING = 20_000;

/** Null if the entry's gaps are not where it says. */
export function spreadOut(entry: Entry): Entry | null {
  let fits = true;
  const spread = mapWording(entry, (text, path) => {
    let [result, read] = ['', 0];
    for (const [start, length] of entry.gaps?.[path] ?? []) {
      const end = read + start - result.length;
      fits &&= end >= read && text.startsWith(LEFT_OUT, end);
      result += text.slice(read, end) + UNKNOWN.repeat(length);
      read = end + LEFT_OUT.length;
    }
    return result + text.slice(read);
  });
  return fits ? spread : null;
}

/** Writes each stretch of unknown letters as a gap, and notes its place and length. */
export function closedUp(spread: Entry): Entry {
  const gaps: NonNullable<Entry['gaps']> = {};
  const closed = mapWording(spread, (text, path) => {
    if (!text.includes(UNKNOWN)) return text;
    // The marks can be longer than the words, and must not carry a note past its limit.
    const grows = text.replace(UNKNOWNS, LEFT_OUT).length > Math.max(LONGEST_WORDING, text.length);
    const blanked = grows ? UNKNOWN.repeat(text.length) : text;
    gaps[path] = [...blanked.matchAll(UNKNOWNS)].map((found) => [found.index, found[0].length]);
    return blanked.replace(UNKNOWNS, LEFT_OUT);
  });
  return Object.keys(gaps).length > 0 ? { ...closed, gaps } : closed;
}

export function wordingByPath(entry: Entry): Map<string, string> {
  const texts = new Map<string, string>();
  mapWording(entry, (text, path) => (texts.set(path, text), text));
  return texts;
}

export function originalHash(entry: Entry): string {
  return entry.redacted_from ?? hashJson(entry);
}
