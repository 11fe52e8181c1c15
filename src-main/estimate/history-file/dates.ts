import { type DateColumn, type Row, quoted, refuse } from './row';

type DateOrder = 'day first' | 'month first';
type DateReadings = Record<DateOrder, string | undefined>;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME_OF_DAY =
  /(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?[a-z]{0,4} ?(?:[+-]\d\d?:?(?:\d\d)?)?$/;
const SPREADSHEET_DAY_OF_1970 = 25_569;
const DAY_MS = 86_400_000;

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
  if (/^[2-6]\d{4}(?:[.,]\d+)?$/.test(text)) {
    return either(new Date((parseInt(text, 10) - SPREADSHEET_DAY_OF_1970) * DAY_MS).toISOString().slice(0, 10));
  }
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+(?:st|nd|rd|th)?|[^\d ,./-]+/g);
  if (parts?.length !== 3) return either(undefined);
  const [first = '', second = '', third = ''] = parts;
  if (/^\d{4}$/.test(first)) return either(isoDay(first, second, third));
  const dayFirst = isoDay(third, second, first);
  const monthFirst = isoDay(third, first, second);
  // A month in words says nothing about how the file orders its numbers.
  const isAllDigits = /^\d+$/.test(first + second);
  return isAllDigits ? { 'day first': dayFirst, 'month first': monthFirst } : either(dayFirst ?? monthFirst);
}

function isoDay(yearText: string, monthText: string, dayText: string): string | undefined {
  if (!/^(?:19|20|21)?\d\d$/.test(yearText) || !/^\d\d?(?:st|nd|rd|th)?$/.test(dayText)) return undefined;
  const year = Number(yearText.length === 4 ? yearText : `${yearText < '70' ? 20 : 19}${yearText}`);
  const month = /^\d\d?$/.test(monthText)
    ? Number(monthText) - 1
    : MONTHS.findIndex((name) => monthText.length >= 3 && name.startsWith(monthText));
  const date = new Date(Date.UTC(year, month, parseInt(dayText, 10)));
  // An impossible day or month rolls over into another month.
  return date.getUTCMonth() === month ? date.toISOString().slice(0, 10) : undefined;
}
