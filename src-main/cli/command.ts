import type { RequestInput, RequestName, Responses } from '@shared/contract';
import { type Command, InvalidArgumentError } from 'commander';
import type { App } from '../app';
import type { ProgressDisplay } from './terminal';

export const EXIT = { done: 0, failed: 1, refused: 2, partial: 3 } as const;

export interface Output {
  json: unknown;
  lines: string[];
  status?: number;
}

export interface Client {
  send: <Name extends RequestName>(name: Name, input: RequestInput<Name>) => Promise<Responses[Name]>;
  events: App['events'];
  display: ProgressDisplay;
}

export interface Commands {
  program: Command;
  /** Opens the app, does the work and prints its output. */
  perform: (work: (client: Client) => Promise<Output>, options?: { despiteDamage: boolean }) => Promise<void>;
}

export function numberOption(typed: string): number {
  if (!/^\d+(\.\d+)?$/.test(typed.trim())) throw new InvalidArgumentError('It must be a number.');
  return Number(typed);
}

export const HOST_OPTION = ['--host <url>', 'a server to use instead of the app’s own'] as const;
