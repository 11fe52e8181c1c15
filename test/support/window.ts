// Drives the real window.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { writeSettings } from '@main/store/preferences';
import { settingsSchema } from '@shared/workspace';
import { type Page, _electron, expect as patient } from '@playwright/test';
import { expect, onTestFinished } from 'vitest';
import { ELECTRON, type Laptop, ROOT, SWITCHES, databaseOf } from './app';

/** Playwright's assertions, which wait for the page. */
export const see = patient.configure({ timeout: 60_000 });

/** Points the laptop's settings at a server, so that the window starts none of its own. */
export function useServer(laptop: Laptop, ollama_host: string, more = {}): Laptop {
  writeSettings(databaseOf(laptop), settingsSchema.parse({ ollama_host, ...more }));
  return laptop;
}

/** Sending axe to the page again, and describing every element that passed, would take longer than its checks do. */
async function accessibilityOf(page: Page) {
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  return new AxeBuilder({ page, axeSource })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
}

/** Opens the window, and declines encryption if it asks. */
export async function openWindow(laptop: Pick<Laptop, 'env'>, ...args: string[]) {
  const window = await openWindowAsItIs(laptop, ...args);
  await window.page.locator('#root > *').first().waitFor();
  const isAsking =
    !window.page.url().endsWith('?locked') &&
    !(await window.ask('data.status', {})).encrypted &&
    (await window.ask('drafts.get', { key: 'encryption/declined' })) === null;
  if (isAsking) {
    await window.button('Do not encrypt').click();
    await see(window.button('Do not encrypt')).toHaveCount(0);
  }
  return window;
}

export async function openWindowAsItIs(laptop: Pick<Laptop, 'env'>, ...args: string[]) {
  const app = await _electron.launch({
    executablePath: ELECTRON,
    args: [...SWITCHES, ROOT, '--', ...args],
    env: laptop.env,
    colorScheme: null,
  });
  const child = app.process();
  onTestFinished(() => void child.kill('SIGKILL'));
  const page = await app.firstWindow();
  page.setDefaultTimeout(60_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  return {
    app,
    page,
    button,
    dialog: page.getByRole('dialog'),
    field: (label: string | RegExp) => page.getByLabel(label, { exact: true }),
    go: (screen: string) =>
      page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: screen }).click(),
    tab: (name: string) => page.getByRole('tab', { name }).click(),

    /** Makes a request as the window's own code does. */
    ask: async (name: string, input: object) => {
      const reply = await page.evaluate((envelope) => window['dissensus'].request(envelope), {
        ticket: 0,
        name,
        input,
      });
      if ('error' in reply) throw new Error(reply.error);
      return reply.value;
    },

    /** The system's file dialogs cannot be driven, so they are given their answer beforehand. */
    pick: (...files: string[]) =>
      // The debugger's promise is sometimes collected before it settles, and setting them again does no harm.
      see(() =>
        app.evaluate(({ dialog }, filePaths) => {
          dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths });
          dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: filePaths[0] ?? '' });
        }, files),
      ).toPass({ timeout: 20_000 }),

    /** Checks the screen for accessibility and script errors, and leaves a picture of it in test-results/. */
    inspect: async (name: string) => {
      await see(page.locator('.loading')).toHaveCount(0);
      mkdirSync(path.join(ROOT, 'test-results'), { recursive: true });
      await page.screenshot({ path: path.join(ROOT, 'test-results', `${name}.png`) });
      const { violations } = await accessibilityOf(page);
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)} ${nodes[0]?.failureSummary}`),
          name,
        )
        .toEqual([]);
      expect(errors).toEqual([]);
    },
  };
}

export type Window = Awaited<ReturnType<typeof openWindow>>;
