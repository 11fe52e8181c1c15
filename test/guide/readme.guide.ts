// Takes the README's pictures from the recorded run.
import { test } from 'vitest';
import { Laptop, ROOT } from '../support/app';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';

test('the recorded run', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host, { theme: 'light' });
  const { page, button, dialog } = await openWindow(laptop);
  await button(/Explore a recorded run/).click();
  await page.locator('button.map-row.contested').first().click();
  await see(page.locator('button.quote').first()).toBeVisible();
  await page.screenshot({ path: `${ROOT}/docs/map.png` });
  await page.locator('button.quote').first().click();
  await see(dialog.locator('mark').first()).toBeVisible();
  await page.screenshot({ path: `${ROOT}/docs/source.png` });
});
