// What every step has in common. A task is a generator of steps, with no I/O, so that stored replies can replay it.
import type { Agent } from '@shared/agent';
import type { Case, Dimension } from '@shared/case';
import { unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import type { Odds } from '@shared/run/odds';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { type ModelRequest, readJson } from '../reply-format';
import type { Sentence, Sentences } from './sentences';

export interface Step<Result = unknown> extends ModelRequest<Result> {
  name: string;
}

/** Yields each request, and is handed what was read from its reply. */
export type Steps<Result> = Generator<Step, Result, unknown>;

export function* ask<Result>(step: Step<Result>): Steps<Result> {
  return (yield step) as Result;
}

/** All that an agent has when it takes up one dimension. No other agent's words are in it. */
export interface Subject {
  instructions: string;
  case: Case;
  core: Passage[];
  agent: Agent;
  dimension: Dimension;
  /** Each parameter with its value, as a line. */
  parameters: string[];
  sentences: Sentences;
  /** The passages that were chosen for this dimension. */
  chosen: string[];
  /** Each fact that the dimension looks for, with the passage in which it was found. */
  wanted: { fact: string; passage: string | null }[];
}

export function isBrief({ document, where }: Passage): boolean {
  return document === null && where.startsWith('Scenario');
}

export function caseLines({ entity, scenario }: Case): string[] {
  return [
    `Entity: ${inline(entity.name)}. ${inline(entity.overview)}`,
    `Scenario: ${inline(scenario.brief)}`,
    `Horizon: ${scenario.horizon_days} days`,
  ];
}

/** The same in all of a turn's steps, so that it is read once. */
function systemOf(subject: Subject): [common: string, own: string] {
  return [
    `${subject.instructions.trim()}\n\n${tagged('case', caseLines(subject.case))}\n\n`,
    `Agent: ${subject.agent.id}\nYour field: ${inline(subject.agent.name)}`,
  ];
}

export function tagged(tag: string, lines: string[]): string {
  return [`<${tag}>`, ...lines, `</${tag}>`].join('\n');
}

const REPLY = 'Reply on one line:';

/** A small model may copy a field's description instead of filling it in. That is no reasoning, and is not shown as any. */
export function withoutEchoes<Reply extends object>(reply: Reply, example: string): Reply {
  const isEcho = (value: unknown): boolean =>
    typeof value === 'string' && /[ .]/.test(value) && example.includes(`"${value}`);
  const kept = (value: unknown): unknown =>
    Array.isArray(value) ? value.filter((item) => !isEcho(item)) : isEcho(value) ? '' : value;
  return { ...reply, ...Object.fromEntries(Object.entries(reply).map(([key, value]) => [key, kept(value)])) };
}

function exampleIn(lines: string[]): string {
  return lines.find((line) => line.includes(REPLY)) ?? '';
}

interface Question<Shape extends z.ZodRawShape> {
  name: string;
  /** What comes before the step's name. Steps that share it have it read once. */
  given?: string[];
  lines: string[];
  shape: Shape;
  sentences?: Sentence[];
  replyTokens: number;
}

export function stepOf<Shape extends z.ZodRawShape>(
  subject: Subject,
  question: Question<Shape>,
): Step<z.infer<z.ZodObject<Shape>>> {
  const { name, given = [], lines, shape, sentences = [], replyTokens } = question;
  const [common, own] = systemOf(subject);
  const schema = z.object(shape);
  const example = exampleIn(lines);
  return {
    name,
    prompt: { system: common + own, user: [...given, `Step: ${name}`, ...lines].join('\n') },
    commonLength: common.length,
    shown: unique([...subject.core, ...sentences.map(({ passage }) => passage)]),
    replyTokens,
    format: { wire: () => schema, read: (text) => withoutEchoes(readJson(text, schema), example) },
  };
}

export interface Chosen<Choice extends string> {
  /** The most probable answer, or the sampled one where the server gives no probabilities. */
  choice: Choice;
  odds: Odds | null;
}

/** A step that ends in a closed question, under `key`. */
export function closedStepOf<Shape extends z.ZodRawShape, const Choice extends string>(
  subject: Subject,
  question: Question<Shape>,
  key: string,
  choices: readonly Choice[],
): Step<z.infer<z.ZodObject<Shape>> & Chosen<Choice>> {
  const answer = z.enum(choices);
  const step = stepOf(subject, { ...question, shape: { ...question.shape, [key]: answer } });
  const read = (text: string, odds?: Odds): z.infer<z.ZodObject<Shape>> & Chosen<Choice> => {
    const sampled = readJson(text, z.object({ [key]: answer }))[key] as Choice;
    const choice = choices.reduce((best, each) => ((odds?.[each] ?? 0) > (odds?.[best] ?? 0) ? each : best), sampled);
    const said = withoutEchoes(readJson(text, z.object(question.shape)), exampleIn(question.lines));
    return { ...said, choice, odds: odds ?? null };
  };
  return { ...step, format: { wire: step.format.wire, read, choices: [...choices] } };
}

/** Shown the shape, a model does not indent, and wants the same tokens that the schema allows. */
export function replyLike(example: Record<string, unknown>): string {
  return `${REPLY} ${JSON.stringify(example)}`;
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
