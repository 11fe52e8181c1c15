import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { builtInAgents } from '@main/plan/roster';
import { readCaseFile } from '@main/plan/cases/case-file';
import { exampleFile, readLabels } from '@main/evaluation/examples';
import { measure } from '@main/evaluation/measures';
import { latestLocalRun, logsPastHorizon } from '@main/store/history';
import { EXAMPLES, PAIRS } from '@shared/evaluation';
import { expect, test } from 'vitest';
import { Laptop, ROOT, databaseOf } from '../support/app';
import { read, textsOf } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { recordOf } from '../support/records';
import { assessment, never, sendJson } from '../support/stand-in';

test.each(EXAMPLES)(
  'the labels of %s name real agents and dimensions, and a fact that lies within one passage',
  async (example) => {
    const { decisive, domains } = await readLabels(path.dirname(exampleFile(ROOT, example)));
    const { dimensions } = (
      await readCaseFile({ db: databaseOf(new Laptop()), root: ROOT }, exampleFile(ROOT, example))
    ).case;
    expect(Object.keys(domains)).toEqual(dimensions.map(({ id }) => id));
    expect(domains).toHaveProperty(decisive.dimension);
    expect(builtInAgents(ROOT).map(({ id }) => id)).toEqual(
      expect.arrayContaining(Object.values(domains).flatMap(({ inside, outside }) => [...inside, ...outside])),
    );
    const document = await read(decisive.document, readFileSync(exampleFile(ROOT, example, decisive.document)));
    expect(textsOf(document).filter((text) => text.includes(decisive.sick))).toHaveLength(1);
  },
);

test('an evaluation measures what the model did, and carries on where it was stopped', async () => {
  const FACT = 'never been tested together under load';
  const ollama = await standInOllama((call) => {
    if (ollama.calls.length === 5) return never();
    if (call.isPass) return undefined;
    const isCopy = call.system.includes('no particular framework');
    const isSick = call.user.includes(FACT);
    const score = (isCopy ? { OR: 50, SC: 52, LS: 54 } : { OR: 40, SC: 60, LS: 50 })[call.who]! + (isSick ? 20 : 0);
    return assessment(call, (key) => (key === 'd1' ? score : undefined), {
      evidence: [{ passage: 'p1', quote: FACT }],
    });
  });
  const laptop = new Laptop();
  const command = ['evaluate', 'core-migration', ...ollama.flags, '--agents', 'OR,SC,LS'];
  const { child, ended } = laptop.start(...command);
  await expect.poll(() => ollama.calls.length).toBe(5);
  child.kill('SIGKILL');
  await ended;

  const { examples, totals } = await laptop.json(...command);
  expect(examples).toMatchObject([
    { example: 'core-migration', held_out: true, decisive_fact_shown_to: ['SC', 'LS', 'OR'] },
  ]);
  expect(totals).toEqual({ tuning: null, held_out: examples[0].measures });
  expect(examples[0].measures).toEqual({
    valid_replies: { count: 6, of: 6 },
    quotations_verified: { count: 3, of: 6 },
    variance: { agents: 100, copies: 4 },
    decisive_fact_cited: { count: 1, of: 1 },
    sick_above_healthy: { count: 1, of: 1 },
    sick_clearly_above: { count: 1, of: 1 },
    abstained_outside: { count: 10, of: 12 },
    scored_inside: { count: 4, of: 6 },
  });
  expect((await laptop.try(...command)).stdout).toMatch(/held out[^]*Quotations verified +90% +3 of 6, missed/);
  expect(ollama.calls).toHaveLength(10);

  const caveatsOn = async (model: string) =>
    (
      await laptop.json(
        'run',
        laptop.writeCase(),
        '--host',
        ollama.host,
        '--model',
        model,
        '--agents',
        'OR',
        '--method',
        'one-reply',
      )
    ).caveats;
  expect(await caveatsOn('stand-in')).toContain(
    'Evaluated with 3 agents and 1 case, stand-in:latest missed 3 of 8 targets: quotations verified; agents abstain outside their domain; agents score inside their domain.',
  );
  expect((await caveatsOn('second')).join()).not.toContain('Evaluated');
});

