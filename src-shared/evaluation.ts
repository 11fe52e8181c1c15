import { percent } from './format';

export const EXAMPLES = ['sanctioned-owner', 'hidden-losses', 'core-migration'] as const;
export type Example = (typeof EXAMPLES)[number];

export type Trio<T> = Record<'sick' | 'healthy' | 'copies', T>;

export interface Tally {
  count: number;
  of: number;
}

/** What one example says about a model. */
export interface Measures {
  valid_replies: Tally;
  quotations_verified: Tally;
  /** Between agents, summed over the dimensions that both panels scored. */
  variance: { agents: number; copies: number };
  decisive_fact_cited: Tally;
  sick_above_healthy: Tally;
  abstained_outside: Tally;
  scored_inside: Tally;
}

export interface Evaluation {
  model: string;
  examples: {
    example: Example;
    held_out: boolean;
    runs: Trio<string>;
    measures: Measures;
  }[];
}

/** Each measure with its target and its result. */
export function measureRows(measures: Measures): [name: string, target: string, result: string][] {
  const verdict = (met: boolean): string => (met ? 'met' : 'missed');
  const share = (name: string, { count, of }: Tally, target: number): [string, string, string] => [
    name,
    percent(target),
    of === 0 ? 'nothing to measure' : `${count} of ${of}, ${verdict(count / of >= target)}`,
  ];
  const { agents, copies } = measures.variance;
  return [
    share('Valid replies, after retries', measures.valid_replies, 0.99),
    share('Quotations verified', measures.quotations_verified, 0.9),
    [
      'Variance between agents, against copies',
      '2 times',
      agents + copies === 0
        ? 'nothing to measure'
        : `${Math.round(agents)} against ${Math.round(copies)}, ${verdict(agents >= 2 * copies)}`,
    ],
    share('The decisive fact is cited', measures.decisive_fact_cited, 1),
    share('The sick twin scores above the healthy one', measures.sick_above_healthy, 1),
    share('Agents abstain outside their domain', measures.abstained_outside, 0.8),
    share('Agents score inside their domain', measures.scored_inside, 0.8),
  ];
}
