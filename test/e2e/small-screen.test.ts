// The window on a small dark screen, with the longest names that users type.
import { expect, test } from 'vitest';
import { CASE, Laptop } from '../support/app';
import { standInOllama } from '../support/ollama';
import { type Window, openWindow, see, useServer } from '../support/window';

const LONG = 'Coöperatieve Spaar- en Voorschotbank voor de Gemeenten aan de Benedenrivieren en Omstreken U.A.';
const UNBROKEN = 'Liquiditätsdeckungsanforderungsunterschreitungswahrscheinlichkeitsberechnung';

async function smallWindow(laptop: Laptop) {
  const window = await openWindow(laptop);
  await window.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(1280, 720));
  const look = async (name: string) => {
    await window.inspect(`small-${name}`);
    const tooWide = await window.page
      .locator('body, .page, .panel, .list, dialog')
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
      );
    expect.soft(tooWide, `${name} scrolls sideways`).toEqual([]);
  };
  return { ...window, look };
}

function press({ app }: Pick<Window, 'app'>, shortcut: string) {
  return app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu?.items ?? []);
    items.find(({ accelerator }) => accelerator === wanted)!.click();
  }, shortcut);
}

test('long names fit every screen, and a run that ends out of sight says so', async () => {
  const released = Promise.withResolvers<undefined>();
  const ollama = await standInOllama(() => released.promise);
  const laptop = useServer(new Laptop(), ollama.host, {
    theme: 'dark',
    model: { provider: 'ollama', name: 'stand-in:latest' },
  });
  const file = laptop.writeCase(
    {
      title: `${UNBROKEN} after a sovereign spread shock`,
      entity: { ...CASE.entity, name: LONG },
      dimensions: CASE.dimensions.map((each, index) => ({ ...each, name: index % 2 ? LONG : UNBROKEN + index })),
    },
    { [`${UNBROKEN}_final_v2.md`]: 'Sovereign bonds are 61% of the liquidity buffer today.' },
  );
  const window = await smallWindow(laptop);
  const { page, button, field, tab, pick, ask, look } = window;
  await see(page.getByRole('table', { name: 'Set-up check' })).toBeVisible();
  await look('welcome');
  await pick(file);
  await button(/Import a case file/).click();
  await see(button('Run…')).toBeVisible();
  await look('case');
  await button('Run…').click();
  await see(button('Start the run')).toBeEnabled();
  await look('start');
  await button('Start the run').click();
  await see(button('Cancel the run')).toBeVisible();

  await press(window, 'CmdOrCtrl+N');
  await see(page.getByRole('heading', { name: 'New entity' })).toBeVisible();
  await page.locator('.list .item.strong').click();
  released.resolve(undefined);
  await see(page.getByText('The run has ended: complete.')).toBeVisible();
  await look('ended');
  await button('Open it').click();
  await page.locator('button.map-row.contested').click();
  await look('dispute');
  await button('Close').click();
  for (const name of ['Map', 'Matrix', 'Challenges', 'Blind spots', 'Sensitivity', 'Evidence', 'Review', 'Record']) {
    await tab(name);
    await look(name);
  }

  const run = await ask('runs.start', { source: { file }, options: { agents: ['ME', 'LS', 'FC'] } });
  await ask('runs.wait', { run });
  await button('Dismiss').click();
  await press(window, 'CmdOrCtrl+2');
  await see(field(/^Compare .* of /)).toHaveCount(2);
  for (const box of await field(/^Compare .* of /).all()) await box.check();
  await look('runs');
  await button('Compare the two ticked').click();
  await see(page.getByRole('table').first()).toBeVisible();
  await look('compare');
  for (const [index, name] of ['Portfolios', 'Calibration', 'Agents', 'Settings'].entries()) {
    await press(window, `CmdOrCtrl+${index + 3}`);
    await see(page.getByRole('navigation').getByRole('button', { name })).toHaveAttribute('aria-current', 'true');
    await look(name);
  }
  await button('qwen3:14b').click();
  await see(field('Download from Ollama’s library')).toHaveValue('qwen3:14b');
});

test('a new user explores the recorded run with no model', async () => {
  const { page, button, dialog, look } = await smallWindow(useServer(new Laptop(), (await standInOllama()).host));
  await see(page.getByRole('region', { name: 'A recorded run' })).toContainText(
    /Liquidity stress, 81 of 100.*\$4,290 million/,
  );
  await button(/Explore a recorded run/).click();
  await see(page.getByRole('main')).toContainText(/Complete .* granite-3.3-8b/);
  await see(page.getByLabel('Revision of the map')).toContainText('corrected by A reviewing model');
  await look('recorded');
  await page
    .getByRole('button', { name: /Notes to the accounts/ })
    .first()
    .click();
  await see(dialog.locator('mark').first()).toBeVisible();
});
