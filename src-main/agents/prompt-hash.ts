// An agent's prompt, as outcomes and comparisons know it. Code writes much of a prompt, so that is hashed too, by
// writing every request of a small specimen case.
import { type Agent, agentSchema } from '@shared/agent';
import type { Case } from '@shared/case';
import { upTo } from '@shared/collections';
import type { Method } from '@shared/model';
import { z } from 'zod';
import { corePassages } from '../choose/passages';
import { hashJson } from '../hash';
import { assessmentFormat } from './reply';
import type { ReplyFormat } from './reply-format';
import { assessmentPrompt, parameterLines } from './request';
import { assessDimension } from './steps/dimension';
import { Sentences } from './steps/sentences';

const DIMENSION = { id: 'cash', name: 'Cash', statement: 'Cash runs out.' };
const CASE: Case = {
  title: 'Specimen',
  entity: {
    name: 'Bank',
    overview: 'Its deposits are $9 billion. Its cash is $2 billion. Its minimum is $1 billion. Its owner is rich.',
  },
  scenario: {
    brief: '30% of deposits leave.',
    question: 'Is it safe?',
    horizon_days: 30,
    parameters: [{ name: 'delay', base: 2, low: 1, high: 3 }],
  },
  dimensions: [DIMENSION],
};
const AGENT: Agent = {
  id: 'XX',
  name: 'Field',
  terms: ['cash'],
  blind_spots: ['Luck.'],
  framework: '## Do not assess\n\nWeather.',
};

const fieldSchema = z.object({ type: z.string().optional(), enum: z.array(z.string()).optional() });
type Field = z.infer<typeof fieldSchema>;
const propertiesSchema = z.object({ properties: z.record(z.string(), fieldSchema) });

function schemaOf(format: ReplyFormat<unknown>): object {
  return z.toJSONSchema(format.wire({ passages: null }));
}

/** One way through the steps. Together they take every step. */
interface Route {
  statement: string;
  /** The figure that each step points at. Any other finds none. */
  figures?: Record<string, string>;
  /** The first fact is read as this, and later ones as the other and this by turns. */
  first?: 'protection';
  /** It takes back every figure that it points at. */
  refuses?: true;
}

const ROUTES: Route[] = [
  { statement: 'Cash runs out.' },
  { statement: 'Cash runs out.', first: 'protection' },
  { statement: 'Cash runs out.', figures: { shock: '30%', base: '$9 billion', buffer: '$2 billion' } },
  {
    statement: 'Cash falls below its floor.',
    figures: { shock: '$9 billion', floor: '$1 billion', level: '$2 billion' },
  },
  { statement: 'Losses exceed half of cash.', figures: { shock: '$9 billion', whole: '$2 billion' } },
  { statement: 'Cash runs out.', figures: { shock: '$9 billion' }, refuses: true },
];

function replyTo(name: string, schema: object, route: Route, factsRead: number): string {
  const plain: Record<string, unknown> = { string: 'Text', array: ['Is there cash?'], integer: 1 };
  const valueOf = (key: string, { type = '', enum: choices }: Field): unknown => {
    if (key === 'figure') return choices?.find((choice) => choice === route.figures?.[name]) ?? 'none';
    if (name === 'figure' && route.refuses) return 'no';
    if (key === 'source') return 'none';
    return choices?.[name === 'fact' ? (factsRead + (route.first ? 1 : 0)) % 2 : 0] ?? plain[type];
  };
  const fields = Object.entries(propertiesSchema.parse(schema).properties);
  return JSON.stringify(Object.fromEntries(fields.map(([key, field]) => [key, valueOf(key, field)])));
}

export function specimenRequests(method: Method): { name: string; prompt: object; schema: object }[] {
  const core = corePassages(CASE);
  const common = { instructions: '', case: CASE, core };
  if (method === 'one-reply') {
    const prompt = assessmentPrompt({ ...common, batch: [0], variant: null }, AGENT, core);
    return [{ name: method, prompt, schema: schemaOf(assessmentFormat(['d1'], 30, core)) }];
  }
  const many = core
    .slice(0, 1)
    .flatMap((passage) => upTo(12).map((number) => ({ ...passage, text: `Cash box B${number} is locked.` })));
  const sentences = new Sentences([...core.slice(0, 1), ...many]);
  const subject = {
    ...common,
    chosen: [],
    wanted: ['deposits', 'cash of $2 billion', 'minimum'].map((fact) => ({ fact, passage: null })),
    parameters: parameterLines(CASE.scenario, null),
    sentences,
  };
  const requests: ReturnType<typeof specimenRequests> = [];
  for (const route of ROUTES) {
    const agent = route.first ? AGENT : { ...AGENT, field: 'cash' };
    const dimension = { ...DIMENSION, statement: route.statement };
    const steps = assessDimension({ ...subject, dimension, agent }, () => true);
    for (let next = steps.next(), factsRead = 0; !next.done;) {
      const { name, prompt, format } = next.value;
      requests.push({ name, prompt, schema: schemaOf(format) });
      next = steps.next(format.read(replyTo(name, schemaOf(format), route, factsRead)));
      if (name === 'fact') factsRead++;
    }
  }
  return requests;
}

const wordings = new Map<Method, string>();

export function promptHash(method: Method, instructions: string, agent: Agent): string {
  const wording = wordings.get(method) ?? hashJson(specimenRequests(method));
  wordings.set(method, wording);
  return hashJson({ wording, instructions, ...agentSchema.parse(agent) });
}
