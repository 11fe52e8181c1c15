// The quantities of a table. Each cell takes its kind, scale and currency from its row, section, column and title.
import { upTo } from '../collections';
import type { Conventions } from '../document';
import { CELL_BAR, tableParts } from '../table-text';
import type { Piece } from './conventions';
import { digitsInProse } from './in-prose';
import { DURATION } from './measure';
import { type Printed, numbersIn } from './numbers';
import { type Quantity, quantityOf } from './quantity';
import { periodsOfColumns, periodsOfRows } from './table-periods';
import { SCALE, type Unit, meantBy, scaleOf, unitIn, unitInWords } from './units';

const SAYS_PERCENT = /%|\bper ?cent|\bProzent/i;
const SAYS_RATIO = /\bratios?\b|\breturn on\b|\b(?:margin|yield|rate)s?\W*$|quote\b/i;
const PER_SHARE = /\bper[- ](?:[\w-]+ ){0,2}?share\b|\bEPS\b|\bshare price\b|\bje Aktie\b/i;
const SHARES =
  /\b(?:number of|average|outstanding)\b[^,;]*\bshares\b|\bshares(?: outstanding| in issue| used\b.*)?\W*$/i;
const COUNTS =
  /\bnumber of|\bheadcount|^(?:total |full-time (?:equivalent )?)?(?:employees|staff|branches|customers)\W*$|\bFTEs?\b/i;
const IN_TIME = new RegExp(String.raw`(?:\(|\bin |, )(${DURATION})(?:\)|\W*$)`, 'i');
const OF_YEARS = /\b(?:year|date|matur|due|since|founded|vintage|expir)/i;
const SHARES_IN = new RegExp(String.raw`\bshares?(?: \w+){0,2} in (${SCALE})\b|\b(${SCALE}) of shares`, 'i');
const DASH = /^[−–-]$/;

/** "In millions, except per-share amounts; shares in thousands" gives money a scale, and shares another. */
function unitsOfHeading(heading: string): Unit & { shares: number | null } {
  const [own = '', ...exceptions] = heading.split(/\b(?:except|other than)\b/i);
  const [clause = '', ...named] = SHARES_IN.exec(heading) ?? [];
  const isAlsoMoney = new RegExp(String.raw`\band ${RegExp.escape(clause)}`).test(own);
  const unit = unitIn(clause && !isAlsoMoney ? own.replace(clause, '') : own);
  const isExcepted = /(?<!per[- ](?:\w+ )?)\bshares?\b/i.test(exceptions.join()) || unit.currency !== null;
  const shares = clause ? scaleOf(named.find(Boolean)?.toLowerCase() ?? '') : isExcepted ? null : unit.scale;
  return { ...unit, shares };
}

interface Row {
  cells: string[];
  label: string;
  section: string;
  start: number;
}

interface Column {
  heading: string;
  isReference: boolean;
  isPercent: boolean;
  /** It holds only minus signs, for the figures to its right. */
  isSigns: boolean;
}

function isPlainAmount(cell = ''): boolean {
  return /^[^\p{L}%]*\d[^\p{L}%]*$/u.test(cell);
}

function columnsOf(grid: string[], rows: Row[]): Column[] {
  const above = grid.map((line) => line.split(CELL_BAR));
  const headings = upTo(Math.max(0, ...rows.map(({ cells }) => cells.length))).map((column) =>
    above
      .map((cells) => cells[column] ?? '')
      .join(' ')
      .trim(),
  );
  return headings.map((heading, column) => {
    const own = rows.map(({ cells }) => cells[column] ?? '');
    // A column of changes prints its "%" once, in a row whose other cells are amounts.
    const hasSign = rows.some(
      ({ cells, label }) =>
        cells[column]?.endsWith('%') && cells.slice(1).some(isPlainAmount) && !SAYS_RATIO.test(label),
    );
    const isUnheaded = heading === '' || heading === headings[column + 1] || headings[column + 1] === '';
    return {
      heading: column === 0 ? '' : heading,
      isReference: /^(notes?|ref\.?|pages?|Anhang)$/i.test(heading),
      isPercent: column > 0 && (hasSign || SAYS_PERCENT.test(heading)),
      isSigns: isUnheaded && own.includes('') && own.every((cell) => cell === '' || DASH.test(cell)),
    };
  });
}

