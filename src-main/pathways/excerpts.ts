// How a stretch of a passage is shown to a reader. No page or passage number is in it, so an unchanged one gives the same request.
import { upTo } from '@shared/collections';
import type { Passage } from '@shared/document';
import { required } from '@shared/errors';
import { asUnit } from '@shared/figures/measure';
import { type Notation, notationOf } from '@shared/figures/numbers';
import { type Quantity, quantitiesIn } from '@shared/figures/quantities';
import { CURRENCY } from '@shared/figures/units';
import type { Span } from '@shared/quotes/evidence';
import { tableParts } from '@shared/table-text';
import { inline } from '../agents/prompt-text';
import { placeOf } from '../choose/search/lines';

/** A quantity that the reader may point at, and the letters that stand before it. */
export interface Marked extends Quantity {
  passage: string;
  mark: string;
}

const LONGEST_HEADING = 160;
const BEFORE_DIGITS = new RegExp(String.raw`[(−-]?(?:(?:${CURRENCY})\s?)?[(−-]?$`);
const LETTERS = upTo(26).map((index) => String.fromCodePoint(65 + index));
const MARKS = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

export class Excerpts {
  readonly #passages: Map<string, Passage>;
  readonly #notations = new Map<string | null, Notation>();

  constructor(passages: readonly Passage[]) {
    this.#passages = new Map(passages.map((passage) => [passage.id, passage]));
  }

  passage(id: string): Passage {
    return required(this.#passages.get(id), `passage ${id}`);
  }

  whole({ passage }: Pick<Span, 'passage'>): Span {
    return { passage, start: 0, end: this.passage(passage).text.length };
  }

  quantities({ passage: id, start, end }: Span): Quantity[] {
    const passage = this.passage(id);
    const notation = this.#notations.get(passage.document) ?? notationOf([...this.#passages.values()].filter(({ document }) => document === passage.document));
    this.#notations.set(passage.document, notation);
    return quantitiesIn(passage, notation).filter((quantity) => quantity.start >= start && quantity.end <= end);
  }

  /** The quantities in some excerpts that could answer in one of these units, each marked once. */
  marked(wanted: { spans: Span[]; unit: string | undefined }[]): Marked[] {
    const found = wanted.flatMap(({ spans, unit }) =>
      spans.flatMap((span) => this.quantities(span).flatMap((quantity) => (asUnit(quantity, unit) ? { ...quantity, passage: span.passage } : []))),
    );
    const distinct = new Map(found.map((quantity) => [`${quantity.passage}/${quantity.start}`, quantity]));
    return [...distinct.values()].slice(0, MARKS.length).map((quantity, at) => ({ ...quantity, mark: MARKS[at] ?? '' }));
  }

  /** A row comes under its table's headings, and prose under its own. */
  text({ passage: id, start, end }: Span, marks: readonly Marked[] = []): string {
    const passage = this.passage(id);
    // The document's own square brackets must not pass for a mark.
    const text = passage.text.replace(/\[([A-Z]{1,2})\]/g, '($1)');
    const own = marks.filter((each) => each.passage === id && each.start >= start && each.end <= end).toSorted((a, b) => b.start - a.start);
    const words = own.reduce((marked, each) => {
      const at = Math.max(0, marked.slice(0, each.start - start).search(BEFORE_DIGITS));
      return `${marked.slice(0, at)}[${each.mark}] ${marked.slice(at)}`;
    }, text.slice(start, end));
    if (passage.form !== 'table') {
      const heading = placeOf(passage).split('›').at(-1)?.replace(/¶\d+|^[\s,]+|[\s,]+$/g, '');
      return inline(heading && passage.document ? `${heading}: ${words}` : words);
    }
    const { headings, rows } = tableParts({ ...passage, text });
    const line = text.slice(0, start).split('\n').length - 1;
    const above = start === 0 ? [] : [...headings, ...(rows.find(({ index }) => index === line)?.section ?? [])];
    return [...above.map((each) => each.slice(0, LONGEST_HEADING)), ...words.split('\n')].map(inline).join('\n');
  }
}
