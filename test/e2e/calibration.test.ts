import { insertEntry } from '@main/store/entries';
import { insertRun } from '@main/store/runs';
import { test } from 'vitest';
import { historyCsv, pastRuns } from '../estimate/outcomes';
import { Laptop, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';

test('the calibration screen shows a history and what is due, a backtest trains nothing, and two runs compare', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host, { theme: 'dark' });
  const db = databaseOf(laptop);
  db.transaction(() => {
    for (const record of pastRuns(5)) {
      insertRun(db, record, { entity_id: null, hosts: { ollama: null, anthropic: null } }, 'complete');
      for (const entry of record.entries.slice(0, -1)) insertEntry(db, record.inputs.id, entry);
    }
  })();
  const { page, button, go, pick, inspect } = await openWindow(laptop);
  await page.setViewportSize({ width: 1280, height: 720 });

  await go('Calibration');
  await see(page.getByRole('table', { name: 'Outcomes due' }).getByRole('group')).toHaveCount(5);
  await pick(laptop.write('history.csv', historyCsv(120)));
  await button('Choose a history…').click();
  await see(page.getByText(/Tested on \d+ of 120 questions/)).toBeVisible();
  await see(page.getByText('150 predictions with a known outcome. There are 95.')).toBeVisible();
  await page.getByRole('heading', { name: 'Calibration' }).scrollIntoViewIfNeeded();
  await inspect('calibration-dark');

  await go('Runs');
  for (const index of [0, 1])
    await page
      .getByRole('checkbox', { name: /^Compare/ })
      .nth(index)
      .check();
  await inspect('runs-dark');
  await button('Compare the two ticked').click();
  await see(page.getByText('any movement is sampling noise')).toBeVisible();
  await inspect('compare-dark');
  await button(/^Case \d/)
    .first()
    .click();
  await page.locator('button.map-row').first().click();
  await inspect('map-dark');
});
