import { maxBy } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { byteSize, listed, thousands } from '@shared/format';
import { decodeText } from '../evidence/readers/decode';
import { parseDelimited } from '../evidence/readers/delimited';
import type { Scores } from './model/aggregator';

export const HISTORY_LIMITS = { bytes: 20 * 1024 ** 2, questions: 20_000, agents: 200 } as const;

/** A question that came out yes or no, and that at least one agent scored. Its name is unique in its history. */
export interface Question {
  name: string;
  /** YYYY-MM-DD, so days compare as text. */
  askedOn: string;
  resolvedOn: string;
  scores: Scores;
  happened: boolean;
}

const COLUMNS = ['question', 'asked_on', 'resolved_on', 'agent', 'score', 'outcome'] as const;
const DATE_COLUMNS = ['asked_on', 'resolved_on'] as const;
type Column = (typeof COLUMNS)[number];
type DateColumn = (typeof DATE_COLUMNS)[number];
type Row = Record<Column, string> & { line: number };
type Outcome = 'yes' | 'no' | 'void' | 'open';
type DateOrder = 'day first' | 'month first';
type DateReadings = Record<DateOrder, string | undefined>;

/** What the rows of one question must agree on. */
interface Facts {
  asked_on: string;
  resolved_on: string | undefined;
  outcome: Outcome;
}

