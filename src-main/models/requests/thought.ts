// How long a model may think before it answers. Thought that is left unbounded costs a laptop hours.
import type { Model } from '@shared/model';

const THOUGHT_TOKENS = { short: 400, long: 2000 };
export const MOST_THOUGHT_TOKENS = THOUGHT_TOKENS.long;
/** A reply with no more room than this is one closed answer. */
const SHORT_REPLY_TOKENS = 100;

export function thoughtTokensFor({ think, asking }: Pick<Model, 'think' | 'asking'>, replyTokens: number): number {
  const isShort = replyTokens <= SHORT_REPLY_TOKENS;
  if (!think || (isShort && asking?.answers_unthinking)) return 0;
  return THOUGHT_TOKENS[isShort ? 'short' : 'long'];
}
