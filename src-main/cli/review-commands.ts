import type { RequestInput } from '@shared/contract';
import { dateTime } from '@shared/format';
import { versionInWords } from '@shared/review/versions';
import { Argument, Option } from 'commander';
import { type Client, type Commands, type Output, numberOption } from './command';
import { unique } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { table } from './terminal';

type Content = RequestInput<'review.note'>['content'];

interface Words {
  author: string;
  text: string;
}

interface AnnotateOptions extends Words {
  agent?: string;
  challenge?: 'consensus' | 'low' | 'high';
  replyTo?: string;
  side?: 'low' | 'high';
  estimate?: number;
}

function annotation(dimension: string, { text, agent, challenge, replyTo, side, estimate }: AnnotateOptions): Content {
  const subject = { dimension, text, agent, challenge };
  if (side) return { type: 'side', ...subject, camp: side };
  if (estimate !== undefined) return { type: 'estimate', ...subject, score: estimate };
  return { type: 'comment', ...subject, reply_to: replyTo };
}

async function addNote({ send }: Client, run: string, author: string, content: Content): Promise<Output> {
  const id = await send('review.note', { run, author, content });
  const { annotations, conclusions } = await send('runs.get', { run });
  return { json: [...annotations, ...conclusions].find((note) => note.id === id), lines: [`Added note ${id}.`] };
}

async function chooseEdit({ send }: Client, run: string, start: string | undefined, author: string): Promise<Output> {
  if (start !== undefined) {
    const offered = (await send('runs.get', { run })).conflicts.flatMap(({ field, edits }) =>
      edits.flatMap(({ id }) => (start && id.startsWith(start) ? { field, edit: id } : [])),
    );
    if (unique(offered.map(({ edit }) => edit)).length !== 1)
      throw new Refusal(`"${start}" does not name one edit in conflict. "dissensus choose ${run}" lists them.`);
    for (const chosen of offered) await send('review.choose', { run, author, ...chosen });
  }
  const { conflicts } = await send('runs.get', { run });
  const lines = conflicts.flatMap(({ what, edits }) =>
    table([[what]]).concat(table(edits.map(({ id, author: by, value }) => ['', id.slice(0, 8), by, value]))),
  );
  return { json: conflicts, lines: lines.length > 0 ? lines : ['No edits are in conflict.'] };
}

export function addReviewCommands({ program, perform }: Commands): void {
  program
    .command('annotate')
    .description('add a review note')
    .argument('<run>')
    .argument('<dimension>')
    .requiredOption('--author <name>')
    .requiredOption('--text <text>', 'the note, or the reason for a side or an estimate')
    .option('--agent <id>', 'about this agent’s position')
    .addOption(
      new Option('--challenge <target>', 'about this challenge')
        .choices(['consensus', 'low', 'high'])
        .conflicts('agent'),
    )
    .addOption(new Option('--reply-to <note>', 'the id of the note that it answers').conflicts(['side', 'estimate']))
    .addOption(new Option('--side <camp>', 'side with a camp').choices(['low', 'high']).conflicts('estimate'))
    .option('--estimate <score>', 'your own, from 0 to 100', numberOption)
    .action((run: string, dimension: string, options: AnnotateOptions) =>
      perform((client) => addNote(client, run, options.author, annotation(dimension, options))),
    );

  program
    .command('choose')
    .description('list the edits that conflict, or keep one of them')
    .argument('<run>')
    .argument('[edit]', 'the id of the edit to keep, or its start')
    .option('--author <name>')
    .action((run: string, edit: string | undefined, { author = '' }: { author?: string }) =>
      perform((client) => chooseEdit(client, run, edit, author)),
    );

  program
    .command('sign-off')
    .description('freeze and sign the run as it stands')
    .argument('<run>')
    .requiredOption('--author <name>')
    .action((run: string, { author }: { author: string }) =>
      perform(async ({ send }) => {
        const signed = await send('review.signOff', { run, author });
        return { json: signed, lines: [versionInWords(signed.version, dateTime)] };
      }),
    );

  program
    .command('conclude')
    .description('record a recommendation, the decision, a dissent or an action')
    .argument('<run>')
    .addArgument(new Argument('<kind>').choices(['recommendation', 'decision', 'dissent', 'action']))
    .requiredOption('--author <name>')
    .requiredOption('--text <text>')
    .option('--owner <name>', 'of an action')
    .option('--due <date>', 'of an action, as 2027-03-31')
    .action(
      (
        run: string,
        type: 'recommendation' | 'decision' | 'dissent' | 'action',
        options: Words & { owner?: string; due?: string },
      ) => {
        const { author, text, owner = '', due = '' } = options;
        return perform((client) =>
          addNote(client, run, author, type === 'action' ? { type, text, owner, due } : { type, text }),
        );
      },
    );
}
