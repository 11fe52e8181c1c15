// Plausible replies to the steps of a turn, with the token probabilities that a server would send.
import type { Call } from './call';

export function eventOf({ user }: Pick<Call, 'user'>): string {
  return /<event>(.*)<\/event>/.exec(user)?.[1] ?? '';
}

export function schemaOf({ body }: Call) {
  return body.format ?? body.response_format?.json_schema.schema ?? body.output_config.format.schema;
}

/** Its one question is answered by the overview of the usual case, and leaves the score as it is given here. */
export function draftFor(who: string, score: number) {
  const ask = 'Is the firm funded by deposits from households?';
  const questions = [{ ask, words: ['deposits from households'], danger_if: 'yes', usual: 1, needed: true }];
  const assumptions = [{ assume: `Assumption of ${who}`, usual: 1, needed: true }];
  const pathway = {
    name: `Mechanism of ${who}`,
    questions,
    comparisons: [],
    assumptions,
    days: 10,
    why: 'It has before.',
  };
  return { pathways: [{ ...pathway, strength: score / 100 }] };
}

function forEachKey(call: Call, answer: (key: string) => object) {
  return Object.fromEntries(Object.keys(schemaOf(call).properties).map((key) => [key, answer(key)]));
}

export function stepReply(call: Call, score?: number) {
  if (call.step === 'scope') return { answer: score === undefined ? 'no' : 'yes' };
  if (call.step === 'draft') return draftFor(call.who, score ?? 50);
  if (call.step === 'read') return { answer: 'yes' };
  if (call.step === 'figure') return { figure: 'A' };
  if (call.step === 'other passage') return forEachKey(call, () => ({ route: 'none', makes_it: 'same' }));
  return forEachKey(call, (key) =>
    call.user.includes(`key="${key}" wants="a figure"`) ? { figure: 'none' } : { yes: [1], no: [] },
  );
}

export function passStepReply(call: Call) {
  if (call.step === 'watch') return { watch_for: ['Its announcement'] };
  if (call.step === 'challenge') return { source: '1', claim: 'fails' };
  if (call.step === 'veto') return { veto: 'none', grounds: '' };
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
