// One question at the terminal. The launcher asks for the app, and a packaged app, which has no launcher, asks by itself.
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';

/**
 * Null if the user backs out. Nothing of a secret is shown.
 * @param {string} question
 * @param {boolean} isSecret
 * @returns {Promise<string | null>}
 */
export function askAtTerminal(question, isSecret) {
  const output = isSecret ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stderr;
  const terminal = createInterface({ input: process.stdin, output, terminal: true });
  if (isSecret) process.stderr.write(question);
  return new Promise((resolve) => {
    terminal.once('close', () => resolve(null));
    terminal.question(question, (answer) => {
      resolve(answer);
      terminal.close();
      if (isSecret) process.stderr.write('\n');
    });
  });
}
