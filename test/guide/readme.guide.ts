// Takes the pictures of the README and the guide from the examples.
import { test } from 'vitest';
import { Laptop, ROOT } from '../support/app';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';

test('the recorded run', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host, { theme: 'light' });
  const { page, button, dialog } = await openWindow(laptop);
  await button(/Explore a recorded run/).click();
  await see(page.getByText('The crux.')).toBeVisible();
  await page.screenshot({ path: `${ROOT}/docs/map.png` });
  await page
    .getByRole('button', { name: /Notes to the accounts/ })
    .first()
    .click();
  await see(dialog.locator('mark').first()).toBeVisible();
  await page.screenshot({ path: `${ROOT}/docs/source.png` });
});

test('Check, on an example with no model', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host, { theme: 'light', author: 'Analyst' });
  const { case: assessed } = await laptop.json(
    'run',
    `${ROOT}/resources/examples/hidden-losses/case.yaml`,
    '--no-model',
  );
  const { page, button, go, tab } = await openWindow(laptop);
  await go('Runs');
  await button(assessed.title).click();
  await tab('Check');
  await see(page.getByRole('region', { name: 'The question' })).toBeVisible();
  await page.screenshot({ path: `${ROOT}/docs/check.png` });
});
