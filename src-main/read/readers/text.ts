import type { Excerpt, ReadDocument } from '@shared/document';
import { count } from '@shared/format';
import { Refusal } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import { readCsv } from './csv';
import { type Decoded, decodeText } from './decode';
import { isDelimited } from './delimited';
import { isSubmission, readSubmission } from './edgar';
import { proseSpans } from './prose';
import { range } from './wording';

function lineBreaks(text: string): number {
  return text.match(/\n/g)?.length ?? 0;
}

function readProse(decoded: Decoded): ReadDocument {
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

/** Filings and tables of data are also saved as `.txt`. */
export function readText(bytes: Uint8Array, onProgress: (fraction: number) => void): ReadDocument {
  const decoded = decodeText(bytes);
  if (isSubmission(decoded.text)) return readSubmission(decoded);
  if (bytes.length > LIMITS.csvBytes || !isDelimited(decoded.text)) return readProse(decoded);
  try {
    return readCsv(decoded, onProgress);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return readProse({ ...decoded, warnings: [...decoded.warnings, `It was not read as a table. ${error.message}`] });
  }
}
