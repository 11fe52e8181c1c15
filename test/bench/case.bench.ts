// With DISSENSUS_BENCH_PDF, a bank's report, and DISSENSUS_BENCH_FACTS, JSON that lists by dimension the text to find.
import { readFileSync } from 'node:fs';
import { upTo } from '@shared/collections';
import { test } from 'vitest';
import { parse } from 'yaml';
import { CASE, Laptop } from '../support/app';
import { BANK_REPORT } from '../support/bank-report';
import { standInOllama } from '../support/ollama';
import { openWindow, useServer } from '../support/window';
import { report, reportRatio, seconds, sideBySide } from './measure';

const { DISSENSUS_BENCH_PDF: given, DISSENSUS_BENCH_FACTS: facts } = process.env;

test(`choosing evidence for the bank dimensions in ${given ? 'DISSENSUS_BENCH_PDF' : 'an invented report'}`, async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host);
  const files = [given ?? laptop.write('report.md', BANK_REPORT.repeat(100))];
  const [{ dimensions }] = parse(readFileSync('resources/dimension-sets.yaml', 'utf8'));
  const { ask } = await openWindow(laptop);
  const importing = async () => {
    await ask('entities.delete', { id: 'e' });
    await ask('entities.save', { id: 'e', ...CASE.entity });
    return seconds(() => ask('documents.add', { entity: 'e', files }));
  };
  const choose = () => ask('evidence.ofDimensions', { entity: 'e', dimensions });
  const times = await sideBySide(3, importing, () => seconds(choose));
  reportRatio('Evidence for seven dimensions against the import, s', times.toReversed(), given ? 1 : undefined);

  if (!facts) return;
  const chosen = await choose();
  const wanted = Object.entries<string[]>(JSON.parse(facts)).flatMap(([id, texts]) =>
    texts.map((text) => ({ id, text })),
  );
  const lacking = wanted.filter(
    ({ id, text }) => !chosen.find((each) => each.id === id).passages.some((passage) => passage.text.includes(text)),
  );
  reportRatio('Deciding facts that were not given', [lacking.length, wanted.length], 0.1);
  report(
    'Most characters for one dimension',
    Math.max(...chosen.map(({ passages }) => passages.map(({ text }) => text).join('').length)),
    6000,
  );
});

test('stress on 100 tests', async () => {
  const laptop = new Laptop();
  const file = laptop.writeCase({
    entity: { ...CASE.entity, figures: upTo(100).map((n) => ({ id: `f${n}`, name: `Figure ${n}`, value: 1000 + n })) },
    scenario: {
      ...CASE.scenario,
      parameters: upTo(4).map((n) => ({ id: `x${n}`, name: `x${n}`, base: 5, low: 0, high: 100 })),
    },
    dimensions: upTo(100).map((n) => ({
      id: `d${n}`,
      name: `Dimension ${n}`,
      statement: 'It falls below its limit.',
      test: {
        today: `f${n}`,
        stressed: `f${n} * (1 - x0 / 100) - max(0, x1 - 2) * 9 - x2 ^ 2 - 400 * x3 / (50 + x3)`,
        breach_below: 700,
      },
    })),
  });
  const timed =
    (...args: string[]) =>
    () =>
      seconds(() => laptop.json(...args));
  reportRatio('stress against list, s', await sideBySide(5, timed('stress', file), timed('list')), 2);
});
