import type { Agent } from '@shared/agent';
import { chunks, upTo } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { thousands } from '@shared/format';
import type { Model } from '@shared/model';
import { type Briefing, assessmentPrompt, promptTokens, replyTokens } from './one-reply/request';
import { MOST_THOUGHT_TOKENS } from '../models/requests/thought';

/** Anthropic's schemas allow only so many unions, and a longer reply is more to lose. */
const MOST_DIMENSIONS_PER_CALL = 10;
/** Dimensions are asked in smaller batches rather than leave less than this share of the context for evidence. */
const EVIDENCE_SHARE = 0.15;
/** For a draft's own question and reply. */
const DRAFT_TOKENS = 1400;
const SEARCHED_TOKENS = { own: 6000, perDimension: 2500 };

/** The model's context, in estimated tokens, less what it needs to think. */
export function usableTokens(model: Model): number {
  return Math.floor((model.context - (model.think ? MOST_THOUGHT_TOKENS : 0)) / model.token_scale);
}

export interface Member {
  agent: Agent;
  model: Model;
}

export interface Budget {
  dimensionsPerCall: number;
  /** For each member's supplement, in estimated tokens. */
  rooms: number[];
}

function coreDoesNotFit(
  { model, agent }: Member,
  fixed: number,
  reply: number,
  core: 'overview' | 'scenario' = 'overview',
): Refusal {
  const tokens = (estimated: number): string => thousands(Math.round(estimated * model.token_scale));
  return new Refusal(
    `The core does not fit. The ${core === 'overview' ? 'overview, scenario' : core} and ${agent.id}’s framework need about ${tokens(fixed)} tokens ` +
      `and the reply ${tokens(reply)}, but ${model.name} has a context of ${thousands(model.context)}. ` +
      `${core === 'overview' ? 'Move most of the overview into a document' : 'Shorten them'}, or use a larger context.`,
  );
}

/** A reading takes a few sentences, so the context limits only a draft, and not how much an agent may search. */
export function planStepsBudget(
  { instructions, case: assessed }: Pick<Briefing, 'instructions' | 'case'>,
  agents: number,
  drafters: Member[],
): Budget {
  for (const member of drafters) {
    const fixed = promptTokens({ system: `${instructions}\n${assessed.scenario.brief}`, user: member.agent.framework });
    if (fixed + DRAFT_TOKENS > usableTokens(member.model))
      throw coreDoesNotFit(member, fixed, DRAFT_TOKENS, 'scenario');
  }
  const room = SEARCHED_TOKENS.own + SEARCHED_TOKENS.perDimension * assessed.dimensions.length;
  return { dimensionsPerCall: assessed.dimensions.length, rooms: upTo(agents).map(() => room) };
}

/** Splits each agent's context between the core, its framework, its supplement and its reply. Nothing is ever cut. */
export function planBudget(
  common: Omit<Briefing, 'batch' | 'variant'>,
  members: Member[],
  evidenceTokens: number,
): Budget {
  const dimensions = common.case.dimensions.length;
  const fixedTokens = ({ agent }: Member, size: number): number =>
    Math.max(
      ...chunks(upTo(dimensions), size).map((batch) =>
        promptTokens(assessmentPrompt({ ...common, batch, variant: null }, agent, [])),
      ),
    );
  const roomOf = (member: Member, size: number): number =>
    usableTokens(member.model) - fixedTokens(member, size) - replyTokens(size);
  const leavesEnough = (size: number): boolean =>
    members.every(
      (member) => roomOf(member, size) >= Math.min(evidenceTokens, EVIDENCE_SHARE * usableTokens(member.model)),
    );

  const largest =
    upTo(Math.min(dimensions, MOST_DIMENSIONS_PER_CALL))
      .map((index) => index + 1)
      .findLast(leavesEnough) ?? 1;
  // Six dimensions go as three and three, not five and one.
  const size = Math.ceil(dimensions / Math.ceil(dimensions / largest));
  const tight = members.find((member) => roomOf(member, size) < 0);
  if (tight) throw coreDoesNotFit(tight, fixedTokens(tight, size), replyTokens(size));
  return { dimensionsPerCall: size, rooms: members.map((member) => roomOf(member, size)) };
}
