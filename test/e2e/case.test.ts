// From an empty entity to its breaking point, in the real window, and what the editors do with half-typed text.
import { writeAgentChanges } from '@main/store/preferences';
import { expect, test } from 'vitest';
import { CASE, Laptop, databaseOf } from '../support/app';
import { BANK_REPORT } from '../support/bank-report';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';

test('figures are clicked, evidence is seen and pinned, and a ready formula gives the breaking point', async () => {
  const laptop = useServer(new Laptop(), (await standInOllama()).host);
  const { page, button, field, dialog, tab, pick, inspect, ask } = await openWindow(laptop);
  const group = (name: string) => page.getByRole('group', { name, exact: true });
  await button(/Describe your own entity/).click();
  await field('Name').fill('Example Bank');
  await field('Overview').fill('A European bank.');
  await button('Save').click();
  await pick(laptop.write('report.md', BANK_REPORT), laptop.write('scan.pdf', 'not a PDF'));
  await button(/Drop documents here/).click();
  await field('Figures as of').fill('2025-12-31');

  await button('report.md').click();
  await field(/Make a key figure/).check();
  await button('148,730').click();
  await see(field('Name of the figure')).toHaveValue('Loans and advances to customers');
  await see(field('Unit')).toHaveValue('EUR million');
  await field('Id in formulas').fill('loans');
  await button('Save the figure').click();
  await see(dialog).toHaveCount(1);
  await page.keyboard.press('Escape');
  await see(page.getByRole('table', { name: 'Key figures' })).toContainText('EUR 148,730 million✓ report.md');

  await button('+ New case').click();
  await see(page.getByRole('alert')).toContainText('Left out: scan.pdf');
  await button('Dismiss').click();
  await field('Title').fill('Bond losses');
  await field('Scenario').fill('Rates rise.');
  await field('Add a ready set').selectOption({ index: 1 });
  await button('Save').click();
  await see(button('Run…')).toBeVisible();
  await see(group('risk-weighted assets')).toContainText(/Total risk exposure amount.*77,385/);
  await group('risk-weighted assets').getByRole('button', { name: 'Pin' }).click();
  await see(group('net stable funding ratio')).toContainText('Missing');
  await see(page.getByText('net stable funding ratio (for Liquidity coverage)')).toBeVisible();
  await inspect('case-evidence');
  await group('MREL').getByRole('button', { name: 'Search' }).click();
  await field('Words to look for').fill('subordinated liabilities');
  await button('Keep as another wording of this fact').click();
  await see(group('MREL')).toContainText('2,040');

  await tab('Arithmetic');
  await button('Use its ready-made formula').click();
  await button('Find them in the documents…').click();
  for (const [name, number] of [
    ['CET1 capital', '11,840'],
    ['Risk-weighted assets', '77,385'],
    ['CET1 requirement including buffers', '11.3'],
  ] as const) {
    await dialog.getByRole('group', { name, exact: true }).getByRole('button', { name: number }).click();
    await see(dialog.getByRole('group', { name, exact: true })).toContainText('✓');
  }
  await inspect('case-candidates');
  await page.keyboard.press('Escape');
  await button('Add a figure by hand…').click();
  await field('Value').fill('1625');
  await dialog.getByLabel('Unit').fill('EUR million');
  await button('Save the figure').click();

  // The limit is 8,744.5, which leaves 3,095.5. Less a quarter of 1,625, that is 1.81% of the loans.
  const results = page.getByRole('table', { name: 'Arithmetic' });
  await see(results).toContainText('15.3%12.85%–at least 11.3%✓ Headroom 1.55 percentage points');
  await see(page.getByText('Reaches the limit at 1.81%')).toBeVisible();
  await page.getByRole('slider', { name: 'further loss on loans' }).fill('2');
  await see(results).toContainText('Breached by 0.37 percentage points');
  await page.locator('.region').scrollIntoViewIfNeeded();
  await inspect('case-arithmetic');
  await field('Today').fill('100 * cet1 / (rwa - rwa)');
  await see(page.getByRole('alert')).toHaveText('Today: division by zero (character 14).');
  await see(page.getByText('Saved.', { exact: true })).toBeVisible();
  const [stored] = await ask('cases.list', {});
  await expect(ask('runs.preview', { source: { case: stored.id }, options: { model: 'stand-in' } })).rejects.toThrow(
    'The test of “Capital shortfall”, today: division by zero',
  );
  await field('Today').fill('100 * cet1 / rwa');
  await see(page.getByText('Saved.', { exact: true })).toBeVisible();

  const run = await ask('runs.start', {
    source: { case: stored.id },
    options: { model: 'stand-in', agents: ['LS'], method: 'one-reply' },
  });
  expect((await ask('runs.wait', { run })).pins).toMatchObject([{ agents: ['LS'] }]);
  await ask('outcomes.record', { run, dimension: 'capital-shortfall', result: 'yes' });
  await page.locator('.list .item.strong').click();
  await button('Delete…').click();
  await see(dialog).toContainText('So is its 1 recorded outcome');
});

