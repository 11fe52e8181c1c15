// What a command asks the person at the terminal.
import { isatty } from 'node:tty';
import { Refusal } from '@shared/errors';
import { DATA_PASSPHRASE } from '@shared/storage';
import { askAtTerminal } from '../../scripts/setup/ask.js';
import { PLATFORM } from '../system/platform';
import { askThroughLauncher } from './launcher';

/** `otherwise` is the refusal where nobody can be asked. */
async function ask(question: string, isSecret: boolean, otherwise: string): Promise<string> {
  const asked =
    askThroughLauncher(question, isSecret) ??
    (PLATFORM.readsTerminal && isatty(0) && askAtTerminal(question, isSecret));
  if (!asked) throw new Refusal(otherwise);
  const answer = await asked;
  if (answer === null) throw new Error('Cancelled.');
  return answer;
}

export async function agrees(question: string): Promise<boolean> {
  return /^y/i.test(await ask(`${question} (y/n) `, false, `${question} To agree, add --yes.`));
}

/** It is never a flag, which other users of the machine could read. `why` is a sentence that says what needs it. */
export async function dataPassphrase(why: string, { isNew = false } = {}): Promise<string> {
  const given = process.env[DATA_PASSPHRASE];
  if (given) return given;
  const otherwise = `${why} Put the passphrase in ${DATA_PASSPHRASE}, or run this in a terminal.`;
  const typed = await ask(`${why} Passphrase: `, true, otherwise);
  if (isNew && typed !== (await ask('The same again: ', true, otherwise)))
    throw new Refusal('The two passphrases differ.');
  return typed;
}
