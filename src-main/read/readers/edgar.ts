// A full submission to the SEC's EDGAR: a header, and then each of its files between SGML tags.
import type { Excerpt, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { byteSize, count } from '@shared/format';
import { LIMITS } from '@shared/limits';
import type { Decoded } from './decode';
import { htmlExcerpts } from './html';
import { splitProse } from './prose';
import { some } from './wording';

const START =
  /^\s*(?:-----BEGIN PRIVACY-ENHANCED[^<]*)?<(?:(?:SEC|IMS)-(?:DOCUMENT|HEADER)>|SUBMISSION>|DOCUMENT>\s*<TYPE>)/;
/** What EDGAR derives from the tags of the report, which says nothing that the report does not. */
const DERIVED = /^(?:EX-10[01]\.|XML$|JSON$|ZIP$|EXCEL$)/;
const LAYOUT_TAGS = /<\/?(?:PAGE|TABLE|CAPTION|S|C|FN|F\d+|R)>/gi;

export function isSubmission(text: string): boolean {
  return START.test(text.slice(0, 2048));
}

function prose(text: string, place: string): Excerpt[] {
  const lines = text.split('\n').map((line) => line.trimEnd());
  return splitProse(lines.join('\n')).map((words) => ({ place, page: null, form: 'prose', text: words }));
}

function headerOf(text: string): Excerpt[] {
  const lines = text.split('\n').filter((line) => /^\s*[A-Z][A-Z\d ]+:/.test(line));
  return prose(lines.map((line) => line.replace(/\s+/g, ' ').trim()).join('\n'), 'header');
}

function contentOf(body: string): { excerpts: Excerpt[]; warnings: string[] } {
  if (!/<(?:html|body|div|p|font)[\s>]/i.test(body.slice(0, 20_000)))
    return { excerpts: prose(body.replace(LAYOUT_TAGS, ''), ''), warnings: [] };
  if (body.length > LIMITS.wholeInMemoryBytes)
    throw new Refusal(
      `A file in it is larger than the limit of ${byteSize(LIMITS.wholeInMemoryBytes)} for a web page. Add that as PDF.`,
    );
  return htmlExcerpts(body.replace(/^\s*<XBRL>/, ''));
}

export function readSubmission({ text, encoding, warnings: doubts }: Decoded): ReadDocument {
  const [header = '', ...files] = text.split(/^<DOCUMENT>\s*$/m);
  const parts = [headerOf(header)];
  const [warnings, unread]: [string[], string[]] = [[...doubts], []];
  for (const file of files) {
    const [start, end] = [file.indexOf('<TEXT>'), file.lastIndexOf('</TEXT>')];
    if (start < 0 || end < start) throw new Refusal('It is an incomplete EDGAR submission. Download it again.');
    const field = (name: string): string | undefined =>
      new RegExp(`^<${name}>(.+)`, 'm').exec(file.slice(0, start))?.[1]?.trim();
    const type = field('TYPE') ?? 'file';
    const body = file.slice(start + '<TEXT>'.length, end);
    if (DERIVED.test(type)) continue;
    if (/^\s*(?:<(?:PDF|XML)>|begin \d{3} )/.test(body)) {
      unread.push(field('FILENAME') ?? type);
      continue;
    }
    const own = contentOf(body);
    parts.push(own.excerpts.map((it) => ({ ...it, place: [type, it.place].filter(Boolean).join(', ') })));
    warnings.push(...own.warnings.map((warning) => `${type}: ${warning}`));
  }
  if (unread.length > 0) warnings.push(`Pictures and other files in it were not read: ${some(unread)}.`);
  const summary = `EDGAR submission, ${count(parts.length - 1, 'document')}, read as ${encoding}`;
  return { kind: 'html', pages: null, summary, warnings, excerpts: parts.flat() };
}
