// How a stretch of a passage is shown to a reader. No page or passage number is in it, so an unchanged one gives the same request.
import { upTo } from '@shared/collections';
import type { Passage } from '@shared/document';
import { required } from '@shared/errors';
import { asUnit } from '@shared/figures/measure';
import { type Quantity } from '@shared/figures/quantity';
import { quantitiesIn } from '@shared/figures/quantities';
import { CURRENCY } from '@shared/figures/units';
import type { Span } from '@shared/quotes/evidence';
import { CELL_BAR, tableParts } from '@shared/table-text';
import { inline } from '../../models/requests/prompt-text';
import { placeOf } from '../../find';

/** A quantity that the reader may point at, and the letters that stand before it. */
export interface Marked extends Quantity {
  passage: string;
  mark: string;
}

const LONGEST_TITLE = 70;
const BEFORE_DIGITS = new RegExp(String.raw`[(−-]?(?:(?:${CURRENCY})\s?)?[(−-]?$`);
const LETTERS = upTo(26).map((index) => String.fromCodePoint(65 + index));
const MARKS = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

/** A title's end is kept, since that is where its date stands. */
function shortened(title: string): string {
  return (title.length > LONGEST_TITLE ? title.slice(-LONGEST_TITLE).replace(/^\S*/, '…') : title).replace(/[:.]$/, '');
}

export class Excerpts {
  readonly #passages: Map<string, Passage>;

  constructor(passages: readonly Passage[]) {
    this.#passages = new Map(passages.map((passage) => [passage.id, passage]));
  }

  passage(id: string): Passage {
    return required(this.#passages.get(id), `passage ${id}`);
  }

  whole({ passage }: Pick<Span, 'passage'>): Span {
    return { passage, start: 0, end: this.passage(passage).text.length };
  }

  /** One whose scale is in doubt is not offered to a model. */
  quantities({ passage, start, end }: Span): Quantity[] {
    return quantitiesIn(this.passage(passage)).filter(
      (each) => each.start >= start && each.end <= end && each.unsettled !== 'scale',
    );
  }

  /** The quantities in some excerpts that could answer in one of these units, each marked once. */
  marked(wanted: { spans: Span[]; unit: string | undefined }[]): Marked[] {
    const found = wanted.flatMap(({ spans, unit }) =>
      spans.flatMap((span) =>
        this.quantities(span).flatMap((quantity) =>
          asUnit(quantity, unit) ? { ...quantity, passage: span.passage } : [],
        ),
      ),
    );
    const distinct = new Map(found.map((quantity) => [`${quantity.passage}/${quantity.start}`, quantity]));
    return [...distinct.values()]
      .slice(0, MARKS.length)
      .map((quantity, at) => ({ ...quantity, mark: MARKS[at] ?? '' }));
  }

  /** A row comes under its table's headings, and prose under its own. */
  text({ passage: id, start, end }: Span, marks: readonly Marked[] = []): string {
    const passage = this.passage(id);
    // The document's own square brackets must not pass for a mark.
    const text = passage.text.replace(/\[([A-Z]{1,2})\]/g, '($1)');
    const own = marks
      .filter((each) => each.passage === id && each.start >= start && each.end <= end)
      .toSorted((a, b) => b.start - a.start);
    const words = own.reduce(
      (marked, each) => {
        const at = Math.max(0, marked.slice(0, each.start - start).search(BEFORE_DIGITS));
        return `${marked.slice(0, at)}[${each.mark}] ${marked.slice(at)}`;
      },
      text.slice(start, end),
    );
    if (passage.form !== 'table') {
      const heading = placeOf(passage)
        .split('›')
        .at(-1)
        ?.replace(/¶\d+|^[\s,]+|[\s,]+$/g, '');
      return inline(heading && passage.document ? `${heading}: ${words}` : words);
    }
    const { headings, rows } = tableParts({ ...passage, text });
    if (start === 0) return words.split('\n').map(inline).join('\n');
    const [grid, titles] = [
      headings.filter((each) => each.includes(CELL_BAR)),
      headings.filter((each) => !each.includes(CELL_BAR)),
    ];
    const line = text.slice(0, start).split('\n').length - 1;
    const section = rows.find(({ index }) => index === line)?.section ?? [];
    const title = [...titles.slice(-1).map(shortened), ...section];
    const [row = '', ...more] = words.split('\n');
    if (more.length > 0 || !row.includes(CELL_BAR)) return [...title, ...grid, row, ...more].map(inline).join('\n');
    // One row is told cell by cell, since a small model loses count of columns.
    const above = (column: number): string =>
      grid
        .map((each) => each.split(CELL_BAR)[column] ?? '')
        .join(' ')
        .trim();
    const [label = '', ...cells] = row.split(CELL_BAR);
    const told = cells.flatMap((cell, at) =>
      cell.trim() && (own.length === 0 || /\[|\p{L}/u.test(cell)) ? `${above(at + 1)}: ${cell}`.replace(/^: /, '') : [],
    );
    // Amounts in a label's brackets are not on offer, and would only mislead.
    const name = own.length > 0 ? label.replace(/;?\s*\([^()[]*\d{3}[^()[]*\)/g, '') : label;
    return inline(`${[...title, above(0), name].filter(Boolean).join(', ')}. ${told.join('; ')}`);
  }
}
