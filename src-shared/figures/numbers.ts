// Finds the numbers in a document's text, each with what is printed beside it.
import { upTo } from '../collections';
import type { Excerpt } from '../document';
import { CELL_BAR, tableParts } from '../table-text';
import { CURRENCY, SCALE, type Unit, currencyOf, scaleOf, unitIn, unitInWords } from './units';

/** How a document writes a thousand and a half: 1,000.5, 1.000,5 or 1 000,5. */
export interface Notation {
  decimal: '.' | ',';
  /** Whether a plain space can part thousands. Where commas or points do that, a space parts two numbers. */
  spaces: boolean;
}

export function notationOf(texts: readonly { text: string }[]): Notation {
  const all = texts.map(({ text }) => text).join('\n');
  const times = (pattern: RegExp): number => all.match(pattern)?.length ?? 0;
  const points = times(/\d,\d{3}[,.]\d|(?<![\d.])\d+\.\d\d?\s?(?:%|[mb]illion|bn|\|)/g);
  const commas = times(/\d\.\d{3},\d|\d\.\d{3}\.\d{3}|(?<![\d,])\d+,\d\d?\s?(?:%|[mb]illion|bn|\|)/g);
  const decimal = commas > points ? ',' : '.';
  const marked = times(decimal === '.' ? /\d,\d{3}(?!\d)/g : /\d\.\d{3}(?!\d)/g);
  return { decimal, spaces: times(/(?<![\d,.])\d{1,3} \d{3}(?![\d])/g) > marked };
}

export interface Printed extends Unit {
  /** Where its digits stand. */
  start: number;
  end: number;
  value: number;
  percent: boolean;
  /** Four plain digits that are probably a year. */
  year: boolean;
}

export const MONTH = String.raw`(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?`;
const NOT_AMOUNTS = new RegExp(
  [
    String.raw`\b${MONTH}\s[0-3]?\d(?![\d%]|[,.]\d)(?:,?\s(?:19|20)\d\d)?`,
    String.raw`(?<![\d,.])[0-3]?\d\s${MONTH}(?:\s(?:19|20)\d\d)?`,
    String.raw`\b\d{4}-\d\d-\d\d\b|\b\d\d?[./]\d\d?[./](?:19|20)\d\d\b`,
    String.raw`\b(?:[Tt]ier|[Ll]evel|[Ss]tage|[Pp]illar|[Nn]ote|[Pp]ages?|IFRS|IAS)\s\d+\b(?![,.]\d)`,
  ].join('|'),
  'g',
);

const patterns = new Map<string, RegExp>();

function patternFor({ decimal, spaces }: Notation): RegExp {
  const cached = patterns.get(`${decimal}${spaces}`);
  if (cached) return cached;
  const groups = `[${decimal === '.' ? ',' : '.'}'’\u00a0\u202f\u2009${spaces ? ' ' : ''}]`;
  const source = [
    String.raw`(?<![\p{L}\d]|\d[.,])(?<early>[(−-])?(?:(?<before>${CURRENCY})\s?)?(?<late>[(−–-])?`,
    String.raw`(?<digits>(?:[1-9]\d{0,2}(?:${groups}\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d+)(?:[${decimal}]\d+)?)(?![.,]?\d)`,
    String.raw`(?<close>\))?(?:\s?(?<percent>%|per ?cent\b)|\s?(?<scale>${SCALE})(?![\p{L}\d]))?(?<closeAfter>\))?`,
    String.raw`(?:\s(?:of\s)?(?<after>${CURRENCY})(?!\p{L}|\s?\(?\d))?`,
  ].join('');
  const pattern = new RegExp(source, 'dgu');
  patterns.set(`${decimal}${spaces}`, pattern);
  return pattern;
}

export function numbersIn(text: string, notation: Notation): Printed[] {
  const masked = text.replace(NOT_AMOUNTS, (found) => ' '.repeat(found.length));
  return [...masked.matchAll(patternFor(notation))].map((match) => {
    const { early, before, late, digits = '', close, percent, scale, closeAfter, after } = match.groups ?? {};
    const [start, end] = match.indices?.groups?.digits ?? [0, 0];
    const signs = `${early ?? ''}${late ?? ''}`;
    // Brackets around "$5 million" in a sentence are an aside. Around the digits alone they are a minus.
    const negative = /[−–-]/.test(signs) || (signs.includes('(') && Boolean(close ?? (percent && closeAfter)));
    const [whole = '', fraction = '0'] = digits.split(notation.decimal);
    const size = Number(`${whole.replace(/\D/g, '')}.${fraction}`);
    const currency = before ?? after;
    return {
      start,
      end,
      value: negative ? -size : size,
      currency: currency ? currencyOf(currency) : null,
      // "5 m" with no currency may be metres.
      scale: scale && (currency || scale.length > 1) ? scaleOf(scale) : null,
      percent: Boolean(percent),
      year: /^(19|20)\d\d$/.test(digits) && !currency && !scale && !percent,
    };
  });
}

