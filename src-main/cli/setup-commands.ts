import path from 'node:path';
import { count, dateTime, thousands } from '@shared/format';
import { type Commands, EXIT, HOST_OPTION } from './command';
import { table } from './terminal';

const COMMANDS_FOR: Record<string, string> = {
  ollama: 'See "dissensus models setup" and --host.',
  models: 'Use "dissensus models pull NAME" or "dissensus models add FILE".',
};

export function addSetupCommands({ program, perform }: Commands): void {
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

  program
    .command('doctor')
    .description('check the set-up, and say how to mend it')
    .option(...HOST_OPTION)
    .action((options: { host?: string }) =>
      perform(async ({ send }) => {
        const database = await send('data.check', {});
        // The other checks read the settings, which the damage may have reached.
        const others = await send('setup.check', options).catch((error: unknown) => {
          if (database.state === 'problem') return [];
          throw error;
        });
        const checks = [...others, database];
        const ok = checks.every(({ state }) => state !== 'problem');
        const rows = checks.flatMap(({ id, name, state, detail, remedy }) => [
          [state, name, detail],
          ...(remedy ? [['', '', [remedy, COMMANDS_FOR[id]].join(' ').trim()]] : []),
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
