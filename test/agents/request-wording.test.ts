import { type Agent } from '@shared/agent';
import type { Case } from '@shared/case';
import type { Method } from '@shared/model';
import { REQUEST_WORDING } from '@main/plan/prompt-hash';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { corePassages } from '@main/find';
import { hashJson } from '@main/system/hash';
import { assessmentFormat } from '@main/plan/one-reply/reply';
import type { ReplyFormat } from '@main/models/requests/reply-format';
import { assessmentPrompt } from '@main/plan/one-reply/request';
import { draftStep, scopeStep } from '@main/plan/pathways/draft';
import { Excerpts } from '@main/plan/pathways/excerpts';
import { batchStep, figureStep, questionStep } from '@main/plan/pathways/read';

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

function schemaOf(format: ReplyFormat<unknown>): object {
  return z.toJSONSchema(format.wire({ passages: null }));
}

function specimenRequests(method: Method): { name: string; prompt: object; schema: object }[] {
  const core = corePassages(CASE);
  const common = { instructions: '', case: CASE, core };
  if (method === 'one-reply') {
    const prompt = assessmentPrompt({ ...common, batch: [0], variant: null }, AGENT, core);
    return [{ name: method, prompt, schema: schemaOf(assessmentFormat(['d1'], 30, core)) }];
  }
  const excerpts = new Excerpts(core);
  const reader = { instructions: '', firm: CASE.entity.name, agent: AGENT.id, excerpts };
  const span = excerpts.whole({ passage: 'p1' });
  const question = { fact: 'rich', ask: 'Is its owner rich?', words: [], figure: null, spans: [span] };
  const figure = { ...question, ask: 'What is its cash?', figure: { unit: 'money' } };
  const drafting = { ...common, agent: AGENT, dimension: DIMENSION };
  return [
    scopeStep(drafting),
    draftStep(drafting),
    questionStep(reader, question, span),
    figureStep(reader, figure),
    batchStep(reader, [question, figure]),
  ].map(({ name, prompt, format }) => ({ name, prompt, schema: schemaOf(format) }));
}

test.each(['steps', 'one-reply'] as const)(
  'a change to what code writes in %s changes every prompt’s hash',
  (method) => {
    expect(REQUEST_WORDING[method]).toBe(hashJson(specimenRequests(method)));
  },
);
