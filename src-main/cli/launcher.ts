// The line to `bin/dissensus.js`. On Windows, Electron can neither read the terminal nor be sent a gentle signal.
import { EventEmitter, once } from 'node:events';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { app } from 'electron';
import { z } from 'zod';

const messageSchema = z.union([z.object({ interrupt: z.literal(true) }), z.object({ answer: z.string().nullable() })]);

const answers = new EventEmitter<{ answer: [string | null] }>();
let launcher: Socket | undefined;

/** The app ends with its launcher, even after a SIGKILL. */
export function listenToLauncher(): void {
  const fd = Number(process.env.DISSENSUS_LAUNCHER_FD);
  if (!fd) return;
  launcher = new Socket({ fd }).on('close', () => process.kill(process.pid, 'SIGKILL'));
  createInterface({ input: launcher })
    .on('error', () => {})
    .on('line', (line) => {
      const message = messageSchema.parse(JSON.parse(line));
      if ('answer' in message) answers.emit('answer', message.answer);
      else if (!process.emit('SIGINT')) app.quit();
    });
}

/** Undefined when no launcher has a terminal. The answer is null if the user backed out. */
export function askThroughLauncher(question: string, isSecret: boolean): Promise<string | null> | undefined {
  if (!launcher || !process.env.DISSENSUS_LAUNCHER_ASKS) return undefined;
  launcher.write(`${JSON.stringify({ question, isSecret })}\n`);
  return once(answers, 'answer').then(([answer]) => answer as string | null);
}
