// The numbers of clauses and list items, which are not stored, yet the text refers to them.
import { upTo } from '@shared/collections';
import { numeral } from '../docx/numbering';
import { attribute, wholeNumber, type XmlElement } from '../office/xml';

const FORMATS = new Map(
  Object.entries({ '': 'none', a: 'lowerLetter', A: 'upperLetter', i: 'lowerRoman', I: 'upperRoman' }),
);

export class Counter {
  private readonly values: (number | undefined)[] = [];

  constructor(readonly style: XmlElement | undefined) {}

  private levelAt(depth: number): XmlElement | undefined {
    return this.style?.children.find((it) => wholeNumber(attribute(it, 'level')) === depth + 1);
  }

  private startAt(depth: number): number {
    return wholeNumber(attribute(this.levelAt(depth), 'start-value')) ?? 1;
  }

  /** The label of the next item at a depth from 0. */
  next(depth: number, start?: number): string {
    const level = this.levelAt(depth);
    this.values[depth] = start ?? (this.values[depth] ?? this.startAt(depth) - 1) + 1;
    this.values.length = depth + 1;
    if (!level || /bullet|image/.test(level.name)) return this.style?.name === 'outline-style' ? '' : '•';
    const shown = upTo(depth + 1).slice(-(wholeNumber(attribute(level, 'display-levels')) || 1));
    const numbers = shown.map((at) =>
      numeral(this.values[at] ?? this.startAt(at), FORMATS.get(attribute(this.levelAt(at), 'num-format') ?? '')),
    );
    const number = numbers.filter(Boolean).join('.');
    return number && `${attribute(level, 'num-prefix') ?? ''}${number}${attribute(level, 'num-suffix') ?? ''}`;
  }
}
