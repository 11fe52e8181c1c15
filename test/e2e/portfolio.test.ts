import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { BOOK, writeFolder } from '../support/book';
import { standInOllama } from '../support/ollama';
import { openWindow, see, useServer } from '../support/window';

test('a morning with a book: drop the folder, have a model read one firm, try a what-if, and export', async () => {
  const ollama = await standInOllama(({ step }) => (step === 'figure' ? { figure: 'none' } : undefined));
  const laptop = useServer(new Laptop(), ollama.host, {
    author: 'Analyst',
    model: { provider: 'ollama', name: 'stand-in' },
  });
  const { page, button, dialog, field, go, tab, pick, inspect } = await openWindow(laptop);
  await go('Portfolios');
  await pick(writeFolder(laptop, 'book', BOOK));
  await button(/^Drop a folder/).click();
  await button('Run on funding').click();
  await see(page.getByText('The queue of book is done.')).toBeVisible();
  const rows = page.getByRole('table', { name: 'Firms by dimensions' }).getByRole('row');
  await see(rows.nth(1)).toContainText('Cedar Bank');
  await see(rows.last()).toContainText(/Unknown.*Dogwood.*Not found: uninsured deposits/);
  await inspect('portfolio');

  await field('Choose Cedar Bank').check();
  await button('Run 1 chosen firm on a model…').click();
  await see(dialog).toContainText('Nothing leaves this laptop');
  await button('Queue it').click();
  await see(rows.filter({ hasText: 'Cedar Bank' })).toContainText('read by stand-in');
  await pick(laptop.path('book.pdf'));
  await button('Paper…').click();
  await expect.poll(() => existsSync(laptop.path('book.pdf'))).toBe(true);

  await button('Cedar Bank').click();
  await tab('What if');
  const flight = page.getByRole('region', { name: 'Deposit flight' });
  await field('uninsured deposits withdrawn in a week').fill('10');
  await see(flight).toContainText('in this what-if');
  await see(page.getByText('This is a what-if, and not the assessment.')).toBeVisible();
  await flight.getByRole('button', { name: 'above 50' }).click();
  await dialog.getByRole('button', { name: /^Uninsured deposits withdrawn in a week: \d/ }).click();
  await field('Name of this what-if').fill('Just over');
  await button('Save it, for the paper').click();
  await see(page.getByRole('columnheader', { name: 'What-if: Just over' })).toBeVisible();
  await inspect('what-if');
});
