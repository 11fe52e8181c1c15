// What the short requests have in common.
import type { Case } from '@shared/case';
import type { Odds } from '@shared/run/odds';
import { z } from 'zod';
import { inline } from './prompt-text';
import { type ModelRequest, type ReplyFormat, readJson } from './reply-format';

export interface Step<Result = unknown> extends ModelRequest<Result> {
  name: string;
}

export function tagged(tag: string, lines: string[]): string {
  return [`<${tag}>`, ...lines, `</${tag}>`].join('\n');
}

export function caseLines({ entity, scenario }: Case): string[] {
  return [
    `Entity: ${inline(entity.name)}. ${inline(entity.overview)}`,
    `Scenario: ${inline(scenario.brief)}`,
    `Horizon: ${scenario.horizon_days} days`,
  ];
}

/** Shown the shape, a model does not indent, and wants the same tokens that the schema allows. */
export function replyLike(example: Record<string, unknown>): string {
  return `Reply on one line: ${JSON.stringify(example)}`;
}

/** Held to a schema, a model that wants to explain fills its reply with blanks, which cost four times the answer. */
export const NO_MORE = 'Give no explanation.';

/** The most probable answer, or the sampled one where the server gives no probabilities. */
export function likeliest(sampled: string, odds: Odds | undefined): string {
  return Object.keys(odds ?? {}).reduce(
    (best, each) => ((odds?.[each] ?? 0) > (odds?.[best] ?? 0) ? each : best),
    sampled,
  );
}

/** A reading that is less likely than not is no answer. */
export function surest(sampled: string, odds: Odds | undefined): string {
  const choice = likeliest(sampled, odds);
  return (odds?.[choice] ?? 1) < 0.5 ? 'unknown' : choice;
}

/** A reply that is one closed answer. No two choices may begin with the same letter. */
export function closedAnswer<Result>(
  choices: string[],
  toResult: (choice: string) => Result,
  choose = likeliest,
): ReplyFormat<Result> {
  const schema = z.object({ answer: z.enum(choices) });
  return { wire: () => schema, choices, read: (text, odds) => toResult(choose(readJson(text, schema).answer, odds)) };
}

/** A model may write more than it was asked for. The surplus is dropped, and the reply kept. */
export function listOfText(fewest: number, most: number): z.ZodType<string[]> {
  return z
    .array(z.string())
    .meta({ minItems: fewest, maxItems: most })
    .overwrite((items) =>
      items
        .map((item) => item.trim())
        .filter(Boolean)
        .slice(0, most),
    );
}
