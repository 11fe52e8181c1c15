import path from 'node:path';
import { required } from '@shared/errors';
import { NO_WAY_BACK, decryptedInWords, restoredInWords } from '@shared/storage';
import type { Commands } from './command';
import { dataPassphrase } from './questions';

function addEncryptionCommands({ program, perform }: Commands): void {
  program
    .command('encrypt')
    .description('encrypt the data folder and later back-ups with a passphrase')
    .option('--no-keychain', 'ask for the passphrase at every start, even if there is a keychain')
    .action(({ keychain }: { keychain: boolean }) =>
      perform(async ({ send }) => {
        const passphrase = await dataPassphrase('Encryption needs a passphrase.', { isNew: true });
        const { in_keychain } = await send('data.encrypt', { passphrase, useKeychain: keychain });
        const held = in_keychain ? 'Its key is in the keychain.' : 'The passphrase is needed at every start.';
        return {
          json: { encrypted: true, in_keychain },
          lines: [`The data folder is encrypted. ${held}`, `${NO_WAY_BACK} Earlier back-ups are not encrypted.`],
        };
      }),
    );

  program
    .command('decrypt')
    .description('turn the encryption of the data folder off')
    .action(() =>
      perform(async ({ send }) => {
        const { encrypted } = await send('data.status', {});
        const passphrase = encrypted ? await dataPassphrase('Turning encryption off needs the passphrase.') : '';
        const { still_encrypted } = await send('data.decrypt', { passphrase });
        return { json: { encrypted: false, still_encrypted }, lines: [decryptedInWords(still_encrypted)] };
      }),
    );
}

export function addDataCommands(commands: Commands): void {
  const { program, perform } = commands;
  program
    .command('backup')
    .description('check everything stored, and copy it into one file')
    .argument('<file>')
    .option('--replace', 'overwrite a back-up even if it holds runs that are no longer here')
    .action((typed: string, { replace }: { replace?: boolean }) =>
      perform(async ({ send }) => {
        const file = path.resolve(typed);
        const { encrypted } = await send('data.backup', { file, replace });
        const state = encrypted ? 'encrypted with the data folder’s passphrase' : 'not encrypted';
        return { json: { file, encrypted }, lines: [`Backed up to ${file}. It is ${state}.`] };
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
          const file = backup === undefined ? null : path.resolve(backup);
          const withPassphrase = async (): Promise<string> =>
            process.env.DISSENSUS_PASSPHRASE || dataPassphrase('The back-up is encrypted.');
          const restored = required(
            (await send('data.restore', { file })) ??
              (await send('data.restore', { file, passphrase: await withPassphrase() })),
            'the restored database',
          );
          const { encrypted } = await send('data.status', {});
          return {
            json: { ...restored, encrypted },
            lines: [restoredInWords(restored), `The data folder is ${encrypted ? '' : 'not '}encrypted.`],
          };
        },
        { despiteDamage: true },
      );
    });
  addEncryptionCommands(commands);
}
