// A passphrase is never a flag, which other users of the machine could read.
import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { Refusal } from '@shared/errors';
import { DATA_PASSPHRASE } from '@shared/storage';

/** Asks at the terminal, showing nothing of what is typed. */
async function askUnseen(question: string): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(`${question}: `);
  try {
    return await new Promise((resolve, reject) => {
      terminal.once('line', resolve).once('close', () => reject(new Error('Cancelled.')));
    });
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}

/** `why` is a sentence that says what needs it. */
export async function dataPassphrase(why: string, { isNew = false } = {}): Promise<string> {
  const given = process.env[DATA_PASSPHRASE];
  if (given) return given;
  if (!isatty(0)) throw new Refusal(`${why} Put the passphrase in ${DATA_PASSPHRASE}, or run this in a terminal.`);
  const typed = await askUnseen(`${why} Passphrase`);
  if (isNew && typed !== (await askUnseen('The same again'))) throw new Refusal('The two passphrases differ.');
  return typed;
}