export interface Amount extends Printed {
  /** The row's label, in a table. */
  label: string | null;
}

type Piece = Pick<Excerpt, 'text' | 'form' | 'heading_lines' | 'note_lines'>;

const NOT_MONEY =
  /%|\bratios?\b|\bper (?:\w+ )?(?:share|cent)|\bpercent|\bnumber of|\bheadcount|\bemployees|\bshares\b|\b(?:days|years|months)\)/i;

interface Column {
  unit: Unit;
  holds: 'references' | 'percentages' | 'other numbers' | 'anything';
}

function columnsOf(headings: string[], rows: string[][]): Column[] {
  const above = headings.map((line) => line.split(CELL_BAR));
  const isAmount = (cell: string): boolean => /^[^\p{L}%]*\d[^\p{L}%]*$/u.test(cell);
  return upTo(Math.max(0, ...rows.map(({ length }) => length))).map((column) => {
    const heading = column === 0 ? '' : above.map((cells) => cells[column] ?? '').join(' ');
    const unit = unitIn(heading);
    if (/^\s*(notes?|ref\.?|pages?)\s*$/i.test(heading)) return { unit, holds: 'references' };
    // A column of changes prints its "%" once, in a row whose other cells are amounts.
    const signed = rows.some(
      (cells) => cells[column]?.endsWith('%') && cells.slice(1).some(isAmount) && !NOT_MONEY.test(cells[0] ?? ''),
    );
    if (signed || /%|\bpercent/i.test(heading)) return { unit, holds: 'percentages' };
    const named = heading.replace(/except.*/i, '');
    return { unit, holds: NOT_MONEY.test(named) || /\b(rate|yield)s?\b/i.test(named) ? 'other numbers' : 'anything' };
  });
}

function amountsOfTable(piece: Piece, notation: Notation): Amount[] {
  const { headings, rows } = tableParts(piece);
  const starts = [0, ...[...piece.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const columns = columnsOf(
    headings,
    rows.map(({ line }) => line.split(CELL_BAR)),
  );
  const whole = unitIn(headings.join('\n'));
  const signInCells = unitIn(rows.map(({ line }) => line.split(CELL_BAR).slice(1).join(' ')).join(' ')).currency;
  return rows.flatMap(({ line, index, section }) => {
    const cells = line.split(CELL_BAR);
    const label = cells.find((cell) => /\p{L}{2}/u.test(cell)) ?? '';
    const [ofLabel, ofSection] = [unitIn(label), unitIn(section.join(' '))];
    let offset = starts[index] ?? 0;
    return cells.flatMap((cell, column) => {
      const start = offset;
      offset += cell.length + CELL_BAR.length;
      const { unit: ofColumn, holds } = columns[column] as Column;
      // Neither a row's number, before its label, nor a reference to a note is an amount.
      const isRowNumber = column === 0 && /^\d\d?$/.test(cell) && cells[1] === label;
      if (isRowNumber || holds === 'references' || !/\d/.test(cell)) return [];
      const stated = [ofLabel, ofColumn, ofSection];
      const alone = !/\p{L}{3}/u.test(cell);
      const inPercent = alone && (holds === 'percentages' || /%|\bpercent/i.test(label));
      const isMoney = alone && holds === 'anything' && !NOT_MONEY.test(label);
      return numbersIn(cell, notation).map((printed) => {
        const inherits = isMoney && !printed.percent && !printed.year;
        const from = <Key extends keyof Unit>(key: Key): Unit[Key] =>
          printed[key] ?? (inherits ? ([...stated, whole].find((unit) => unit[key])?.[key] ?? null) : null);
        return {
          ...printed,
          start: start + printed.start,
          end: start + printed.end,
          scale: from('scale'),
          currency: from('currency') ?? (inherits ? signInCells : null),
          percent: printed.percent || (inPercent && !printed.currency),
          label,
        };
      });
    });
  });
}

/** A passage's numbers. In a table, each takes the unit that its row, its column or the headings state. */
export function amountsOf(piece: Piece, notation: Notation): Amount[] {
  const plain = numbersIn(piece.text, notation).map((printed) => ({ ...printed, label: null }));
  if (piece.form !== 'table') return plain;
  const lines = piece.text.split('\n');
  const [above, below] = [
    lines.slice(0, piece.heading_lines ?? 1),
    lines.slice(lines.length - (piece.note_lines ?? 0)),
  ];
  const [from, to] = [above.join('\n').length, piece.text.length - below.join('\n').length];
  const others = plain.filter(({ start }) => start < from || start >= to);
  return [...amountsOfTable(piece, notation), ...others].toSorted((a, b) => a.start - b.start);
}

export function unitOfAmount(amount: Amount): string {
  return amount.percent ? '%' : unitInWords(amount);
}
