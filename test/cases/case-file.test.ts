import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseCaseFile } from '@main/plan/cases/case-file';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { CASE, ROOT } from '../support/app';

const FRENCH = {
  ...CASE,
  entity: { name: 'Société Exemple', overview: 'Une banque de détail créée à Orléans, avec €2m de dépôts.' },
};
const CLEAN = stringify(FRENCH);
const parse = (content: string | Uint8Array) => parseCaseFile(Buffer.from(content), '/cases');

test.each<[string, string | Uint8Array]>([
  ['JSON', JSON.stringify(FRENCH, null, '\t')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16', iconv.encode(CLEAN, 'utf16')],
  ['Windows-1252', iconv.encode(CLEAN, 'win1252')],
  ['a quoted number', CLEAN.replace('horizon_days: 90', 'horizon_days: "90"')],
])('a case with %s reads as the clean one', (_, content) => {
  expect(parse(content).case).toEqual(FRENCH);
});

test.each([
  ['horizon_days: 90', 'horizon_days: soon', /line 8: scenario.horizon_days: must be a number/],
  ['horizon_days', 'horizon', /line 8: scenario.horizon: is not a known field/],
  ['id: processor', 'id: liquidity', /line \d+: dimensions\[1\].id: "liquidity" is used twice/],
  ['high: 30', 'high: 1,250', /parameters\[0\].high: must be a number, such as 1250/],
  ['title: ', 'title:\u00a0', /line 1: .*no-break space/],
  ['title: ', '```yaml\ntitle: ', /line 1: .*Delete this line/],
  ['low: 1', 'low: 9', /low ≤ base ≤ high/],
  ['title: Sovereign', 'title: Shock: sovereign', /line 1: .*Put text that holds a colon in quotes/],
])('"%s" typed as "%s" names the field and the line', (right, wrong, message) => {
  expect(() => parse(CLEAN.replace(right, wrong))).toThrow(message);
});

test('past 100 dimensions or 200 documents it is refused', () => {
  const dimensions = Array.from({ length: 101 }, (_, n) => ({ id: `d${n}`, name: 'N', statement: 'S' }));
  expect(parse(stringify({ ...CASE, dimensions: dimensions.slice(1) })).case.dimensions).toHaveLength(100);
  expect(() => parse(stringify({ ...CASE, dimensions }))).toThrow(/at most 100 dimensions/);
  expect(() => parse(stringify({ ...CASE, entity: { ...CASE.entity, documents: Array(201).fill('a.pdf') } }))).toThrow(
    /at most 200 documents/,
  );
});

test('the example’s documents are found beside it', () => {
  const folder = path.join(ROOT, 'resources/examples/sanctioned-owner');
  expect(parseCaseFile(readFileSync(path.join(folder, 'case.yaml')), folder).documents).toContain(
    path.join(folder, 'ict-register.csv'),
  );
});

test('0.250 is a quarter, since no thousands start with a zero', () => {
  expect(parse(CLEAN.replace('low: 1', 'low: 0.250')).case.scenario.parameters![0]!.low).toBe(0.25);
});