type Kind = 'percent' | 'ratio' | 'per share' | 'shares' | 'count' | 'money';

/** The nearest words that say what a figure is decide. A column headed "Amount" holds amounts, whatever its rows are named. */
function kindOf({ label, section }: Row, { heading, isPercent }: Column, corner: string): Kind {
  const words = (text: string): string => text.replace(/\b(?:except|other than)\b[^)]*/gi, '');
  if (isPercent) return 'percent';
  if (/\bamount\b/i.test(words(heading))) return 'money';
  // "5.25% notes" are money.
  const name = label.replace(/\d[\d.,]*\s?%/g, '');
  const group = section.split(' › ').at(-1) ?? '';
  for (const text of [name, heading, group, corner].map(words)) {
    if (PER_SHARE.test(text)) return SHARES.test(name) ? 'shares' : 'per share';
    if (SAYS_PERCENT.test(text)) return 'percent';
    if (
      SHARES.test(text) &&
      !SHARES_IN.test(text.replace(/^[^(]*/, '')) &&
      !/\b(?:of|in) (?:own|treasury)\b|issu(?:e|ance) of|purchase/i.test(text)
    )
      return 'shares';
    if (COUNTS.test(text)) return 'count';
    if (SAYS_RATIO.test(text)) return SAYS_PERCENT.test(words(`${group} ${corner}`)) ? 'percent' : 'ratio';
    if (unitIn(text).scale) return 'money';
  }
  return 'money';
}

/** A minus may stand apart from its figure, or trail it. */
function isSignedApart(cell: string): boolean {
  return /^[^\d\p{L}]*[−–-][^\d]*\d[\d\s.,’']*%?$|^\D*[\d\s.,’']+[−–-]$/u.test(cell);
}

