import path from 'node:path';
import type { RequestInput } from '@shared/contract';
import { EXAMPLES, type Evaluation, type Example, type Measures, measureRows } from '@shared/evaluation';
import { byteSize, count, listed, thousands } from '@shared/format';
import { CHAT_TEMPLATE_NAMES, QUANTIZATIONS, providerSchema } from '@shared/model';
import { ADVICE_COLUMNS, adviceRow } from '@shared/model-advice';
import type { RunOptions } from '@shared/workspace';
import { Argument, Option } from 'commander';
import { type Commands, HOST_OPTION } from './command';
import { withRunOptions } from './run-commands';
import { section, table } from './terminal';

function evaluationLines({ model, context, agents, examples, totals, warning }: Evaluation): string[] {
  const results = (measures: Measures): string[] => table([['Measure', 'Target', 'Result'], ...measureRows(measures)]);
  const lines = ({ example, held_out, measures, decisive_fact_shown_to }: Evaluation['examples'][number]): string[] =>
    section(`${example}${held_out ? ' (held out)' : ''}`, [
      ...results(measures),
      `The decisive fact was shown to ${listed(decisive_fact_shown_to) || 'no agent; try a larger --context'}.`,
    ]);
  const tuning = examples.filter(({ held_out }) => !held_out);
  return [
    `${model}, with ${count(agents.length, 'agent')} and a context of ${thousands(context)}, against model-labelled expectations`,
    ...tuning.flatMap(lines),
    ...(totals.tuning && tuning.length > 1 ? section('Together', results(totals.tuning)) : []),
    ...examples.filter(({ held_out }) => held_out).flatMap(lines),
    ...(examples.every(({ finished }) => finished)
      ? []
      : ['', 'Some calls timed out or met a fault. Run the same command to ask them again.']),
    ...(warning ? ['', `Its runs will warn: ${warning}`] : []),
  ];
}

export function addModelCommands({ program, perform }: Commands): void {
  const models = program.command('models').description('list, pull and add models');
  models
    .command('list', { isDefault: true })
    .description('list the models')
    .addOption(new Option('--provider <name>').choices(providerSchema.options))
    .option(...HOST_OPTION)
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
    .command('advice')
    .description('recommend a model for this laptop’s memory')
    .action(() =>
      perform(async ({ send }) => {
        const advice = await send('models.advice', {});
        return { json: advice, lines: table([ADVICE_COLUMNS, ...advice.map(adviceRow)]) };
      }),
    );
  models
    .command('pull')
    .description('download a model through Ollama')
    .argument('<name>')
    .option(...HOST_OPTION)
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
    .option(...HOST_OPTION)
    .action((source: string, options: Omit<RequestInput<'models.add'>, 'source'>) =>
      perform(async ({ send }) => {
        const added = await send('models.add', { source: path.resolve(source), ...options });
        return { json: added, lines: [`Added ${added.name}.`] };
      }),
    );
}

export function addEvaluateCommand({ program, perform }: Commands): void {
  withRunOptions(program.command('evaluate'))
    .description('judge a model on the example cases; run it again to carry on')
    .addArgument(new Argument('[examples...]', 'all of them by default').choices(EXAMPLES))
    .action((named: Example[], options: RunOptions) =>
      perform(async ({ send }) => {
        const examples = named.length > 0 ? named : [...EXAMPLES];
        const evaluation = await send('models.evaluate', { examples, options });
        return { json: evaluation, lines: evaluationLines(evaluation) };
      }),
    );
}
