// The harmless question that each model is asked once, to learn how it must be asked the real ones.
import { Refusal } from '@shared/errors';
import { z } from 'zod';

/** The prompt never mentions this value, so only an enforced schema can produce it. */
const UNPROMPTED = 'a grey heron stands in the shallow water';

export const PROBE_CHOICES = ['yes', 'no', 'unknown'];
export const PROBE_QUESTION =
  '<passage>The review, due in May, was put off until the autumn.</passage>\n<question>Has the review been done?</question>\nReply {"answer":"yes"}, {"answer":"no"} or {"answer":"unknown"}.';
export const PROBE_SCHEMA = z.object({ probe: z.enum([UNPROMPTED]), answer: z.enum(PROBE_CHOICES) });

export function obeysSchema(reply: string): boolean {
  return reply.includes(UNPROMPTED);
}

/** A server that ignores schemas still serves, if its model writes the JSON that it is asked for. */
export function writesJson(reply: string): boolean {
  return /\{[^]*\}/.test(reply);
}

export function ignoresSchemaInWords(name: string): string {
  return `${name} ignored the reply schema when checked, so more of its replies may fail.`;
}

const CAUSES = {
  prose: 'answered a closed question in prose, although it was given a schema',
  thought: 'thought until its room was used up, and gave no answer',
};

export function unfitReader(name: string, cause: keyof typeof CAUSES): Refusal {
  return new Refusal(
    `${name} cannot read for pathways: when checked, it ${CAUSES[cause]}. Choose another model, such as Granite 3.3 8B.`,
    { inTerminal: '"dissensus models advice" lists more.' },
  );
}
