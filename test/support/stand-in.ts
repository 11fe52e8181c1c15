// What the stand-in servers share: reading a call, and writing a plausible reply to it.
import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Call } from './call';
import { eventOf, passStepReply, stepReply } from './steps';

export type { Call };

/** A reply's text or JSON; or a function that takes over the response; or nothing, for the usual reply. */
export type Answer = string | object | ((response: ServerResponse) => void) | undefined;
export type Script = (call: Call) => Answer | Promise<Answer>;

/** By dimension key: contested, consensus, mixed and sparse. Other agents cannot assess. */
export const SCORES: Record<string, Record<string, number>> = {
  d1: { ME: 42, RC: 46, SR: 71, LS: 75, FC: 78 },
  d2: { RC: 81, SR: 82, CT: 85, SC: 86, OR: 88 },
  d3: { RC: 30, ME: 38, SR: 44, FC: 49 },
  d4: { CL: 35 },
};

export function firstWords({ id, text: words }: Call['passages'][number]) {
  return { passage: id, quote: words.split(' ').slice(0, 8).join(' ') };
}

export function position(call: Call, score: number, more = {}) {
  return {
    status: 'assessed',
    evidence: call.passages.slice(-1).map(firstWords),
    mechanism: { name: `Mechanism of ${call.who}`, steps: ['Spreads widen', 'Collateral loses value'] },
    precedent: '',
    assumptions: [`Assumption of ${call.who}`],
    depends_on: [],
    from_day: 0,
    to_day: 90,
    low: Math.max(0, score - 10),
    high: Math.min(100, score + 10),
    score,
    confidence: 'medium',
    ...more,
  };
}

export function assessment(
  call: Call,
  scoreOf = (key: string): number | undefined => SCORES[key]?.[call.who],
  more = {},
) {
  const keys = [...call.user.matchAll(/^(d\d+) \(/gm)].map(([, key = '']) => key);
  const answer = (score?: number) =>
    score === undefined ? { status: 'cannot_assess', reason: 'Outside my framework.' } : position(call, score, more);
  return {
    dimensions: Object.fromEntries(keys.map((key) => [key, answer(scoreOf(key))])),
    other_risks: [],
    blind_spots: [],
  };
}

export function passReply(call: Call, more = {}) {
  if (call.step) return passStepReply(call);
  const evidence = call.passages.slice(0, 1).map(firstWords);
  const answers: Record<string, object> = {
    synthesis: {
      low_chain: ['The backstop comes'],
      high_chain: ['The backstop is late'],
      crux: 'Does the backstop come in time?',
      watch_for: ['Its announcement'],
    },
    red_team: {
      assumption: 'That the backstop is unconditional.',
      evidence_for: { summary: 'It was before.', quotations: evidence },
      evidence_against: { summary: 'The rules have changed.', quotations: [] },
      strength: 'strong',
    },
    scanner: { evidence: [], explanation: 'It matters because nobody weighed it.', material: true },
    supervisor: { explanation: 'The agents push it alike.', veto_grounds: '', veto_evidence: [], veto: 'none' },
  };
  const asked = call.user.slice(call.user.lastIndexOf('with these keys:'));
  return Object.fromEntries(
    [...asked.matchAll(/^(\w+): /gm)].map(([, key]) => [key, { ...answers[call.who], ...more }]),
  );
}

export class Calls extends Array<Call> {
  /** Records a call, and returns what the script or the usual reply makes of it. */
  async answer(
    script: Script,
    system: string,
    user: string,
    body: Call['body'],
  ): Promise<string | ((response: ServerResponse) => void)> {
    const [, role, who = ''] = /^(Agent|Pass): (\w+)$/m.exec(`${system}\n${user}`) ?? [];
    const passages = [...`${system}\n${user}`.matchAll(/^\[(p\d+)\] (.*)$/gm)].map(([, id = '', words = '']) => ({
      id,
      text: words,
    }));
    const call = {
      who,
      isPass: role === 'Pass',
      step: /^Step: (.+)$/m.exec(user)?.[1],
      attempt: this.by(who).length + 1,
      system,
      user,
      passages,
      body,
    };
    this.push(call);
    const answer =
      (await script(call)) ??
      (call.isPass ? passReply(call) : call.step ? stepReply(call, this.scoreFor(call)) : assessment(call));
    return typeof answer === 'object' ? JSON.stringify(answer) : (answer as string);
  }

  /** The score that the agent should give to the dimension that this step is about, if any. */
  scoreFor({ who, user }: Call): number | undefined {
    const events = [...this].filter(({ step }) => step === 'scope').map(eventOf);
    const index = [...new Set(events)].findIndex((event) => event.endsWith(eventOf({ user })));
    return SCORES[`d${index + 1}`]?.[who];
  }

  by(who: string): Call[] {
    return this.filter((call) => call.who === who);
  }

  get ofAgents(): Call[] {
    return [...this].filter((call) => !call.isPass);
  }
}

export function sendJson(response: ServerResponse, value: unknown, status = 200, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(`${JSON.stringify(value)}\n`);
}

export const never = (): Promise<never> => new Promise(() => {});

/** A loopback server that lasts as long as the test. `requests` lists every path that was asked for. */
export async function serve(
  handle: (request: IncomingMessage, body: string, response: ServerResponse) => unknown,
  address = '127.0.0.1',
) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '');
    text(request)
      .then(
        (body) => handle(request, body, response),
        () => {},
      )
      .catch((error) => sendJson(response, { error: String(error) }, 418));
  }).listen(0, address);
  await once(server, 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { host: `http://${address}:${(server.address() as AddressInfo).port}`, requests, close };
}
