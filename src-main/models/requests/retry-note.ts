import { inline } from './prompt-text';
import type { ModelRequest } from './reply-format';
import type { Prompt } from './prompt-text';

const RETRY_NOTE =
  'An earlier reply was unusable. Give one complete JSON object, keep every text short, and repeat nothing.';

/** A retry is a fresh request. It is told that the last reply failed, and never shown it. */
export function withRetryNote<Result>(request: ModelRequest<Result>, cause: string): ModelRequest<Result> {
  const fault = request.format.tellsFault ? `\n<fault>${inline(cause)}.</fault>` : '';
  return { ...request, prompt: { ...request.prompt, user: `${request.prompt.user}\n\n${RETRY_NOTE}${fault}` } };
}

/** Whether a stored call was this request, at its first attempt or a later one. */
export function isSamePrompt(sent: Prompt, { system, user }: Prompt): boolean {
  return sent.system === system && (sent.user === user || sent.user.startsWith(`${user}\n\n${RETRY_NOTE}`));
}

export const MOST_ATTEMPTS = 3;
