// From a dropped register to its graph, a case, a run and the paper, in the real window.
import { readFileSync } from 'node:fs';
import { saveEntity } from '@main/store/entities';
import { expect, test } from 'vitest';
import { CASE, Laptop, databaseOf } from '../support/app';
import { standInOllama } from '../support/ollama';
import { YES, bank, filingPackage, largeRegister, workbook } from '../support/registers';
import { assessment } from '../support/stand-in';
import { type Window, openWindow, see, useServer } from '../support/window';

const FACT = 'relies fully on Oak Data BV, a subsidiary of Stratus Cloud Inc';

async function drop({ page, button }: Window, file: string): Promise<void> {
  const zone = button(/Drop documents here/);
  await zone.scrollIntoViewIfNeeded();
  const { x, y } = (await zone.boundingBox())!;
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
}

/** The bank's six contracts among 200 others. */
function crowdedBank() {
  const [own, others] = [bank(), largeRegister(200)];
  for (const each of others.functions) Object.assign(each, { id: `X${each.id}`, critical: 'No' });
  for (const each of others.services) each.function = `X${each.function}`;
  for (const kind of Object.keys(own)) own[kind].push(...others[kind]);
  return own;
}

test('a register is dropped, a provider is taken away, and the run cites the joined facts', async () => {
  const ollama = await standInOllama((call) => {
    if (call.isPass) return undefined;
    const passage = call.passages.find(({ text }) => text.includes(FACT))?.id ?? 'p1';
    const depends_on = [call.who === 'SC' ? 'Oak Data' : 'Elm Réseaux'];
    return assessment(call, () => (call.who === 'SC' ? 80 : 40), { evidence: [{ passage, quote: FACT }], depends_on });
  });
  const laptop = useServer(new Laptop(), ollama.host, { model: { provider: 'ollama', name: 'stand-in:latest' } });
  saveEntity(databaseOf(laptop), CASE.entity);
  const window = await openWindow(laptop);
  const { page, button, field, dialog, tab, go, pick, inspect, ask } = window;
  for (const { id } of await ask('agents.list', {}))
    await ask('agents.configure', { id, enabled: ['SC', 'OR'].includes(id), model: null });
  await button(CASE.entity.name).click();
  await drop(window, laptop.write('register.xlsx', workbook(crowdedBank())));
  await button('Open the register').click();
  await see(page.getByRole('table', { name: 'By ultimate parent' }).getByRole('row').nth(1)).toContainText(
    /Stratus Cloud Inc.*4 of 4.*4 without.*14 days against 2 hours/,
  );
  await inspect('register-concentration');

  await button('Netherlands').click();
  const items = page.getByRole('treeitem');
  const folded = await items.count();
  expect(folded).toBeLessThan(40);
  await inspect('register-country');
  await items.first().focus();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect.poll(() => items.count()).toBeGreaterThan(folded);
  await see(page.locator('[role=treeitem]:focus')).toHaveCount(1);

  await field('Find a provider, parent or country').fill('strat');
  await page.keyboard.press('Enter');
  await see(items.locator('strong')).toHaveText([
    'Stratus Cloud Inc',
    'Online banking · C1',
    'Oak Data BV',
    'Payments · C2',
    'Elm Réseaux SAS',
    'Core ledger · C3',
    'Fern Digital BV',
    'Cards · C4',
  ]);
  await items.first().focus();
  await page.keyboard.press('End');
  await see(page.getByRole('region', { name: 'The chosen function' })).toContainText(
    /Fern Digital BV, which subcontracts to Stratus.*b_05\.02 row 8.*rank 2/,
  );
  await inspect('register-graph');

  const later = crowdedBank();
  later.assessments[1]!.exit_plan = YES;
  await tab('What changed');
  await pick(laptop.write('later.zip', filingPackage(later)));
  await button('Compare with a file…').click();
  await button('Swap them').click();
  await see(page.getByText('for Payments: exit plan changed from no to yes')).toBeVisible();
  await inspect('register-changes');

  await tab('Take one away');
  // The name that was typed last counts, although it was not confirmed.
  await field('Find a provider, parent or country').fill('oak');
  await page.keyboard.press('Enter');
  await field('Find a provider, parent or country').fill('strat');
  await button('Make this a case').click();
  await see(field('Title')).toHaveValue('Loss of Stratus Cloud Inc');
  await inspect('register-case');
  await button('Run…').click();
  await field('How agents score').selectOption('one-reply');
  await button('Start the run').click();
  await tab('Blind spots');
  await see(page.getByText(/these belong to one group, under Stratus Cloud Inc/)).toBeVisible();
  await tab('Suppliers');
  await see(items).toHaveCount(8);
  await inspect('register-run');
  await tab('Map');
  await page.locator('button.map-row').first().click();
  await page.locator('button.quote').first().click();
  await see(dialog.locator('article[aria-current=true]')).toContainText(/Computed.*b_07\.01 row 8.*eba_BT:x29 \(no\)/);
  await inspect('register-source');
  await page.keyboard.press('Escape');

  const [{ id }] = await ask('runs.list', {});
  await ask('runs.wait', { run: id });
  await ask('exchange.export', { run: id, file: laptop.path('paper.html') });
  expect(readFileSync(laptop.path('paper.html'), 'utf8')).toMatch(/<svg[^>]*Losing Stratus Cloud Inc.*Cards · C4/);

  await go('Cases');
  await button(CASE.entity.name).click();
  const families = page.getByRole('table', { name: 'Operational resilience scenarios' });
  await see(families.getByRole('row', { name: /provider fails/ })).not.toContainText('Not yet');
  await see(families.getByText('Not yet')).toHaveCount(8);
  await button('Widespread power outage').click();
  await inspect('scenario');
  await button('Make this a case').click();
  await see(field('Family')).toHaveValue('power-outage');

  await button(CASE.entity.name).click();
  await drop(window, laptop.write('q1.csv', 'Wie;Waarvoor\nAcme BV;Betalen\n'));
  await button('Map q1.csv').click();
  await see(button('Join the list')).toBeDisabled();
  await field('Provider').selectOption('Wie');
  await field('Function').selectOption('Waarvoor');
  await button('Join the list').click();
  await see(button('Acme BV')).toBeVisible();
  const next = await laptop.json(
    'register',
    laptop.write('q2.csv', 'Waarvoor,Wie\nLenen,Acme BV\n'),
    '--without',
    'Acme',
  );
  expect(next.affected).toMatchObject([{ function: 'Lenen' }]);
});
