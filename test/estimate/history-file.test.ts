import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HISTORY_LIMITS, parseHistory, type Question } from '@main/score/estimate/history-file';
import { upTo } from '@shared/collections';
import { Refusal } from '@shared/errors';

const HEADER = 'question,asked_on,resolved_on,agent,score,outcome';
const ROWS = ['Défaut,2024-01-02,2024-03-25,GP,12.5,1', 'Défaut,2024-01-02,2024-03-25,ME,80,1'];
const SAMPLE = [HEADER, ...ROWS].join('\n');
const QUESTION: Question = {
  name: 'Défaut',
  askedOn: '2024-01-02',
  resolvedOn: '2024-03-25',
  scores: { GP: 12.5, ME: 80 },
  happened: true,
};

const parse = (text: string) => parseHistory(Buffer.from(text));
const parseRows = (...rows: string[]) => parse([HEADER, ...rows].join('\n'));
const row = ({
  question = 'Q',
  asked = '2024-01-02',
  resolved = '2024-03-25',
  agent = 'GP',
  score = '40',
  outcome = '1',
}) => [question, asked, resolved, agent, score, outcome].map((cell) => `"${cell}"`).join(',');

describe('files as people save them', () => {
  test.each([
    ['plain', SAMPLE],
    ['Windows line ends and a byte-order mark', `\uFEFF${SAMPLE.replaceAll('\n', '\r\n')}\r\n`],
    ['semicolons and decimal commas', SAMPLE.replaceAll(',', ';').replace('12.5', '12,5')],
    ['tabs', SAMPLE.replaceAll(',', '\t')],
    ['spaces around cells', SAMPLE.replaceAll(',', ' , ')],
    [
      'title and empty rows',
      ['Forecast history', '', 'Score,by desk', HEADER, ',,,,,', ROWS[0], '', ROWS[1]].join('\n'),
    ],
    ['a total and a note underneath', `${SAMPLE}\nTotal,,,,92.5,2\nExported 2024-04-01`],
    ['units under the header', SAMPLE.replace(HEADER, `${HEADER}\n,yyyy-mm-dd,yyyy-mm-dd,,%,`)],
    ['invisible characters after a name', SAMPLE.replace('Défaut', 'Défaut\u200B\u00A0')],
    ['a repeated header', [HEADER, ROWS[0], HEADER, ROWS[1]].join('\n')],
    ['a header in words', SAMPLE.replace(HEADER, 'Question,Asked On,resolvedOn,AGENT,Score (0-100),Outcome?')],
    ['an accent typed in two ways', SAMPLE.replace('é', 'e\u0301')],
    ['other columns in another order', SAMPLE.replaceAll(/^(.*),(.*)$/gm, '$2,note,$1')],
  ])('%s', (_name, text) => {
    expect(parse(text)).toEqual([QUESTION]);
  });

  test('UTF-16', () => {
    expect(parseHistory(Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le'))).toEqual([QUESTION]);
  });

  test.each(['12,5', '12.5%', '12,50\u00A0%', '+12.5', '1.25E+01'])('the score %s', (score) => {
    expect(parseRows(row({ score }))[0]?.scores).toEqual({ GP: 12.5 });
  });

  test.each(['', 'NA', '#N/A', '-', 'null'])('the score "%s" is an absence', (score) => {
    expect(parseRows(row({}), row({ agent: 'ME', score }))[0]?.scores).toEqual({ GP: 40 });
  });

  test('tiny scores pass with a percent sign, or beside larger ones', () => {
    expect(parseRows(row({ score: '0.4%' }))[0]?.scores).toEqual({ GP: 0.4 });
    expect(parseRows(row({ score: '0.4' }), row({ agent: 'ME', score: '2' }))[0]?.scores).toEqual({ GP: 0.4, ME: 2 });
  });

  test.each([
    [true, ['Yes', 'TRUE', 'y', '1', '1.0']],
    [false, ['NO', 'false', 'N', '0', '0,00']],
  ])('outcomes that mean %s', (happened, spellings) => {
    const rows = spellings.map((outcome) => row({ agent: outcome, outcome }));
    expect(parseRows(...rows)).toMatchObject([{ happened }]);
  });

  test('void, open and unscored questions are left out', () => {
    const rows = [
      row({ question: 'void', outcome: 'Void' }),
      row({ question: 'open', resolved: '', outcome: '' }),
      row({ question: 'unscored', score: '' }),
    ];
    expect(parseRows(...rows, ...ROWS)).toEqual([QUESTION]);
  });

  test.each(['gp', 'GP.', 'ＧＰ'])('the agent %s is GP', (agent) => {
    const questions = parseRows(row({ agent }), row({ question: 'R' }));
    expect(questions.map(({ scores }) => scores)).toEqual([{ GP: 40 }, { GP: 40 }]);
  });

  test('an agent may be named after object internals', () => {
    const [question] = parseRows(row({ agent: '__proto__' }), row({ agent: 'constructor' }));
    expect(Object.keys(question!.scores)).toEqual(['__proto__', 'constructor']);
  });

  test.each([
    ['02/01/2024', '25/03/2024'],
    ['1/2/24', '3/25/24'],
    ['2.1.2024', '25.03.2024'],
    ['2024/1/2', '20240325'],
    ['2 Jan 2024', '25-Mar-24'],
    ['January 2nd, 2024', 'Monday, 25 March 2024'],
    ['2024-01-02T23:30:00.000-05:00', '2024-03-25 08:00:00 UTC'],
    ['1/2/2024 3:04 PM', '3/25/2024 0:00'],
    ['45293', '45376.75'],
  ])('the dates %s and %s', (asked, resolved) => {
    expect(parseRows(row({ asked, resolved }))).toMatchObject([{ askedOn: '2024-01-02', resolvedOn: '2024-03-25' }]);
  });

  test('a later row settles the order of day and month', () => {
    const rows = [row({ asked: '01/02/2024', resolved: '03/04/2024' }), row({ question: 'R', asked: '13/02/2024' })];
    expect(parseRows(...rows)[0]).toMatchObject({ askedOn: '2024-02-01', resolvedOn: '2024-04-03' });
  });
});

describe('refusals name the row and the fix', () => {
  test.each([
    [[row({ asked: '01/02/2024' })], /^Row 2: asked_on "01\/02\/2024" is ambiguous: 2024-02-01 or 2024-01-02.*YYYY/],
    [[row({ asked: '01/02/2024', resolved: '25 Mar 2024' })], /^Row 2: .*ambiguous/],
    [[row({ asked: '13/01/2024' }), row({ asked: '01/13/2024' })], /^Row 3: .*month first.*row 2.*day first/],
    [[row({ asked: '2023-02-29' })], /^Row 2: asked_on "2023-02-29" is not a date/],
    [[row({ resolved: 'March 2024' })], /^Row 2: resolved_on .* is not a date/],
    [[row({ resolved: '2024-01-01' })], /^Row 2: resolved_on .* is before asked_on.*Correct/],
    [[row({ resolved: '' })], /^Row 2: it has an outcome but no resolved_on/],
    [[row({}), '', row({ score: '50' })], /^Row 4: it repeats row 2.*Keep one/],
    [[row({ score: '100.5' })], /^Row 2: the score "100.5" is off the scale.*0 to 100/],
    [[row({ score: '-1' })], /^Row 2: .*off the scale/],
    [[row({ score: '0x10' })], /^Row 2: .*not a number/],
    [[row({ score: '0.4' }), row({ agent: 'ME', score: '1' })], /^Row 2: .*probabilities.*Multiply them by 100/],
    [[row({ score: '40%' }), row({ agent: 'ME', score: '0.4' })], /^Row 3: .*probabilities/],
    [[row({}), row({ agent: 'ME', outcome: 'no' })], /^Row 3: outcome is "no", but "1" in row 2.*Make them agree/],
    [[row({}), row({ agent: 'ME', asked: '2024-01-03' })], /^Row 3: asked_on is/],
    [[row({ outcome: 'maybe' })], /^Row 2: .*Write yes, no or void/],
    [[row({}), ',,,ME,50,'], /^Row 3: question is blank/],
    [[row({}), row({ agent: '' })], /^Row 3: agent is blank/],
    [[...ROWS, 'Q,2024-01-02,2024-03-25,GP,12,1,0'], /^Row 4: it has more cells than the header/],
    [[], /^Row 1: no rows follow/],
    [upTo(201).map((index) => row({ agent: `a${index}` })), /^Row 202: .*limit of 200 agents/],
    [upTo(20_001).map((index) => row({ question: `q${index}` })), /^Row 20002: .*limit of 20,000 questions/],
  ])('case %#', (rows, message) => {
    const read = () => parse([HEADER, ...rows].join('\n'));
    expect(read).toThrow(Refusal);
    expect(read).toThrow(message);
  });

  test('a wrong header, no text and too many bytes', () => {
    expect(() => parse(SAMPLE.replace('agent', 'who'))).toThrow(/^Row 1: the header lacks agent\./);
    expect(() => parse(SAMPLE.replace('outcome', 'outcome,Score'))).toThrow(/^Row 1: two columns are called score/);
    expect(() => parse('')).toThrow(/empty/);
    expect(() => parseHistory(new Uint8Array(HISTORY_LIMITS.bytes + 1))).toThrow(/limit of 20 MB/);
  });
});

test('damaged files give sound questions or a refusal, never a crash', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...',;"\n\r\t%-/.:0 9'.split(''), '', '1e999', '45293', 'void', 'Jan', '__proto__'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edited = fc
    .array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(6), piece), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut), SAMPLE),
    )
    .map((text) => Buffer.from(text));
  const seen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: edited, weight: 9 }, { arbitrary: fc.uint8Array(), weight: 1 }),
      async (bytes) => {
        let questions: Question[];
        try {
          questions = parseHistory(bytes);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          seen.add('refused');
          return;
        }
        seen.add('read');
        for (const { askedOn, resolvedOn, scores } of questions) {
          expect(`${askedOn} ${resolvedOn}`).toMatch(/^\d{4}-\d\d-\d\d \d{4}-\d\d-\d\d$/);
          expect(askedOn <= resolvedOn).toBe(true);
          expect(Object.values(scores).every((score) => score >= 0 && score <= 100)).toBe(true);
        }
      },
    ),
    { seed: 8, numRuns: 3000 },
  );
  expect(seen).toEqual(new Set(['read', 'refused']));
});
