import { count, thousands } from '@shared/format';
import { type Screen, isStated } from '@shared/screen/flag';
import { indented, section } from './terminal';
import path from 'node:path';
import type { Commands } from './command';
import { type TypedRunOptions, runOptionsOf, withRunOptions } from './run-commands';

function screenLines({ flags, rejected, coverage, kinds }: Screen): string[] {
  return coverage.flatMap(({ document, hash, form, screened, passages, read, not_found }) => {
    const own = flags.filter((flag) => flag.at.document === hash && isStated(flag));
    const missing = kinds.filter(({ id }) => not_found.includes(id)).map(({ name }) => name.toLowerCase());
    const doubted = rejected.filter(({ at }) => at.document === hash).length;
    return section(
      `${form === 'contract' ? 'TERMS' : 'RED FLAGS'} IN ${document}`,
      indented([
        ...own.map(
          ({ name, where, sentence, state }) =>
            `${name}${state === 'confirmed' ? ', confirmed' : ''} (${where}): ${sentence}`,
        ),
        ...(missing.length > 0 ? [`Not found: ${missing.join('; ')}.`] : []),
        `Code screened ${thousands(screened)} of ${count(passages, 'passage')}, and a model read from ${read}.${doubted > 0 ? ` It did not confirm ${count(doubted, 'candidate')}, which --json lists.` : ''}`,
      ]),
    );
  });
}

export function addScreenCommand({ program, perform }: Commands): void {
  withRunOptions(program.command('screen'))
    .description('find the red flags in a report, or the terms of a contract')
    .argument('<file>', 'a document, or a case file for all of its documents')
    .action((file: string, typed: TypedRunOptions) =>
      perform(async ({ send }) => {
        const screen = await send('screen.ofFile', { file: path.resolve(file), options: runOptionsOf(typed) });
        return { json: screen, lines: screenLines(screen) };
      }),
    );
}
