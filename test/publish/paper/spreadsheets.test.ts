import type { RunView } from '@shared/run/view';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { recordOf, viewOf } from '../../support/records';
import { exported, named, officeParts } from './reading';
import { typicalRun } from './runs';

const FORMULAS = ['=1+1', '+1+1', '-1+1', '@SUM(A1)', '\t=1+1', ' =1+1', '=1+\n1'];
const typical = viewOf(typicalRun(), 'partial');

function runSaying(texts: string[]): RunView {
  const rows = texts.map((name, index) => [`d${index}`, { ME: { score: 50, mechanism: { name, steps: [] } } }]);
  return viewOf(recordOf(Object.fromEntries(rows)));
}

async function csvRows(run: RunView): Promise<Record<string, string>[]> {
  const text = new TextDecoder().decode(await exported('csv', run));
  const { data, errors } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data;
}

async function xlsxStrings(run: RunView): Promise<string[]> {
  return named(officeParts(await exported('xlsx', run))['xl/sharedStrings.xml'], 'si').map(({ text }) => text);
}

describe('CSV', () => {
  test('has a row for each agent on each dimension, and a score only where one was given', async () => {
    const rows = await csvRows(typical);
    const seat = (id: string, agent: string) => rows.find((row) => row['Dimension id'] === id && row.Agent === agent);
    expect(rows).toHaveLength(5 * 14);
    expect(seat('liquidity', 'FC')).toMatchObject({
      Status: 'assessed',
      Score: '78',
      Camp: 'high',
      Repeats: '78; 80; 75',
    });
    expect(seat('liquidity', 'CL')).toMatchObject({
      Status: 'cannot assess',
      Score: '',
      'Reason or cause': 'Outside my framework.',
    });
    expect(seat('liquidity', 'EM')).toMatchObject({
      Status: 'timed out',
      Score: '',
      'Reason or cause': 'No reply within 600 seconds.',
    });
    expect(seat('liquidity', 'RC')?.Evidence).toContain('Not found in the source');
    expect(seat('capital', 'RC')?.['Estimate for the dimension']).toBe('Estimate 40% (pre-calibration)');
    expect(seat('processor', 'RC')?.['Estimate for the dimension']).toContain('withheld by a veto');
  });

  test('starts with the mark that tells Excel it is UTF-8', async () => {
    expect([...(await exported('csv', typical)).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  });

  test('keeps a formula as text, and other text as it was', async () => {
    const plain = 'Says "no", twice\n€5 – 7';
    const rows = await csvRows(runSaying([...FORMULAS, 'a;=1+1', plain]));
    expect(rows.map((row) => row.Mechanism)).toEqual([...FORMULAS.map((text) => `'${text}`), "a;'=1+1", plain]);
  });
});

describe('XLSX', () => {
  test('holds every position with scores as numbers, and every caveat', async () => {
    const sheet = officeParts(await exported('xlsx', typical))['xl/worksheets/sheet1.xml'];
    expect(named(sheet, 'row')).toHaveLength(1 + 5 * 14);
    const score = named(sheet, 'c').find(({ attributes }) => attributes.r === 'E3');
    expect([score?.text, score?.attributes.t ?? 'n']).toEqual(['42', 'n']);
    expect(await xlsxStrings(typical)).toEqual(
      expect.arrayContaining([...typical.caveats, 'cannot assess', 'timed out', 'Estimate 40% (pre-calibration)']),
    );
  });

  test('has no formula, whatever the text', async () => {
    const run = runSaying(FORMULAS);
    expect(named(Object.values(officeParts(await exported('xlsx', run))).flat(), 'f')).toEqual([]);
    expect(await xlsxStrings(run)).toEqual(expect.arrayContaining(FORMULAS));
  });

  test('survives text that Excel would misread or refuse', async () => {
    const strings = await xlsxStrings(runSaying(['a\0b<c>', '_x0041_', 'z'.repeat(40_000)]));
    expect(strings).toContain('_x005F_x0041_');
    expect(strings).toContainEqual(expect.stringMatching(/^a�?b<c>$/));
    const long = strings.find((text) => text.startsWith('zzz'));
    expect(long).toHaveLength(32_767);
    expect(long).toContain('cut');
  });
});
