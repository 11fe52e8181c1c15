import { registerFacts } from '@main/read/register/facts';
import { unique, upTo } from '@shared/collections';
import { buildRegister } from '@shared/register/build';
import { changesBetween } from '@shared/register/changes';
import { byCountry, byParent } from '@shared/register/concentration';
import { findTarget, takeAway } from '@shared/register/loss';
import { type Register, groupOf } from '@shared/register/model';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Described, NO, YES, bank, registerOf, tablesOf } from '../support/registers';

const without = (register: Register, who: string) => takeAway(register, findTarget(register, who));

function built(described: Described): Register {
  const tables = tablesOf(described, '4.0').map(({ name, codes, rows }) => ({
    name,
    headings: codes,
    rows: rows.map((cells, at) => ({ row: at + 2, cells: cells.map((cell) => String(cell ?? '')) })),
  }));
  return buildRegister({ form: 'filing package', version: '4.0', tables, warnings: [] });
}

test('a subsidiary takes its own subsidiaries with it, and not its parent; a country takes its sites too', async () => {
  const register = await registerOf(bank());
  const names = (who: string) => without(register, who).affected.map((each) => each.function);
  expect(names('oak')).toEqual(['Payments', 'Core ledger']);
  expect(names('elm reseaux')).toEqual(['Core ledger']);
  expect(names('Fern Digital BV')).toEqual(['Cards', 'Canteen']);
  expect(names('NL')).toEqual(['Payments', 'Core ledger', 'Cards', 'Canteen']);
  expect(without(register, 'Ireland').affected).toMatchObject([{ function: 'Treasury', sites: ['storage'] }]);
  expect(names('JP')).toEqual([]);
  expect(() => names('Stratus Clod')).toThrow('Names like it are “Stratus Cloud Inc”');
});

test('concentration counts each contract once, and never adds currencies', async () => {
  const described = bank();
  described.services.push({ ...described.services[1]!, function: 'F6' });
  const register = await registerOf(described);
  expect(byParent(register)[0]?.exposure).toEqual({
    critical_functions: ['Online banking', 'Payments', 'Core ledger', 'Cards'],
    unassessed_functions: [],
    functions: 5,
    contracts: 4,
    spend: [
      { currency: 'EUR', amount: 3000 },
      { currency: 'USD', amount: 3000 },
    ],
    indirect_spend: [{ currency: 'EUR', amount: 4000 }],
    contracts_without_cost: 0,
    critical_contracts: 4,
    substitutability: { 'not substitutable': 4, 'highly complex': 0, medium: 0, easy: 0, 'not recorded': 0 },
    exit_plans: { yes: 0, no: 4, 'not recorded': 0 },
    shortest_notice_days: 14,
    shortest_recovery_hours: 2,
    notice_too_short: 0,
  });
  // Treasury needs 20 days to recover, and gets 14.
  expect(byCountry(register).find(({ holder }) => holder === 'DE')?.exposure.notice_too_short).toBe(1);
});

test('each fault is named with its row, the rest is used, and a blank is never a no', async () => {
  const described = bank();
  described.providers[0]!.parent = 'ELM';
  described.providers.push({ id: 'oak', name: 'Another Oak' });
  described.functions[1]!.critical = '';
  described.assessments[0]!.exit_plan = '';
  described.assessments[2]!.substitutability = 'eba_ZZ:x1234';
  described.services[0]!.notice = '';
  described.services.push({ contract: 'C9', provider: 'OAK', function: 'F9' });
  const register = await registerOf(described);
  expect(register.warnings).toEqual([
    'Duplicate provider id, of which the first row is used: oak (b_05.01 row 7).',
    'Blank criticality: Payments (b_06.01 row 3).',
    'Broken reference to a contract that is not listed: C9 (b_02.02 row 8).',
    'Broken reference to a function that is not listed: F9 (b_02.02 row 8).',
    'Unknown code or unclear value for substitutability: “eba_ZZ:x1234” (b_07.01 row 4).',
    'Loop of parents, taken as one group: Stratus Cloud Inc, Elm Réseaux SAS and Oak Data BV (b_05.01 row 2).',
    'Blank notice period for a critical function: C1 (b_02.02 row 2).',
    'Blank or missing answer on the exit plan for a critical function: C1 (b_02.02 row 2).',
  ]);
  expect(without(register, 'STRATUS').affected).toMatchObject([
    { function: 'Core ledger', substitutability: null },
    { function: 'Cards' },
    { function: 'Online banking', exit_plan: null, notice_days: null },
    { function: 'Payments', critical: null },
    { function: 'F9', critical: null },
  ]);
  const text = registerFacts(register).find(({ place }) => place.endsWith('C1'))?.text;
  expect(text).toMatch('does not say whether contract C1 for Online banking has an exit plan');
  expect(text).not.toMatch('no exit plan');
});

