import { documentPassages } from '@main/find/passages';
import { evidenceChecker } from '@shared/quotes/check';
import { quoteFinder } from '@shared/quotes/find';
import { quoteCheckInWords } from '@shared/run/wording';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePdf, read } from '../support/documents';
import { PASSAGES } from '../support/records';

const SOURCE =
  'The group’s liquidity coverage ratio was 142% at year end. It does not hedge the €2m exposure, and “other” income was -3.5 million. ' +
  'Uninsured deposits of $1,250.50 fell by 12 500 units over 30 days, and the ﬁnancial plan is unsecured.';
const found = (quote: string, source = SOURCE) => quoteFinder(source)(quote).length > 0;

test.each([
  "the GROUP'S  liquidity\ncoverage",
  '"other" income was −3.5 million',
  'the financial plan',
  '“…ratio was 142% at year end.”',
])('typography may differ: %s', (quote) => {
  expect(found(quote)).toBe(true);
});

test.each([
  'ratio was 124%',
  'ratio was 14',
  'ratio was 142',
  '42% at year end',
  'hedge the €5m exposure',
  'hedge the $2m exposure',
  'hedge the €2bn',
  'hedge the €2',
  'It does hedge',
  'income was 3.5 million',
  '3.5 million',
  'income was -3.5',
  'insured deposits',
  'plan is secured',
  'deposits of $1,250',
  '250.50 fell',
  'fell by 12',
  '500 units',
  'It does … hedge',
  '',
  '...',
])('not verified: "%s"', (quote) => {
  expect(found(quote)).toBe(false);
});

test.each([
  ['Net income | – | 450', 'Net income –450'],
  ['Loans |  | 500', 'Loans | 500'],
  ['A result of (3.5 million)', '3.5 million'],
  ['Growth of ‑5.2%', '5.2%'],
  ['A result of -EUR 5.2m', 'EUR 5.2m'],
  ['A result of -EUR 5.2m', '5.2m'],
  ['Saldo 1.250,00- today', 'Saldo 1.250,00'],
  ['Deposits of 250 500 euros', '500 euros'],
  ['A loss of $ (45.2) million', 'loss of $ (45.2)'],
  ['Rates rose 50 bps', 'Rates rose 50'],
  ...['−', '–', '-', '▲', '△', 'minus', '− EUR', '− €'].map((sign) => [
    `a result of ${sign} 4.1 million`,
    '4.1 million',
  ]),
  ['a result of ▲4.1 million', '4.1 million'],
  ['a result of − EUR 4.1 million', 'EUR 4.1 million'],
  ...[' Mrd. Euro', ' milliards', ' crore', '万元', ' m', ' Mio. EUR', ' млрд'].map((scale) => [
    `Einlagen von 12${scale}`,
    'Einlagen von 12',
  ]),
  ...['', ' percent', ' percentage'].map((unit) => ['fell by 3 percentage points', `fell by 3${unit}`]),
  ['an area of 10² units', 'an area of 10 units'],
])('in "%s", "%s" drops a sign, a unit or a column', (source, quote) => {
  expect([found(source, source), found(quote, source)]).toEqual([true, false]);
});

test.each([
  ['Bonds rated <BBB', 'rated ‹BBB'],
  ['Net \u200e450 loss', 'Net 450 loss'],
  ['Net –450', 'Net -450'],
  ['Loans | 12 | 40', 'Loans 12 40'],
  ['2023–2024 losses', '2023-2024 losses'],
  ['the north–south divide', 'the north-south divide'],
  ['Risks:\n- 4 banks failed', '4 banks failed'],
  ['Income | – | 450 million', '450 million'],
  ['It has 12 members', 'It has 12'],
  ['Net revenue¹² rose 19.5%⁴ in May', 'Net revenue rose 19.5% in May'],
])('in "%s", "%s" is faithful', (source, quote) => {
  expect(found(quote, source)).toBe(true);
});

