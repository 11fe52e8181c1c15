import path from 'node:path';
import { count, listed, percent } from '@shared/format';
import type { CasePathways } from '@shared/pathways/contract';
import { type Link, kindOf } from '@shared/pathways/pathway';
import { subjectOf } from '@shared/pathways/link-words';
import { SOURCE_NAMES } from '@shared/pathways/wording';
import type { RunOptions } from '@shared/workspace';
import { type Commands, EXIT } from './command';
import { type TypedRunOptions, runOptionsOf, withModelOptions } from './run-commands';
import { runText } from './run-text';
import { indented, oneLine, section } from './terminal';

function linkLine(link: Link): string {
  const kind = kindOf(link);
  const holds =
    kind === 'question' ? ` Holds if ${link.holds_if}.` : kind === 'figures' && link.says ? ` (${link.holds_if})` : '';
  return `${link.id} (${kind}, ${link.role ?? 'necessary'}, usually ${percent(link.usual)}): ${subjectOf(link)}${holds}`;
}

function pathwaysText({ case: assessed, dimensions, hints, problems }: CasePathways): string[] {
  return [
    oneLine(`${assessed.title} · ${assessed.entity.name}`),
    ...dimensions.flatMap(({ id, pathways, to_draft }, at) =>
      section(oneLine(`${assessed.dimensions[at]?.name} (${id}): ${count(pathways.length, 'pathway')}`), [
        ...pathways.flatMap(({ agent, name, source, strength, days, links }) => [
          ...indented([
            `${agent}: ${name} (${SOURCE_NAMES[source]}, strength ${percent(strength)}${days ? `, ${count(days, 'day')}` : ''})`,
          ]),
          ...indented(links.map(linkLine), 2),
        ]),
        ...indented([
          to_draft.length > 0 && `A run, or --draft, would ask ${listed(to_draft)} to draft.`,
          pathways.length + to_draft.length === 0 && 'No agent has a pathway to it.',
        ]),
      ]),
    ),
    ...section('WORDING', indented(hints.map(({ link, hint }) => `${link}: ${hint}`))),
    ...section('DRAFTS THAT FAILED', indented(problems)),
  ];
}

export function addPathwayCommands({ program, perform }: Commands): void {
  withModelOptions(program.command('pathways'))
    .description('show the pathways that a run would use, with no model')
    .argument('<case>', 'a YAML or JSON case file')
    .option('--draft', 'ask the planner for the missing ones')
    .option('--out <file>', 'save them as a new case, to edit')
    .option('--preview', 'only show every word that a planner would be sent')
    .action(
      (
        file: string,
        { draft, out, preview, ...typed }: TypedRunOptions & { draft?: boolean; out?: string; preview?: boolean },
      ) =>
        perform(async ({ send }) => {
          const options: RunOptions = runOptionsOf(typed);
          const source = { file: path.resolve(file) };
          if (preview) {
            const requests = await send('pathways.plannerPreview', { source, options });
            const lines = requests.flatMap(({ agent, dimension, step, text }) =>
              section(`${agent} on ${oneLine(dimension)}: ${step}`, text.split('\n')),
            );
            return {
              json: { requests },
              lines: lines.length > 0 ? lines : ['Nothing is to be drafted, so a planner would be sent nothing.'],
            };
          }
          const found = await send('pathways.ofCase', { source, options, draft, out: out && path.resolve(out) });
          const { case: _case, ...json } = found;
          return {
            json,
            lines: [...pathwaysText(found), ...(out ? ['', `Saved ${out}.`] : [])],
            status: found.problems.length > 0 ? EXIT.partial : EXIT.done,
          };
        }),
    );

  program
    .command('correct')
    .description('answer a link of fact, or replace a figure, for every agent that has it')
    .argument('<run>')
    .argument('<link>', 'the id of a link or a figure')
    .argument('<answer>', 'yes, no or unknown; a quantity such as "EUR 40 million"; or undo')
    .requiredOption('--author <name>')
    .requiredOption('--reason <text>')
    .option('--keep', 'also keep it with the run’s entity, for its later runs')
    .action((run: string, link: string, typed: string, options: { author: string; reason: string; keep?: boolean }) =>
      perform(async ({ send }) => {
        const corrected = await send('pathways.correct', {
          run,
          answers: [{ link, answer: typed === 'undo' ? null : typed }],
          ...options,
        });
        return { json: corrected, lines: runText(corrected, false) };
      }),
    );
}
