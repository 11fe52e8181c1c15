import { Refusal } from '@shared/errors';
import type { Setting } from '@shared/pathways/changes';
import { rangeInWords } from '@shared/run/wording';
import { tippingInWords } from '@shared/what-if/tipping';
import type { Commands } from './command';
import { runText } from './run-text';
import { indented, section } from './terminal';

/** Collects each `ID=VALUE` of a `--set`. */
export function settingOption(typed: string, earlier: Setting[] = []): Setting[] {
  const [, id, value] = /^([^=]+)=(.+)$/s.exec(typed) ?? [];
  if (!id?.trim() || !value?.trim()) throw new Refusal(`Write each setting as ID=VALUE, and not as "${typed}".`);
  if (earlier.some((each) => each.id === id.trim())) throw new Refusal(`"${id.trim()}" is set twice.`);
  return [...earlier, { id: id.trim(), value: value.trim() }];
}

const SET_OPTION = [
  '--set <id=value...>',
  'such as run_off=50, cash="EUR 40 million" or backups-offline=no',
  settingOption,
] as const;

interface WhatIfOptions {
  set: Setting[];
  detail?: boolean;
  save?: string;
  author?: string;
}

export function addWhatIfCommands({ program, perform }: Commands): void {
  program
    .command('what-if')
    .description('score a run again with some parameters, figures or links set')
    .argument('<run>')
    .requiredOption(...SET_OPTION)
    .option('--detail', 'add each agent’s pathways and evidence')
    .option('--save <name>', 'keep it with the run and put it in the paper; otherwise nothing is stored')
    .option('--author <name>', 'who saves it')
    .action((run: string, { set: settings, detail, save, author = '' }: WhatIfOptions) =>
      perform(async ({ send }) => {
        if (save !== undefined) await send('whatIf.save', { run, settings, name: save, author });
        const view = await send('whatIf.view', { run, settings });
        return { json: view, lines: runText(view, Boolean(detail)) };
      }),
    );

  program
    .command('tipping')
    .description('find the smallest changes that take a dimension above 50, or below 25')
    .argument('<run>')
    .argument('<dimension>')
    .option(...SET_OPTION)
    .action((run: string, dimension: string, { set: settings = [] }: { set?: Setting[] }) =>
      perform(async ({ send }) => {
        const above = await send('whatIf.tipping', { run, settings, dimension, direction: 'above' });
        const below = await send('whatIf.tipping', { run, settings, dimension, direction: 'below' });
        const lines = [above, below].flatMap((tipping) =>
          section(
            `${tipping.direction.toUpperCase()} ${tipping.level}`,
            indented([
              tippingInWords(tipping),
              ...tipping.ways.map((way) => `${way.text} It is then ${rangeInWords(way)}.`),
            ]),
          ),
        );
        return { json: { above, below }, lines: lines.slice(1) };
      }),
    );
}
