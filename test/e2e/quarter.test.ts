// An example entity and a register, through two quarters to a signed paper, in the real window.
import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { Laptop, ROOT } from '../support/app';
import { standInOllama } from '../support/ollama';
import { bank, workbook } from '../support/registers';
import { openWindow, see, useServer } from '../support/window';

const REPORT = readFileSync(`${ROOT}/resources/examples/core-migration/readiness-report.md`, 'utf8');

function registers(): Uint8Array[] {
  const later = bank();
  later.functions[0]!.name += ' and transfers';
  return [workbook(bank()), workbook(later)];
}

test('a run is rolled forward, compared, signed off and exported with no retyping', async () => {
  const ollama = await standInOllama();
  const model = { provider: 'ollama', name: 'stand-in:latest' };
  const laptop = useServer(new Laptop(), ollama.host, { author: 'Head of Risk', model });
  const [first, second] = registers().map((bytes, index) => laptop.write(`register-${index + 1}.xlsx`, bytes));
  const { page, button, field, dialog, tab, go, pick, inspect, ask } = await openWindow(laptop);
  const group = (name: string) => dialog.getByRole('group', { name, exact: true });
  const run = async (id: string) => {
    const options = { agents: ['ME', 'LS', 'FC'], method: 'one-reply', isolation: 'shared', parallel: 3 };
    const ended = await ask('runs.wait', { run: await ask('runs.start', { source: { case: id }, options }) });
    await go('Runs');
    await page
      .getByRole('table', { name: 'Stored runs' })
      .getByRole('button', { name: ended.case.title, exact: true })
      .click();
    return ended;
  };
  const example = await ask('cases.example', { example: 'core-migration' });
  const [{ id: entity, documents }] = await ask('entities.list', {});
  await ask('documents.add', { entity, files: [first] });
  const { hash } = documents[0];
  const index = (await ask('documents.excerpts', { hash })).findIndex(({ text }) => text.includes('1,150 sign-ins'));
  await ask('documents.mark', { entity, hash, index, mark: { kind: 'pin', agents: null } });

  const earlier = await run(example.id);
  const action = { type: 'action', text: 'Repeat the load test.', owner: 'Technology', due: '2026-05-31' };
  await ask('review.note', { run: earlier.id, author: 'Analyst', content: action });
  await page.locator('button.map-row.contested').first().click();
  await button('Make an indicator…').click();
  await field('Key figure').selectOption('tested_peak');
  await field('Threshold').fill('1100');
  await button('Save the indicator').click();

  await button('Roll forward…').click();
  await see(field('New figures as of')).toHaveValue('2026-06-30');
  const replace = async (name: string, file: string) => {
    await pick(file);
    await group(name).getByRole('button', { name: 'Replace…' }).click();
  };
  await replace('readiness-report.md', laptop.write('copy.md', `${REPORT}\n\n`));
  await see(dialog.getByRole('alert')).toContainText('says the same as readiness-report.md');
  const revised = REPORT.replace('1,150 sign-ins', '1,020 sign-ins').replace('peak of 780', 'peak of 810');
  await replace('readiness-report.md', laptop.write('june.md', revised));
  await see(group('readiness-report.md')).toContainText(/Pin this now.*1,020 sign-ins/s);
  await replace('register-1.xlsx', second!);
  await see(group('register-1.xlsx')).toContainText('→ register-2.xlsx');
  await button('Accept the first match for 4 figures').click();
  await see(button('Make the new case')).toBeDisabled();
  await group('Liquidity coverage ratio').getByLabel('Keep the old value').check();
  await see(dialog).toContainText('has tripped: at 1,020 sign-ins a minute, “The load sustained in tests”');
  await group('The usual peak').scrollIntoViewIfNeeded();
  await inspect('roll-forward');
  await button('Make the new case').click();
  await see(field('Title')).toHaveValue('Migration over one weekend, as of 30 June 2026');

  const later = await run((await ask('cases.list', {}))[0].id);
  expect(later.figures.map(({ value, verified }) => [value, verified])).toEqual([
    [810, true],
    [1020, true],
    [0.9, true],
    [205, null],
    [175, true],
  ]);
  expect(later.pins).toMatchObject([{ where: expect.stringContaining('june.md') }]);
  await tab('Review');
  await see(page.getByRole('table', { name: 'Actions' })).toContainText('Overdue');
  await button('Change…').click();
  await field('Assigned to').fill('Operations');
  await button('Save the action').click();
  await field('Wording').fill('Postpone until the platform has been tested at twice the usual peak.');
  await button('Record it').click();
  await see(page.locator('.note')).toContainText('Postpone');
  await tab('Paper');
  await button('Put it in your own words').first().click();
  await field('Your words').fill('Will the first day bring more load than was tested?');
  await button('Put it on the paper').click();
  await see(page.getByText('On the paper, by Head of Risk')).toBeVisible();
  await button('Sign off…').click();
  await button('Sign off as Head of Risk').click();
  await see(page.getByText(/Version 1, signed off by Head of Risk/)).toBeVisible();
  await inspect('signed');

  await button('Export…').click();
  await field('As').selectOption('pdf');
  await see(page.getByRole('figure', { name: 'Page 2 of the paper' })).toHaveAttribute('aria-busy', 'false');
  await inspect('paper-preview');
  await pick(laptop.path('paper.pdf'));
  await button('Save as…').click();
  await see(page.getByText(/^Saved /)).toBeVisible();
  const { text: pages } = await extractText(new Uint8Array(readFileSync(laptop.path('paper.pdf'))));
  const front = pages.slice(0, 2).join(' ').replace(/\s+/g, ' ');
  for (const words of [
    'Figures as of 30 June 2026',
    'signed off by Head of Risk',
    'Postpone until the platform',
    'Will the first day bring more load than was tested?',
    'has tripped',
    'Repeat the load test. (from last time) Operations 31 May 2026 Overdue',
  ])
    expect(front).toContain(words);
  expect(pages[2]).toContain('Annex A: Caveats');
  expect(pages.join(' ').replace(/\s+/g, ' ')).toContain(
    'kept these at their earlier values: Liquidity coverage ratio.',
  );

  await go('Runs');
  for (const position of [0, 1])
    await field(/^Compare .* of /)
      .nth(position)
      .check();
  await button('Compare the two ticked').click();
  await see(page.getByRole('main')).toContainText(/went from 1,150 sign-ins a minute to 1,020.*Supplier register/s);
  await inspect('compare-quarters');
  await go('Cases');
  await button('Wendle and District Bank plc').click();
  const history = page.getByRole('article', { name: 'History of Digital outage' });
  await see(history).toContainText('31 March 2026: −15.3. 30 June 2026: −35.');
  await history.scrollIntoViewIfNeeded();
  await inspect('history');
});