test('two firms of a group may each have a function F1', () => {
  const described = bank();
  described.functions.push({ id: 'F1', entity: 'INSURER', name: 'Claims', critical: YES, recovery: 8 });
  described.services[4] = { ...described.services[4]!, function: 'F1', entity: 'INSURER' };
  const register = built(described);
  expect(register.warnings).toEqual([]);
  expect(without(register, 'REED').affected).toMatchObject([{ function: 'Claims' }]);
});

test('a loop of 20,000 parents is one group', () => {
  const providers = upTo(20_000).map((at) => ({ id: `P${at}`, parent: `P${(at + 1) % 20_000}` }));
  const services = providers.map(({ id }) => ({ contract: id, provider: id, function: 'F1' }));
  const register = built({ ...bank(), providers, services, chain: [] });
  expect(byParent(register)).toHaveLength(1);
  expect(without(register, 'P7').contracts).toBe(20_000);
});

const COUNTRIES = ['US', 'NL', 'DE'];
const provider = fc.nat(9).map((at) => `P${at}`);
const contract = fc.nat(4).map((at) => `C${at}`);
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 3 });
/** P8 and P9 are referred to but never listed. Parents and supply chains may loop. */
const randomRegister = fc.record({
  providers: fc
    .array(fc.record({ parent: maybe(provider), country: maybe(fc.constantFrom(...COUNTRIES)) }), {
      minLength: 8,
      maxLength: 8,
    })
    .map((rows) => rows.map((row, at) => ({ ...row, id: `P${at}` }))),
  functions: fc.constant(upTo(4).map((at) => ({ id: `F${at}`, critical: [YES, NO, ''][at % 3] }))),
  contracts: fc.constant([]),
  services: fc.array(
    fc.record({
      contract,
      provider,
      function: fc.nat(4).map((at) => `F${at}`),
      storage: maybe(fc.constantFrom(...COUNTRIES)),
    }),
    { minLength: 1, maxLength: 8 },
  ),
  chain: fc.array(fc.record({ contract, provider, rank: fc.constant(2), recipient: maybe(provider) }), {
    maxLength: 14,
  }),
  assessments: fc.constant([]),
});

/** Everything that can be reached from a start, by trying every step again and again. */
function closure(start: string[], steps: (string | undefined)[][]): Set<string | undefined> {
  const reached = new Set<string | undefined>(start);
  for (const _ of steps) for (const [from, to] of steps) if (to && reached.has(from)) reached.add(to);
  return reached;
}

function bruteForce({ providers, services, chain }: Described, who: string): string[] {
  const owners = providers.map(({ id, parent }) => [id, parent]);
  const isLost = (id?: string) => id === who || providers.some((each) => each.id === id && each.country === who);
  const hit = services.filter((use) => {
    const rows = chain.filter((row) => row.contract === use.contract);
    const down = rows.map((row) => [row.recipient ?? '', row.provider]);
    const anchored = closure(
      services.filter((each) => each.contract === use.contract).map((each) => each.provider),
      down,
    );
    const stray = rows.filter((row) => row.recipient === row.provider || !anchored.has(row.recipient));
    const suppliers = closure([use.provider, ...stray.map((row) => row.provider)], down);
    return use.storage === who || [...closure([...suppliers] as string[], owners)].some(isLost);
  });
  return unique(hit.map((use) => [use.function, use.contract, use.provider].join())).toSorted();
}

