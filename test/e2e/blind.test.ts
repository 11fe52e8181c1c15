import { expect, test } from 'vitest';
import { Laptop, THREE_AGENTS } from '../support/app';
import { standInOllama } from '../support/ollama';
import { storeRun } from '../support/run-files';
import { openWindow, see, useServer } from '../support/window';

test('blind mode keeps a reason that has no number, and lets the user follow their own run', async () => {
  const ollama = await standInOllama(() => new Promise(() => {}));
  const laptop = useServer(new Laptop(), ollama.host, { blind_review: true, author: 'Audit' });
  const id = storeRun(laptop.data);
  const { page, button, field, go, tab, ask, inspect } = await openWindow(laptop);
  await go('Runs');
  await see(page.getByRole('main')).toContainText('Complete, imported');
  await button('Sovereign spread shock').click();
  await field('Your reason').fill('It turns on the repo line.');
  await button('Record them and show the map').click();
  await see(page.getByText(/^This run was imported, and is unsigned.* the sender’s word\.$/)).toBeVisible();
  await tab('Outcomes');
  expect((await ask('runs.get', { run: id })).annotations).toMatchObject([
    { type: 'comment', text: 'It turns on the repo line.' },
  ]);
  await button('Yes').click();
  await button('Clear').click();
  await see(page.getByText(/^Cleared · Audit/)).toBeVisible();
  await inspect('outcomes');

  laptop.start('run', laptop.writeCase({ title: 'My own' }), ...ollama.flags, ...THREE_AGENTS);
  await go('Runs');
  await button('My own').click();
  await see(button('Cancel the run')).toBeVisible();
});
