import path from 'node:path';
import { Refusal } from '@shared/errors';
import type { FigureRow } from '@shared/figures/rows';
import { rounded, withUnit } from '@shared/figures/units';
import { Option } from 'commander';
import type { Commands } from './command';
import { table } from './terminal';

function cellsOf({ id, label, value, unit, period, months, where, unsettled, sum }: FigureRow): string[] {
  const when = period && months ? `${months} months to ${period}` : (period ?? 'no period');
  const amount = withUnit(value, unit, rounded(value, 'all'));
  return [id ?? label, unsettled ? `${amount} (${unsettled} not stated)` : amount, when, sum ?? where];
}

export function addFigureCommands({ program, perform }: Commands): void {
  program
    .command('figures')
    .description('show a document’s figures with their units and periods, with no model')
    .argument('<file>')
    .option('--find <label>', 'every figure in the rows of this label')
    .addOption(new Option('--usual', 'the usual figures for the document’s own period; the default').conflicts('find'))
    .action((file: string, { find }: { find?: string }) =>
      perform(async ({ send }) => {
        if (find !== undefined && !/[\p{L}\d]/u.test(find))
          throw new Refusal('Give --find the words of a row’s label.');
        const rows = await send('figures.ofFile', { file: path.resolve(file), label: find });
        const none = find ? 'No row with figures has that label.' : 'None of the usual figures was found beyond doubt.';
        return { json: rows, lines: rows.length > 0 ? table(rows.map(cellsOf)) : [none] };
      }),
    );
}
