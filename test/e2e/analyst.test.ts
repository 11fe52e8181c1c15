// A new user's first days, in the real window.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Laptop, filesHolding } from '../support/app';
import { makePdf, makeXlsx } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { SCORES, assessment, passReply } from '../support/stand-in';
import { openWindow, see, useServer } from '../support/window';

const QUOTED = 'Home sovereign bonds are 61% of the liquidity buffer';
const ROW = 'Nimbus Cloud | Payments | None';

test('from the example to a map, a quotation’s page, sensitivity, a veto and an outcome', async () => {
  const released = Promise.withResolvers<undefined>();
  const cancelled = Promise.withResolvers<undefined>();
  let answersLeft = Infinity;
  const ollama = await standInOllama(async (call) => {
    if (answersLeft-- <= 0) await cancelled.promise;
    if (call.who === 'supervisor')
      return passReply(call, { veto: 'stale_inputs', veto_grounds: 'The register is a year old.' });
    if (call.isPass) return undefined;
    if (call.who === 'AI') await released.promise;
    if (call.who === 'GP') return 'Prose.';
    const quoting = (quote: string, source = quote) => ({
      passage: call.passages.find(({ text }) => text.includes(source))?.id ?? 'p1',
      quote,
    });
    const evidence = [quoting(QUOTED), quoting(ROW), quoting(QUOTED.replace('61', '16'), QUOTED)];
    const moved = call.attempt > 1 ? 1 : 0;
    const reply = assessment(call, (key) => SCORES[key]?.[call.who] && SCORES[key][call.who]! + moved, {
      evidence,
      depends_on: call.who < 'M' ? ['Nimbus Cloud'] : [],
    });
    return {
      ...reply,
      other_risks: [
        {
          name: `A risk seen by ${call.who}`,
          passages: [],
          depends_on: call.who < 'D' ? ['Nimbus Cloud'] : [],
          from_day: call.who.charCodeAt(0) - 64,
          to_day: 20,
          score: 25,
        },
      ],
    };
  });
  const laptop = useServer(new Laptop(), ollama.host);
  const { page, button, field, dialog, tab, go, pick, inspect } = await openWindow(laptop);

  await see(page.getByRole('table', { name: 'Set-up check' })).toContainText('Ready');
  await inspect('welcome');
  await button(/Try the example/).click();
  await see(button('Run…')).toBeVisible();
  await inspect('case');

  await page.locator('.list .item.strong').click();
  await pick(
    laptop.write(
      'treasury.pdf',
      await makePdf(['The cover.', `Our buffer is concentrated. ${QUOTED}, and most are held to maturity.`]),
    ),
    laptop.write('scan.pdf', 'not a PDF'),
    laptop.write(
      'suppliers.xlsx',
      makeXlsx([{ name: 'Suppliers', rows: [['Supplier', 'Function', 'Substitute'], ROW.split(' | ')] }]),
    ),
  );
  await button(/Drop documents here/).click();
  await see(page.getByRole('alert')).toContainText('scan.pdf');
  await inspect('entity');
  for (const [name, words] of [
    ['treasury.pdf', 'sovereign bonds'],
    ['suppliers.xlsx', 'nimbus'],
  ] as const) {
    await button(name).click();
    await field('Search this document').fill(words);
    await dialog.locator('.hits button').click();
    await button('Pin').click();
    await see(button('Pin')).toHaveAttribute('aria-pressed', 'true');
    await inspect(`pinning-${name}`);
    await page.keyboard.press('Escape');
  }

  await page.locator('.list .item.nested').first().click();
  await button('Run…').click();
  await field('Model').selectOption('innocent:latest');
  await see(dialog).toContainText('is local-only, and this model is remote');
  await see(button('Start the run')).toBeDisabled();
  await field('Model').selectOption('stand-in:latest');
  await see(dialog).toContainText(/Strict.*14 turns of short steps, about/);
  await field('How agents score').selectOption('one-reply');
  await see(dialog).toContainText(/Nothing leaves this laptop.*Strict.*14 calls, about.*Shared.*14 calls, about/);
  await inspect('start');
  await button('Start the run').click();

  const live = page.getByRole('list', { name: 'Agents and passes' }).getByRole('listitem');
  await see(live).toHaveCount(14);
  await see(live.nth(6)).toContainText('Reading');
  await see(page.locator('button.map-row').first()).toContainText('ME 42');
  await inspect('running');
  released.resolve(undefined);
  await see(button('Resume')).toBeVisible();
  await see(live).toHaveText([/GP.*prose, not JSON/]);
  await inspect('map');

  await page.locator('button.map-row').nth(1).focus();
  await page.keyboard.press('ArrowUp');
  await see(page.getByRole('group', { name: 'Low camp' })).toContainText('Mechanism of ME');
  const high = page.getByRole('group', { name: 'High camp' });
  await see(high).toContainText(/Mechanism of FC.*16%.*Not found in the source.*Nearest real words.*61%/);
  await inspect('dispute');
  await high.locator('button.quote').first().click();
  await see(dialog.getByRole('region', { name: 'Page 2, as printed' }).locator('mark').first()).toBeVisible();
  await see(dialog.locator('article mark')).toHaveText(QUOTED);
  await see(dialog).toContainText('Cited by ME, RC, SR, LS and FC on Capital shortfall');
  await inspect('source-pdf');
  await page.keyboard.press('Escape');
  await high.locator('button.quote').nth(1).click();
  await see(dialog.locator('td mark')).toHaveText(ROW.split(' | '));
  await inspect('source-sheet');
  await page.keyboard.press('Escape');

  await page.locator('button.map-row.consensus').click();
  await see(page.getByText('Estimate withheld by a veto: stale inputs (pre-calibration)')).toBeVisible();
  await field('Your name').first().fill('Analyst');
  await field('Reason for your ruling').fill('It was refreshed in May.');
  await inspect('why');
  await button('Overrule').click();
  await see(page.getByText(/Estimate 8\d% \(pre-calibration\)/)).toBeVisible();
  await button('Yes, it happened').click();
  await see(button('Yes, it happened')).toHaveAttribute('aria-pressed', 'true');
  await button('Close').click();

  await tab('Sensitivity');
  // One answer, too small a move to flip a category, so that what is shown does not depend on when Cancel lands.
  answersLeft = 1;
  await button('Measure sensitivity').click();
  await see(page.getByText('its share is not known while answers are missing').first()).toBeVisible();
  await button('Cancel the run').click();
  await see(button('Resume sensitivity')).toBeVisible();
  cancelled.resolve(undefined);
  await see(page.getByText('Whether a category flips is not known.').first()).toBeVisible();
  for (const name of ['Sensitivity', 'Matrix', 'Challenges', 'Blind spots', 'Evidence', 'Review', 'Record']) {
    await tab(name);
    await inspect(`tab-${name}`);
  }
  await button('ME').click();
  await see(dialog).toContainText('Agent: ME');
  await page.keyboard.press('Escape');

  await tab('Blind spots');
  await see(page.locator('svg.chart')).toContainText('Nimbus Cloud');
  await page
    .getByText('The solid part is when they overlap')
    .first()
    .evaluate((note) => note.scrollIntoView({ block: 'end' }));
  await inspect('timeline');
  await page.locator('svg.chart').scrollIntoViewIfNeeded();
  await inspect('convergence');

  await button('Export…').click();
  await see(dialog).toContainText('The file holds');
  await inspect('export');
  await field('As').selectOption('pdf');
  await pick(laptop.path('paper.pdf'));
  await button('Save as…').click();
  await see(page.getByText(/^Saved /)).toBeVisible();
  expect(readFileSync(laptop.path('paper.pdf'), 'latin1')).toMatch(/^%PDF/);

  await go('Calibration');
  await see(page.getByRole('table', { name: 'Vetoes' })).toContainText('Analyst: It was refreshed in May.');
  await see(page.getByText('There is no history yet')).toBeVisible();
  await inspect('calibration-empty');
  await go('Settings');
  await see(page.getByRole('table', { name: 'Every call to a model' })).toContainText(ollama.host);
  await inspect('settings');

  // Deleting the entity erases its text from every file, while the app is still running.
  expect(filesHolding(laptop.data, QUOTED)).not.toEqual([]);
  await go('Cases');
  const entity = await page.locator('.list .item.strong').innerText();
  await page.locator('.list .item.strong').click();
  await button('Delete…').click();
  await button('Delete').click();
  await see(button(/Try the example/)).toBeVisible();
  for (const words of [QUOTED, entity, 'Nimbus Cloud', 'treasury.pdf', 'Mechanism of FC', 'refreshed in May'])
    expect(filesHolding(laptop.data, words), words).toEqual([]);
});

