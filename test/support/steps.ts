// Plausible replies to the steps of a turn, with the token probabilities that a server would send.
import type { Call } from './call';

const MIDDLES = { negligible: 5, low: 25, medium: 50, high: 75, 'very high': 95 };

export function eventOf({ user }: Pick<Call, 'user'>): string {
  return /<event>(.*)<\/event>/.exec(user)?.[1] ?? '';
}

export function schemaOf({ body }: Call) {
  return body.format ?? body.response_format?.json_schema.schema ?? body.output_config.format.schema;
}

/** The odds of two neighbouring answers whose mean is the score. */
export function oddsFor(score: number): Record<string, number> {
  const levels = Object.entries(MIDDLES);
  const above = Math.max(
    1,
    levels.findIndex(([, middle]) => middle >= score),
  );
  const [[lower, from], [upper, to]] = [levels[above - 1]!, levels[above]!];
  return { [lower]: (to - score) / (to - from), [upper]: (score - from) / (to - from) };
}

export function stepReply(call: Call, score?: number) {
  const likelihood = Object.entries(oddsFor(score ?? 50)).toSorted((a, b) => b[1] - a[1])[0]![0];
  const course = { depends_on: [], from_day: 0, to_day: 90 };
  const pointed = () => ({ fact: (call.body && schemaOf(call).properties.fact?.enum[0]) ?? '1' });
  return (
    {
      scope: { answer: score === undefined ? 'no' : 'yes' },
      checks: { questions: [`Does the bank hold a buffer, asks ${call.who}?`, 'Is the funding secured?'] },
      answer: { says: /^1: (.*)/m.exec(call.user)?.[1] ?? '', source: '1', answer: call.who < 'M' ? 'no' : 'yes' },
      fact: { answer: 'danger' },
      decisive: pointed(),
      danger: pointed(),
      protection: pointed(),
      figure: { answer: 'yes' },
      weigh: { answer: 'no' },
      verdict: { summary: 'Spreads widen', so: 'Collateral loses value', likelihood },
      course: { mechanism: `Mechanism of ${call.who}`, assumes: `Assumption of ${call.who}`, ...course },
      'other risk': { source: 'none', name: '', ...course, likelihood: 'low' },
    }[call.step!] ?? { measures: 'Nothing', figure: 'none' }
  );
}

export function passStepReply(call: Call) {
  const fields = schemaOf(call).properties;
  if (call.step === 'watch') return { watch_for: ['Its announcement'] };
  if (call.step === 'challenge')
    return {
      assumes: `That this is untrue: ${/^1: (.*)/m.exec(call.user)?.[1]}`,
      source: fields.source.enum[0],
      assumption: 'fails',
    };
  const candidate = /^c\d+/m.exec(call.user)?.[0];
  return { keep: [{ candidate, why: 'It matters because nobody weighed it.' }] };
}

/** A reply as three tokens, of which the second is its closed answer, with these odds. */
export function tokensOf(reply: string, odds?: Record<string, number>) {
  const [, before = '', choice = '', after = ''] = /^([^]*")([^"]*)("\})$/.exec(reply) ?? [];
  const top_logprobs = Object.entries(odds ?? { [choice]: 1 })
    .filter(([, chance]) => chance > 0)
    .map(([token, chance]) => ({ token, logprob: Math.log(chance) }));
  return [
    { token: before, logprob: 0 },
    { token: choice, logprob: 0, top_logprobs },
    { token: after, logprob: 0 },
  ];
}
