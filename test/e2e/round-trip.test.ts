import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AT_ONCE, Laptop } from '../support/app';
import { read, textsOf } from '../support/documents';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';

test('an analyst exports, two reviewers annotate, both files merge back, and the paper has it all', async () => {
  const ollama = await standInOllama();
  const [analyst, treasury, compliance] = [new Laptop(), useServer(new Laptop(), ollama.host), new Laptop()];
  const file = analyst.writeCase({}, { 'report.md': 'Sovereign bonds are 61% of the liquidity buffer today.' });
  const { id, map } = await analyst.json('run', file, ...ollama.flags, ...AT_ONCE);
  await analyst.json('export', id, '--out', 'run.dissensus');

  expect((await compliance.json('import', analyst.path('run.dissensus'))).map).toEqual(map);
  await compliance.json(
    'annotate',
    id,
    'liquidity',
    '--author',
    'Compliance',
    '--side',
    'high',
    '--text',
    '=The backstop has conditions.',
  );
  await compliance.json('export', id, '--out', 'back.dissensus');

  const { page, button, field, dialog, pick, inspect } = await openWindow(treasury, analyst.path('run.dissensus'));
  await see(dialog).toContainText('Imported the run');
  await dialog.getByLabel(/Blind mode/).click();
  await see(dialog.getByLabel(/Blind mode/)).toBeChecked();
  await inspect('import');
  await button('Open the run').click();
  await field('Your name').fill('Treasury');
  await field('Your estimate').first().fill('20');
  await field('Your reason').first().fill('Collateral is pre-positioned.');
  await see(page.getByRole('main')).not.toContainText(/78|contested/i);
  await inspect('blind');
  await button('Record them and show the map').click();

  await page.locator('button.map-row.contested').click();
  await page.locator('button.quote').first().click();
  await see(dialog.locator('mark')).toContainText('Sovereign bonds are 61%');
  await page.keyboard.press('Escape');
  await field('About').selectOption('FC');
  await field('Your note').fill('This ignores our repo line.');
  await button('Add to the review').click();
  await page.locator('.note', { hasText: 'repo line' }).getByRole('button', { name: 'Edit' }).click();
  await field('New wording').fill('This ignores our two repo lines.');
  await button('Save the edit').click();
  await button('Mark as settled').click();
  await see(button('Reopen')).toBeVisible();
  await inspect('review');
  await button('Export…').click();
  await pick(treasury.path('back.dissensus'));
  await button('Save as…').click();
  await see(page.getByText(/^Saved /)).toBeVisible();

  expect((await analyst.json('import', treasury.path('back.dissensus'))).imported.added).toEqual([
    '2 notes by Treasury',
    '1 edit by Treasury',
    '1 queue change by Treasury',
  ]);
  await analyst.json('import', compliance.path('back.dissensus'));
  const merged = await analyst.json('import', treasury.path('back.dissensus'));
  expect(merged.imported.added).toEqual([]);
  expect(merged.annotations.map(({ text }) => text)).toEqual([
    '=The backstop has conditions.',
    'Collateral is pre-positioned.',
    'This ignores our two repo lines.',
  ]);
  expect(merged.map[0]).toMatchObject({
    spread: 36,
    review: { settled: { author: 'Treasury' }, estimates: [{ score: 20, blind: true }], sides: [{ camp: 'high' }] },
  });

  await analyst.json(
    'conclude',
    id,
    'recommendation',
    '--author',
    'Analyst',
    '--text',
    'Enlarge the buffer by a tenth.',
  );
  for (const format of ['pdf', 'docx', 'html', 'xlsx', 'csv']) {
    await analyst.json('export', id, '--out', `paper.${format}`);
    const bytes = readFileSync(analyst.path(`paper.${format}`));
    const text = (format === 'html' ? String(bytes) : textsOf(await read(`paper.${format}`, bytes)).join(' ')).replace(
      /\s+/g,
      ' ',
    );
    const expected = /xlsx|csv/.test(format)
      ? ['Mechanism of FC', 'pre-calibration']
      : [
          'Enlarge the buffer by a tenth.',
          'Does the backstop come in time?',
          'Treasury',
          'Noise not measured',
          'pre-calibration',
        ];
    for (const words of expected) expect(text, format).toContain(words);
  }
});
