// The one reply schema. The wire version also bounds what a grammar can enforce; a reply is read by the lenient one.
import { type Assessed, type Assessment, abstentionSchema, confidenceSchema, scoreSchema } from '@shared/assessment';
import { unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import { evidenceChecker, passageIdOf } from '@shared/quotes/check';
import { z } from 'zod';
import {
  type ReplyFormat,
  type Strictness,
  citationsOf,
  listOf,
  passageOf,
  readJson,
} from '../../models/requests/reply-format';
import { unsourcedFigures } from './unsourced';

const windowSchema = z.union([
  z.object({ from_day: z.int(), to_day: z.int() }),
  z.tuple([z.int(), z.int()]).transform(([from_day, to_day]) => ({ from_day, to_day })),
]);

/** A side risk may give its days as a `window`. One that cannot be read is no reason to lose the reply's scores. */
function readableRisks<Risk>(schema: z.ZodType<Risk>): z.ZodType<Risk[]> {
  return z.array(z.unknown()).transform((risks) =>
    risks.flatMap((raw) => {
      const risk = z.record(z.string(), z.unknown()).safeParse(raw).data;
      return schema.safeParse({ ...windowSchema.safeParse(risk?.window).data, ...risk }).data ?? [];
    }),
  );
}

/* oxlint-disable-next-line typescript/explicit-function-return-type -- the schema is its own type */
function replySchema(keys: string[], horizon: number, wire: Strictness) {
  const day = wire ? z.int().min(0).max(horizon) : z.int();
  const text = wire ? z.string().min(3) : z.string();
  const words = (most: number, fewest = 0): z.ZodArray<z.ZodString> => listOf(text, wire, most, fewest);
  // A model writes the fields in this order. Having to name the dimension reminds it which one it is answering, and
  // evidence comes before the verdict.
  const lead = wire ? { name: z.string() } : {};
  const answer = z.discriminatedUnion('status', [
    z.object({
      ...lead,
      status: z.literal('assessed'),
      evidence: citationsOf(wire, 3, 1),
      mechanism: z.object({ name: text, steps: words(4, 1) }),
      precedent: z.string(),
      assumptions: words(3),
      depends_on: words(3),
      from_day: day,
      to_day: day,
      low: scoreSchema,
      high: scoreSchema,
      score: scoreSchema,
      confidence: confidenceSchema,
    }),
    z.object({ ...lead, ...abstentionSchema.shape }),
  ]);
  const otherRisk = z.object({
    name: text,
    passages: listOf(passageOf(wire), wire, 3),
    depends_on: words(3),
    from_day: day,
    to_day: day,
    score: scoreSchema,
  });
  return z.object({
    dimensions: z.object(Object.fromEntries(keys.map((key) => [key, answer]))),
    other_risks: wire ? listOf(otherRisk, wire, 2) : readableRisks(otherRisk),
    blind_spots: words(2),
  });
}

type Days = Pick<Assessed, 'from_day' | 'to_day'>;

export function withinHorizon({ from_day, to_day }: Days, horizon: number): Days {
  const clamp = (day: number): number => Math.min(horizon, Math.max(0, day));
  return { from_day: clamp(Math.min(from_day, to_day)), to_day: clamp(Math.max(from_day, to_day)) };
}

/** With `given`, the text that the agent was sent, figures that are not in it are marked. */
export function assessmentFormat(
  keys: string[],
  horizon: number,
  shown: Passage[],
  given?: string[],
): ReplyFormat<Assessment> {
  const ids = shown.map((passage) => passage.id);
  return {
    wire: (strictness) => replySchema(keys, horizon, strictness),
    read: (text) => {
      const reply = readJson(text, replySchema(keys, horizon, null));
      const check = evidenceChecker(shown);
      const dimensions = Object.entries(reply.dimensions).map(([key, answer]) => {
        if (answer.status === 'cannot_assess') return [key, answer] as const;
        const low = Math.min(answer.low, answer.high, answer.score);
        const high = Math.max(answer.low, answer.high, answer.score);
        const bounds = { low, high, bounds_widened: low !== answer.low || high !== answer.high };
        const prose = [answer.mechanism.name, ...answer.mechanism.steps, ...answer.assumptions];
        return [
          key,
          {
            ...answer,
            ...bounds,
            ...(given && unsourcedFigures(prose, given)),
            ...withinHorizon(answer, horizon),
            evidence: answer.evidence.map(check),
          },
        ] as const;
      });
      return {
        dimensions: Object.fromEntries<Assessment['dimensions'][string]>(dimensions),
        other_risks: reply.other_risks.map((risk) => ({
          ...risk,
          ...withinHorizon(risk, horizon),
          passages: unique(risk.passages.map(passageIdOf)).filter((id) => ids.includes(id)),
        })),
        blind_spots: reply.blind_spots,
      };
    },
  };
}
