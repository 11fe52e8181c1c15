// Builds what a first-stage agent is sent. Nothing here takes an assessment, so no agent can be shown another's.
import { type Case, type Scenario, dimensionKey, parameterValue } from '@shared/case';
import type { Passage } from '@shared/document';
import { required } from '@shared/errors';
import type { Agent } from '@shared/agent';
import type { AssessTask } from '@shared/run/entries';
import { type Prompt, estimateTokens, inline, neutralise, passageLine } from '../../models/requests/prompt-text';

export interface Briefing {
  instructions: string;
  case: Case;
  core: Passage[];
  /** Positions of the dimensions asked about. */
  batch: number[];
  variant: AssessTask['variant'];
}

const REPLY_TOKENS_PER_DIMENSION = 380;
const REPLY_TOKENS_BESIDES = 300;
/** The chat template's own tokens, and the note that a retry adds. */
const FRAMING_TOKENS = 100;

export function replyTokens(dimensions: number): number {
  return REPLY_TOKENS_BESIDES + REPLY_TOKENS_PER_DIMENSION * dimensions;
}

export function promptTokens({ system, user }: Prompt): number {
  return estimateTokens(system) + estimateTokens(user) + FRAMING_TOKENS;
}

/** A dimension's reference is left out: it would anchor the agents. */
function dimensionLine(assessed: Case, index: number): string {
  const { name, statement } = required(assessed.dimensions[index], 'the dimension');
  return `${dimensionKey(index)} (${inline(name)}): ${inline(statement)}`;
}

export function parameterLines({ parameters = [] }: Scenario, variant: AssessTask['variant']): string[] {
  return parameters.map((parameter, index) => {
    const value = parameterValue(parameter, variant?.parameter === index ? variant.end : 'base');
    return inline(`${parameter.name}: ${value}`);
  });
}

export function caseBlock(
  { entity, scenario }: Case,
  core: Passage[],
  variant: AssessTask['variant'],
  more: string[] = [],
): string {
  const parameters = parameterLines(scenario, variant);
  return [
    '<case>',
    `Entity: ${inline(entity.name)}`,
    ...core.map(passageLine),
    ...(scenario.question ? [`Question to decide: ${inline(scenario.question)}`] : []),
    `Horizon: ${scenario.horizon_days} days`,
    ...(parameters.length > 0 ? ['Parameters, which override any figure in the scenario:', ...parameters] : []),
    ...more,
    '</case>',
  ].join('\n');
}

export function passagesBlock(passages: Passage[]): string {
  const inOrder = passages.toSorted((a, b) => Number(a.id.slice(1)) - Number(b.id.slice(1)));
  return ['<passages>', ...inOrder.map(passageLine), '</passages>'].join('\n');
}

/** The first paragraph under a framework's "Do not assess", if it has one. */
function scopeOf({ framework }: Agent): string[] {
  const [, scope] = /^#+ Do not assess\s+([^\s#].*(?:\n[^\s#].*)*)/im.exec(framework) ?? [];
  return scope ? [inline(scope)] : [];
}

/** What all agents share comes first, so that under shared isolation it is evaluated once. */
export function assessmentPrompt(briefing: Briefing, agent: Agent, supplement: Passage[]): Prompt {
  const dimensions = briefing.batch.map((index) => dimensionLine(briefing.case, index));
  const blindSpots = agent.blind_spots.map((spot) => `- ${inline(spot)}`);
  return {
    system: [
      briefing.instructions.trim(),
      caseBlock(briefing.case, briefing.core, briefing.variant, ['Dimensions:', ...dimensions]),
      `Agent: ${agent.id}\nYour framework: ${inline(agent.name)}`,
      neutralise(agent.framework),
      ...(blindSpots.length > 0 ? [['## Your blind spots', ...blindSpots].join('\n')] : []),
    ].join('\n\n'),
    user: [
      passagesBlock(supplement),
      // Said again at the end, because after pages of evidence a small model has lost its scope and what each key means.
      [`Your field is ${inline(agent.name)}.`, ...scopeOf(agent)].join(' '),
      ['Dimensions:', ...dimensions].join('\n'),
      [
        'Quote at most 25 words at a time, word for word. Write each step as something that happens, not as a task.',
        'A score is the chance that the statement comes true, from 0 to 100, and lies between low and high.',
        // Shown how to begin, a model indents less, and indentation can be a quarter of its tokens.
        `Reply in compact JSON, on one line, beginning {"dimensions":{"${dimensionKey(briefing.batch[0] ?? 0)}":{"name":`,
      ].join(' '),
    ].join('\n\n'),
  };
}
