import { addDays } from 'date-fns/addDays';
import { formatISO } from 'date-fns/formatISO';
import { parse } from 'date-fns/parse';
import { type DateColumn, type Row, quoted, refuse } from './row';

type DateOrder = 'day first' | 'month first';
type DateReadings = Record<DateOrder, string | undefined>;

const withYears = (start: string): string[] => [`${start} yyyy`, `${start} yy`];
const PATTERNS = {
  // A month in words says nothing about how the file orders its numbers.
  plain: ['yyyy M do', 'yyyy MMMM do', 'yyyyMMdd', ...withYears('do MMMM'), ...withYears('MMMM do')],
  dayFirst: withYears('do M'),
  monthFirst: withYears('M do'),
};
const LONG_ABBREVIATION = /(?:janu|febr|marc|apri|augu|sept|octo|nove|dece)[a-z]*/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME_OF_DAY =
  /(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?[a-z]{0,4} ?(?:[+-]\d\d?:?(?:\d\d)?)?$/;
const SPREADSHEET_DAY_ZERO = new Date(1899, 11, 30);
/** Years of two digits are read as 1970 to 2069. */
const CENTURY_MIDDLE = new Date(2020, 0, 1);

/** One date that can be read only one way, such as 25/01/2024, settles the order for the whole file. */
export function dayReader(rows: readonly Row[]): (row: Row, column: DateColumn) => string {
  const readings = new Map<string, DateReadings>();
  let settled: { order: DateOrder; line: number; text: string } | undefined;
  for (const row of rows) {
    for (const text of [row.asked_on, row.resolved_on]) {
      if (readings.has(text)) continue;
      const reading = readDate(text);
      readings.set(text, reading);
      if (Boolean(reading['day first']) === Boolean(reading['month first'])) continue;
      const order = reading['day first'] ? 'day first' : 'month first';
      settled ??= { order, line: row.line, text };
      if (settled.order === order) continue;
      refuse(
        row,
        `${quoted(text)} has the ${order}, but ${quoted(settled.text)} in row ${settled.line} has the ` +
          `${settled.order}. Write the dates as YYYY-MM-DD.`,
      );
    }
  }
  return (row, column) => {
    const reading = readings.get(row[column])!;
    const day = reading[settled?.order ?? 'day first'];
    if (!day) refuse(row, `${column} ${quoted(row[column])} is not a date. Write it as YYYY-MM-DD.`);
    if (!settled && day !== reading['month first']) {
      refuse(
        row,
        `${column} ${quoted(row[column])} is ambiguous: ${day} or ${reading['month first']}, and no other date ` +
          'settles it. Write the dates as YYYY-MM-DD.',
      );
    }
    return day;
  };
}

/** The calendar day as written, under each order. A time of day and its zone are dropped. */
export function readDate(written: string): DateReadings {
  const either = (day: string | undefined): DateReadings => ({ 'day first': day, 'month first': day });
  const text = written.toLowerCase().replace(WEEKDAY, '').replace(TIME_OF_DAY, '');
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(text)) return either(isoDay(addDays(SPREADSHEET_DAY_ZERO, parseInt(text, 10))));
  const parts = (
    text.replace(LONG_ABBREVIATION, (it) => it.slice(0, 3)).match(/\d+(?:st|nd|rd|th)?|[^\d ,./-]+/g) ?? []
  ).join(' ');
  // The library would take "j" for January, and a last "1" for 2001.
  if (/(?:^| )\D{1,2}(?: |$)|^(?!\d{4} ).* \d$/.test(parts)) return either(undefined);
  const readAs = (patterns: readonly string[]): string | undefined =>
    patterns.map((pattern) => isoDay(parse(parts, pattern, CENTURY_MIDDLE))).find(Boolean);
  const plain = readAs(PATTERNS.plain);
  if (plain) return either(plain);
  const [dayFirst, monthFirst] = [readAs(PATTERNS.dayFirst), readAs(PATTERNS.monthFirst)];
  return /\p{L}/u.test(parts) ? either(dayFirst ?? monthFirst) : { 'day first': dayFirst, 'month first': monthFirst };
}

/** The library takes "24" for the year 24 unless told that it has two digits. */
function isoDay(date: Date): string | undefined {
  return date.getFullYear() >= 1900 && date.getFullYear() < 2200
    ? formatISO(date, { representation: 'date' })
    : undefined;
}
