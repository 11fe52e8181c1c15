// Reads the probability of each closed answer from the probabilities of a reply's tokens.
import { sum } from '@shared/collections';
import type { Odds } from '@shared/run/odds';
import { z } from 'zod';

/** Ollama's limit. */
export const MOST_ALTERNATIVES = 20;
/** With less than this on its answers, the model wanted another. vLLM applies the schema first, so it never shows that. */
const LEAST_MASS = 0.3;

const alternativeSchema = z.object({ token: z.string(), logprob: z.number().nullable() });
export const tokensSchema = z.array(alternativeSchema.extend({ top_logprobs: z.array(alternativeSchema).nullish() }));
export type Token = z.infer<typeof tokensSchema>[number];

/** The token in which the last field's answer begins, and what of that token comes before the answer. */
function choiceToken(tokens: Token[], choices: string[]): { token: Token; lead: string } | null {
  // Thoughts may come before the answer, and an end token or a fence after it.
  const written = tokens.map(({ token }) => token).join('');
  const found = [...written.matchAll(/"([^"]*)"\s*\}/g)].at(-1);
  if (!found || !choices.includes(found[1] ?? '')) return null;
  let offset = found.index + 1;
  for (const token of tokens) {
    if (offset < token.token.length) return { token, lead: token.token.slice(0, offset) };
    offset -= token.token.length;
  }
  return null;
}

/** Undefined when the server gave too little to go on. No two choices may begin with the same letter. */
export function oddsOf(tokens: Token[], choices: string[]): Odds | undefined {
  const place = choiceToken(tokens, choices);
  if (!place) return undefined;
  const alternatives = (place.token.top_logprobs ?? []).flatMap(({ token, logprob }) => {
    const start = token.startsWith(place.lead) ? token.slice(place.lead.length).trim().toLowerCase() : '';
    return start && logprob !== null ? [{ start, chance: Math.exp(logprob) }] : [];
  });
  const masses = choices.map((choice) =>
    sum(
      alternatives
        .filter(({ start }) => choice.startsWith(start) || start.startsWith(`${choice}"`))
        .map(({ chance }) => chance),
    ),
  );
  const total = sum(masses);
  if (total < LEAST_MASS) return undefined;
  return Object.fromEntries(
    choices.map((choice, index) => [choice, Number(((masses[index] ?? 0) / total).toFixed(4))]),
  );
}
