// Finds where a text repeats something that only the passages left out could have told it.
import { upTo } from '@shared/collections';
import type { Passage } from '@shared/document';
import { UNSPACED_LETTER } from '@shared/quotes/tokens';
import { keywords } from '../../find';
import { UNKNOWN } from '../../review';

/** This many words in a row are a copy. Fewer are a common phrase, unless they are a name, a number, a row or a heading. */
const COPIED_WORDS = 6;
const SHORTEST_LINE = 3;
const SHORTEST_LONE_WORD = 3;
const SIZES = upTo(COPIED_WORDS).map((index) => index + 1);
/** Scripts that put no spaces between words count each character as one. */
const WORD = new RegExp(String.raw`${UNSPACED_LETTER}|[\p{L}\p{N}]+`, 'gu');
const YEAR = /^(19|20)\d\d$/;

interface Phrase {
  words: string[];
  key: string;
  start: number;
  end: number;
}

function phrasesOf(text: string): Phrase[] {
  const found = [...text.matchAll(WORD)];
  const all = found.map(([word]) => word);
  return found.flatMap((first, at) =>
    SIZES.flatMap((size) => {
      const [last, words] = [found[at + size - 1], all.slice(at, at + size)];
      return last
        ? { words, key: words.join(' ').toLowerCase(), start: first.index, end: last.index + last[0].length }
        : [];
    }),
  );
}

function looksLikeName(words: string[]): boolean {
  return words.every((word) => /\p{Lu}|\p{N}/u.test(word));
}

/** `open` is every text that the file holds anyway. Returns a function that turns each copied letter into `UNKNOWN`. */
export function copyBlanker(gone: Passage[], open: string[]): (text: string) => string {
  const everything = [...open, ...gone.map(({ text }) => text)].join('\n');
  const ordinary = new Set((everything.match(WORD) ?? []).filter((word) => !looksLikeName([word])));
  const isRare = (word: string): boolean =>
    /\p{N}/u.test(word) ? !YEAR.test(word) : !ordinary.has(word.toLowerCase()) && keywords(word).length > 0;

  // A name made of ordinary words, such as "Blue River", gives something away only when it is written as a name.
  const [secret, secretAsName] = [new Set<string>(), new Set<string>()];
  for (const { text, where, form } of gone) {
    for (const { words, key } of [text, where].flatMap(phrasesOf)) if (words.length === COPIED_WORDS) secret.add(key);
    for (const line of [...(form === 'table' ? text.split('\n') : []), ...where.split(/, | › /)]) {
      const words = line.match(WORD) ?? [];
      if (words.length >= SHORTEST_LINE) secret.add(words.join(' ').toLowerCase());
    }
    for (const line of [...text.split('\n'), where]) {
      for (const { words, key } of phrasesOf(line)) {
        if (!looksLikeName(words) || key.length < SHORTEST_LONE_WORD) continue;
        if (words.some(isRare)) secret.add(key);
        else if (words.length > 1) secretAsName.add(key);
      }
    }
  }
  for (const { key } of new Set(open).values().flatMap(phrasesOf))
    for (const set of [secret, secretAsName]) set.delete(key);

  return (text) => {
    const copies = phrasesOf(text).filter(
      ({ key, words }) => secret.has(key) || (secretAsName.has(key) && looksLikeName(words)),
    );
    return copies.reduce(
      (rest, { start, end }) => rest.slice(0, start) + UNKNOWN.repeat(end - start) + rest.slice(end),
      text,
    );
  };
}
