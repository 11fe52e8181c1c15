import type { Passage } from '@shared/document';
import { describeProblems, plainWords } from '@shared/problems';
import type { Citation } from '@shared/quotes/evidence';
import type { Odds } from '@shared/run/odds';
import { z } from 'zod';
import type { Prompt } from './prompt-text';
import type { Span } from '@shared/quotes/evidence';

/** Null builds the schema that reads a reply. Otherwise it is for the wire, where `passages` limits what can be cited. */
export type Strictness = { passages: string[] | null } | null;

export interface ReplyFormat<Result> {
  wire: (strictness: NonNullable<Strictness>) => z.ZodType;
  /** Throws `InvalidReply`. */
  read: (text: string, odds?: Odds, isFirstAttempt?: boolean) => Result;
  /** A retry is told what was wrong with the last reply. */
  tellsFault?: true;
  /** The answers open to its last field, when their probabilities are wanted. */
  choices?: string[];
}

/** One call, ready to send. */
export interface ModelRequest<Result> {
  prompt: Prompt;
  /** How much of the start of the system text other calls have too. */
  commonLength: number;
  shown: Passage[];
  /** The parts of them that it holds, where it is not all of each. */
  spans?: Span[];
  /** The room kept for the reply, in estimated tokens. */
  replyTokens: number;
  format: ReplyFormat<Result>;
}

export class InvalidReply extends Error {}

/** Lengths bind only on the wire: a fourth good quotation is no reason to lose a reply. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  wire: Strictness,
  most: number,
  fewest = 0,
): z.ZodArray<Item> {
  return wire ? z.array(item).min(fewest).max(most) : z.array(item);
}

export function passageOf(wire: Strictness): z.ZodType<string> {
  return wire?.passages ? z.enum(wire.passages) : z.string();
}

export function citationsOf(wire: Strictness, most: number, fewest = 0): z.ZodType<Citation[]> {
  // A single word would pass the check and show nothing.
  const quote = wire ? z.string().min(20) : z.string();
  return listOf(z.object({ passage: passageOf(wire), quote }), wire, most, fewest);
}

/** Only a code fence or a thinking block around the JSON is forgiven. Repairing more could invent a score. */
export function readJson<T>(text: string, schema: z.ZodType<T>): T {
  const bare = text
    .trim()
    .replace(/^<think>[^]*?<\/think>\s*/, '')
    .replace(/^```(?:json)?([^]*)```$/i, '$1')
    .trim();
  let json: unknown;
  try {
    // Half a surrogate pair could be neither stored nor hashed.
    json = JSON.parse(bare, (_key, value: unknown) => (typeof value === 'string' ? value.toWellFormed() : value));
  } catch {
    if (bare === '') throw new InvalidReply('The reply was empty');
    throw new InvalidReply(
      bare.startsWith('{') ? 'The reply was broken or unfinished JSON' : 'The reply was prose, not JSON',
    );
  }
  const parsed = schema.safeParse(json, { error: plainWords });
  if (!parsed.success) throw new InvalidReply(`The reply did not fit the schema (${describeProblems(parsed.error)})`);
  return parsed.data;
}
