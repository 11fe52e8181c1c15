import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { FINDINGS, RANSOM, THEIR_AGENTS, misreading, scoresOf } from '../support/pathways';

test('a what-if is asked backwards, saved, printed and sent, and the paper and the pack tell of a correction', async () => {
  const [laptop, colleague, ollama] = [new Laptop(), new Laptop(), await standInOllama(misreading)];
  const { id } = await laptop.json('run', laptop.writeCase(RANSOM, FINDINGS), ...ollama.inSteps, ...THEIR_AGENTS);
  const by = ['--author', 'Analyst', '--reason', 'See the audit.'];
  await laptop.json('correct', id, 'cash', 'EUR 25,000 thousand', ...by);

  const { above, below } = await laptop.json('tipping', id, 'ruin');
  expect(below).toMatchObject({ is_there: true });
  // LS is 0.7 times the comparison, which passes 50.5 / 70 at 11% beyond a cost of 1 a day for 25 days.
  const outage = above.ways.find(({ settings }) => settings[0].id === 'outage');
  expect(outage).toMatchObject({ settings: [{ value: '28.2 days' }], range: { max: 51 } });
  expect(above.ways.map(({ settings }) => settings[0].id)).toEqual(['cash', 'outage', 'offline-copy']);
  expect(scoresOf(await laptop.json('what-if', id, '--set', 'outage=28')).LS).toBe(50);

  const base = await laptop.json('correct', id, 'offline-copy', 'no', ...by);
  expect(base.corrections.map(({ overrules }) => overrules)).toEqual([false, true]);
  await laptop.json('what-if', id, '--set', 'outage=40', '--save', 'A long <b>outage', '--author', 'Analyst');
  await laptop.json('export', id, '--out', 'run.dissensus');
  const sent = await colleague.json('import', laptop.path('run.dissensus'));
  expect(scoresOf(sent)).toEqual(scoresOf(base));
  expect(sent.what_ifs).toMatchObject([{ name: 'A long <b>outage', map: [{ range: { min: 70, max: 90 } }] }]);

  await laptop.json('export', id, '--out', 'paper.html');
  const [first, second] = readFileSync(laptop.path('paper.html'), 'utf8').split('</section>');
  expect(first).toContain('No clean copy survives');
  expect(first).toMatch(/Analyst corrected the model on .*from yes to no/);
  expect(second).toMatch(/A long &lt;b&gt;outage.*Ruin goes from 0–90, contested to 70–90, mixed/);

  await laptop.json('validation-pack', '--out', 'pack.html');
  const pack = readFileSync(laptop.path('pack.html'), 'utf8')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');
  expect(pack).toContain('People checked 2 of them, and corrected 1 (50%)');
  expect(pack).toContain('Not measured. stand-in:latest had no reading test');
  expect(pack).toContain('CT: No clean copy survives. Strength 90%, in 5 days.');
  expect(pack).toContain('LS: Uninsured depositors withdraw on demand.');
  expect(pack).not.toContain('Quarnby');
});
