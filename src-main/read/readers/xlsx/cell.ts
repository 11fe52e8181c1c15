import { attribute, child, isTrue, MalformedXml, type XmlElement } from '../office/xml';
import { cellText } from '../tables/row';
import { general } from './display';
import { stringText, struck, unescaped } from './strings';
import type { Workbook } from './workbook';

export interface Cell {
  text: string;
  /** `zero` is a formula whose stored result is 0, which some programs write in place of the real one. */
  state: 'value' | 'result' | 'zero' | 'error' | 'uncalculated';
}

const NO_RESULT = '[no stored result]';

/** Row from 1 and column from 0 of a reference such as "AB12". */
export function positionOf(reference: string): { row: number; column: number } {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d{1,7})$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw new MalformedXml(`"${reference}" is not a cell.`);
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits), column: column - 1 };
}

function valueText(type: string, value: string, strings: readonly string[], display = general): string {
  switch (type) {
    case 's': {
      const text = strings[Number(value)];
      if (text === undefined) throw new MalformedXml(`Shared string ${value} is missing.`);
      return text;
    }
    case 'b':
      return isTrue(value) ? 'TRUE' : 'FALSE';
    case 'd':
      return value.replace(/T00:00(?::00(?:\.0+)?)?Z?$/, '').replace('T', ' ');
    case 'n':
      return Number.isFinite(Number(value)) ? display(Number(value)) : value;
    default:
      return unescaped(value);
  }
}

/** A cell as Excel shows it. */
export function readCell(cell: XmlElement, { strings, styles }: Workbook): Cell {
  const type = cell.attributes.t ?? 'n';
  const style = styles[Number(cell.attributes.s ?? 0)];
  const [inline, stored, formula] = [child(cell, 'is'), child(cell, 'v'), child(cell, 'f')];
  const value = stored?.text.trim() ?? '';
  // A formula may have the empty text as its result.
  if (formula && !inline && !value && !(stored && attribute(cell, 't') === 'str')) {
    return { text: NO_RESULT, state: 'uncalculated' };
  }
  const text = cellText(inline ? stringText(inline) : value && valueText(type, value, strings, style?.display));
  const state = type === 'e' ? 'error' : !formula ? 'value' : value === '0' ? 'zero' : 'result';
  return { text: style?.isStruck ? struck(text.replaceAll('~~', '')) : text, state };
}
