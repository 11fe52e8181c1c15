// Finds figures and names as people type them, however the document prints them.
import type { Excerpt } from './document';
import type { Stretch } from './quotes/find';

const GROUP_MARK = String.raw`[,.'\u00a0\u202f\u2009 ]?`;
const TOKEN = /(?<amount>(?<![\p{L}\d])[-(]?(?:\p{Sc} ?)?[-(]?\d(?:[\d,.']*\d)?\)?(?: ?%)?\)?)|\s+|[^]/gu;

/** One character for one, so that offsets carry over. */
function levelled(text: string): string {
  return text.replace(/[^\p{ASCII}]/gu, (character) => {
    if (/[‘’‚ʼ´]/.test(character)) return "'";
    if (/[“”„«»]/.test(character)) return '"';
    if (/[‐‑‒–—−]/.test(character)) return '-';
    const [base = character] = character.normalize('NFD');
    return /\p{sc=Latin}/u.test(base) && base.length === character.length ? base : character;
  });
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

function digitsPattern(typed: string): string {
  const grouped = /^(\d{1,3}(?:([,.'])\d{3})(?:\2\d{3})*|\d+)(?:[.,](\d+))?$/.exec(typed);
  if (!grouped) return escaped(typed);
  const [, whole = '', , fraction] = grouped;
  const groups = whole.replace(/\D/g, '').split(/(?=(?:\d{3})+$)/);
  return groups.join(GROUP_MARK) + (fraction ? `[.,]${fraction}` : '');
}

/** A table prints its currency and its % on the first row only, so a cell may do without them. */
function amountPattern(typed: string): string {
  const currency = /\p{Sc}/u.exec(typed)?.[0];
  const digits = digitsPattern(/\d(?:[\d,.']*\d)?/.exec(typed)?.[0] ?? '');
  const minus = /^[^\d]*-|\(.*\)/.test(typed) ? String.raw`(?:- ?|\()` : '';
  const sign = currency ? String.raw`(?:${escaped(currency)} ?|(?<=\| [-(]?))` : minus && String.raw`\p{Sc}?`;
  const start = minus ? `(?:${minus}${sign}|${sign}${minus})` : `${sign}${currency ? '[-(]?' : ''}`;
  const end = typed.includes('%') ? String.raw`\)?(?: ?%| per ?cent|(?= \||$))` : minus && String.raw`(?![.,]?\d)\)?`;
  return String.raw`${start}(?<!\d[.,]?)${digits}${end}`;
}

/** Returns a function that gives where a passage holds the words: once in prose, and once a row in a table. */
export function typedFinder(query: string): (piece: Pick<Excerpt, 'text' | 'form' | 'heading_lines'>) => Stretch[] {
  const parts = [...levelled(query.trim()).matchAll(TOKEN)].map(({ 0: token, groups }) => {
    if (groups?.amount) return amountPattern(token);
    if (/^\s/.test(token)) return String.raw`[\s|]+`;
    if (token === "'") return "'?";
    return /\p{L}/u.test(token) ? String.raw`(?:'|-\n)?${token}` : token === '-' ? String.raw`[- ]\s*` : escaped(token);
  });
  const pattern = new RegExp(parts.join('').replace(/^\(\?:'\|-\\n\)\?/, ''), 'gimu');
  return ({ text, form, heading_lines = 1 }) => {
    const found = [...levelled(text).matchAll(pattern)].filter(([words]) => words !== '');
    const stretches = found.map(({ index, 0: words }) => ({ start: index, end: index + words.length }));
    if (form !== 'table') return stretches.slice(0, 1);
    const lineOf = ({ start }: Stretch): number => Math.max(heading_lines, text.slice(0, start).split('\n').length);
    return stretches.filter((stretch, at) => at === 0 || lineOf(stretch) !== lineOf(stretches[at - 1] ?? stretch));
  };
}