test('the cases for tuning are added up, and the held-out one is kept apart', async () => {
  const ollama = await standInOllama();
  const { examples, totals } = await new Laptop().json('evaluate', ...ollama.flags, '--agents', 'LS');
  expect(examples.map(({ example }) => example)).toEqual(EXAMPLES);
  expect(totals.tuning).toMatchObject({ valid_replies: { count: 4, of: 4 }, sick_above_healthy: { count: 0, of: 2 } });
  expect(totals.held_out).toEqual(examples[2].measures);
});

test('a server’s fault is asked again and not held against the model, and no evaluation enters the calibration', async () => {
  const ollama = await standInOllama((call) => {
    if (ollama.calls.length === 1) return (response) => sendJson(response, { error: 'gone' }, 404);
    return call.who === 'OR' ? 'Prose.' : undefined;
  });
  const laptop = new Laptop();
  const command = ['evaluate', 'core-migration', ...ollama.flags, '--agents', 'SC,OR,LS'];
  expect(await laptop.json(...command)).toMatchObject({ examples: [{ finished: false }], warning: null });
  const { examples, warning } = await laptop.json(...command);
  expect(examples).toMatchObject([{ finished: true, measures: { valid_replies: { count: 4, of: 6 } } }]);
  expect(warning).toContain('valid replies');

  const db = databaseOf(laptop);
  expect([latestLocalRun(db), logsPastHorizon(db, '2100-01-01T00:00:00Z')]).toEqual([undefined, []]);
});

test('a twin that scores higher by chance, with the fact shown to nobody, does not count', () => {
  const twinOf = (score: number) => recordOf({ outage: { OR: score } });
  const decisive = { dimension: 'outage', document: 'report.md', sick: 'Words in no passage', healthy: '' };
  const none = { tasks: [], scopeOnly: [] };
  const runs = { sick: twinOf(80), healthy: twinOf(20), copies: twinOf(50) };
  expect(
    measure(runs, { sick: none, healthy: none, copies: none }, { held_out: false, decisive, domains: {} })
      .sick_above_healthy,
  ).toEqual({ count: 0, of: 1 });
});

test('in steps, a pair asks one agent for scores and the others only for their scope', async () => {
  const ollama = await standInOllama(({ step, who, user }) => {
    if (step === 'scope') return { answer: who === 'FC' ? 'yes' : 'no' };
    if (step !== 'read') return undefined;
    const isOffline = user.includes('vault') ? 'yes' : user.includes('can overwrite') ? 'no' : 'unknown';
    return { answer: user.includes('offline or immutable') ? isOffline : 'unknown' };
  });
  const { examples } = await new Laptop().json('evaluate', 'backup-reach', ...ollama.inSteps);
  expect(examples[0]).toMatchObject({
    runs: { copies: null },
    scores: [{ agent: 'CT', sick: 52, healthy: 15 }],
    measures: {
      quotations_verified: { of: 0 },
      decisive_fact_cited: { count: 1 },
      sick_clearly_above: { count: 1 },
      abstained_outside: { count: 3, of: 4 },
    },
  });
  const others = [...ollama.calls].filter(({ who }) => who !== 'CT');
  expect(others.map(({ who, step }) => `${who} ${step}`).toSorted()).toEqual([
    'CL scope',
    'FC scope',
    'LS scope',
    'ME scope',
  ]);
  expect(ollama.calls.filter(({ step }) => step === 'draft')).toEqual([]);
});

