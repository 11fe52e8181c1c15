import { Refusal } from '@shared/errors';
import { dateTime } from '@shared/format';
import { PASS_NAMES } from '@shared/passes';
import type { Call } from '@shared/run/entries';

export const ASK_AGAIN = 'Nothing was imported. Ask for the file again.';

export function altered(what: string): Refusal {
  return new Refusal(`It was altered or damaged after it was exported: ${what}. ${ASK_AGAIN}`);
}

export function callInWords({ task, at }: Call): string {
  return `${task.kind === 'assess' ? task.agent : PASS_NAMES[task.pass]}’s result of ${dateTime(at)}`;
}

/** Only letters and digits, which no layout of a prompt or a page changes. */
export function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '');
}
