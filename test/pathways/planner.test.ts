import { readFileSync } from 'node:fs';
import { wordingHint } from '@shared/pathways/faults';
import { draftedPathways, withoutName } from '@main/plan/pathways/draft';
import { expect, test } from 'vitest';
import { KEY, standInAnthropic } from '../support/anthropic';
import { CASE, Laptop, THREE_AGENTS } from '../support/app';
import { standInOllama } from '../support/ollama';
import { scoresOf } from '../support/pathways';
import { draftFor } from '../support/steps';

const SECRET = { 'report.md': 'The bank is funded by deposits from households, of EUR 4,417 million.' };
const ONE = { dimensions: CASE.dimensions.slice(0, 1) };

test('a remote planner needs its own consent, is sent what the preview shows, and sees no document, figure or name', async () => {
  const [ollama, anthropic] = [await standInOllama(), await standInAnthropic()];
  const laptop = new Laptop({ ANTHROPIC_API_KEY: KEY });
  const figures = [{ id: 'cash', name: 'Cash', value: 7391, unit: 'EUR million' }];
  const scenario = { ...CASE.scenario, brief: 'Depositors leave Quarnby Bank, and Quarnby’s rivals gain.' };
  const file = laptop.writeCase(
    { ...ONE, scenario, entity: { ...CASE.entity, name: 'Quarnby Bank', figures } },
    SECRET,
  );
  const planner = anthropic.inSteps.map((word) => word.replace(/^--/, '--planner-'));
  const command = ['run', file, ...ollama.inSteps, ...planner, ...THREE_AGENTS];
  expect(await laptop.refusal(...command)).toContain('--allow-remote-planner');
  const { requests } = await laptop.json('pathways', file, '--preview', ...THREE_AGENTS);
  expect(anthropic.calls).toHaveLength(0);

  expect(scoresOf(await laptop.json(...command, '--allow-remote-planner'))).toEqual({ ME: 42, LS: 75, FC: 78 });
  const sent = [...anthropic.calls].map(({ system, user }) => `${system}\n\n${user}`);
  expect(new Set(sent)).toEqual(new Set(requests.map(({ text }) => text)));
  expect(sent.join()).not.toMatch(/Quarnby|4,417|7,?391|retail bank/);
  expect(ollama.calls.ofAgents.filter(({ step }) => step === 'draft')).toEqual([]);
});

test('drafts can be saved as a case, which then runs with no planner', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const file = laptop.writeCase(ONE, SECRET);
  await laptop.json('pathways', file, '--draft', '--out', 'drafted.yaml', ...ollama.inSteps, ...THREE_AGENTS);
  const drafted = ollama.calls.length;
  expect(ollama.calls.by('LS').map(({ step, system }) => [step, /<limits>|Do not assess/.test(system)])).toEqual([
    ['scope', true],
    ['draft', true],
  ]);
  const run = await laptop.json('run', 'drafted.yaml', ...ollama.inSteps, ...THREE_AGENTS);
  expect(scoresOf(run)).toEqual({ ME: 42, LS: 75, FC: 78 });
  expect([...ollama.calls].slice(drafted).filter(({ step }) => step === 'draft' || step === 'scope')).toEqual([]);
});

test('scores that rest on drafts are counted in a caveat, and a case’s own pathways are not', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const own = draftedPathways(JSON.stringify(draftFor('LS', 50)), 'LS', CASE);
  const file = laptop.writeCase({ dimensions: [{ ...ONE.dimensions[0], pathways: own }] }, SECRET);
  const drafted = async (agents: string) =>
    (await laptop.json('run', file, ...ollama.inSteps, '--agents', agents)).caveat_details.filter(
      ({ kind }) => kind === 'drafted_pathways',
    );
  expect(await drafted('LS,ME,FC')).toEqual([{ kind: 'drafted_pathways', positions: 2 }]);
  expect(await drafted('LS')).toEqual([]);
});

test('a strong reader is asked for many links at once, and the passages that it names are the evidence', async () => {
  const [laptop, anthropic] = [new Laptop({ ANTHROPIC_API_KEY: KEY }), await standInAnthropic()];
  const run = await laptop.json(
    'run',
    laptop.writeCase(ONE, SECRET),
    ...anthropic.inSteps,
    '--allow-remote',
    '--agents',
    'LS',
  );
  expect([run.settings.method, scoresOf(run)]).toEqual(['steps', { LS: 75 }]);
  expect(anthropic.calls.by('LS').map(({ step }) => step)).toContain('read many');
  expect(run.map[0].positions[0].evidence[0].quote).toContain('deposits from households');
  const { file } = await laptop.json('export', run.id, '--out', 'run.dissensus');
  expect((await new Laptop().json('import', file)).map).toEqual(run.map);
});

test.each([
  ['no link of fact', { questions: [] }, /no question and no comparison/],
  ['a strength in per cent', { strength: 80 }, /from 0 to 1/],
  [
    'a figure that it never asks for',
    { comparisons: [{ figures: [], danger_if: 'cash < 5', usual: 0.2, needed: true }] },
    /cash/,
  ],
])('a draft with %s is sent back with the reason', (_, change, message) => {
  const reply = JSON.stringify({ pathways: [{ ...draftFor('LS', 50).pathways[0], ...change }] });
  expect(() => draftedPathways(reply, 'LS', CASE)).toThrow(message);
});

test('the example that a planner is shown would itself be accepted', () => {
  const example = readFileSync('prompts/draft.md', 'utf8').trim().split('\n').at(-1)!;
  const links = draftedPathways(example, 'LS', CASE).flatMap(({ links }) => links);
  expect(links.flatMap(({ ask }) => (ask ? [wordingHint(ask)] : []))).toEqual([null]);
  expect(links.filter(({ figures }) => figures)).toHaveLength(1);
});

test('the firm’s name is taken out however it is shortened, and ordinary words stay', () => {
  expect(withoutName('NORTH QUARNBY BANK plc, or Quarnby, is a bank.', 'North Quarnby Bank plc')).toBe(
    'the firm, or the firm, is a bank.',
  );
});
