import path from 'node:path';
import { Refusal } from '@shared/errors';
import { byteSize, dateTime, sentenceCase } from '@shared/format';
import { CHANGE_AREAS, type Comparison, changeInWords, standingInWords } from '@shared/run/compare';
import { type Contents, contentsSchema, importInWords, isRunFile } from '@shared/run/file';
import { Option } from 'commander';
import type { Commands } from './command';
import { indented, section, table } from './terminal';

/** Never a flag, which other users of the machine could read. */
const PASSPHRASE = 'DISSENSUS_PASSPHRASE';

function comparisonLines({ runs, changes, verdict, dimensions }: Comparison): string[] {
  return [
    ...table(
      Object.entries(runs).map(([side, run]) => [sentenceCase(side), run.id, dateTime(run.created_at), run.title]),
    ),
    ...CHANGE_AREAS.flatMap((area) =>
      section(area.toUpperCase(), indented(changes[area].length > 0 ? changes[area] : ['No change.'])),
    ),
    '',
    verdict,
    ...dimensions.flatMap(({ name, before, after, positions }) => [
      '',
      ...table([[`${name}: ${standingInWords(before)} → ${standingInWords(after)}`]]),
      ...table(
        positions.map((each) => ['', each.agent, `${each.before ?? '–'} → ${each.after ?? '–'}`, changeInWords(each)]),
      ),
    ]),
  ];
}

export function addExchangeCommands({ program, perform }: Commands): void {
  program
    .command('export')
    .description('write a run file, the committee’s paper, or a table of every position')
    .argument('<run>')
    .requiredOption('--out <file>', 'ending in .dissensus, .pdf, .docx, .html, .xlsx or .csv')
    .addOption(
      new Option('--contents <level>', 'the evidence in a run file; shown by default').choices(contentsSchema.options),
    )
    .option('--encrypt', `encrypt a run file with the passphrase in ${PASSPHRASE}`)
    .option('--dry-run', 'only say what a run file would hold')
    .action((run: string, options: { out: string; contents?: Contents; encrypt?: boolean; dryRun?: boolean }) =>
      perform(async ({ send, display }) => {
        const { out, contents, encrypt, dryRun } = options;
        const passphrase = encrypt ? process.env[PASSPHRASE] : undefined;
        if (encrypt && !passphrase) throw new Refusal(`--encrypt needs a passphrase in ${PASSPHRASE}.`);
        if (isRunFile(out)) {
          const preview = await send('exchange.preview', { run, contents: contents ?? 'shown' });
          const lines = ['The file holds:', ...indented(preview.holds), 'It leaves out:', ...indented(preview.omits)];
          if (dryRun) return { json: preview, lines };
          display.say(lines.join('\n'));
        }
        if (dryRun) throw new Refusal('--dry-run is for .dissensus files.');
        const written = await send('exchange.export', { run, file: path.resolve(out), contents, passphrase });
        return { json: written, lines: [`Wrote ${written.file} (${byteSize(written.bytes)}).`] };
      }),
    );

  program
    .command('import')
    .description('add a run file, or merge it into the run that it came from')
    .argument('<file>', `if it is encrypted, put its passphrase in ${PASSPHRASE}`)
    .action((file: string) =>
      perform(async ({ send }) => {
        const imported = await send('exchange.import', {
          file: path.resolve(file),
          passphrase: process.env[PASSPHRASE] || undefined,
        });
        if (!imported) throw new Refusal(`${path.basename(file)} is encrypted. Put its passphrase in ${PASSPHRASE}.`);
        const run = await send('runs.get', { run: imported.run });
        return { json: { ...run, imported }, lines: [importInWords(imported), `Run ${run.id}`] };
      }),
    );

  program
    .command('compare')
    .description('show what changed between two runs, and what moved')
    .argument('<before>')
    .argument('<after>')
    .action((before: string, after: string) =>
      perform(async ({ send }) => {
        const comparison = await send('exchange.compare', { before, after });
        return { json: comparison, lines: comparisonLines(comparison) };
      }),
    );
}
