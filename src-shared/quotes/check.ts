import search from 'approx-string-match';
import { maxBy } from '../collections';
import type { Passage } from '../document';
import type { Citation, Evidence, Span } from './evidence';
import { isLongEnough, quoteFinder } from './find';

const LONGEST_NEAREST_SEARCH = 2000;

/** Passages that follow each other in a document, so that a quotation can cross between them. */
function unbrokenRuns(passages: readonly Passage[]): Passage[][] {
  const runEndingAt = new Map<string, Passage[]>();
  for (const passage of passages.toSorted((a, b) => a.index - b.index)) {
    const run = runEndingAt.get(passage.follows ?? '') ?? [];
    runEndingAt.delete(passage.follows ?? '');
    runEndingAt.set(passage.id, [...run, passage]);
  }
  return [...runEndingAt.values()];
}

function spanFinder(run: Passage[]): (quote: string) => Span[][] {
  const find = quoteFinder(run.map((passage) => passage.text).join('\n'));
  return (quote) =>
    find(quote).map((found) => {
      let offset = 0;
      return run.flatMap(({ id, text }) => {
        const span = {
          passage: id,
          start: Math.max(0, found.start - offset),
          end: Math.min(text.length, found.end - offset),
        };
        offset += text.length + 1;
        return span.start < span.end ? [span] : [];
      });
    });
}

function nearestWords({ passage: cited, quote }: Citation, passages: readonly Passage[]): Evidence['nearest'] {
  // One character for one, so that offsets carry over to the source.
  const level = (text: string): string => text.replace(/\s/g, ' ').replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const pattern = level(quote.trim().slice(0, LONGEST_NEAREST_SEARCH));
  if (pattern === '') return null;
  const matches = passages.flatMap((passage) =>
    search(level(passage.text), pattern, pattern.length - 1)
      .slice(0, 1)
      .map((match) => ({ ...match, passage })),
  );
  const best = maxBy(matches, (match) => -match.errors + (match.passage.id === cited ? 0.5 : 0));
  if (!best) return null;
  const { id, text, where } = best.passage;
  const start = level(text).lastIndexOf(' ', best.start) + 1;
  const end = `${level(text)} `.indexOf(' ', best.end);
  return { passage: id, start, end, where, text: text.slice(start, end) };
}

export function passageIdOf(cited: string): string {
  return cited.trim().replace(/^\[?p?(\d+)\]?$/i, 'p$1');
}

/** Returns a function that checks citations against the passages that one call was shown, and no others. */
export function evidenceChecker(shown: readonly Passage[]): (citation: Citation) => Evidence {
  const finders = unbrokenRuns(shown).map(spanFinder);
  return (citation) => {
    const cited = passageIdOf(citation.passage);
    const isTooShort = !isLongEnough(citation.quote);
    const found = isTooShort ? [] : finders.flatMap((find) => find(citation.quote));
    const inCited = found.find((spans) => spans.some((span) => span.passage === cited));
    const spans = inCited ?? found[0] ?? [];
    const passage = inCited ? cited : (spans[0]?.passage ?? cited);
    const source = shown.find(({ id }) => id === passage);
    return {
      passage,
      quote: citation.quote,
      verified: spans.length > 0,
      reanchored_from: passage === cited ? null : cited,
      where: source?.where ?? null,
      page: source?.page ?? null,
      spans,
      ...(isTooShort && { too_short: true }),
      nearest: spans.length > 0 || isTooShort ? null : nearestWords({ passage: cited, quote: citation.quote }, shown),
    };
  };
}
