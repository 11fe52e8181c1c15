// An agent's prompt, as outcomes and comparisons know it.
import { type Agent, agentSchema } from '@shared/agent';
import type { Method } from '@shared/model';
import { hashJson } from '../system/hash';

/** Stands for the part of a prompt that code writes. A test fails, with the new value, when that changes. */
export const REQUEST_WORDING: Record<Method, string> = {
  steps: '9d977a7a7ac2d66e7b1919926315c501bc577a86bb4c14e0683185d9266ee213',
  'one-reply': '5c384e04eaf6536f31bc70dd9e74de81892d56436e9e5e58e6fbb248a1ece463',
};

export function promptHash(method: Method, instructions: string, agent: Agent): string {
  return hashJson({ wording: REQUEST_WORDING[method], instructions, ...agentSchema.parse(agent) });
}
