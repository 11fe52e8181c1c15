import path from 'node:path';
import { AREAS, GROUP_TITLES } from '@shared/compare/difference';
import { Refusal } from '@shared/errors';
import { byteSize, dateTime, listed, sentenceCase } from '@shared/format';
import { type Comparison, changeInWords, movementInWords, categoryAndSpreadInWords } from '@shared/run/compare';
import {
  type Contents,
  type ExportPreview,
  type Verification,
  contentsSchema,
  importInWords,
  isRunFile,
} from '@shared/run/file';
import { originCaveats, personInWords } from '@shared/run/origin';
import { type Signer, WHAT_A_SIGNATURE_PROVES, signerInWords } from '@shared/run/signature';
import { Option } from 'commander';
import { type Client, type Commands, EXIT, type Output, numberOption } from './command';
import { indented, section, table } from './terminal';
import { mergeChangeInWords } from '@shared/review/conflicts';

/** Never a flag, which other users of the machine could read. */
const PASSPHRASE = 'DISSENSUS_PASSPHRASE';

function comparisonLines({ runs, differences, verdict, dimensions }: Comparison): string[] {
  return [
    ...table(
      Object.entries(runs).map(([side, run]) => [sentenceCase(side), run.id, dateTime(run.created_at), run.title]),
    ),
    ...Object.entries(GROUP_TITLES).flatMap(([group, title]) => {
      const own = differences.filter(({ area }) => AREAS[area].group === group).map(({ text }) => text);
      return section(title.toUpperCase(), indented(own.length > 0 ? own : ['No change.']));
    }),
    ...section('WHICH SCORES MOVED', indented([verdict])),
    ...dimensions.flatMap((row) => [
      '',
      ...table([[`${row.name}: ${categoryAndSpreadInWords(row.before)} → ${categoryAndSpreadInWords(row.after)}`]]),
      ...indented([movementInWords(row)]),
      ...table(
        row.positions.map((each) => [
          '',
          each.agent,
          `${each.before ?? '–'} → ${each.after ?? '–'}`,
          [changeInWords(each), ...each.because].join(' '),
        ]),
      ),
    ]),
  ];
}

interface ExportOptions {
  out: string;
  contents?: Contents;
  encrypt?: boolean;
  plain?: boolean;
  dryRun?: boolean;
  signed?: number;
  signedBy?: string;
}

function textLines({ passages, notes, other_texts }: ExportPreview): string[] {
  const parts = {
    PASSAGES: passages.map(({ where, text }) => `${where}: ${text}`),
    'WHAT PEOPLE WROTE': notes.map(({ author, text }) => `${author}: ${text}`),
    'ALL OTHER TEXT': other_texts.map(({ where, text }) => `${where}: ${text}`),
  };
  return Object.entries(parts).flatMap(([title, texts]) => section(title, indented(texts)));
}

async function exportRun({ send, display }: Client, run: string, options: ExportOptions): Promise<Output> {
  const { out, contents, plain, dryRun } = options;
  const arrivedEncrypted = await send('exchange.arrivedEncrypted', { run });
  const encrypt = options.encrypt || (arrivedEncrypted && isRunFile(out) && !plain);
  const passphrase = (encrypt && process.env[PASSPHRASE]) || undefined;
  if (options.encrypt && !passphrase) throw new Refusal(`--encrypt needs a passphrase in ${PASSPHRASE}.`);
  const preview = isRunFile(out) ? await send('exchange.preview', { run, contents: contents ?? 'shown' }) : undefined;
  if (preview) {
    const lines = ['The file holds:', ...indented(preview.holds), 'It leaves out:', ...indented(preview.omits)];
    if (dryRun) return { json: preview, lines: [...lines, ...textLines(preview)] };
    display.say(lines.join('\n'));
  } else if (arrivedEncrypted) display.say('This run arrived encrypted. A paper or a table cannot be.');
  if (dryRun) throw new Refusal('--dry-run is for .dissensus files.');
  const written = await send('exchange.export', {
    run,
    file: path.resolve(out),
    contents,
    passphrase,
    plain,
    signed: options.signed,
    signedBy: options.signedBy,
    digest: preview?.digest,
  });
  const size = `${byteSize(written.bytes)}${passphrase ? ', encrypted' : ''}`;
  return { json: written, lines: [`Wrote ${written.file} (${size}).`] };
}

function verificationLines({ problems, origin }: Verification): string[] {
  if (!origin) return ['The file does not verify.', ...indented(problems)];
  const signers = (some: Signer[]): string =>
    some.length > 0 ? `signed by ${listed(some.map(signerInWords))}` : 'unsigned';
  return [
    'Nothing in the file contradicts anything else in it.',
    ...indented([
      ...origin.warnings.map((warning) => `Warning: ${warning}`),
      `The file is ${signers(origin.sent_by)}.`,
      `The run is ${signers(origin.made_by)}.`,
      ...origin.people.map(personInWords),
      ...origin.unchecked,
    ]),
    WHAT_A_SIGNATURE_PROVES,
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
    .addOption(new Option('--plain', 'do not encrypt it, although the run arrived encrypted').conflicts('encrypt'))
    .option('--signed <version>', 'the paper as it was when that version was signed off', numberOption)
    .option('--signed-by <name>', 'whose, where two people each signed a version of that number')
    .option('--dry-run', 'only say what a run file would hold')
    .action((run: string, options: ExportOptions) => perform((client) => exportRun(client, run, options)));

  program
    .command('verify')
    .description('check a run file as an import would, and store nothing')
    .argument('<file>', `if it is encrypted, put its passphrase in ${PASSPHRASE}`)
    .action((file: string) =>
      perform(async ({ send }) => {
        const found = await send('exchange.verify', {
          file: path.resolve(file),
          passphrase: process.env[PASSPHRASE] || undefined,
        });
        return { json: found, lines: verificationLines(found), status: found.ok ? EXIT.done : EXIT.refused };
      }),
    );

  program
    .command('import')
    .description('add a run file, or merge it into the run that it came from')
    .argument('<file>', `if it is encrypted, put its passphrase in ${PASSPHRASE}`)
    .option('--dry-run', 'only say what it would add and change')
    .option('--yes', 'even if it withdraws another’s note, overwrites their outcome or lowers the classification')
    .action((file: string, { dryRun, yes }: { dryRun?: boolean; yes?: boolean }) =>
      perform(async ({ send }) => {
        const imported = await send('exchange.import', {
          file: path.resolve(file),
          passphrase: process.env[PASSPHRASE] || undefined,
          dryRun,
          yes,
        });
        if (!imported) throw new Refusal(`${path.basename(file)} is encrypted. Put its passphrase in ${PASSPHRASE}.`);
        const summary = [importInWords(imported, !dryRun), ...imported.changes.map(mergeChangeInWords)];
        if (dryRun) return { json: { imported }, lines: indented(summary, 0) };
        const run = await send('runs.get', { run: imported.run });
        return {
          json: { ...run, imported },
          lines: [...indented([...summary, ...(run.origin ? originCaveats(run.origin) : [])], 0), `Run ${run.id}`],
        };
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
