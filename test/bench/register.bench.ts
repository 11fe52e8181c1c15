// In processor time, which other work on the machine disturbs least.
import { documentFromBytes } from '@main/read/load-document';
import { buildRegister } from '@shared/register/build';
import { findTarget, takeAway } from '@shared/register/loss';
import { layOut, lossTree } from '@shared/register/tree';
import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { filingPackage, largeRegister, sourceOf, workbook } from '../support/registers';
import { peakMegabytes, report, reportRatio, sideBySide } from './measure';

async function processorSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function bareWorkbook(zip: Uint8Array): unknown[] {
  return Object.values(unzipSync(zip)).map((file) => {
    const [parser, values] = [new SaxesParser({ position: false }), [] as string[]];
    parser.on('text', (text) => void values.push(text));
    parser.write(strFromU8(file)).close();
    return values;
  });
}

test.for([
  ['workbook.xlsx', workbook, bareWorkbook],
  ['package.zip', filingPackage, null],
] as const)('a register of 20,000 contracts as %s', async ([name, make, bare]) => {
  const [small, large] = [make(largeRegister(2000)), make(largeRegister(20_000))];
  const importing = (bytes: Uint8Array) => () => processorSeconds(() => documentFromBytes(name, bytes, () => {}));
  const [tenth = NaN, whole = NaN] = await sideBySide(3, importing(small), importing(large));
  if (bare)
    reportRatio(
      `${name}: import against a bare read, s`,
      [whole, ...(await sideBySide(3, () => processorSeconds(() => bare(large))))],
      2,
    );
  reportRatio(`${name}: ten times the contracts, s`, [whole, tenth], 12);

  const register = buildRegister(await sourceOf(name, large));
  const [away = NaN] = await sideBySide(5, () =>
    processorSeconds(() => {
      const loss = takeAway(register, findTarget(register, 'Provider 0 Ltd'));
      expect(layOut(loss, lossTree(loss), 10)[0]?.branch.reaches.length).toBeGreaterThan(2000);
    }),
  );
  reportRatio(`${name}: taking a provider away against the import, s`, [away, whole], 0.1);

  const laptop = new Laptop();
  const { child, ended } = laptop.start('read', laptop.write(name, large), '--json');
  report(`${name}: the whole app’s peak, MB`, await peakMegabytes(child.pid!, ended), 1024);
  expect((await ended).status).toBe(0);
});
