/** A word, a number or one mark, with typography folded away. */
export interface Token {
  kind: 'word' | 'number' | 'mark';
  text: string;
  start: number;
  end: number;
}

/** Stands in a word for a hyphen at a line end, which a quotation may keep or drop. */
export const LINE_END_HYPHEN = '\u00ad';

const INVISIBLE = String.raw`\u200b-\u200f\u202a-\u202e\u2060\ufeff`;
const LETTERS = String.raw`[\p{L}\p{M}][\p{L}\p{M}${INVISIBLE}]*`;
// Scripts that put no spaces between words are matched character by character.
export const UNSPACED_LETTER = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const UNSPACED = String.raw`${UNSPACED_LETTER}\p{M}*`;
const WORD = String.raw`${LETTERS}(?:(?:[-‐‑\u00ad]\s*|['’ʼ–])${LETTERS})*`;
const NUMBER = String.raw`(?:(?<![\p{L}\p{N}])[-‐‑–−+])?(?:(?<![\p{L}\p{N}.])\.)?\p{Nd}+(?:[.,'’]\p{Nd}+)*`;
// The bar between a table's cells is ours, so it counts as white space.
const TOKEN = new RegExp(String.raw`${UNSPACED}|(?<word>${WORD})|(?<number>${NUMBER})|[^\s|${INVISIBLE}]`, 'gu');

const UNSEEN = new RegExp(String.raw`[\s${INVISIBLE}]`, 'gu');

function fold(text: string): string {
  return (
    text
      // Only ligatures: full compatibility folding would turn 10² into 102.
      .replace(/[\ufb00-\ufb06ĳĲ]/g, (ligature) => ligature.normalize('NFKC'))
      .normalize('NFC')
      .toLowerCase()
      .replace(/[‘’‚‛ʼ“”„‟«»"`]/g, "'")
      // A prompt shows < as ‹, so that it cannot open a tag.
      .replace(/‹/g, '<')
      .replace(/[‐‑‒–—―−]/g, '-')
      .replace(/-[^\S\n]*\n\s*/g, LINE_END_HYPHEN)
      .replace(UNSEEN, '')
  );
}

export function tokenize(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map((match) => ({
    kind: match.groups?.word ? 'word' : match.groups?.number ? 'number' : 'mark',
    text: fold(match[0]),
    start: match.index,
    end: match.index + match[0].length,
  }));
}
