import path from 'node:path';
import type { RequestInput } from '@shared/contract';
import { EXAMPLES, type Example, measureRows } from '@shared/evaluation';
import { byteSize, count, dateTime, thousands } from '@shared/format';
import { CHAT_TEMPLATE_NAMES, QUANTIZATIONS, providerSchema } from '@shared/model';
import type { RunOptions } from '@shared/workspace';
import { Argument, Option } from 'commander';
import { type Commands, EXIT } from './command';
import { withRunOptions } from './run-commands';
import { section, table } from './terminal';

const HOST = ['--host <url>', 'a server to use instead of the app’s own'] as const;

function addModelCommands({ program, perform }: Commands): void {
  const models = program.command('models').description('list, pull and add models');
  models
    .command('list', { isDefault: true })
    .description('list the models')
    .addOption(new Option('--provider <name>').choices(providerSchema.options))
    .option(...HOST)
    .action((options: RequestInput<'models.list'>) =>
      perform(async ({ send }) => {
        const found = await send('models.list', options);
        const rows = found.map(({ name, bytes, remote }) => [
          name,
          remote ? 'remote' : 'local',
          bytes && !remote ? byteSize(bytes) : '',
        ]);
        return {
          json: found,
          lines: found.length > 0 ? table(rows) : ['No model is installed. See "dissensus doctor".'],
        };
      }),
    );
  models
    .command('pull')
    .description('download a model through Ollama')
    .argument('<name>')
    .option(...HOST)
    .action((name: string, options: { host?: string }) =>
      perform(async ({ send }) => ({
        json: await send('models.pull', { name, ...options }),
        lines: [`Pulled ${name}.`],
      })),
    );
  models
    .command('add')
    .description('add a model without any download')
    .argument('<source>', 'a GGUF file or a Hugging Face folder')
    .option('--name <name>', 'by default, the file’s or folder’s')
    .addOption(
      new Option('--template <family>', 'when its chat template is not recognised').choices(CHAT_TEMPLATE_NAMES),
    )
    .addOption(new Option('--quantize <type>', 'make an unquantised model smaller').choices(QUANTIZATIONS))
    .option(...HOST)
    .action((source: string, options: Omit<RequestInput<'models.add'>, 'source'>) =>
      perform(async ({ send }) => {
        const added = await send('models.add', { source: path.resolve(source), ...options });
        return { json: added, lines: [`Added ${added.name}.`] };
      }),
    );
}

export function addSetupCommands(commands: Commands): void {
  const { program, perform } = commands;
  program
    .command('read')
    .description('show what the agents would read of a document')
    .argument('<file>')
    .action((file: string) =>
      perform(async ({ send }) => {
        const read = await send('documents.read', { file: path.resolve(file) });
        const passages = read.passages.flatMap(({ id, where, text }) => [`[${id}] ${where}`, text, '']);
        const warnings = read.warnings.map((warning) => `Warning: ${warning}`);
        return {
          json: read,
          lines: [...passages, `${read.summary}; ${count(read.passages.length, 'passage')}.`, ...warnings],
        };
      }),
    );

  addModelCommands(commands);

  withRunOptions(program.command('evaluate'))
    .description('judge a model on the example cases; run it again to carry on')
    .addArgument(new Argument('[examples...]', 'all of them by default').choices(EXAMPLES))
    .action((named: Example[], options: RunOptions) =>
      perform(async ({ send }) => {
        const evaluation = await send('models.evaluate', {
          examples: named.length > 0 ? named : [...EXAMPLES],
          options,
        });
        const lines = evaluation.examples.flatMap(({ example, held_out, measures }) =>
          section(
            `${example}${held_out ? ' (held out)' : ''}`,
            table([['Measure', 'Target', 'Result'], ...measureRows(measures)]),
          ),
        );
        return { json: evaluation, lines: [`${evaluation.model}, against model-labelled expectations`, ...lines] };
      }),
    );

  program
    .command('doctor')
    .description('check the set-up, and say how to mend it')
    .option(...HOST)
    .action((options: { host?: string }) =>
      perform(async ({ send }) => {
        const checks = await send('setup.check', options);
        const ok = checks.every(({ state }) => state !== 'problem');
        const rows = checks.flatMap(({ name, state, detail, remedy }) => [
          [state, name, detail],
          ...(remedy ? [['', '', remedy]] : []),
        ]);
        return { json: { ok, checks }, lines: table(rows), status: ok ? EXIT.done : EXIT.failed };
      }),
    );

  program
    .command('ledger')
    .description('list every call to a model: when, to where, for whom and how large')
    .action(() =>
      perform(async ({ send }) => {
        const ledger = await send('ledger.list', {});
        const rows = ledger.map((line) => [
          dateTime(line.at),
          line.destination,
          line.entity ?? '',
          line.purpose,
          thousands(line.bytes_sent),
        ]);
        return { json: ledger, lines: table([['When', 'To', 'Entity', 'For', 'Bytes sent'], ...rows]) };
      }),
    );
}
