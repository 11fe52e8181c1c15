// Works through the guide's quarter in the real window, takes its pictures, and leaves the paper in test-results/.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { test } from 'vitest';
import { Laptop, ROOT } from '../support/app';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';
import { BLIND_SPOTS, DEBATES, NEXT_PLAN, NEXT_REPORT } from './larkspur';
import { scripted } from './replies';

/** So many days from now, because a paper marks an action as overdue by the real date. */
function inDays(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
}

test('the worked quarter', async () => {
  let quarter: 0 | 1 = 0;
  const ollama = await standInOllama(scripted(DEBATES, BLIND_SPOTS, () => quarter));
  const model = { provider: 'ollama', name: 'stand-in:latest' };
  const laptop = useServer(new Laptop(), ollama.host, { author: 'Head of Risk', model, theme: 'light' });
  const { page, button, field, dialog, tab, pick } = await openWindow(laptop);
  const group = (name: string) => dialog.getByRole('group', { name, exact: true });
  /** From the top of one part of the screen to the bottom of another. */
  const picture = async (name: string, first: Locator, last = first) => {
    await first.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await last.scrollIntoViewIfNeeded();
    const [top, bottom] = [(await first.boundingBox())!, (await last.boundingBox())!];
    const clip = { x: top.x - 6, y: top.y - 4, width: top.width + 12, height: bottom.y + bottom.height - top.y + 8 };
    await page.screenshot({ path: `${ROOT}/docs/pictures/${name}.png`, clip });
  };
  const run = async () => {
    await button('Run…').click();
    await field('How agents score').selectOption('one-reply');
    await button('Start the run').click();
    await see(button('Sign off…')).toBeVisible({ timeout: 300_000 });
  };
  const record = async (kind: string, wording: string, action?: [owner: string, due: string]) => {
    await field('Kind').selectOption(kind);
    if (action)
      await field('Owner')
        .fill(action[0])
        .then(() => field('Due').fill(action[1]));
    await field('Wording').fill(wording);
    await button('Record it').click();
    await see(field('Wording')).toHaveValue('');
  };

  const signOff = async () => {
    await button('Sign off…').click();
    await button('Sign off as Head of Risk').click();
    await see(dialog).toHaveCount(0);
  };
  const preview = async (format: string) => {
    await button('Export…').click();
    await field('As').selectOption(format);
    for (const number of [1, 2])
      await see(page.getByRole('figure', { name: `Page ${number} of` })).toHaveAttribute('aria-busy', 'false');
  };

  await button('a US bank as rates rise').click();
  await see(button('Pin').first()).toBeVisible();
  await picture('evidence', page.getByRole('group', { name: 'Dimension 1', exact: true }));
  await run();
  await picture('map', page.locator('.map-row.axis'), page.locator('.map-row').last());
  await tab('Arithmetic');
  await picture('arithmetic', page.getByRole('tabpanel').getByRole('table').first());
  await tab('Map');
  await page.locator('button.map-row.contested').first().click();
  await button('Make an indicator…').click();
  await field('Key figure').selectOption('deposits');
  await field('Threshold').fill('42000');
  await button('Save the indicator').click();
  await button('Close').click();
  await tab('Review');
  await record('recommendation', 'Wait one quarter, and prove now that the bank can borrow against its bonds.');
  await record('action', 'Test a loan from the central bank’s discount window.', ['Treasurer', inDays(-14)]);
  await signOff();
  await preview('pdf');
  // The page is taller than the dialog, so it is copied from the preview's canvas.
  const firstPage = await dialog
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const small = Object.assign(document.createElement('canvas'), {
        width: 660,
        height: (660 * canvas.height) / canvas.width,
      });
      const context = Object.assign(small.getContext('2d')!, { imageSmoothingQuality: 'high' });
      context.drawImage(canvas, 0, 0, small.width, small.height);
      return small.toDataURL().split(',')[1]!;
    });
  writeFileSync(`${ROOT}/docs/pictures/paper.png`, firstPage, 'base64');
  await button('Close').click();

  quarter = 1;
  await button('Roll forward…').click();
  for (const [old, name, text] of [
    ['annual-report.md', 'march-report.md', NEXT_REPORT],
    ['funding-plan.md', 'march-funding-plan.md', NEXT_PLAN],
  ] as const) {
    await pick(laptop.write(name, text));
    await group(old).getByRole('button', { name: 'Replace…' }).click();
    await see(group(old)).toContainText(name);
  }
  await button('Accept the first match for 8 figures').click();
  await picture('roll-forward', group('Deposits'));
  const overview = await field('Overview').inputValue();
  await field('Overview').fill(
    overview.replace(/At the end of 2025 .*? million\./, 'In March 2026 it had deposits of $41.2 billion.'),
  );
  await button('Make the new case').click();
  await see(field('Title')).toHaveValue(/as of 31 March 2026/);
  await field('Scenario').fill((await field('Scenario').inputValue()).replace('February', 'May'));
  await run();
  await tab('Review');
  await record(
    'recommendation',
    'Approve a share issue of USD 500 million now. In this scenario the bank runs out of cash within six months, and waiting would force it to sell bonds at a loss.',
  );
  await record('action', 'Prepare the share issue.', ['Finance director', inDays(30)]);
  await tab('Paper');
  await button('Put it in your own words').first().click();
  await field('Your words').fill('Will the 25 venture firms behind 46% of our deposits tell their companies to leave?');
  await button('Put it on the paper').click();
  await see(page.getByText('On the paper, by Head of Risk')).toBeVisible();
  await signOff();

  mkdirSync(`${ROOT}/test-results`, { recursive: true });
  for (const format of ['pdf', 'docx']) {
    await preview(format);
    await pick(`${ROOT}/test-results/guide-paper.${format}`);
    await button('Save as…').click();
    await see(dialog).toHaveCount(0);
  }
});