/** Printable ASCII with single spaces inside: most cells, and nothing to tidy. */
const PLAIN_TEXT = /^(?! |.*  |.* $)[ -~]*$/;
const NO_VALUE = /^(?:|[-–—]|#?n\/?a|nan|null|none|\\n)$/i;
const NUMBER = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;
const OUTCOME_SPELLINGS: [Outcome, RegExp][] = [
  ['yes', /^(?:yes|y|true|t|1(?:[.,]0+)?)$/i],
  ['no', /^(?:no|n|false|f|0(?:[.,]0+)?)$/i],
  ['void', /^void$/i],
  ['open', NO_VALUE],
];
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME_OF_DAY =
  /(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?[a-z]{0,4} ?(?:[+-]\d\d?:?(?:\d\d)?)?$/;
const SPREADSHEET_DAY_OF_1970 = 25_569;
const DAY_MS = 86_400_000;

/** Void, open and unscored questions are checked like the rest, then left out. */
export function parseHistory(bytes: Uint8Array): Question[] {
  if (bytes.length > HISTORY_LIMITS.bytes) {
    throw new Refusal(
      `The history is larger than the limit of ${byteSize(HISTORY_LIMITS.bytes)}. Use a shorter period.`,
    );
  }
  const rows = readRows(bytes);
  unifySpellings(rows, 'question');
  unifySpellings(rows, 'agent');
  refuseTooMany(rows, 'question', HISTORY_LIMITS.questions);
  refuseTooMany(rows, 'agent', HISTORY_LIMITS.agents);
  refuseFractions(rows);
  const dayOf = dayReader(rows);
  return [...Map.groupBy(rows, (row) => row.question)].flatMap(([name, own]) => {
    const { asked_on: askedOn, resolved_on: resolvedOn, outcome } = agreedFacts(own, dayOf);
    const scores = scoresOf(own);
    if (resolvedOn === undefined || outcome === 'void' || outcome === 'open') return [];
    return Object.keys(scores).length === 0 ? [] : [{ name, askedOn, resolvedOn, scores, happened: outcome === 'yes' }];
  });
}

function refuse({ line }: { line: number }, problem: string): never {
  throw new Refusal(`Row ${line}: ${problem}`);
}

function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

// The table

function readRows(bytes: Uint8Array): Row[] {
  const records = parseDelimited(decodeText(bytes).text);
  // Title rows may come first, so the header is the row that names the most columns.
  const header = maxBy(records.slice(0, 100), ({ cells }) => COLUMNS.length - missingColumns(cells).length);
  if (!header) throw new Refusal(`The history is empty. It needs the columns ${listed(COLUMNS)}.`);
  const missing = missingColumns(header.cells);
  if (missing.length > 0) {
    refuse(
      header,
      `the header lacks ${listed(missing)}. Save the history as CSV with the columns ${COLUMNS.join(', ')}.`,
    );
  }
  const labels = header.cells.map(labelOf);
  const places = COLUMNS.map((column) => {
    const place = labels.indexOf(labelOf(column));
    if (place !== labels.lastIndexOf(labelOf(column))) refuse(header, `two columns are called ${column}. Rename one.`);
    return place;
  });

  const rows: Row[] = [];
  for (const { line, cells } of records.slice(records.indexOf(header) + 1)) {
    if (cells.slice(labels.length).some((cell) => cell.trim())) {
      refuse({ line }, 'it has more cells than the header. Put quotes around a value that contains the separator.');
    }
    const [question = '', asked_on = '', resolved_on = '', agent = '', score = '', outcome = ''] = places.map((place) =>
      tidy(cells[place] ?? ''),
    );
    // Joined exports repeat their header.
    if (labelOf(score) !== 'score') rows.push({ line, question, asked_on, resolved_on, agent, score, outcome });
  }
  const body = rows.slice(rows.findIndex(isData), rows.findLastIndex(isData) + 1);
  if (body.length === 0) refuse(header, 'no rows follow the header. Add one row for each question and agent.');
  for (const row of body) {
    const blank = (['question', 'asked_on', 'agent'] as const).find((column) => row[column] === '');
    if (blank) refuse(row, `${blank} is blank. Fill it in on every row, or delete the row.`);
  }
  return body;
}

function tidy(cell: string): string {
  if (PLAIN_TEXT.test(cell)) return cell;
  return cell
    .normalize()
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('\u200B', '')
    .trim();
}

/** "Asked On", "askedOn" and "asked_on (UTC)" name one column. */
function labelOf(cell: string): string {
  return cell.toLowerCase().replaceAll(/\([^()]*\)|[^\p{L}\d]/gu, '');
}

function missingColumns(cells: readonly string[]): Column[] {
  const labels = new Set(cells.map(labelOf));
  return COLUMNS.filter((column) => !labels.has(labelOf(column)));
}

/** Units above the data, or a total or a note below it, have neither an agent nor a date. */
function isData(row: Row): boolean {
  return row.agent !== '' || DATE_COLUMNS.some((column) => Object.values(readDate(row[column])).some(Boolean));
}

/** "GP", "gp" and "GP." would otherwise split one record in three. The spelling kept does not depend on row order. */
function unifySpellings(rows: readonly Row[], column: 'question' | 'agent'): void {
  const rowsBySpelling = Map.groupBy(rows, (row) => row[column]);
  const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  for (const [kept, ...others] of Map.groupBy([...rowsBySpelling.keys()].sort(), keyOf).values()) {
    for (const row of others.flatMap((spelling) => rowsBySpelling.get(spelling)!)) row[column] = kept!;
  }
}

function refuseTooMany(rows: readonly Row[], column: 'question' | 'agent', limit: number): void {
  const names = new Set<string>();
  const past = rows.find((row) => names.add(row[column]).size > limit);
  if (past) refuse(past, `the history passes the limit of ${thousands(limit)} ${column}s here. Leave some out.`);
}

// Questions

function agreedFacts(rows: readonly Row[], dayOf: (row: Row, column: DateColumn) => string): Facts {
  const factsOf = (row: Row): Facts => {
    const outcome = outcomeOf(row);
    const asked_on = dayOf(row, 'asked_on');
    const resolved_on = NO_VALUE.test(row.resolved_on) ? undefined : dayOf(row, 'resolved_on');
    if (resolved_on === undefined && (outcome === 'yes' || outcome === 'no')) {
      refuse(
        row,
        'it has an outcome but no resolved_on. Give the date, or leave both blank while the question is open.',
      );
    }
    if (resolved_on !== undefined && resolved_on < asked_on) {
      refuse(row, `resolved_on (${resolved_on}) is before asked_on (${asked_on}). Correct one of them.`);
    }
    return { asked_on, resolved_on, outcome };
  };
  const first = rows[0]!;
  const agreed = factsOf(first);
  for (const row of rows.slice(1)) {
    const facts = factsOf(row);
    const column = ([...DATE_COLUMNS, 'outcome'] as const).find((name) => facts[name] !== agreed[name]);
    if (!column) continue;
    refuse(
      row,
      `${column} is ${quoted(row[column])}, but ${quoted(first[column])} in row ${first.line} for the same question ` +
        `${quoted(row.question)}. Make them agree, or give different questions different names.`,
    );
  }
  return agreed;
}

function outcomeOf(row: Row): Outcome {
  const [outcome] = OUTCOME_SPELLINGS.find(([, spelling]) => spelling.test(row.outcome)) ?? [];
  return outcome ?? refuse(row, `the outcome ${quoted(row.outcome)} is unknown. Write yes, no or void.`);
}

// Scores

function scoresOf(rows: readonly Row[]): Scores {
  const entries = [...Map.groupBy(rows, (row) => row.agent)].flatMap(([agent, [row, repeat]]): [string, number][] => {
    if (repeat) {
      refuse(
        repeat,
        `it repeats row ${row!.line}: ${quoted(agent)} on ${quoted(repeat.question)}. Keep one of the two.`,
      );
    }
    const score = scoreOf(row!);
    return score === undefined ? [] : [[agent, score]];
  });
  // Unlike assignment, this keeps an agent called "__proto__".
  return Object.fromEntries(entries);
}

function scoreOf(row: Row): number | undefined {
  if (NO_VALUE.test(row.score)) return undefined;
  const digits = row.score.replace(/ ?%$/, '').replace('−', '-');
  if (digits.length > 40 || !NUMBER.test(digits)) {
    refuse(row, `the score ${quoted(row.score)} is not a number. Write one from 0 to 100, or leave it blank.`);
  }
  const score = Number(digits.replace(',', '.'));
  if (score < 0 || score > 100) {
    refuse(row, `the score ${quoted(row.score)} is off the scale. Write one from 0 to 100, or leave it blank.`);
  }
  return score;
}

/** Probabilities would pass for scores of at most 1%, and give a result that looks real. */
function refuseFractions(rows: readonly Row[]): void {
  const bare = rows.filter((row) => !row.score.endsWith('%') && scoreOf(row));
  const [first] = bare;
  if (!first || bare.some((row) => scoreOf(row)! > 1)) return;
  refuse(
    first,
    `the scores look like probabilities from 0 to 1, such as ${quoted(first.score)}. ` +
      'Multiply them by 100, or add a % sign if they really are at most 1%.',
  );
}

// Dates

/** One date that can be read only one way, such as 25/01/2024, settles the order for the whole file. */
function dayReader(rows: readonly Row[]): (row: Row, column: DateColumn) => string {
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
function readDate(written: string): DateReadings {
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
