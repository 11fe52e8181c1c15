export const EXCERPT_CHARACTERS = { shortest: 200, usual: 500, longest: 1000, table: 2000 } as const;

export interface Span {
  start: number;
  end: number;
}

const RANK = { glued: 0, space: 1, clause: 2, line: 3, sentence: 4, paragraph: 5 } as const;
// White space, or the point after a character of a script that is written without spaces.
const GAP = /\s+|(?<=[。！？、，；\p{sc=Han}\p{sc=Hiragana}])(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/gu;
const SENTENCE_END = /[.!?…。！？]["'”’)\]]*(?:\[\d+\])?$/;
const ABBREVIATION =
  /(?:^|[\s(])(?:(?:\p{L}\.)+|(?:Mrs?|Ms|Dr|Prof|St|Nos?|Art|Sec|Fig|Vol|Inc|Corp|Co|Ltd|vs|cf|pp|approx)\.)$/u;
const LIST_MARKER = /\n\s*(?:\d{1,3}(?:\.\d+)*[.)]|\(\w{1,4}\)|[-•*])$/;
const BEFORE_FIGURE = /(?:[\p{Sc}(+−-]|\b[A-Z]{3})$/u;
const AFTER_FIGURE = /^(?:[%)\p{Sc}]|\d{3}\b|(?:thousand|[mb]illion|trillion|per ?cent|bps?|bn|mn?|[A-Z]{3})\b)/u;
const CONTEXT = 24;

function rankOf(text: string, gap: Span, paragraphEnds: ReadonlySet<number>): number {
  const space = text.slice(gap.start, gap.end);
  const before = text.slice(Math.max(0, gap.start - CONTEXT), gap.start);
  const after = text.slice(gap.end, gap.end + CONTEXT);
  if (/\p{L}[-‐‑\u00ad]$/u.test(before) || /^[\u00a0\u202f\u2009]$/.test(space)) return RANK.glued;
  if (paragraphEnds.has(gap.start) || /\n\s*\n/.test(space)) return RANK.paragraph;
  if (LIST_MARKER.test(before)) return RANK.glued;
  if (SENTENCE_END.test(before) && !ABBREVIATION.test(before) && !/^\p{Ll}/u.test(after)) return RANK.sentence;
  if (BEFORE_FIGURE.test(before) && /^\d/.test(after)) return RANK.glued;
  if (/\d$/.test(before) && AFTER_FIGURE.test(after) && !space.includes('\n')) return RANK.glued;
  if (/\d$/.test(before) && /^\p{Ll}/u.test(after)) return RANK.glued;
  if (space.includes('\n') && (/[;:]$/.test(before) || !/^\p{Ll}/u.test(after))) return RANK.line;
  return /[;:,、，；]$/.test(before) ? RANK.clause : RANK.space;
}

/** Past a run with no gap in it, such as a long address. A run longer than any word is cut where it must be. */
function gapAfterLongRun(text: string, from: number): Span {
  const reach = text.slice(from, from + EXCERPT_CHARACTERS.table);
  const space = /\s+/.exec(reach);
  if (space) return { start: from + space.index, end: from + space.index + space[0].length };
  if (from + reach.length === text.length) return { start: text.length, end: text.length };
  const at = from + Math.max(0, reach.search(/(?<=[;&/|])|(?<=\D,)/));
  const whole = /[\udc00-\udfff]/.test(text.charAt(at)) ? at + 1 : at;
  return { start: whole, end: whole };
}

function bestGap(text: string, start: number, paragraphEnds: ReadonlySet<number>): Span {
  const { shortest, usual, longest } = EXCERPT_CHARACTERS;
  const last = Math.min(start + longest, text.length - shortest);
  let best: { gap: Span; score: number } | undefined;
  for (const match of text.slice(start, last + CONTEXT).matchAll(GAP)) {
    const gap = { start: start + match.index, end: start + match.index + match[0].length };
    if (gap.start > last) break;
    if (match.index < shortest) continue;
    const rank = rankOf(text, gap, paragraphEnds);
    // A short excerpt is better than a broken sentence, but worse than a full one that ends on a sentence.
    const score = match.index >= usual ? rank : rank >= RANK.sentence ? RANK.line + rank / 10 : rank / 10;
    if (!best || score >= best.score) best = { gap, score };
  }
  return best?.gap ?? gapAfterLongRun(text, last);
}

/** Where the excerpts of a text lie. `paragraphEnds` are offsets, for text whose paragraphs have no blank lines. */
export function proseSpans(text: string, paragraphEnds: ReadonlySet<number> = new Set()): Span[] {
  const body = text.trimEnd();
  const spans: Span[] = [];
  const visible = /\S/g;
  for (let next = visible.exec(body); next; next = visible.exec(body)) {
    const start = next.index;
    const fits = body.length - start <= EXCERPT_CHARACTERS.longest;
    const gap = fits ? { start: body.length, end: body.length } : bestGap(body, start, paragraphEnds);
    spans.push({ start, end: start + body.slice(start, gap.start).trimEnd().length });
    visible.lastIndex = gap.end;
  }
  return spans;
}

/** Cuts text into excerpts at paragraph ends, then sentence ends. Only the white space between them is dropped. */
export function splitProse(text: string): string[] {
  return proseSpans(text).map(({ start, end }) => text.slice(start, end));
}
