import { median, sum } from './collections';
import { percent } from './format';
import type { Method } from './model';

export const EXAMPLES = ['sanctioned-owner', 'hidden-losses', 'core-migration'] as const;
export type Example = (typeof EXAMPLES)[number];

/** Short cases that one sentence decides. The last six are held out from tuning. */
export const PAIRS = [
  'deposit-flight',
  'hosting-clause',
  'backup-reach',
  'generator-fuel',
  'broker-default',
  'ignored-order',
  'flood-wall',
  'rate-reset',
  'export-licence',
  'model-release',
  'support-pledge',
  'chip-stock',
] as const;

/** More of the same, all open to tuning. */
export const MORE_PAIRS = [
  'bond-sale',
  'thin-capital',
  'slow-restore',
  'lost-market',
  'downgrade-call',
  'second-site',
  'dollar-debt',
  'storm-cover',
  'runaway-orders',
] as const;

/** By this many points, a sick twin is clearly above its healthy one. */
export const CLEAR_RISE = 20;

export type Trio<T> = Record<'sick' | 'healthy' | 'copies', T>;

export interface Tally {
  count: number;
  of: number;
}

/** What one example, or several together, say about a model. */
export interface Measures {
  valid_replies: Tally;
  /** Only those that the model copied. In steps, code attaches the words, and there is nothing to measure. */
  quotations_verified: Tally;
  /** Between agents, summed over the dimensions that both panels scored. */
  variance: { agents: number; copies: number };
  decisive_fact_cited: Tally;
  sick_above_healthy: Tally;
  sick_clearly_above: Tally;
  abstained_outside: Tally;
  scored_inside: Tally;
}

export type TwinScores = { agent: string; sick: number; healthy: number }[];

/** What labelled answers make of the twins, taken in the order in which code ranks the checks. */
export interface Checked {
  /** The deciding words are among the passages of the first five things to check. */
  among_first_five: boolean;
  after_three: TwinScores;
  after_all: TwinScores;
}

export interface ExampleResult {
  /** An example's or a pair's name, or the name of the user's folder. */
  example: string;
  held_out: boolean;
  /** `copies` is null where only one agent's score counts, since one agent has no variance. */
  runs: Record<'sick' | 'healthy', string> & { copies: string | null };
  /** On the decisive dimension, of each agent that scored both twins. */
  scores: TwinScores;
  /** Null unless the labels answer the links. */
  checked: Checked | null;
  /** False while a call has timed out or met a fault of the server. */
  finished: boolean;
  measures: Measures;
  /** A fact that nobody was shown is the ranking's miss, or the context's, and not the model's. */
  decisive_fact_shown_to: string[];
}

/** What a pass made of a case whose right result is known. */
export interface PlantedResult {
  name: string;
  met: boolean;
  said: string;
}

export interface Evaluation {
  model: string;
  method: Method;
  context: number | null;
  agents: string[];
  examples: ExampleResult[];
  /** Present when the passes were evaluated. */
  passes?: PlantedResult[];
  /** Null when no example of that kind was run. */
  totals: Record<'tuning' | 'held_out', Measures | null>;
  /** What later runs on this model will say. Null when it missed no target, or cannot be judged yet. */
  warning: string | null;
}

export function totalOf(examples: Pick<ExampleResult, 'measures'>[]): Measures {
  const add = (figure: (measures: Measures) => number): number => sum(examples.map(({ measures }) => figure(measures)));
  const tally = (name: Exclude<keyof Measures, 'variance'>): Tally => ({
    count: add((measures) => measures[name].count),
    of: add((measures) => measures[name].of),
  });
  return {
    valid_replies: tally('valid_replies'),
    quotations_verified: tally('quotations_verified'),
    variance: { agents: add(({ variance }) => variance.agents), copies: add(({ variance }) => variance.copies) },
    decisive_fact_cited: tally('decisive_fact_cited'),
    sick_above_healthy: tally('sick_above_healthy'),
    sick_clearly_above: tally('sick_clearly_above'),
    abstained_outside: tally('abstained_outside'),
    scored_inside: tally('scored_inside'),
  };
}

/** Each agent is set against itself. One that does not see the route cannot rise, so both the middle rise and the largest count. */
export function checkedRows(examples: Pick<ExampleResult, 'checked'>[]): [name: string, result: string][] {
  const all = examples.flatMap(({ checked }) => checked ?? []);
  const rises = (scores: TwinScores): number[] => scores.map(({ sick, healthy }) => sick - healthy);
  const share = (is: (checked: Checked) => boolean): string => `${all.filter(is).length} of ${all.length}`;
  const toldApart = (when: 'after_three' | 'after_all'): string =>
    `${share((each) => Math.max(...rises(each[when])) >= CLEAR_RISE)} by some agent, ${share((each) => median(rises(each[when])) >= CLEAR_RISE)} by the median agent`;
  if (all.length === 0) return [];
  return [
    ['The deciding words are among the first five things to check', share(({ among_first_five }) => among_first_five)],
    [`Told apart by ${CLEAR_RISE} after three checks`, toldApart('after_three')],
    [`Told apart by ${CLEAR_RISE} with every link answered`, toldApart('after_all')],
  ];
}

export interface AgainstTarget {
  name: string;
  target: string;
  figure: string;
  /** Null when there was nothing to measure. */
  met: boolean | null;
}

const VARIANCE_TARGET = 2;

export function verdictsOf(measures: Measures): AgainstTarget[] {
  const share = (name: string, { count, of }: Tally, target: number): AgainstTarget => ({
    name,
    target: percent(target),
    figure: `${count} of ${of}`,
    met: of === 0 ? null : count / of >= target,
  });
  const { agents, copies } = measures.variance;
  return [
    share('Valid replies, after retries', measures.valid_replies, 0.99),
    share('Quotations verified', measures.quotations_verified, 0.9),
    {
      name: 'Variance between agents, against copies',
      target: `${VARIANCE_TARGET} times`,
      figure: `${Math.round(agents)} against ${Math.round(copies)}`,
      met: agents + copies === 0 ? null : agents >= VARIANCE_TARGET * copies,
    },
    share('The decisive fact is cited', measures.decisive_fact_cited, 5 / 6),
    share('The sick twin scores above the healthy one', measures.sick_above_healthy, 5 / 6),
    share(`The sick twin scores ${CLEAR_RISE} higher`, measures.sick_clearly_above, 5 / 6),
    share('Agents abstain outside their domain', measures.abstained_outside, 0.85),
    share('Agents score inside their domain', measures.scored_inside, 0.9),
  ];
}

/** Each measure with its target and its result. */
export function measureRows(measures: Measures): [name: string, target: string, result: string][] {
  return verdictsOf(measures).map(({ name, target, figure, met }) => [
    name,
    target,
    met === null ? 'nothing to measure' : `${figure}, ${met ? 'met' : 'missed'}`,
  ]);
}

/** How a model reads documents that people have labelled. */