test('a user’s folder of cases is checked whole before any call, and half the pairs are held out', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const pairs = path.join(ROOT, 'resources/pairs');
  const labels = await Promise.all(PAIRS.map((pair) => readLabels(path.join(pairs, pair))));
  expect(labels.filter(({ held_out }) => held_out)).toHaveLength(6);

  cpSync(pairs, laptop.path('mine'), { recursive: true });
  const last = 'mine/support-pledge/evaluation.yaml';
  const good = readFileSync(laptop.path(last), 'utf8');
  for (const [from, to, message] of [
    ['given no guarantee', 'given none', /^support-pledge: The sick words .* are not in board-paper.md/],
    ['dimension: failure', 'dimension: ruin', /names the dimension "ruin"/],
  ] as const) {
    laptop.write(last, good.replace(from, to));
    expect(await laptop.refusal('evaluate', 'mine', ...ollama.flags)).toMatch(message);
  }
  expect(await laptop.refusal('evaluate', 'nowhere', ...ollama.flags)).toMatch(/neither a folder nor one of/);
  expect(ollama.calls).toHaveLength(0);
});

test('the passes are judged on a planted case, and a model that keeps the wrong things misses', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  const { passes, examples, warning } = await laptop.json('evaluate', 'passes', ...ollama.inSteps);
  expect([examples, warning, await laptop.json('list')]).toEqual([[], null, []]);
  expect(passes.map(({ met }) => met)).toEqual([false, true, false, false, false]);
});

test('the reading test tells wrong answers from silence, on the lawyers’ labels', async () => {
  const said = { Copy: 'yes', Sell: 'yes', Keep: 'unknown', Lend: 'no' };
  const ollama = await standInOllama(({ user }) => ({ answer: said[/<question>May Party (\w+)/.exec(user)![1]!] }));
  const laptop = new Laptop();
  const text = 'The Party may Copy papers. It may not Sell papers. It may Keep papers. To Lend papers is a loan.';
  const labelled = (label, words) => ({ label, spans: words ? [{ text: words }] : [] });
  const labels = {
    Copy: labelled('Entailment', 'The Party may Copy papers.'),
    Sell: labelled('Contradiction', 'It may not Sell papers.'),
    Keep: labelled('Entailment', 'It may Keep papers.'),
    Lend: labelled('NotMentioned', ''),
  };
  const hypotheses = Object.fromEntries(
    Object.keys(labels).map((verb) => [
      verb,
      { short_description: `${verb} papers`, hypothesis: `Party may ${verb} papers.` },
    ]),
  );
  laptop.write('nda.txt', text);
  laptop.write('nli.json', JSON.stringify({ hypotheses, documents: { 'nda.txt': { labels } } }));
  expect(await laptop.json('evaluate', 'reading', laptop.folder, ...ollama.inSteps)).toMatchObject({
    stated: { right: 1, wrong: 1, left_open: 1 },
    silent: { right: 0, made_up: 1 },
    accuracy: 0.25,
  });
});

test('the short reading test gives a result of its own, and an easy test never lifts a hard one’s', async () => {
  const [laptop, ollama] = [new Laptop(), await standInOllama()];
  // The stand-in says yes to every question, and points at every first figure.
  expect(await laptop.json('evaluate', 'reading', ...ollama.inSteps)).toMatchObject({
    stated: { right: 7, wrong: 11, left_open: 0 },
    silent: { right: 0, made_up: 6 },
    trusted_at: 0.5,
  });
  const labels = { label: 'Entailment', spans: [{ text: 'Party may copy papers.' }] };
  const keys = Array.from('abcdefghij');
  const hypotheses = Object.fromEntries(keys.map((key) => [key, { hypothesis: 'Party may copy papers.' }]));
  laptop.write('nda.txt', 'Party may copy papers.');
  const documents = { 'nda.txt': { labels: Object.fromEntries(keys.map((key) => [key, labels])) } };
  laptop.write('nli.json', JSON.stringify({ hypotheses, documents }));
  expect(await laptop.json('evaluate', 'reading', laptop.folder, ...ollama.inSteps)).toMatchObject({
    accuracy: 1,
    trusted_at: 0.5,
  });
  const { model } = await laptop.json('run', laptop.writeCase(), ...ollama.inSteps, '--agents', 'GP');
  expect(model).toMatchObject({ reader: { reliability: 0.5 }, warnings: [expect.stringContaining('only 29% right')] });
});
