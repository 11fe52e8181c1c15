import { Refusal } from '@shared/errors';
import { dateTime } from '@shared/format';
import { WHAT_A_SIGNATURE_PROVES, fingerprintOf } from '@shared/run/signature';
import type { Commands } from './command';
import { table } from './terminal';

export function addSignerCommands({ program, perform }: Commands): void {
  program
    .command('keys')
    .description('show this laptop’s fingerprint, and who has signed with which key')
    .option('--accept <fingerprint>', 'accept a new key for a known name')
    .option('--forget <fingerprint>', 'forget a key')
    .action((options: { accept?: string; forget?: string }) =>
      perform(async ({ send }) => {
        for (const action of ['accept', 'forget'] as const) {
          const typed = options[action]?.replace(/\s/g, '').toUpperCase();
          if (typed === undefined) continue;
          const { known } = await send('signers.list', {});
          const meant = known.filter(({ key }) => fingerprintOf(key).replace(/\s/g, '') === typed);
          if (meant.length === 0) throw new Refusal('No known key has that fingerprint. "dissensus keys" lists them.');
          for (const signer of meant) await send(`signers.${action}`, signer);
        }
        const { own, known } = await send('signers.list', {});
        const withFingerprint = <Key extends { key: string }>(each: Key): Key => ({
          ...each,
          fingerprint: fingerprintOf(each.key),
        });
        const rows = known.map(({ name, key, first_seen, accepted }) => [
          name,
          fingerprintOf(key),
          dateTime(first_seen),
          accepted ? 'accepted' : 'NOT ACCEPTED',
        ]);
        return {
          json: { own: withFingerprint(own), known: known.map(withFingerprint) },
          lines: [`This laptop’s key is ${fingerprintOf(own.key)}.`, ...table(rows), WHAT_A_SIGNATURE_PROVES],
        };
      }),
    );
}
