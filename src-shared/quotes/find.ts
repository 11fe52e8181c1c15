import { LINE_END_HYPHEN, type Token, tokenize } from './tokens';

export interface Stretch {
  start: number;
  end: number;
}

const SCALES = [
  'hundred|thousand|[mb]illion|trillion|[mbt]l?n|bps?|basis points?|per ?cent(?:age)?|pct|pp(?:ts?)?|points?',
  'millionen|milliard(?:en?|i)?|mio|mrd|mia|md|tsd|tausend|prozent(?:punkte)?|mille|millones|milion[ei]|miljoen|miljard',
  'mil|bil|mm|crore|cr|lakh|тыс|млн|млрд|[mk]',
];
const SCALE = `(${SCALES.join('|')})s?`;
const SCALE_WORD = new RegExp(String.raw`^\)?\s*(${SCALE}(?![\p{L}\p{N}&'’])|[十百千万萬億亿兆천만억조‰])`, 'iu');
/** A sign that stands apart from its figure. A dash that starts a line is a bullet, and one in its own cell a nil. */
const SPACED_SIGN = /([−▲△▼▽±]|\S[^\S\n]*[-‐‑–]|\b(minus|negative))[^\S\n]*(\p{Sc}|[A-Z]{3})?[^\S\n]*$/iu;
/** What follows the opening bracket of an amount that accounts show as negative. */
const BRACKETED_AMOUNT = new RegExp(String.raw`^\p{Sc}?\s?[\d.,]+\s?(%|[a-z]{1,2}|${SCALE})?\)`, 'iu');
const OUTER_MARKS = new Set(["'", '.', ',', ';', '…']);

function sameToken(source: Token | undefined, quoted: Token): boolean {
  if (!source) return false;
  if (source.text === quoted.text) return true;
  if (source.kind !== 'word' || !source.text.includes(LINE_END_HYPHEN)) return false;
  // A word holds only letters, hyphens and apostrophes, so it is safe as a pattern.
  const pattern = new RegExp(`^${source.text.replaceAll(LINE_END_HYPHEN, '-?')}$`, 'u');
  return pattern.test(quoted.text.replaceAll(LINE_END_HYPHEN, '-'));
}

/** Whether `offset` lies inside a number written in spaced groups. "114 112 113" is a table row; "12 500" is not. */
function insideSpacedNumber(text: string, offset: number): boolean {
  const from = Math.max(0, offset - 24);
  const groups = /(?<![\d.,])\d{1,3}(?:[ \u00a0\u202f\u2009]\d{3})+(?!\d)/g;
  return [...text.slice(from, offset + 24).matchAll(groups)].some((match) => {
    const inside = from + match.index < offset && offset < from + match.index + match[0].length;
    const inProse = /^\d{3} \d{3} \p{Ll}/u.test(text.slice(from + match.index, from + match.index + 9));
    return inside && (inProse || /^\d{1,2}\s|\s0|[\u00a0\u202f\u2009]/.test(match[0]));
  });
}

function startsWhole(text: string, first: Token): boolean {
  const before = text.slice(Math.max(0, first.start - 5), first.start);
  const from = text.slice(first.start, first.start + 40);
  const isSigned = SPACED_SIGN.test(text.slice(Math.max(0, first.start - 16), first.start));
  const signedCode = (isSigned || /[-‐‑–−]$/.test(before)) && /^[A-Z]{3} ?\d/.test(from);
  if (first.kind === 'word') return !signedCode && !/\p{N}[-‐‑]?$/u.test(before);
  if (!/^\p{Sc}?\s?[-−+]?\.?\p{Nd}/u.test(from)) return true;
  const inBrackets = before.endsWith('(') && BRACKETED_AMOUNT.test(from);
  const qualified = /([\p{sc=Latin}\p{N}\p{Sc}<>≤≥~±‐‑–−+-]|\d[/:]|[-‐‑–−][A-Z]{3} )$/u.test(before);
  return !inBrackets && !qualified && !isSigned && !insideSpacedNumber(text, first.start);
}

function endsWhole(text: string, last: Token): boolean {
  const after = text.slice(last.end, last.end + 24);
  // "3 percentage" and "50 basis" stop inside their unit, as does "12百" before 万.
  if (/^(percentage|basis|per|[十百千])$/.test(last.text) && /^\s*(points?\b|cent\b|[万萬億亿])/iu.test(after))
    return false;
  if (last.kind === 'word') return !/^[-‐‑]?\p{Nd}/u.test(after);
  if (last.text === ')') return !SCALE_WORD.test(after);
  if (last.kind === 'mark') return !(/[\p{Sc}–-]/u.test(last.text) && /^\p{Nd}/u.test(after));
  const continues = /^([\p{sc=Latin}\p{Nd}\p{No}\p{Sc}‰°]|[ \u00a0]?%|[-–/:][\p{L}\p{Nd}]|[-−](\s|$))/u.test(after);
  return !continues && !SCALE_WORD.test(after) && !insideSpacedNumber(text, last.end);
}

/** The quote marks, ellipses and full stop that a writer puts around a quotation are not part of it. */
function quotedTokens(quote: string): Token[] {
  const tokens = tokenize(quote);
  const isInner = (token: Token): boolean => !OUTER_MARKS.has(token.text);
  const inner = tokens.slice(Math.max(0, tokens.findIndex(isInner)), tokens.findLastIndex(isInner) + 1);
  return inner.some((token) => /[\p{L}\p{N}]/u.test(token.text)) ? inner : [];
}

/** A quotation may leave out a footnote's mark. After a bare number or a unit such as m, it may be a power. */
function withoutNoteMarks(tokens: Token[], text: string): Token[] {
  return tokens.filter(
    ({ text: mark, start }) =>
      !/^[⁰¹²³⁴-⁹]$/.test(mark) || !/(\p{L}{3}|[%).,])[⁰¹²³⁴-⁹]*$/u.test(text.slice(Math.max(0, start - 6), start)),
  );
}

const LITTLE_WORDS = new Set(
  'a an and are as at be by for from had has have in is it its of on or that the this to was we were which with'.split(
    ' ',
  ),
);

/** Whether a quotation says anything: one word, or a few such as "of the", can be found in any document. */
export function isLongEnough(quote: string): boolean {
  const tokens = quotedTokens(quote);
  const words = tokens.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const hasFigure = words.some(({ kind, text }) => kind === 'number' && (text.length > 2 || tokens.length > 1));
  return hasFigure || (words.length > 1 && words.some(({ text }) => !LITTLE_WORDS.has(text)));
}

/** A quotation may leave out a table's bars. One that keeps them must not move a figure to another column. */
function keepsColumns(source: string, quote: string, wanted: Token[]): boolean {
  const bars = quote.slice(wanted[0]?.start, wanted.at(-1)?.end).split('|').length;
  return bars === 1 || bars === source.split('|').length;
}

/** Prepares a text, and returns a function that finds every faithful occurrence of a quotation in it. */
export function quoteFinder(text: string): (quote: string) => Stretch[] {
  const source = withoutNoteMarks(tokenize(text), text);
  return (quote) => {
    const wanted = withoutNoteMarks(quotedTokens(quote), quote);
    if (wanted.length === 0) return [];
    return source.flatMap((first, at) => {
      const last = source[at + wanted.length - 1];
      const matches = last && wanted.every((token, offset) => sameToken(source[at + offset], token));
      return matches &&
        startsWhole(text, first) &&
        endsWhole(text, last) &&
        keepsColumns(text.slice(first.start, last.end), quote, wanted)
        ? [{ start: first.start, end: last.end }]
        : [];
    });
  };
}
