import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASE, Laptop, ROOT } from '../support/app';
import { read } from '../support/documents';
import { openWindow, see } from '../support/window';
import { RANSOM, THEIR_AGENTS } from '../support/pathways';

test('one run goes round three laptops with edits that collide, and the analyst sees each before it lands', async () => {
  const [analyst, treasury, audit] = [new Laptop(), new Laptop(), new Laptop()];
  const { id } = await analyst.json(
    'run',
    analyst.writeCase(RANSOM, { 'report.md': 'Backups are kept on the same network.' }),
    '--no-model',
    ...THEIR_AGENTS,
  );
  const dimension = RANSOM.dimensions[0]!.id;
  const action = await analyst.json(
    'conclude',
    id,
    'action',
    '--author',
    'Analyst',
    '--text',
    'Move the backups.',
    '--owner',
    'IT',
    '--due',
    '2027-03-31',
  );
  await analyst.json('export', id, '--out', 'run.dissensus');

  for (const [laptop, author, owner, result] of [
    [treasury, 'Treasury', 'Operations', 'yes'],
    [audit, 'Audit', 'Security', 'no'],
  ] as const) {
    const { app, ask, button, pick, page } = await openWindow(laptop, analyst.path('run.dissensus'));
    await button('Open the run').click();
    await ask('outcomes.record', { run: id, dimension, result, author });
    await ask('review.action', {
      run: id,
      action: action.id,
      author,
      text: action.text,
      owner,
      due: action.due,
      closed: false,
    });
    await button('Export…').click();
    await pick(laptop.path('back.dissensus'));
    await button('Save as…').click();
    await see(page.getByText(/^Saved /)).toBeVisible();
    await app.close();
  }

  await analyst.json('import', treasury.path('back.dissensus'));
  const { page, ask, button, field, dialog, inspect, go } = await openWindow(analyst, audit.path('back.dissensus'));
  await see(dialog).toContainText('“Operations” here, and “Security” by Audit. Both stand until someone chooses.');
  await inspect('import-changes');
  expect((await ask('runs.get', { run: id })).conflicts).toEqual([]);
  await button('Merge it').click();
  await button('Open the run').click();
  await see(page.getByRole('region', { name: 'Conflicting edits' })).toContainText('People disagree on 2 things');
  await inspect('conflicts');
  await field('Your name').first().fill('Analyst');
  await button('Keep “Security”').click();
  await see(page.getByRole('region', { name: 'Conflicting edits' })).toContainText('1 thing');

  await analyst.json('export', id, '--out', 'paper.pdf');
  const paper = readFileSync(analyst.path('paper.pdf'));
  writeFileSync(`${ROOT}/test-results/conflicts.pdf`, paper);
  const words = (await read('paper.pdf', paper)).excerpts
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s+/g, ' ');
  expect(words).toMatch(/Yes, it happened \(Treasury.*No, it did not \(Audit/);

  // The case came from a file. It opens as an entity, where a double click removes one parameter and not two.
  await go('Cases');
  await button(/\(from a case file\)/).click();
  await button('Make the entity').click();
  await see(button('report.md')).toBeVisible();
  const [{ id: entity }] = await ask('entities.list', {});
  const parameters = ['one', 'two', 'three'].map((name) => ({ id: name, name, low: 1, base: 2, high: 3 }));
  const body = { title: 'Three parameters', dimensions: CASE.dimensions, scenario: { ...CASE.scenario, parameters } };
  await ask('cases.save', { entity, body });
  await go('Runs');
  await go('Cases');
  await button('Three parameters').click();
  await page.getByRole('group', { name: 'Parameter 1' }).getByRole('button', { name: 'Remove' }).dblclick();
  await see(page.getByRole('group', { name: /^Parameter \d/ })).toHaveCount(2);
  await ask('figures.save', { entity, figure: { id: 'two', name: 'Two', value: 2, unit: '%' } });
  await expect(ask('cases.save', { entity, body })).rejects.toThrow(/is the id of a key figure/);
});
