// The difference between two texts, word by word.
import { diffArrays } from 'diff';

export interface Piece {
  text: string;
  change: 'same' | 'removed' | 'added';
}

/** Past this many edits the texts have little in common, and the search for it grows slow. */
const MOST_EDITS = 1000;
const WORDS_AROUND = 8;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A long stretch that did not change keeps only the words beside a change. */
export function wordDifference(before: string, after: string): Piece[] {
  const [was, is] = [oneLine(before), oneLine(after)];
  const parts = diffArrays(was.split(' '), is.split(' '), { maxEditLength: MOST_EDITS });
  if (!parts)
    return [
      { text: was, change: 'removed' },
      { text: is, change: 'added' },
    ];
  return parts.map(({ value, added, removed }, index): Piece => {
    if (added || removed) return { text: value.join(' '), change: added ? 'added' : 'removed' };
    if (value.length <= 3 * WORDS_AROUND) return { text: value.join(' '), change: 'same' };
    const head = index === 0 ? [] : value.slice(0, WORDS_AROUND);
    const tail = index === parts.length - 1 ? [] : value.slice(-WORDS_AROUND);
    return { text: [...head, '…', ...tail].join(' '), change: 'same' };
  });
}

/** In the notation of wdiff, for places that have no colour. */
export function differenceInWords(pieces: Piece[]): string {
  return pieces
    .map(({ text, change }) => ({ same: text, removed: `[-${text}-]`, added: `{+${text}+}` })[change])
    .join(' ');
}
