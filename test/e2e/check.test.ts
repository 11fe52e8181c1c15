import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { FINDINGS, RANSOM, THEIR_AGENTS, misreading, scoresOf } from '../support/pathways';
import { openWindow, see, useServer } from '../support/window';

test('an analyst corrects a misreading with one key, takes it back, mends a figure and edits a pathway', async () => {
  const ollama = await standInOllama(misreading);
  const laptop = useServer(new Laptop(), ollama.host, { author: 'Analyst' });
  const { id } = await laptop.json('run', laptop.writeCase(RANSOM, FINDINGS), ...ollama.inSteps, ...THEIR_AGENTS);
  const asked = ollama.calls.length;

  const { page, button, field, go, tab, dialog, ask, inspect } = await openWindow(laptop);
  const question = page.getByRole('region', { name: 'The question' });
  const map = page.getByRole('region', { name: 'The map now' });
  const press = async (key: string) => {
    await see(question.getByRole('button').first()).toBeEnabled();
    await page.keyboard.press(key);
  };
  await go('Runs');
  await button(RANSOM.title).click();
  await tab('Check');
  await see(question).toContainText(/kept offline\?.*no copy is kept offline/s);
  await inspect('check-question');
  await press('n');
  await see(map).toContainText('–90');
  await see(question).toContainText('The cash is less');
  await press('z');
  await see(question).toContainText('kept offline?');
  await press('n');

  await see(field('Cash')).toHaveValue('EUR 25 million');
  await question.getByRole('button', { name: '3', exact: true }).click();
  await see(field('Cash')).toHaveValue('EUR 3 million');
  await inspect('check-figure');
  await button(/Take these figures/).click();
  await see(page.getByText('Nothing that is left to check could move a score.')).toBeVisible();
  await see(map).toContainText('70–90');

  await map.getByRole('button').click();
  await page.locator('.panel').getByRole('button', { name: /^LS/ }).first().click();
  await see(page.locator('.panel .path-link.holds').last()).toContainText('EUR 3 million against EUR 10 million');
  await inspect('pathway-diagram');
  await button('Edit LS’s pathways…').click();
  await field('Strength, %').fill('20');
  await field('Reason for the edit').fill('The bank would lend.');
  await inspect('pathway-editor');
  await button('Save the pathways').click();
  await see(dialog).toHaveCount(0);
  await button('See all routes side by side').click();
  await see(dialog.locator('.crux').first()).toBeVisible();
  await inspect('pathway-dispute');

  expect(scoresOf(await ask('runs.get', { run: id }))).toEqual({ LS: 20, OR: 80, CT: 90 });
  expect(ollama.calls).toHaveLength(asked);
});