test.each(['the', 'of the', 'bonds', '4'])('"%s" is too short to be evidence', (quote) => {
  const check = evidenceChecker([{ ...PASSAGES[3]!, text: 'All 4 of the bonds lost 61%.' }]);
  expect(quoteCheckInWords(check({ passage: 'p4', quote }))).toBe('Too short to be evidence');
  expect(['61%', 'bonds lost'].map((it) => check({ passage: 'p4', quote: it }).verified)).toEqual([true, true]);
});

test('every true quotation passes, and none does once it is altered', async () => {
  const word = fc.stringMatching(/^[a-k]{3,9}$/);
  const figure = fc
    .tuple(
      fc.constantFrom('', '-', '€', '$'),
      fc.integer({ min: 10, max: 9999 }),
      fc.constantFrom('', '.5', ',250'),
      fc.constantFrom('', '%', 'm', 'bn'),
    )
    .map((parts) => parts.join(''));
  const alterations: ((words: string[], at: number) => string[])[] = [
    (words, at) =>
      words.with(
        at,
        words[at]!.replace(/\d/, (digit) => String((Number(digit) + 1) % 10)),
      ),
    (words, at) => words.with(at, words[at]!.replace(/(\d)(\d)/, '$2$1')),
    (words, at) => words.with(at, words[at]!.replace(/^(?=\d)/, '-')),
    (words, at) => words.with(at, words[at]!.replace(/m$/, 'bn').replace('€', '£').replace('.', '')),
    (words, at) => words.with(at, words[at]!.slice(1)),
    (words, at) => words.with(at, words[at]!.slice(0, -1)),
    (words, at) => words.with(at, `un${words[at]}`),
    (words, at) => words.toSpliced(at, 0, 'not'),
    (words, at) => (at > 0 && at < words.length - 1 ? words.toSpliced(at, 1) : words),
  ];
  const sentence = fc.uniqueArray(fc.oneof(word, figure), { minLength: 4, maxLength: 12 });
  await fc.assert(
    fc.property(sentence, fc.nat(), fc.constantFrom(...alterations), (words, at, alter) => {
      const [source, altered] = [`Look: ${words.join(' ')} so.`, alter(words, at % words.length).join(' ')];
      fc.pre(altered !== words.join(' '));
      expect([found(words.join(' '), source), found(altered, source)]).toEqual([true, false]);
    }),
    { seed: 3, numRuns: 5000 },
  );
});

test('a faithful quotation under the wrong number is re-anchored, and a failed one keeps its words beside the nearest', () => {
  const check = evidenceChecker(PASSAGES);
  expect(check({ passage: 'p3', quote: 'bonds are 61%' })).toMatchObject({
    verified: true,
    passage: 'p4',
    page: 84,
    reanchored_from: 'p3',
  });
  expect(check({ passage: 'p4', quote: 'bonds are 16% of the' })).toMatchObject({
    verified: false,
    quote: 'bonds are 16% of the',
    nearest: { text: 'bonds are 61% of the' },
  });
  expect(evidenceChecker(PASSAGES.slice(0, 3))({ passage: 'p4', quote: 'bonds are 61%' })).toMatchObject({
    verified: false,
    where: null,
  });
});

test('a quotation may cross a hyphenated line end and a page break, and never takes another file’s page', async () => {
  const files = {
    'report.pdf': await makePdf(['The buffer covers collat-\neral calls for thirty', 'days in a severe stress.']),
    'note.txt': 'The supplier has no substitute.',
  };
  const documents = await Promise.all(
    Object.entries(files).map(async ([name, content]) => ({
      ...(await read(name, content)),
      info: { name, hash: name },
    })),
  );
  const check = evidenceChecker(documentPassages(documents as never, 1));
  expect(check({ passage: 'p1', quote: 'buﬀer covers collateral calls for thirty days in a severe' })).toMatchObject({
    verified: true,
    page: 1,
    spans: [{ passage: 'p1' }, { passage: 'p2' }],
  });
  expect(check({ passage: 'p2', quote: 'supplier has no substitute' })).toMatchObject({
    page: null,
    where: expect.stringMatching(/^note.txt/),
  });
  expect(check({ passage: 'p2', quote: 'severe stress. The supplier' }).verified).toBe(false);
});