function rowsOf(piece: Piece): { rows: Row[]; grid: string[]; titles: string[] } {
  const { headings, rows } = tableParts(piece);
  const starts = [0, ...[...piece.text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const grid = headings.filter((line) => line.includes(CELL_BAR));
  return {
    grid,
    titles: [...headings.filter((line) => !grid.includes(line)), grid.map((line) => line.split(CELL_BAR)[0]).join(' ')],
    rows: rows.map(({ line, index, section }) => {
      const cells = line.split(CELL_BAR);
      const label =
        cells.find((cell) => /\p{L}{2}/u.test(cell)) ?? (/^(19|20)\d\d$/.test(cells[0] ?? '') ? (cells[0] ?? '') : '');
      return { cells, label, section: section.join(' '), start: starts[index] ?? 0 };
    }),
  };
}

export function quantitiesOfRows(piece: Piece, conventions: Conventions): Quantity[] {
  const { rows, grid, titles } = rowsOf(piece);
  const columns = columnsOf(grid, rows);
  const [ofRows, ofColumns] = [
    periodsOfRows(rows, titles),
    periodsOfColumns(
      columns.map(({ heading }) => heading),
      titles,
    ),
  ];
  const ofHeadings = columns.map(({ heading }) => unitsOfHeading(heading));
  // A heading that was set over the whole table is often read as one column's.
  const ofTable = [...titles.toReversed(), columns.map(({ heading }) => heading).join(' ')].map(unitsOfHeading);
  const inCells = unitIn(rows.map(({ cells }) => cells.slice(1).filter(isPlainAmount).join(' ')).join(' ')).currency;
  const hasScale = [...ofTable, ...ofHeadings].some(({ scale }) => scale) || Boolean(conventions.scale);
  /** A report prints "%" only in the first row of a block, as it does "$". */
  const inPercentBlock = new Set<number>();

  return rows.flatMap((row, at) => {
    const { cells, label, section } = row;
    if (section !== rows[at - 1]?.section) inPercentBlock.clear();
    const nearest = [unitsOfHeading(label), unitsOfHeading(section)] as const;
    let offset = row.start;
    return cells.flatMap((text, place): Quantity[] => {
      const [from, column] = [offset, columns[place] as Column];
      offset += text.length + CELL_BAR.length;
      // Neither a row's number, before its label, nor a reference to a note is an amount.
      const isRowNumber = place === 0 && /^\d\d?$/.test(text) && cells[1] === label;
      if (isRowNumber || column.isReference || !/\d/.test(text)) return [];
      const cell = { row: label, column: column.heading, section, isLabel: text === label };
      const ofRow = ofRows[at];
      const period =
        (ofRow === 'unknown' ? null : ofRow) ??
        (ofRow === 'unknown' && !/\d{4}/.test(column.heading) ? null : ofColumns[place]) ??
        null;
      const numbers = numbersIn(text, conventions);
      if (/\p{L}{3}/u.test(text.replace(/\b[A-Z]{3}\b/, '')) || text === label)
        return digitsInProse(text, conventions).map((quantity) => ({
          ...quantity,
          start: from + quantity.start,
          end: from + quantity.end,
          cell,
          period: quantity.period ?? (text === label ? null : period),
          // Money in a row's label may be in the table's thousands, as a cost is, or not, as a par value is.
          ...(hasScale && quantity.currency && quantity.scale === 1 && { unsettled: 'scale' }),
        }));

      const stated = [nearest[0], ofHeadings[place] ?? nearest[0], nearest[1], ...ofTable];
      const first = <Key extends 'scale' | 'currency' | 'shares'>(key: Key): (typeof stated)[number][Key] =>
        stated.find((unit) => unit[key])?.[key] ?? null;
      const unitOf = (printed: Printed): Pick<Quantity, 'unit' | 'unsettled'> => {
        const hasFraction = !Number.isInteger(printed.value) || /[.,]\d\d?\D*$/.test(text);
        const said = kindOf(row, column, titles.at(-1) ?? '');
        const follows =
          inPercentBlock.has(place) && !nearest[0].scale && (said === 'ratio' || (said === 'money' && hasFraction));
        const kind = printed.percent
          ? 'percent'
          : printed.currency
            ? said === 'per share'
              ? said
              : 'money'
            : follows
              ? 'percent'
              : said;
        if (kind === 'percent') inPercentBlock.add(place);
        else inPercentBlock.delete(place);
        const time = [label, column.heading].map((words) => IN_TIME.exec(words)?.[1]).find(Boolean);
        if (kind === 'percent' || (time && !printed.currency)) return { unit: kind === 'percent' ? '%' : (time ?? '') };
        if (kind === 'ratio' || kind === 'count')
          return { unit: unitInWords({ currency: null, scale: printed.scale ?? nearest[0].scale }) };
        if (kind === 'shares')
          return {
            unit: unitInWords({
              currency: null,
              scale: printed.scale ?? nearest[0].scale ?? nearest[1].scale ?? first('shares'),
            }),
          };
        const named = printed.currency ?? first('currency') ?? inCells;
        const own = printed.scale ?? (kind === 'per share' ? null : first('scale'));
        const isWhole = kind === 'per share' || (first('currency') !== null && !own);
        const scale = own ?? (isWhole ? null : (conventions.scale ?? null));
        const currency = named
          ? meantBy(named, conventions.currency)
          : scale || kind === 'per share'
            ? (conventions.currency ?? null)
            : null;
        const unit = unitInWords({ currency, scale });
        if (scale) return currency ? { unit } : { unit, unsettled: 'currency' };
        return !isWhole && conventions.scales_elsewhere ? { unit, unsettled: 'scale' } : { unit };
      };
      const isNegative =
        numbers.length === 1 &&
        (isSignedApart(text) || (columns[place - 1]?.isSigns && DASH.test(cells[place - 1] ?? '')));
      return numbers.slice(0, /^\S+\s?\(\d\d?\)$/.test(text) ? 1 : undefined).flatMap((printed) => {
        const isYear =
          printed.year &&
          (OF_YEARS.test(column.heading.replace(/years? end\w*/i, '')) ||
            /^(?:year|date)\W*$/i.test(label) ||
            !(hasScale || first('currency')));
        if (isYear) return [];
        const value = isNegative ? -Math.abs(printed.value) : printed.value;
        return quantityOf({
          start: from + printed.start,
          end: from + printed.end,
          value,
          ...unitOf(printed),
          period,
          cell,
        });
      });
    });
  });
}
