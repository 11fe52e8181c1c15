// What the window must not lose or mistake, however the analyst clicks.
import { expect, test } from 'vitest';
import { CASE, Laptop } from '../support/app';
import { openWindow, see } from '../support/window';

test('files wait their turn, a removal names what goes with it, and an edit that cannot be saved is marked', async () => {
  const laptop = new Laptop();
  const figures = [
    { id: 'cash', name: 'Cash held', value: 40, unit: 'EUR million', source: { document: 'report.md' } },
  ];
  const parameters = [{ id: 'cost', name: 'cost', unit: 'EUR million', low: 1, base: 5, high: 30 }];
  const dimensions = [{ ...CASE.dimensions[0], test: { stressed: 'cash - cost', breach_below: 0 } }];
  const file = laptop.writeCase(
    { entity: { ...CASE.entity, figures }, scenario: { ...CASE.scenario, parameters }, dimensions },
    { 'report.md': 'Cash held is EUR 40 million.' },
  );
  const { page, ask, button, field, dialog, go, tab, pick } = await openWindow(laptop);
  await ask('cases.import', { file });
  const [{ id: entity, documents }] = await ask('entities.list', {});
  await ask('documents.mark', { entity, hash: documents[0].hash, index: 0, mark: { kind: 'pin', agents: null } });
  await go('Runs');
  await go('Cases');
  await button(CASE.entity.name).click();

  await page
    .locator('.card', { has: button('report.md') })
    .getByRole('button', { name: 'Remove…' })
    .click();
  await see(dialog).toContainText(/You lose its 1 pin.*no longer verified: Cash held/);
  await page.keyboard.press('Escape');
  for (const name of ['first.txt', 'second.txt']) {
    await pick(laptop.write(name, `The ${name} has words.\n\n`.repeat(5000)));
    await button(/Drop documents here/).click();
  }
  await see(button('second.txt')).toBeVisible();
  expect((await ask('entities.list', {}))[0].documents).toHaveLength(3);

  await button(CASE.title).click();
  await page.getByRole('group', { name: 'Dimension 1' }).getByRole('button', { name: 'Remove…' }).click();
  await see(dialog).toContainText('You lose its test with it.');
  await page.keyboard.press('Escape');
  await field('Base').fill('50');
  await see(button(`${CASE.title} (not saved)`)).toBeVisible();
  await tab('Arithmetic');
  await see(page.getByRole('slider', { name: 'cost' })).toHaveValue('50');
  await field('Base').fill('5');
  await page.getByRole('slider', { name: 'cost' }).fill('30');
  await field('High').fill('10');
  await see(page.getByRole('region', { name: 'Parameters' }).getByText(/^cost:/)).toContainText('10');
  await see(button(`${CASE.title} (not saved)`)).toHaveCount(0);

  await ask('documents.mark', { entity, hash: documents[0].hash, index: 0, mark: { kind: 'exclude' } });
  const [{ id }] = await ask('cases.list', {});
  await ask('runs.wait', { run: await ask('runs.start', { source: { case: id }, options: { noModel: true } }) });
  await go('Runs');
  await button(CASE.title).click();
  await tab('Evidence');
  const coverage = page.getByRole('table', { name: 'Coverage of each document' });
  await see(coverage.getByRole('row', { name: /report\.md/ })).toContainText(/0 passages\s*1 passage/);
});
