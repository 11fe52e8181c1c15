import path from 'node:path';
import type { RequestInput } from '@shared/contract';
import { Refusal } from '@shared/errors';
import { EXAMPLES, type Evaluation, type Measures, checkedRows, measureRows } from '@shared/evaluation';
import { byteSize, count, listed, percent, thousands } from '@shared/format';
import { CHAT_TEMPLATE_NAMES, QUANTIZATIONS, providerSchema } from '@shared/model';
import { ADVICE_COLUMNS, adviceRow } from '@shared/model-advice';
import { Option } from 'commander';
import { type Commands, HOST_OPTION, numberOption } from './command';
import { type TypedRunOptions, runOptionsOf, withRunOptions } from './run-commands';
import { section, table } from './terminal';
import { READING_COLUMNS, type ReadingEvaluation, readingRow } from '@shared/reading-test';
import { agrees } from './questions';

function evaluationLines({ model, method, context, agents, examples, passes, totals, warning }: Evaluation): string[] {
  // With no model, only the checks measure anything.
  const results = (measures: Measures, some: Pick<Evaluation['examples'][number], 'checked'>[]): string[] => [
    ...(context === null ? [] : table([['Measure', 'Target', 'Result'], ...measureRows(measures)])),
    ...table(checkedRows(some)),
  ];
  const lines = ({
    example,
    held_out,
    measures,
    scores,
    checked,
    decisive_fact_shown_to,
  }: Evaluation['examples'][number]): string[] =>
    section(`${example}${held_out ? ' (held out)' : ''}`, [
      ...results(measures, [{ checked }]),
      ...scores.map(
        ({ agent, sick, healthy }) => `${agent} scored the sick twin ${sick} and the healthy one ${healthy}.`,
      ),
      ...(context === null ? [] : [`The decisive fact was given to ${listed(decisive_fact_shown_to) || 'no agent'}.`]),
    ]);
  const tuning = examples.filter(({ held_out }) => !held_out);
  const heldOut = examples.filter(({ held_out }) => held_out);
  return [
    `${model}, ${method === 'steps' ? 'in steps' : 'in one reply'}, with ${count(agents.length, 'agent')}${context === null ? '' : ` and a context of ${thousands(context)}`}, against model-labelled expectations`,
    ...tuning.flatMap(lines),
    ...(totals.tuning && tuning.length > 1 ? section('Together', results(totals.tuning, tuning)) : []),
    ...heldOut.flatMap(lines),
    ...(totals.held_out && heldOut.length > 1 ? section('Together (held out)', results(totals.held_out, heldOut)) : []),
    ...section(
      'The passes in steps, on a planted case',
      (passes ?? []).map(({ name, met, said }) => `${name}: ${met ? 'met' : 'missed'}. ${said}`),
    ),
    ...(examples.every(({ finished }) => finished)
      ? []
      : ['', 'Some calls timed out or met a fault. Run the same command to ask them again.']),
    ...(warning ? ['', `Its runs will warn: ${warning}`] : []),
  ];
}

function readingLines({
  model,
  style,
  seed,
  asked,
  labelled,
  stated,
  silent,
  accuracy,
  found,
  trusted_at,
  seconds_per_question,
}: ReadingEvaluation): string[] {
  return [
    `${model}, reading ${style === 'single' ? 'one passage at a time' : 'several passages at once'}, on ${asked} of ${count(labelled, 'labelled question')} (seed ${seed})`,
    '',
    ...table([
      ['Right in all', percent(accuracy)],
      ['Where the document answers', `${stated.right} right, ${stated.wrong} wrong, ${stated.left_open} left open`],
      ['Where it is silent', `${silent.right} left open, ${silent.made_up} made up`],
      ['The search found the labelled words', `${found.count} of ${found.of}; the reader was given them either way`],
      ['Time for a question', `${seconds_per_question.toFixed(1)} s`],
    ]),
    '',
    trusted_at === null
      ? 'It gave too few answers to say how far they can be trusted.'
      : `Later runs will trust its readings at ${percent(trusted_at)}, the lowest of its tests.`,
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
    .description('recommend a model for this laptop’s memory and its Ollama')
    .option(...HOST_OPTION)
    .action((options: { host?: string }) =>
      perform(async ({ send }) => {
        const advice = await send('models.advice', options);
        return { json: advice, lines: table([ADVICE_COLUMNS, ...advice.map(adviceRow)]) };
      }),
    );
  models
    .command('readings')
    .description('show the results of the reading tests on this laptop, side by side')
    .action(() =>
      perform(async ({ send }) => {
        const results = await send('models.readings', {});
        const none = 'No model has been tested. Run "dissensus evaluate reading --model NAME".';
        return {
          json: results,
          lines: results.length > 0 ? table([READING_COLUMNS, ...results.map(readingRow)]) : [none],
        };
      }),
    );
  models
    .command('setup')
    .description('fetch Ollama and the advised model, if they are missing and you agree')
    .option('--yes', 'agree without being asked')
    .action(({ yes }: { yes?: boolean }) =>
      perform(async ({ send, display }) => {
        const fetched: string[] = [];
        for (let offer = await send('models.offer', {}); offer; offer = await send('models.offer', {})) {
          const name = offer.model ?? 'Ollama';
          display.clear();
          if (fetched.includes(name) || !(yes || (await agrees(offer.question)))) break;
          await (offer.model ? send('models.pull', { name }) : send('models.fetchOllama', {}));
          fetched.push(name);
        }
        return { json: { fetched }, lines: [`Fetched ${listed(fetched) || 'nothing'}.`] };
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
    .description('judge a model on twin cases; run it again to carry on')
    .argument(
      '[cases...]',
      `${EXAMPLES.join(', ')} (the default); twins; pairs or more-pairs, for short ones; passes; a folder of your own; or reading, for the short reading test, which a folder of labelled contracts may follow`,
    )
    .option('--draft', 'set the cases’ own pathways aside, so that the planner drafts them')
    .option('--sample <n>', 'for reading: how many labelled questions to ask', numberOption)
    .action((named: string[], { draft, sample, ...typed }: TypedRunOptions & { draft?: boolean; sample?: number }) =>
      perform(async ({ send }) => {
        const options = runOptionsOf(typed);
        if (named[0] === 'reading') {
          const [, folder, surplus] = named;
          if (surplus)
            throw new Refusal('Name one folder of labelled contracts, as in "dissensus evaluate reading FOLDER".');
          const reading = await send('models.evaluateReading', {
            folder: folder && path.resolve(folder),
            sample,
            options,
          });
          return { json: reading, lines: readingLines(reading) };
        }
        const examples = named.length > 0 ? named : [...EXAMPLES];
        const evaluation = await send('models.evaluate', { examples, options, draft });
        return { json: evaluation, lines: evaluationLines(evaluation) };
      }),
    );
}
