import { readFileSync, readdirSync, readlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KEY } from '../support/anthropic';
import { CASE, Laptop, ROOT, THREE_AGENTS, filesHolding } from '../support/app';
import { standInOllama } from '../support/ollama';
import { assessment, never, serve } from '../support/stand-in';
import { openWindow, see, useServer } from '../support/window';

test('the window has no Node, no network, no navigation and no permissions, and its door checks sender and shape', async () => {
  const outside = await serve((_request, _body, response) => response.end());
  const { app, page, ask } = await openWindow(useServer(new Laptop(), (await standInOllama()).host));
  expect(page.url()).toBe('dissensus://app/index.html');

  const tried = await page.evaluate(async (host) => {
    const outcome = (attempt: Promise<unknown>) =>
      attempt.then(
        () => 'allowed',
        () => 'blocked',
      );
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }));
    document.body.append(Object.assign(new Image(), { src: host }));
    return {
      globals: ['require', 'process', 'injected'].filter((name) => name in window),
      fetch: await outcome(fetch(host, { mode: 'no-cors' })),
      escape: (await fetch('/..%2f..%2fpackage.json')).status,
      popup: window.open(host),
      notifications: await Notification.requestPermission(),
    };
  }, outside.host);
  expect(tried).toEqual({ globals: [], fetch: 'blocked', escape: 404, popup: null, notifications: 'denied' });

  await expect(ask('constructor', {})).rejects.toThrow(/name/);
  await expect(ask('entities.save', { name: ['x'] })).rejects.toThrow(/name must be text/);
  const fromAnotherWindow = app.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL('data:text/html,other');
    return other.webContents.executeJavaScript("dissensus.request({ ticket: 1, name: 'entities.list', input: {} })");
  }, `${ROOT}/out/preload/preload.cjs`);
  await expect(fromAnotherWindow).rejects.toThrow(/not from the app’s window/);

  await page.evaluate((host) => location.assign(host), outside.host);
  expect(await ask('entities.list', {})).toEqual([]);
  expect(page.url()).toBe('dissensus://app/index.html');
  expect(outside.requests).toEqual([]);
});

test('markup in a case, a document or a reply is shown as text, in the window and the terminal', async () => {
  const markup = '<img src=x id=planted><b>bold</b>\u001b[2J';
  const ollama = await standInOllama((call) =>
    call.isPass ? undefined : assessment(call, undefined, { mechanism: { name: markup, steps: [markup] } }),
  );
  const laptop = useServer(new Laptop(), ollama.host);
  const file = laptop.writeCase(
    { title: markup, dimensions: [{ ...CASE.dimensions[0], name: markup }] },
    { 'note.txt': `Deposits fell sharply in the spring of the year ${markup.slice(0, -4)}` },
  );
  const { stdout } = await laptop.try('run', file, ...ollama.flags, ...THREE_AGENTS);
  expect(stdout).toContain('<b>bold</b>');
  expect(stdout).not.toContain('\u001b');

  const { page, button, go, dialog } = await openWindow(laptop);
  await go('Runs');
  await button(/planted/).click();
  await page.locator('button.map-row').click();
  await see(page.getByRole('group', { name: 'High camp' })).toContainText('<b>bold</b>');
  await page.locator('button.quote').first().click();
  await see(dialog).toContainText('<img src=x id=planted>');
  await see(page.locator('#planted, b')).toHaveCount(0);
});

test('with no keyring the key stays in memory, and the app says so', async () => {
  const laptop = useServer(
    new Laptop({ XDG_CURRENT_DESKTOP: 'none', DESKTOP_SESSION: '' }),
    (await standInOllama()).host,
  );
  const { page, button, field, go } = await openWindow(laptop);
  await go('Settings');
  await field('Key').fill(KEY);
  await button('Use this key').click();
  await see(page.getByText('A key is held in memory, until you quit. This machine has no keyring')).toBeVisible();
  expect(filesHolding(laptop.data, KEY)).toEqual([]);
});

test('an agent’s process inherits none of the user’s environment, and holds no file of the database', async () => {
  const ollama = await standInOllama(never);
  const laptop = new Laptop({ ANTHROPIC_API_KEY: KEY, HTTPS_PROXY: ollama.host });
  laptop.start('run', laptop.writeCase(), ...ollama.flags, '--agents', 'LS');
  await expect.poll(() => ollama.calls.length).toBe(1);
  const { pid } = (await laptop.json('show', (await laptop.json('list'))[0].id)).agents[0];

  const inherited = readFileSync(`/proc/${pid}/environ`, 'utf8') + readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  expect(inherited).toContain('LANG=C.UTF-8');
  expect(inherited).not.toMatch(/ANTHROPIC|PROXY|HOME=|DISSENSUS_/);
  expect(
    readdirSync(`/proc/${pid}/fd`)
      .map((descriptor) => readlinkSync(`/proc/${pid}/fd/${descriptor}`))
      .join(),
  ).not.toContain('dissensus.db');
});
