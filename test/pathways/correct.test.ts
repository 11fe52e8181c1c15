import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { FINDINGS, OFFLINE, PATHWAYS, RANSOM, THEIR_AGENTS, misreading, scoresOf } from '../support/pathways';

const by = (author: string) => ['--author', author, '--reason', 'I read the audit.'];
const withPathways = (pathways) => ({ ...RANSOM, dimensions: [{ ...RANSOM.dimensions[0], pathways }] });

test('a misreading is listed first, and its correction moves every agent that has the link, with no model', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama(misreading)];
  const run = await laptop.json('run', laptop.writeCase(RANSOM, FINDINGS), ...ollama.inSteps, ...THEIR_AGENTS);
  const asked = ollama.calls.length;
  expect(scoresOf(run).CT).toBeLessThan(30);
  expect(run.to_check[0]).toMatchObject({ link: 'offline-copy', state: 'broken', answer: 'yes' });
  expect(run.to_check[0].passages[0].text).toContain('no copy is kept offline');
  expect([...ollama.calls.ofAgents].filter(({ system, user }) => /stops trading/.test(system + user))).toEqual([]);

  await laptop.json('conclude', run.id, 'recommendation', '--author', 'Analyst', '--text', 'Do nothing.');
  const mended = await laptop.json('correct', run.id, 'offline-copy', 'no', ...by('Analyst'));
  expect(scoresOf(mended)).toMatchObject({ CT: 90, OR: 80 });
  expect(mended.corrections).toMatchObject([{ answer: 'no', author: 'Analyst', model_said: ['yes'], stands: true }]);
  expect(mended.conclusions).toMatchObject([{ earlier_revision: true }]);
  expect(mended.revisions).toHaveLength(run.revisions.length + 1);
  expect(scoresOf(await laptop.json('correct', run.id, 'cash', 'EUR 4,000 thousand', ...by('Analyst'))).LS).toBe(70);
  expect(scoresOf(await laptop.json('what-if', run.id, '--set', 'outage=2')).LS).toBe(0);
  expect(scoresOf(await laptop.json('show', run.id)).LS).toBe(70);

  await laptop.json('export', run.id, '--out', 'run.dissensus');
  expect((await new Laptop().json('import', laptop.path('run.dissensus'))).map).toEqual(
    (await laptop.json('show', run.id)).map,
  );
  expect(scoresOf(await laptop.json('correct', run.id, 'offline-copy', 'undo', ...by('Analyst'))).CT).toBe(
    scoresOf(run).CT,
  );
  expect(ollama.calls).toHaveLength(asked);

  for (const [link, answer, message] of [
    ['offline', 'no', /not the id of a link.*offline-copy/],
    ['offline-copy', 'perhaps', /must be yes, no or unknown/],
    ['cash', '12 days', /cash/],
    ['attack', 'no', /only a what-if/],
  ] as const)
    expect(await laptop.refusal('correct', run.id, link, answer, ...by('Analyst'))).toMatch(message);
});

test('with no model, a run scores from the case’s answers and figures, and asks for the rest', async () => {
  const laptop = new Laptop();
  const entity = { ...RANSOM.entity, answers: { cash: 'EUR 5 million' } };
  const run = await laptop.json(
    'run',
    laptop.writeCase({ ...RANSOM, entity }, FINDINGS),
    '--no-model',
    ...THEIR_AGENTS,
  );
  expect([run.status, scoresOf(run)]).toEqual(['complete', { LS: 70 }]);
  expect(run.to_check).toMatchObject([{ link: 'offline-copy', state: 'open', answer: null }]);
  const unknown = await laptop.json('correct', run.id, 'offline-copy', 'unknown', ...by('Analyst'));
  expect([unknown.to_check, scoresOf(unknown)]).toEqual([[], { LS: 70 }]);
  expect(unknown.to_ask_for.map(({ fact }) => fact)).toContain(OFFLINE.ask);

  const { file } = await laptop.json('export', run.id, '--out', 'run.dissensus');
  expect((await new Laptop().json('import', file)).map).toEqual(unknown.map);
});

test('answers that two reviewers gave apart both stand, and leave the link open until someone answers again', async () => {
  const [analyst, reviewer] = [new Laptop(), new Laptop()];
  const { id } = await analyst.json('run', analyst.writeCase(RANSOM, FINDINGS), '--no-model', ...THEIR_AGENTS);
  await reviewer.json('import', (await analyst.json('export', id, '--out', 'out.dissensus')).file);
  await analyst.json('correct', id, 'offline-copy', 'no', ...by('Analyst'));
  await reviewer.json('correct', id, 'offline-copy', 'yes', ...by('Reviewer'));

  const merged = await analyst.json('import', (await reviewer.json('export', id, '--out', 'back.dissensus')).file);
  expect(merged.corrections.map(({ conflict }) => conflict)).toEqual([true, true]);
  expect([scoresOf(merged), merged.to_check.map(({ link }) => link)]).toEqual([{}, ['cash-short', 'offline-copy']]);
  const settled = await analyst.json('correct', id, 'offline-copy', 'no', ...by('Analyst'));
  expect([scoresOf(settled), settled.corrections.map(({ stands }) => stands)]).toEqual([
    { CT: 90, OR: 80 },
    [false, false, true],
  ]);
});

test('compare says which answer moved a score', async () => {
  const laptop = new Laptop();
  const runWith = (answer: string) => {
    const entity = { ...RANSOM.entity, answers: { 'offline-copy': answer } };
    return laptop.json('run', laptop.writeCase({ ...RANSOM, entity }, FINDINGS), '--no-model', ...THEIR_AGENTS);
  };
  const [before, after] = [await runWith('yes'), await runWith('no')];
  expect((await laptop.try('compare', before.id, after.id)).stdout).toMatch(/CT +0 → 90.*kept offline\?/);
});

test.each([
  ['a chance above 1', { ...OFFLINE, usual: 50 }, 'usual: 50', /from 0 to 1/],
  ['a question with no answer', { ...OFFLINE, holds_if: 'maybe' }, 'holds_if: maybe', /"yes" or "no"/],
  ['an unknown figure', { id: 'x', holds_if: 'csah < outage', usual: 0.5 }, 'holds_if: csah', /csah/],
  ['an unknown dimension', { id: 'x', dimension: 'other', usual: 0.5 }, 'dimension: other', /other/],
])('%s in a pathway is refused with its line', async (_, link, words, message) => {
  const laptop = new Laptop();
  const file = laptop.writeCase(withPathways([{ ...PATHWAYS[0], links: [link] }]));
  const line =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((each) => each.includes(words)) + 1;
  const error = await laptop.refusal('pathways', file);
  expect(error).toMatch(message);
  expect(error).toMatch(new RegExp(String.raw`line ${line}\b`, 'i'));
});
