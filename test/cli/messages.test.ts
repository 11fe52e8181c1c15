import { statSync } from 'node:fs';
import { explainFailure } from '@main/system/failure';
import { expect, test } from 'vitest';
import { Laptop } from '../support/app';
import { caseOf, recordOf } from '../support/records';
import { storeRun } from '../support/run-files';

const CONTROLS = /[\u009b\u202e]/;

test('no control or change of direction reaches the terminal raw: in text, in JSON or in an error', async () => {
  const [laptop, title] = [new Laptop(), 'Red \u009b31m and \u202ereversed'];
  storeRun(laptop.data, recordOf({ liquidity: { ME: 42 } }, { inputs: { case: caseOf(['liquidity'], { title }) } }));
  const outputs = await Promise.all(
    [['list', '--json'], ['list'], ['show', title, '--json'], ['list', `--${title}`]].map((args) =>
      laptop.try(...args),
    ),
  );
  for (const { stdout, stderr } of outputs) {
    expect(stdout + stderr).toContain('reversed');
    expect(stdout + stderr).not.toMatch(CONTROLS);
  }
  expect(outputs[0]!.json()).toMatchObject([{ title }]);
});

test.each([
  ['missing/data', 'does not exist'],
  ['file/data', 'has a file where a folder is needed'],
])('a bad path such as %s is explained in words', (name, words) => {
  const laptop = new Laptop();
  laptop.write('file', '');
  expect.assertions(1);
  try {
    statSync(laptop.path(name));
  } catch (error) {
    expect(explainFailure(error)).toContain(`${laptop.path(name)} ${words}`);
  }
});
