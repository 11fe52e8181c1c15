// Builds the paper's blocks. HTML and DOCX both draw them and add no words of their own, so they cannot drift apart.
import type { Heading, List, Paragraph, Span, Table } from '@shared/review/paper';
import type { Tone } from './layout';

type Absent = null | false | undefined;
/** What `words` accepts. An absent piece is dropped, so that a condition can stand in line. */
export type Words = string | Span | Absent | Words[];

export function present<T>(items: (T | Absent | '')[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

export function words(content: Words): Span[] {
  if (!content) return [];
  if (Array.isArray(content)) return content.flatMap(words);
  return [typeof content === 'string' ? { text: content } : content];
}

export function bold(text: string, tone?: Tone): Span {
  return { text, bold: true, tone };
}

export function quiet(text: string): Span {
  return { text, tone: 'quiet' };
}

export function heading(style: Heading['style'], text: string, anchor?: string): Heading {
  return { kind: 'heading', style, text, anchor };
}

export function paragraph(content: Words, style: Paragraph['style'] = 'body'): Paragraph {
  return { kind: 'paragraph', style, spans: words(content) };
}

export function introduction(content: Words): Paragraph {
  return { ...paragraph(content), introduces: true };
}

export function note(content: Words): Paragraph {
  return paragraph(content, 'note');
}

/** Null when there is nothing to label. */
export function labelled(label: string, text: string | Absent): Paragraph | null {
  return text ? paragraph([bold(`${label}: `), text]) : null;
}

export function list(items: Words[], ordered = false): List | null {
  const filled = items.map(words).filter((spans) => spans.length > 0);
  return filled.length > 0 ? { kind: 'list', ordered, items: filled } : null;
}

export type CellContent = string | (Paragraph | List | Absent | '')[];

/** `widths` maps each column's title to its percentage. Null when there are no rows. */
export function table(widths: Record<string, number>, rows: CellContent[][]): Table | null {
  if (rows.length === 0) return null;
  return {
    kind: 'table',
    columns: Object.entries(widths).map(([title, width]) => ({ title, width })),
    rows: rows.map((row) => row.map((cell) => (typeof cell === 'string' ? [paragraph(cell)] : present(cell)))),
  };
}
