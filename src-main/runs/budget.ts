import type { Agent } from '@shared/agent';
import { chunks, upTo } from '@shared/collections';
import { Refusal } from '@shared/errors';
import { thousands } from '@shared/format';
import type { Model } from '@shared/model';
import { type Briefing, assessmentPrompt, promptTokens, replyTokens } from '../agents/request';

/** Anthropic's schemas allow only so many unions, and a longer reply is more to lose. */
const MOST_DIMENSIONS_PER_CALL = 10;
/** Dimensions are asked in smaller batches rather than leave less than this share of the context for evidence. */
const EVIDENCE_SHARE = 0.15;
const THINKING_TOKENS = 2000;

/** The model's context, in estimated tokens, less what it needs to think. */
export function usableTokens(model: Model): number {
  return Math.floor((model.context - (model.think ? THINKING_TOKENS : 0)) / model.token_scale);
}

interface Seat {
  agent: Agent;
  model: Model;
}

export interface Budget {
  dimensionsPerCall: number;
  /** For each seat's supplement, in estimated tokens. */
  rooms: number[];
}

/** Splits each agent's context between the core, its framework, its supplement and its reply. Nothing is ever cut. */
export function planBudget(common: Omit<Briefing, 'batch' | 'variant'>, seats: Seat[], evidenceTokens: number): Budget {
  const dimensions = common.case.dimensions.length;
  const fixedTokens = ({ agent }: Seat, size: number): number =>
    Math.max(
      ...chunks(upTo(dimensions), size).map((batch) =>
        promptTokens(assessmentPrompt({ ...common, batch, variant: null }, agent, [])),
      ),
    );
  const roomOf = (seat: Seat, size: number): number =>
    usableTokens(seat.model) - fixedTokens(seat, size) - replyTokens(size);
  const leavesEnough = (size: number): boolean =>
    seats.every((seat) => roomOf(seat, size) >= Math.min(evidenceTokens, EVIDENCE_SHARE * usableTokens(seat.model)));

  const largest =
    upTo(Math.min(dimensions, MOST_DIMENSIONS_PER_CALL))
      .map((index) => index + 1)
      .findLast(leavesEnough) ?? 1;
  // Six dimensions go as three and three, not five and one.
  const size = Math.ceil(dimensions / Math.ceil(dimensions / largest));
  const tight = seats.find((seat) => roomOf(seat, size) < 0);
  if (tight) {
    const { model, agent } = tight;
    const tokens = (estimated: number): string => thousands(Math.round(estimated * model.token_scale));
    throw new Refusal(
      `The core does not fit. The overview, scenario and ${agent.id}’s framework need about ${tokens(fixedTokens(tight, size))} tokens ` +
        `and the reply ${tokens(replyTokens(size))}, but ${model.name} has a context of ${thousands(model.context)}. ` +
        'Move most of the overview into a document, or use a larger context.',
    );
  }
  return { dimensionsPerCall: size, rooms: seats.map((seat) => roomOf(seat, size)) };
}
