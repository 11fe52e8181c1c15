// What `nothing-leaves.test.ts` traces. It runs only inside that test's network namespace.
import { Resolver } from 'node:dns/promises';
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { expect, test } from 'vitest';
import { CASE, Laptop } from '../support/app';
import { makePdf } from '../support/documents';
import { scanOf, scannedPdf } from '../support/drawing';
import { makeEml, makeMsg, makePptx, makeXls, shapeXml } from '../support/formats';
import { standInOllama } from '../support/ollama';
import { KEY, standInServer } from '../support/openai';
import { ONE_DIMENSION, addRealModel } from '../support/real-model';
import { serve } from '../support/stand-in';
import { openWindow, see } from '../support/window';

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run this through "npm run prove:private".');

/** Drafting would take the real model minutes under a trace, and its requests go the same way. */
const ONE_LINK = {
  agent: 'LS',
  name: 'The buffer loses value',
  strength: 0.8,
  links: [
    {
      id: 'sovereign-buffer',
      ask: 'Does the liquidity buffer hold sovereign bonds?',
      words: ['sovereign bonds'],
      holds_if: 'yes',
      usual: 0.5,
    },
  ],
};

test('work: start-up, import, a run on the private Ollama, and every export', async () => {
  const laptop = new Laptop({ HTTPS_PROXY: 'http://192.0.2.1:3128', HTTP_PROXY: 'http://192.0.2.1:3128' });
  const [, model] = await addRealModel(laptop);
  const { app, page, button, ask, go } = await openWindow(laptop);
  await see(page.getByRole('table', { name: 'Set-up check' })).toContainText('started by the app on loopback');
  const file = laptop.writeCase(
    { dimensions: [{ ...CASE.dimensions[0], pathways: [ONE_LINK] }] },
    {
      'report.pdf': await makePdf(['Sovereign bonds are 61% of the liquidity buffer.']),
    },
  );
  const { id } = await ask('cases.import', { file });
  const run = await ask('runs.start', {
    source: { case: id },
    options: { model, agents: ['LS'], context: 3072, seed: 1 },
  });
  // The passes go the same way as the agent's requests, and would take minutes.
  await expect
    .poll(async () => (await ask('runs.get', { run })).revision, { timeout: 300_000, interval: 500 })
    .not.toBeNull();
  await ask('runs.cancel', { run });
  expect((await ask('runs.wait', { run })).agents[0].output_tokens).toBeGreaterThan(0);

  await go('Runs');
  await button('Sovereign spread shock').click();
  await page.getByRole('tab', { name: 'Evidence' }).click();
  await button('report.pdf').click();
  await see(page.getByRole('region', { name: 'Page 1, as printed' })).toHaveAttribute('aria-busy', 'false');
  await ask('pathways.correct', {
    run,
    author: 'Analyst',
    reason: 'Read.',
    answers: [{ link: 'sovereign-buffer', answer: 'yes' }],
  });
  await ask('outcomes.record', { run, dimension: 'liquidity', result: 'no' });
  await ask('review.signOff', { run, author: 'Analyst' });
  for (const format of ['dissensus', 'pdf', 'docx', 'html', 'xlsx', 'csv'])
    await ask('exchange.export', { run, file: laptop.path(`out.${format}`) });
  // A correction is no run in progress, so nothing asks before the window closes.
  await app.close();
  await new Laptop().json('import', laptop.path('out.dissensus'));

  laptop.env.ANTHROPIC_API_KEY = 'unused';
  for (const remote of [
    ['--host', '192.0.2.1'],
    ['--provider', 'anthropic'],
  ])
    expect(await laptop.refusal('run', file, '--model', 'any', ...remote)).toMatch(/local-only/);
});

/** A reader that fetched any of these would show in the trace. */
const LINKED = `<link rel="stylesheet" href="http://192.0.2.1/a.css"><script src="http://192.0.2.1/a.js"></script>
<img src="http://tracker.invalid/pixel.png"><iframe src="http://192.0.2.1/frame"></iframe>`;

test('work: web pages, slides, e-mail and a scan are read, and a team’s server is asked', async () => {
  const documents = {
    'page.html': `<html><body>${LINKED}<p>Liquidity coverage was 112% in March.</p></body></html>`,
    'slides.pptx': makePptx([{ shapes: shapeXml('Liquidity coverage is falling each month.') }]),
    'notice.eml': makeEml(`<p>The liquidity line ends in June.</p>${LINKED}`),
    'reply.msg': makeMsg(`<p>The liquidity line will not be renewed.</p>${LINKED}`),
    'loans.xls': makeXls([
      ['Book', 'Liquidity'],
      ['Mortgages', 410],
    ]),
    'scan.pdf': await scannedPdf([scanOf(['Sovereign bonds are 61% of the liquidity buffer.'])]),
  };
  const laptop = new Laptop({ OPENAI_API_KEY: KEY });
  const file = laptop.writeCase(ONE_DIMENSION, documents);
  const { flags, calls } = await standInServer();
  const run = await laptop.json('run', file, ...flags, '--agents', 'LS');
  expect(run.documents.map(({ name }) => name)).toEqual(Object.keys(documents));
  expect(run.documents.at(-1).warnings.join()).toContain('OCR');
  expect(calls.ofAgents.map(({ user }) => user).join()).toContain('61% of the liquidity buffer');
  expect(await laptop.refusal('run', file, ...flags, '--host', '192.0.2.1')).toMatch(/local-only/);
});

test('planted: a connection to the namespace’s own test address, and a name look-up', async () => {
  const laptop = new Laptop({ NO_PROXY: '*', no_proxy: '*' });
  expect((await laptop.exits(1, 'models', '--host', '192.0.2.1')).error).toMatch(/could not be reached/);
  const resolver = new Resolver({ tries: 1, timeout: 100 });
  resolver.setServers(['127.0.0.1']);
  await expect(resolver.resolve4('planted.invalid')).rejects.toThrow(/planted.invalid/);
});

test('proxy: a remote server is reached through the company’s proxy, by the app and by an agent', async () => {
  const ollama = await standInOllama();
  const proxy = await serve(async ({ url = '', method }, body, response) => {
    const reply = await fetch(ollama.host + new URL(url).pathname, { method, body: body || undefined });
    response.writeHead(reply.status).end(await reply.text());
  });
  const laptop = new Laptop({ http_proxy: proxy.host, NO_PROXY: '', no_proxy: '' });
  const flags = [
    '--host',
    '192.0.2.1',
    '--model',
    'stand-in',
    '--agents',
    'LS',
    '--allow-remote',
    '--method',
    'one-reply',
  ];
  const { id } = await laptop.json('run', laptop.writeCase(), ...flags);
  expect(new Set(proxy.requests.map((url) => new URL(url).host))).toEqual(new Set(['192.0.2.1:11434']));
  expect(ollama.calls.by('LS')).toHaveLength(1);
  await laptop.json('export', id, '--out', 'paper.html');
  expect(readFileSync(laptop.path('paper.html'), 'utf8')).toContain('outside the computer that made the run');
});
