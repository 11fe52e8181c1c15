// A portfolio as the window, the terminal and the exports show it: its firms in order, and what they have in common.
import { unique } from '../collections';
import { companyKey } from '../register/names';
import type { CaseBody } from '../scenarios';
import type { Standing } from './standing';

export interface Firm extends Omit<Standing, 'run'> {
  name: string;
  /** The name of its document or its subfolder. */
  file: string;
  entity: string | null;
  run: string | null;
  /** From 1. Null for a firm that is unknown. */
  rank: number | null;
  /** It waits in the queue. */
  queued: boolean;
  /** Why its latest documents were not all read, or its latest run did not finish. */
  problem: string | null;
  /** For the terminal: the flag or the command that helps with it. */
  advice?: string;
}

export interface InCommon {
  kind: 'pathway' | 'supplier' | 'question';
  text: string;
  firms: string[];
}

export interface PortfolioSummary {
  id: string;
  /** The name of the folder that it began with. */
  name: string;
  title: string;
}

export interface PortfolioView extends PortfolioSummary {
  scenario: CaseBody['scenario'];
  dimensions: { id: string; name: string; statement: string }[];
  rule: string;
  /** The most exposed first, and then those that are unknown. */
  entities: Firm[];
  in_common: InCommon[];
  /** A process is working through its queue. */
  is_working: boolean;
}

export const RANKING_RULE =
  'Firms are ranked by the highest score that any agent gives them on any dimension, and a tie by how far a limit is breached. A firm is unknown, and has no rank, if nothing scores it, or if it lacks a figure of a test or the figure that the pathways need most, unless what is known already puts it above 50. Unknown does not mean safe.';

export const NO_STANDING: Omit<Standing, 'run'> = {
  model: null,
  is_partial: false,
  as_of: null,
  dimensions: [],
  is_known: false,
  highest: null,
  breach: null,
  missing: [],
  missing_names: [],
  reason: null,
  red_flag: null,
  routes: [],
  questions: [],
  suppliers: [],
  earlier: null,
};

export function ranked(firms: Omit<Firm, 'rank'>[]): Firm[] {
  const lowest = Number.MIN_SAFE_INTEGER;
  return firms
    .toSorted(
      (a, b) =>
        Number(b.is_known) - Number(a.is_known) ||
        (b.highest ?? lowest) - (a.highest ?? lowest) ||
        (b.breach ?? lowest) - (a.breach ?? lowest) ||
        (a.name < b.name ? -1 : 1),
    )
    .map((firm, at) => ({ ...firm, rank: firm.is_known ? at + 1 : null }));
}

/** What two firms or more have, the most widely shared first. */
export function inCommon(firms: Firm[]): InCommon[] {
  const shared = (
    kind: InCommon['kind'],
    textsOf: (firm: Firm) => string[],
    keyOf = (text: string): string => text,
  ): InCommon[] => {
    const held = firms.flatMap((firm) => textsOf(firm).map((text) => ({ text, firm: firm.name })));
    return [...Map.groupBy(held, ({ text }) => keyOf(text)).values()]
      .map((same) => ({ kind, text: same[0]?.text ?? '', firms: unique(same.map(({ firm }) => firm)) }))
      .filter((each) => each.firms.length > 1)
      .toSorted((a, b) => b.firms.length - a.firms.length);
  };
  return [
    ...shared('pathway', ({ routes }) => routes),
    ...shared(
      'supplier',
      ({ suppliers }) => suppliers,
      (name) => companyKey(name) || name,
    ),
    ...shared('question', ({ questions }) => questions),
  ];
}
