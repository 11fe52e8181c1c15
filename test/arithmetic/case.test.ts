// Figures, tests and wanted facts, from a case file to the terminal, the agents, the map and the paper.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASE, Laptop, THREE_AGENTS } from '../support/app';
import { BANK_REPORT } from '../support/bank-report';
import { standInOllama } from '../support/ollama';
import { assessment } from '../support/stand-in';

function writeBank(laptop: Laptop, cet1 = 11_840) {
  const source = { document: 'report.md' };
  const figures = [
    { id: 'cet1', name: 'CET1 capital', value: cet1, unit: 'EUR million', source },
    { id: 'rwa', name: 'Risk-weighted assets', value: 80_000, unit: 'EUR million', source },
    { id: 'loss', name: 'Loss on bonds', value: 4000, unit: 'EUR million' },
  ];
  const capital = {
    id: 'capital',
    name: 'Capital',
    statement: 'The CET1 ratio falls below 11.3%.',
    reference: { score: 7, source: 'House model' },
    look_for: ['net interest income', 'net stable funding ratio'],
    test: {
      name: 'CET1 ratio',
      today: '100 * cet1 / rwa',
      stressed: '100 * (cet1 - loss * sold / 100) / rwa',
      after_actions: '100 * (cet1 - loss * sold / 100 + 400) / rwa',
      unit: '%',
      breach_below: 11.3,
    },
  };
  return laptop.writeCase(
    {
      entity: { ...CASE.entity, as_of: '2025-12-31', figures },
      scenario: { ...CASE.scenario, parameters: [{ id: 'sold', name: 'bonds sold', base: 35, low: 0, high: 100 }] },
      dimensions: [capital],
    },
    { 'report.md': BANK_REPORT },
  );
}

test('stress and evidence need no model', async () => {
  const laptop = new Laptop();
  const file = writeBank(laptop);
  // 11,840 less 1,400 is 13.05% of 80,000. The limit is 9,040, so 2,800 of the 4,000 may be lost.
  expect(await laptop.json('stress', file)).toMatchObject({
    figures: [
      { id: 'cet1', verified: true },
      { id: 'rwa', verified: false },
      { id: 'loss', verified: null },
    ],
    tests: [
      {
        dimension: 'capital',
        today: 14.8,
        stressed: 13.05,
        after_actions: 13.55,
        limit: 11.3,
        headroom: 1.75,
        breached: false,
        breaks_at: [{ parameter: 'sold', value: 70 }],
      },
    ],
  });
  const [capital] = (await laptop.json('evidence', file)).dimensions;
  expect(capital).toMatchObject({ id: 'capital', missing: ['net stable funding ratio'] });
  expect(capital.passages[0]).toMatchObject({ where: expect.stringContaining('Income statement'), page: null });

  laptop.write('case.yaml', readFileSync(file, 'utf8').replace('cet1 / rwa', 'cet1 / (rwa - 80000)'));
  expect(await laptop.refusal('stress', file)).toMatch(/line \d+: .*test.today: division by zero \(character 14\)/);
});

test('agents get the figures and the limit, no model gets the house view, and the map sets the two side by side', async () => {
  const ollama = await standInOllama((call) => {
    const passage = call.passages.find(({ text }) => text.startsWith('Loss on bonds'))?.id;
    return call.isPass
      ? undefined
      : assessment(call, () => 80, { evidence: [{ passage, quote: 'Loss on bonds stood at EUR 4,000 million' }] });
  });
  const laptop = new Laptop();
  const run = await laptop.json('run', writeBank(laptop), ...ollama.flags, ...THREE_AGENTS);

  const [first] = ollama.calls.by('LS');
  expect(first!.system).toContain('CET1 capital stood at EUR 11,840 million on 31 December 2025.');
  expect(first!.system).toContain('the CET1 ratio is 14.8%, which is 3.5 percentage points above its limit of 11.3%');
  expect(first!.user).toContain('3,412');
  expect(ollama.calls.some(({ isPass }) => isPass)).toBe(true);
  for (const { system, user } of ollama.calls)
    expect(system + user).not.toMatch(/13\.[05]5|1\.75|House model|sold \/ 100/);

  expect(run.map[0].test).toMatchObject({
    headroom: 1.75,
    finding: expect.stringMatching(/holds, yet all 3 .* above 50/),
  });
  expect(run.map[0].positions[0].evidence[0].ratios).toEqual(['EUR 4,000 million is 34% of CET1 capital.']);
  expect(run.to_ask_for).toEqual([{ fact: 'net stable funding ratio', dimensions: ['Capital'] }]);
  expect(run.caveats).toContainEqual(expect.stringMatching(/not found where their source says: Risk-weighted assets/));
  await laptop.json('export', run.id, '--out', 'paper.html');
  expect(readFileSync(laptop.path('paper.html'), 'utf8')).toMatch(
    /How much room is left.*1.75 percentage points.*Not found in the documents.*net stable funding ratio.*reaches the limit at 70/s,
  );

  const later = await laptop.json('run', writeBank(laptop, 9000), ...ollama.flags, ...THREE_AGENTS);
  expect(later.map[0].test).toMatchObject({ breached: true, finding: null });
  expect((await laptop.json('compare', run.id, later.id)).changes.figures).toEqual([
    { id: 'cet1', from: 11_840, to: 9000 },
  ]);
});
