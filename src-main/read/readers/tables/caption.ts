// The words around a table that belong to it.
import { sum } from '@shared/collections';
import { noteKey } from '@shared/table-text';
import { saysRedIsNegative } from './red';
import { isSentence, namesUnit } from './words';

const MOST_LINES = 4;
const TITLE_CHARACTERS = 420;
const LONGEST_LEAD = 300;
const ANNOUNCES = /\bfollowing tables?\b|\btables? below\b/;

/** A sentence that starts with its table says what that is at its start, and any other at its end. */
function shortLead(lead: string): string {
  if (lead.length <= LONGEST_LEAD) return lead;
  return ANNOUNCES.test(lead.slice(0, 40)) && !namesUnit(lead.slice(LONGEST_LEAD))
    ? `${lead.slice(0, LONGEST_LEAD).replace(/ \S*$/, '')} …`
    : `…${lead.slice(-LONGEST_LEAD).replace(/^\S* /, '')}`;
}

export function isTitleLike(text: string): boolean {
  const isCaption = /^(?:table|exhibit|schedule|figure) \S*\d/i.test(text) && text.length <= LONGEST_LEAD;
  const endsSentence = /(?<!\b(?:Inc|Co|Corp|Ltd|plc|[A-Z]))[.!?;]$/.test(text) && text.split(' ').length > 2;
  return isCaption || (!isSentence(text) && (!endsSentence || namesUnit(text)));
}

/** The title and unit lines among the paragraphs before a table, and the sentence that announces it. */
export function captionAmong(paragraphs: readonly string[]): string[] {
  const caption: string[] = [];
  for (const paragraph of paragraphs.slice(-MOST_LINES).toReversed()) {
    const text = paragraph.replace(/\s+/g, ' ').trim();
    // The notes of the table before are not this one's title.
    if (/^(?:(?:sources?|notes?):|\([a-z\d]\) \S+(?: \S+){5}|[*†⁰¹²³⁴-⁹])/i.test(text)) break;
    if (isTitleLike(text) || (saysRedIsNegative(text) && text.length <= LONGEST_LEAD)) {
      caption.unshift(text);
      continue;
    }
    const sentences = text.split(/(?<=\p{Ll}{2}[.!?]|\d[.!?]|\)[.!?]) (?=\p{Lu})/u);
    const isLead = (it: string, at: number): boolean =>
      /\btables?\b|\bTable \S*\d/.test(it) || (at === sentences.length - 1 && (it.endsWith(':') || namesUnit(it)));
    const announcing = text.endsWith(':') ? undefined : sentences.findLast((it) => ANNOUNCES.test(it));
    const lead = announcing ?? sentences.findLast(isLead);
    if (lead && caption.length < 2) caption.unshift(shortLead(lead));
    break;
  }
  return caption;
}

/** The title lines that every passage has room for: the unit first, then those nearest to the table. */
export function fittingTitles(lines: readonly string[]): string[] {
  const kept = new Set<string>();
  const fits = (line: string): boolean => sum([...kept, line].map((it) => it.length)) <= TITLE_CHARACTERS;
  for (const line of [...lines.filter(namesUnit).toReversed(), ...lines.slice(0, 1), ...lines.toReversed()]) {
    if (kept.size <= MOST_LINES && fits(line)) kept.add(line);
  }
  return [...new Set(lines)].filter((line) => kept.has(line));
}

/** The first footnote of each mark among some paragraphs. */
export function footnotesAmong(paragraphs: readonly string[]): Map<string, string> {
  const notes = new Map<string, string>();
  for (const text of paragraphs) {
    const key = noteKey(text);
    if (key && !notes.has(key)) notes.set(key, text.replace(/\s+/g, ' '));
  }
  return notes;
}
