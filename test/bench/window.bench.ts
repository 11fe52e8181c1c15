import { importRun } from '@main/publish/import-run';
import { _electron } from '@playwright/test';
import { upTo } from '@shared/collections';
import { test } from 'vitest';
import { ELECTRON, Laptop, SWITCHES, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { AGENT_NAMES, caseOf, recordOf } from '../support/records';
import { bundleOf } from '../support/run-files';
import { openWindow, useServer } from '../support/window';
import { report, reportRatio, seconds, sideBySide } from './measure';

function runOf(size: number) {
  const ids = upTo(size).map((index) => `risk${index}`);
  const scores = Object.fromEntries(Object.keys(AGENT_NAMES).map((agent, index) => [agent, 20 + 4 * index]));
  return recordOf(Object.fromEntries(ids.map((id) => [id, scores])), {
    inputs: { case: caseOf(ids, { title: `${size} dimensions` }) },
  });
}

test('with 1,000 stored runs', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host);
  const db = databaseOf(laptop);
  db.transaction(() => {
    for (const size of [100, 10, ...upTo(998).map(() => 1)]) importRun(db, bundleOf(runOf(size)));
  })();

  const untilHeading = (open: () => Promise<{ app: { close: () => Promise<void> }; page }>) => async () => {
    let close = async () => {};
    const took = await seconds(async () => {
      const { app, page } = await open();
      close = () => app.close();
      await page.waitForFunction(() => document.querySelector('h1'));
    });
    return close().then(() => took);
  };
  const blank = async () => {
    const app = await _electron.launch({
      executablePath: ELECTRON,
      args: [...SWITCHES, `${import.meta.dirname}/blank-app.cjs`],
      env: new Laptop().env,
    });
    return { app, page: await app.firstWindow() };
  };
  reportRatio(
    'Start against a blank window, s',
    await sideBySide(
      3,
      untilHeading(() => openWindow(laptop)),
      untilHeading(blank),
    ),
    2,
  );

  const { page, go, field, button } = await openWindow(laptop);
  const opening = (size: number) => async () => {
    await go('Runs');
    await field('Find by case or entity').fill(`${size} dimensions`);
    return seconds(async () => {
      await button(`${size} dimensions`).dispatchEvent('click');
      await page.waitForFunction((rows) => document.querySelectorAll('button.map-row').length === rows, size);
    });
  };
  reportRatio(
    'Opening 100 dimensions against 10, s',
    (await sideBySide(3, opening(10), opening(100))).toReversed(),
    10,
  );

  const frames = await page.locator('.page.run').evaluate(async (list) => {
    const times: number[] = [];
    while (times.length < 121) {
      times.push(await new Promise<number>(requestAnimationFrame));
      list.scrollBy(0, 100);
    }
    return times.slice(1).map((time, index) => time - times[index]!);
  });
  report('The 95th percentile of frames while scrolling it, ms', frames.toSorted((a, b) => a - b)[113]!, 50);
});
