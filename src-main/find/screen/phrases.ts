// A kind's phrases: parts in order within a sentence ("…"), other wordings of a part (" / "), and any ending ("*").
import type { Kind } from '@shared/screen/kind';

/** The most characters between two parts. */
const MOST_BETWEEN = 220;

/** Where a phrase begins in a text that `plain` made, or -1. */
export type Phrase = (text: string) => number;

export function plain(text: string): string {
  return text
    .replace(/\u00ad\s*/g, '')
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'");
}

function partOf(part: string): RegExp {
  const wordings = part.split(' / ').map((wording) => {
    const words = plain(wording.trim());
    const body = words.replace(/[.+?^${}()|[\]\\/]/g, '\\$&').replace(/\*+/g, "[\\w']*");
    return `${/^\w/.test(words) ? '\\b' : ''}${body}${/\w$/.test(words) ? '\\b' : ''}`;
  });
  return new RegExp(wordings.join('|'), 'gi');
}

/** Each part is searched for once, so the time grows only with the text. */
export function phraseOf(written: string): Phrase {
  const parts = written
    .split(/…|\.\.\./)
    .filter((part) => part.trim())
    .map(partOf);
  return (text) => {
    if (!parts.every((part) => text.search(part) >= 0)) return -1;
    let chains: { start: number; end: number }[] | undefined;
    for (const part of parts) {
      const earlier = chains;
      chains = [...text.matchAll(part)].flatMap(({ index, 0: words }) => {
        const before = earlier?.findLast(({ end }) => end <= index);
        if (earlier && (!before || index - before.end > MOST_BETWEEN)) return [];
        return { start: before?.start ?? index, end: index + words.length };
      });
      if (chains.length === 0) return -1;
    }
    return chains?.[0]?.start ?? -1;
  };
}

export interface Matcher extends Record<'says' | 'hints' | 'unless', Phrase[]> {
  kind: Kind;
}

export function matcherOf(kind: Kind): Matcher {
  return { kind, says: kind.says.map(phraseOf), hints: kind.hints.map(phraseOf), unless: kind.unless.map(phraseOf) };
}

export function countIn(text: string, phrases: Phrase[]): number {
  return phrases.filter((phrase) => phrase(text) >= 0).length;
}
