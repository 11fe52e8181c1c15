import type { Excerpt, ReadDocument } from '@shared/document';
import { count } from '@shared/format';
import { decodeText } from './decode';
import { proseSpans } from './prose';
import { range } from './wording';

function lineBreaks(text: string): number {
  return text.match(/\n/g)?.length ?? 0;
}

export function readText(bytes: Uint8Array): ReadDocument {
  const decoded = decodeText(bytes);
  const text = decoded.text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');
  let line = 1;
  let position = 0;
  const excerpts = proseSpans(text).map(({ start, end }): Excerpt => {
    const first = line + lineBreaks(text.slice(position, start));
    const words = text.slice(start, end);
    line = first + lineBreaks(words);
    position = end;
    return { place: range('line', first, line), page: null, form: 'prose', text: words };
  });
  const summary = `${count(line, 'line')}, read as ${decoded.encoding}`;
  return { kind: 'text', pages: null, summary, warnings: decoded.warnings, excerpts };
}
