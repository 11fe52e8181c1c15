import path from 'node:path';
import { count, listed, thousands } from '@shared/format';
import type { Exposure } from '@shared/register/concentration';
import { someOf } from '@shared/register/faults';
import type { RegisterReport } from '@shared/register/report';
import { LIST_FIELDS, type ListColumns, MAPPED_LIST_ENDING, listFieldSchema } from '@shared/register/source';
import * as words from '@shared/register/wording';
import { InvalidArgumentError } from 'commander';
import type { Commands } from './command';
import { indented, oneLine, section, table } from './terminal';

const MOST_HOLDERS = 10;
const MOST_LINES = 200;

interface Options {
  without?: string;
  against?: string;
  column?: ListColumns;
  save?: string;
}

function addColumn(typed: string, earlier: ListColumns = {}): ListColumns {
  const [name = '', ...heading] = typed.split('=');
  const field = listFieldSchema.safeParse(name.trim().toLowerCase().replaceAll('-', '_')).data;
  if (!field || heading.length === 0)
    throw new InvalidArgumentError(`Write FIELD=HEADING. The fields are ${listed(Object.keys(LIST_FIELDS))}.`);
  return { ...earlier, [field]: heading.join('=').trim() };
}

function firstOf<Item>(items: Item[], most: number, lines: (shown: Item[]) => string[]): string[] {
  const rest = items.length - most;
  if (items.length === 0) return [];
  return [...lines(items.slice(0, most)), ...(rest > 0 ? [`  And ${thousands(rest)} more, which --json lists.`] : [])];
}

function exposureLines<Row extends Exposure>(rows: Row[], nameOf: (row: Row) => string): string[] {
  const heading = ['', 'Contracts', 'Spend a year', 'Exit plan', 'Notice against recovery', 'Critical functions'];
  return firstOf(rows, MOST_HOLDERS, (shown) =>
    table([
      heading,
      ...shown.map((row) => [
        nameOf(row),
        thousands(row.contracts),
        words.spendInWords(row.spend),
        words.plansInWords(row),
        words.noticeInWords(row),
        someOf(row.critical_functions, 4),
      ]),
    ]).map((line) => `  ${line}`),
  );
}

function reportLines(report: RegisterReport, compared: boolean): string[] {
  const { counts, without, affected, changes } = report;
  const totals = Object.entries(counts).map(([things, amount]) => count(amount, things.slice(0, -1)));
  const loss = without && [
    '',
    oneLine(words.lossInWords(without)),
    ...firstOf(affected, MOST_LINES, (shown) =>
      shown.flatMap((each) => [
        ...indented([`${each.function} (${words.criticalInWords(each.critical)})`]),
        ...indented(
          [words.routeInWords(each, without), [each.contract ?? [], words.termsInWords(each)].flat().join(' · ')],
          2,
        ),
      ]),
    ),
    ...(affected.length > 0 ? [words.AFFECTED_MEANS] : []),
  ];
  const changed = firstOf(changes, MOST_LINES, (shown) => indented(shown.map(({ text }) => text)));
  const overview = [
    ...section(
      'By ultimate parent',
      exposureLines(report.concentration, ({ parent, country }) => words.withCountry({ name: parent, country })),
    ),
    ...section(
      'By country',
      exposureLines(report.countries, ({ name }) => name),
    ),
  ];
  return [
    `${report.form}: ${totals.join(', ')}`,
    ...(loss ?? (compared ? [] : overview)),
    ...(compared ? section('Since the earlier register', changed.length > 0 ? changed : ['  Nothing changed.']) : []),
    ...section('Warnings', indented(report.warnings)),
  ];
}

export function addRegisterCommand({ program, perform }: Commands): void {
  program
    .command('register')
    .description('join a supplier register: concentration, what a loss affects, and what changed')
    .argument('<file>', 'a DORA filing package or workbook, or a supplier list')
    .option('--without <who>', 'take away a provider, by name or id, or a country, by its two-letter code')
    .option('--against <file>', 'an earlier register to compare with')
    .option('--column <field=heading>', 'which column of a supplier list holds a field; may be repeated', addColumn)
    .option('--save <file>', `keep a supplier list with its mapping, as a ${MAPPED_LIST_ENDING} document`)
    .action((file: string, { without, against, column, save }: Options) =>
      perform(async ({ send }) => {
        const report = await send('register.report', {
          file: path.resolve(file),
          without,
          against: against && path.resolve(against),
          columns: column,
          save: save && path.resolve(save),
        });
        return { json: report, lines: reportLines(report, against !== undefined) };
      }),
    );
}
