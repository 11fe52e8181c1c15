import path from 'node:path';
import type { Commands } from './command';

export function addDataCommands({ program, perform }: Commands): void {
  program
    .command('backup')
    .description('copy everything stored into one file')
    .argument('<file>')
    .action((typed: string) =>
      perform(async ({ send }) => {
        const file = path.resolve(typed);
        await send('data.backup', { file });
        return { json: { file }, lines: [`Backed up to ${file}. It is not encrypted.`] };
      }),
    );

  program
    .command('restore')
    .description('set the database aside, and use a back-up instead')
    .argument('[backup]')
    .option('--empty', 'start with an empty database instead of a back-up')
    .action((backup: string | undefined, { empty = false }: { empty?: boolean }) => {
      if (empty === (backup !== undefined)) program.error('Name a back-up, or use --empty.');
      return perform(
        async ({ send }) => {
          const restored = await send('data.restore', { file: backup === undefined ? null : path.resolve(backup) });
          return { json: restored, lines: [`Done. The earlier database is in ${restored.set_aside}.`] };
        },
        { despiteDamage: true },
      );
    });
}