test('edits are saved as they are typed, and one that cannot be saved stops a run and says where it is', async () => {
  const ollama = await standInOllama(() => ({ facts: ['a note', ' ', 'a note', 'processor\ncontract'] }));
  const laptop = useServer(new Laptop(), ollama.host);
  writeAgentChanges(databaseOf(laptop), { id: 'CT', definition: null, enabled: false, model: null });
  const { page, button, field, dialog, go, ask } = await openWindow(laptop);
  const { id } = await ask('cases.import', { file: laptop.writeCase({}, { 'note.txt': 'A note.' }) });
  const preview = () => ask('runs.preview', { source: { case: id }, options: { model: 'stand-in' } });
  const saved = () => see(page.getByText('Saved.', { exact: true })).toBeVisible();

  await go('Settings');
  await field('Your name').fill('Analyst');
  await saved();
  expect((await ask('settings.get', {})).author).toBe('Analyst');

  await go('Cases');
  await button(CASE.title).click();
  await field('Low').fill('');
  await page.getByRole('group', { name: 'Dimension 3' }).getByLabel('Name').fill('');
  await see(page.getByRole('alert')).toContainText(
    'Parameter 1: the low is missing. Dimension 3: the name must not be empty.',
  );
  await see(button('Run…')).toBeDisabled();
  await see(button('Copy')).toBeDisabled();
  await button('Undo my changes…').click();
  await dialog.getByRole('button', { name: 'Undo my changes' }).click();
  await see(field('Low')).toHaveValue('1');
  await see(button('Run…')).toBeEnabled();

  await button('Ask a model which facts…').nth(1).click();
  await field('Model').selectOption('innocent:latest');
  await button('Ask the model').click();
  await see(dialog).toContainText('Nothing was sent');
  expect(ollama.calls).toHaveLength(0);
  await field('Model').selectOption('stand-in:latest');
  await button('Ask the model').click();
  await see(field('Its list, for you to edit')).toHaveValue('a note\nprocessor contract');
  await button('Look for these').click();
  await see(page.getByText('processor contract (for Payment processor)')).toBeVisible();
  expect((await ask('ledger.list', {}))[0].purpose).toBe('facts to look for');

  await button(CASE.entity.name).click();
  await field('Overview').fill('');
  await see(page.getByRole('alert')).toContainText('The overview must not be empty');
  await see.poll(() => preview().catch(String)).toMatch(/The entity’s page has an edit that is not saved/);
  await field('Overview').pressSequentially('A new overview.');
  await saved();
  const [entity] = await ask('entities.list', {});
  expect(entity.overview).toBe('A new overview.');

  await ask('documents.mark', {
    entity: entity.id,
    hash: entity.documents[0].hash,
    index: 0,
    mark: { kind: 'pin', agents: ['CT'] },
  });
  expect((await preview()).plan.warnings).toContainEqual(expect.stringMatching(/pinned only for CT.*reaches nobody/));
  await ask('agents.configure', { id: 'LS', enabled: true, model: { provider: 'ollama', name: 'gone' } });
  await expect(preview()).rejects.toThrow(/^Agent LS \(Liquidity stress\) has a model of its own.*gone/);
});
