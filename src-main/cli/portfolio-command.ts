import { existsSync } from 'node:fs';
import path from 'node:path';
import type { PortfolioView } from '@shared/portfolio/view';
import * as wording from '@shared/portfolio/wording';
import { rangeInWords } from '@shared/run/wording';
import { type Client, type Commands, EXIT, type Output, numberOption } from './command';
import { type TypedRunOptions, runOptionsOf, withRunOptions } from './run-commands';
import { indented, oneLine, section, table } from './terminal';

const MOST_IN_COMMON = 3;

function portfolioLines({ id, name, title, dimensions, entities, in_common, rule }: PortfolioView): string[] {
  const rows = entities.map((firm) => [
    String(firm.rank ?? 'unknown'),
    firm.name,
    ...dimensions.map((_, at) => {
      const cell = firm.dimensions[at];
      return cell?.range ? `${rangeInWords(cell)} ${cell.category}${cell.mostly_open ? '*' : ''}` : 'no score';
    }),
    firm.run?.slice(0, 8) ?? '',
  ]);
  const shared = [...Map.groupBy(in_common, ({ kind }) => kind).values()].flatMap((own) =>
    own.slice(0, MOST_IN_COMMON),
  );
  return [
    oneLine(`${title} · ${name} · ${wording.tallyInWords(entities)}`),
    `Portfolio ${id}`,
    '',
    ...table([['Rank', 'Firm', ...dimensions.map((dimension) => dimension.name), 'Run'], ...rows]),
    '',
    `* mostly on open links. ${rule}`,
    ...section(
      'WHY',
      indented(
        entities.map(
          (firm) => firm.run && `${firm.name} (${wording.basisInWords(firm)}). ${wording.reasonInWords(firm)}`,
        ),
      ),
    ),
    ...section(
      'WHO MOVED',
      wording
        .movers(entities)
        .flatMap((firm) => [
          ...indented([`${firm.name}. ${wording.sinceInWords(firm)}:`]),
          ...indented(wording.movesInWords(firm), 2),
        ]),
    ),
    ...section(
      'IN COMMON',
      indented(
        shared.map(
          ({ kind, text, firms }) => `${wording.IN_COMMON_NAMES[kind]}: ${text} (${wording.someOf(firms, 6)})`,
        ),
      ),
    ),
    ...section(
      'PROBLEMS',
      indented(entities.map((firm) => firm.problem && `${firm.name}: ${firm.problem} ${firm.advice ?? ''}`.trim())),
    ),
  ];
}

async function shown({ send }: Client, view: PortfolioView, out: string | undefined): Promise<Output> {
  if (out) await send('portfolios.export', { portfolio: view.id, file: path.resolve(out) });
  return { json: view, lines: [...portfolioLines(view), ...(out ? ['', `Saved ${out}.`] : [])] };
}

const OUT_OPTION = ['--out <file>', 'also write its paper (.pdf, .docx, .html) or its workbook (.xlsx, .csv)'] as const;

export function addPortfolioCommand({ program, perform }: Commands): void {
  withRunOptions(program.command('portfolio'))
    .description('run one scenario on each firm in a folder, and rank them; the same command goes on where it stopped')
    .argument('<case>', 'a case file, or the id of a scenario in the library, such as funding-run')
    .argument('<folder>', 'with one document, or one subfolder, for each firm')
    .option('--repeats <n>', 'ask each agent this many times, to measure noise', numberOption)
    .option('--after <portfolio>', 'the portfolio that these newer documents bring up to date')
    .option(...OUT_OPTION)
    .action(
      (file: string, folder: string, { after, out, ...typed }: TypedRunOptions & { after?: string; out?: string }) =>
        perform(async (client) => {
          const options = runOptionsOf(typed);
          const portfolio = await client.send('portfolios.add', {
            question: { file: existsSync(file) ? path.resolve(file) : file },
            folder: path.resolve(folder),
            into: after,
            options,
          });
          const { allowRemote, allowRemotePlanner } = options;
          const view = await client.send('portfolios.work', { portfolio, allowRemote, allowRemotePlanner });
          const lacking = view.entities.some(({ run }) => run) ? EXIT.partial : EXIT.failed;
          const status = view.entities.some(({ problem }) => problem) ? lacking : EXIT.done;
          return { ...(await shown(client, view, out)), status };
        }),
    );

  program
    .command('portfolios')
    .description('list the stored portfolios, or show one as it stands')
    .argument('[portfolio]')
    .option(...OUT_OPTION)
    .action((portfolio: string | undefined, { out }: { out?: string }) =>
      perform(async (client) => {
        if (portfolio) return shown(client, await client.send('portfolios.get', { portfolio }), out);
        const all = await client.send('portfolios.list', {});
        const lines = table(all.map(({ id, name, title }) => [id.slice(0, 8), name, title]));
        return { json: all, lines: all.length > 0 ? lines : ['There is no portfolio yet.'] };
      }),
    );
}