test('an entity, a case and an agent are made without YAML, and what was half typed survives a kill', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host);
  const first = await openWindow(laptop);
  await first.button(/Describe your own entity/).click();
  await first.field('Name').fill('Example Bank');
  await first.field('Overview').fill('A retail bank.');
  await first.button('Save').click();
  await first.button('+ New case').click();
  await first.field('Title').fill('Half typed');
  await first.field('Add a ready set').selectOption({ index: 1 });
  await sleep(1000);
  first.app.process().kill('SIGKILL');

  const { page, button, field, go, inspect } = await openWindow(laptop);
  await button('Half typed (not saved)').click();
  await see(field('Title')).toHaveValue('Half typed');
  await field('Scenario').fill('Spreads widen.');
  await button('Save').click();
  await button('Copy').dblclick();
  await see(page.getByRole('heading', { name: 'Half typed (copy)' })).toBeVisible();
  await see(page.getByRole('group', { name: 'Dimension 3' })).toBeVisible();
  await button('Delete…').click();
  await button('Delete').click();
  await see(page.locator('.list .item.nested')).toHaveText(['Half typed', '+ New case']);

  await go('Agents');
  await button(/^LS /).click();
  await inspect('agents');
  await field('Takes part in new runs').click();
  await field('Name').fill('Runs');
  await button('Reset…').click();
  await button('Reset').click();
  await see(field('Name')).toHaveValue('Liquidity stress');
  await see(field('Takes part in new runs')).not.toBeChecked();
  await button('Copy').click();
  await field('Id').fill('lx');
  await button('Save').click();
  await see(page.getByRole('heading', { name: 'LX · Liquidity stress (copy)' })).toBeVisible();
});
