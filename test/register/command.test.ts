import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { bank, filingPackage, workbook } from '../support/registers';

test('register takes a provider away, compares two forms, and refuses a name that it lacks', async () => {
  const laptop = new Laptop();
  const later = bank();
  later.services[0]!.notice = 180;
  const [before, after] = [laptop.write('q1.xlsx', workbook(bank())), laptop.write('q2.zip', filingPackage(later))];
  const report = await laptop.json('register', after, '--without', 'US', '--against', before);
  expect(report).toMatchObject({
    counts: { contracts: 6, providers: 5, functions: 6 },
    changes: [{ kind: 'notice', subject: 'C1', from: 14, to: 180 }],
    warnings: [],
  });
  expect(report.concentration[0]).toMatchObject({
    parent: 'Stratus Cloud Inc',
    country: 'US',
    critical_functions: ['Online banking', 'Payments', 'Core ledger', 'Cards'],
  });
  expect(report.affected[1]).toMatchObject({
    function: 'Payments',
    critical: true,
    contract: 'C2',
    via: ['Oak Data BV', 'Stratus Cloud Inc'],
    notice_days: 14,
    exit_plan: false,
  });
  expect((await laptop.try('register', before, '--without', 'STRATUS')).stdout).toMatch(
    'Fern Digital BV, which subcontracts to Stratus Cloud Inc (United States)',
  );
  expect(await laptop.refusal('register', before, '--without', 'Nobody')).toMatch('no provider or country “Nobody”');
});

test('a list saved with its mapping is a document that agents can read', async () => {
  const laptop = new Laptop();
  const list = laptop.write('list.csv', 'Wie;Waarvoor\nAcme BV;Betalen\n');
  await laptop.json(
    'register',
    list,
    '--column',
    'provider=Wie',
    '--column',
    'function=Waarvoor',
    '--save',
    'l.suppliers',
  );
  expect((await laptop.json('read', 'l.suppliers')).passages[0].text).toMatch(
    'Betalen (criticality not recorded) relies on Acme BV.',
  );
});
