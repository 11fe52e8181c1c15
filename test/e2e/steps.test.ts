import { test } from 'vitest';
import { CASE, Laptop, THREE_AGENTS } from '../support/app';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';

test('an analyst reads a dispute check by check, opens a source and probes it', async () => {
  const ollama = await standInOllama(({ step, who }) => {
    if (step === 'fact') return { answer: who === 'ME' ? 'protection' : 'danger' };
    return step === 'verdict' && who === 'FC'
      ? { summary: 'It loses 37% in a week', so: 'Cash runs out', likelihood: 'high' }
      : undefined;
  });
  const laptop = useServer(new Laptop(), ollama.host);
  const file = laptop.writeCase(
    {},
    { 'report.md': 'The bank holds a buffer of sovereign bonds. Its funding is secured on them.' },
  );
  await laptop.json('run', file, ...ollama.inSteps, ...THREE_AGENTS);

  const { page, button, go, inspect } = await openWindow(laptop);
  await go('Runs');
  await button(CASE.title).click();
  await page.locator('button.map-row.contested').click();
  await see(page.getByRole('list', { name: 'Checks' })).toHaveCount(2);
  await see(page.locator('.panel mark')).toHaveText('37');
  await see(page.getByRole('table', { name: 'Checks of the two camps' })).toContainText(/ME: protection.*LS: danger/);
  await see(page.locator('.panel')).not.toContainText('Verified means');
  await inspect('steps-dispute');

  await button('Probe this dimension').click();
  await see(page.locator('.panel')).toContainText(/FC: 78, and /);
  await page.locator('.checks .quote').first().click();
  await see(page.getByRole('dialog')).toContainText('report.md');
});