test('the affected set is what a brute-force search finds, and every path is real', async () => {
  const seen = { loops: 0, indirect: 0 };
  await fc.assert(
    fc.property(randomRegister, (described) => {
      const register = built(described);
      if (register.warnings.some((warning) => warning.startsWith('Loop'))) seen.loops++;
      for (const who of [...upTo(8).map((at) => `P${at}`), ...COUNTRIES]) {
        const { affected } = without(register, who);
        const expected = bruteForce(described, who);
        expect(affected.map((each) => [each.function, each.contract, each.path[0]?.id].join()).toSorted()).toEqual(
          expected,
        );
        for (const { path, sites, contract: reference } of affected) {
          if (path.length > 2) seen.indirect++;
          expect(sites.length > 0 || path.at(-1)?.id === who || path.at(-1)?.country === who).toBe(true);
          for (const [at, { id, role }] of path.entries()) {
            if (role === 'parent')
              expect(described.providers.find((each) => each.id === path[at - 1]?.id)?.parent).toBe(id);
            if (role === 'subcontractor')
              expect(described.chain.some((row) => row.provider === id && row.contract === reference)).toBe(true);
          }
        }
        const holders = [...byParent(register), ...byCountry(register)];
        const own = holders.find(({ holder }) => (typeof holder === 'string' ? holder : holder.id) === who);
        const isTop = COUNTRIES.includes(who) || register.providers.some((each) => groupOf(each).id === who);
        expect(own?.dependencies.length ?? 0).toBe(isTop ? expected.length : 0);
      }
    }),
    { seed: 15, numRuns: 400 },
  );
  expect(seen.loops).toBeGreaterThan(40);
  expect(seen.indirect).toBeGreaterThan(400);
});

test('a fact is whole sentences, with the rows that it joins', async () => {
  const facts = registerFacts(await registerOf(bank()));
  const payments = facts.find(({ place }) => place === 'computed, contract C2');
  expect(payments?.text).toBe(
    'Payments (critical, recovery time 2 hours) relies fully on Oak Data BV, a subsidiary of Stratus Cloud Inc (United States). ' +
      'Oak Data BV can end contract C2 for Payments with a notice period of 14 days. There is no exit plan for contract C2 for Payments. ' +
      'For Payments, Oak Data BV cannot be replaced.',
  );
  expect(payments?.computed?.rows.map(({ table, row }) => `${table} ${row}`).toSorted()).toEqual([
    'b_02.02 3',
    'b_05.01 2',
    'b_05.01 3',
    'b_06.01 3',
    'b_07.01 3',
  ]);
  expect(facts.find(({ place }) => place.endsWith('on Stratus Cloud Inc'))?.text).toMatch(
    'Cards depends on Stratus Cloud Inc through Fern Digital BV, which subcontracts to it.',
  );
});

test('a comparison names what changed, and nothing when only the order did', () => {
  const later = bank();
  later.services.reverse();
  later.providers.reverse();
  expect(changesBetween(built(bank()), built(later))).toEqual([]);

  later.services.find((use) => use.contract === 'C2')!.notice = 180;
  later.assessments[1]!.exit_plan = YES;
  later.providers.find(({ id }) => id === 'REED')!.parent = 'STRATUS';
  later.providers.push({ id: 'YEW', name: 'Yew Ltd' });
  later.contracts.pop();
  later.services.shift();
  const changes = changesBetween(built(bank()), built(later));
  expect(
    changes
      .filter(({ kind }) => kind !== 'concentration')
      .map(({ kind, subject, from, to }) => [kind, subject, from, to]),
  ).toEqual([
    ['notice', 'C2', 14, 180],
    ['exit_plan', 'C2', false, true],
    ['contract', 'C6', true, false],
    ['provider', 'Reed Systems GmbH', 'itself', 'Stratus Cloud Inc'],
    ['provider', 'Yew Ltd', false, true],
  ]);
  expect(changes[0]?.text).toBe(
    'Stratus Cloud Inc supports 5 critical functions, against 4 before. Newly dependent: Treasury.',
  );
});
