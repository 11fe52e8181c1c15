// Passages as the second release read them, which today's reader words otherwise.
import { earlierReadingJudge } from '@main/publish/run-file/checks/earlier-reading';
import { checkLoss } from '@main/publish/run-file/checks/passages';
import { documentFromBytes } from '@main/read/load-document';
import { storedLoss } from '@main/read/register/reports';
import { type Passage, READER_VERSION } from '@shared/document';
import { frozenLossSchema } from '@shared/register/loss';
import { expect, test } from 'vitest';
import { read } from '../support/documents';
import { drawnPdf, row, text } from '../support/drawing';
import { makeXls } from '../support/formats';
import { filingPackage, largeRegister } from '../support/registers';

async function judgeOf(name: string, bytes: Uint8Array) {
  const { excerpts, ...info } = await read(name, bytes);
  const judge = earlierReadingJudge({ info, excerpts, bytes } as never);
  return (lines: string[], passage: Partial<Passage>) =>
    judge({ form: 'table', text: lines.join('\n'), ...passage } as Passage);
}

test('a caution, a mark and headings from the page before are no forgery, but another figure is', async () => {
  const first = [
    text('Quarterly charges against earnings', 60, 100),
    ...row(['Item', '2023', '2024'], 120),
    ...row(['Fines', '12', '15'], 135),
  ];
  const second = [
    text('The year was quiet.', 60, 100),
    text('310', 60, 200),
    text('1', 76, 196, { size: 6 }),
    text('4.5', 60, 300),
    text('%', 60, 400),
  ];
  const judge = await judgeOf('a.pdf', await drawnPdf([first, second]));
  const headings = [
    '[The columns of this table could not be recovered with certainty: a figure may lack its heading.]',
    'Quarterly charges against earnings',
    'Item | 2023 | 2024',
  ];
  const verdict = (lines: string[]) => judge(lines, { page: 2, heading_lines: 3 });
  expect(await verdict([...headings, 'quiet | 310¹ | 4.5%'])).toBe('unsure');
  expect(await verdict([...headings, 'quiet | 15 | 4.5%'])).toBe('absent');
  expect(await verdict([...headings.with(2, 'Item | 2023 | 2031'), 'quiet | 310 | 4.5%'])).toBe('absent');
});

test('an old workbook, which has no bare text, is judged by today’s reading', async () => {
  const judge = await judgeOf(
    'a.xls',
    makeXls([
      ['Branch', 'Lent'],
      ['Fenstow', 943],
    ]),
  );
  expect(await judge(['Lent | Branch', '943 | Fenstow'], { page: null })).toBe('unsure');
  expect(await judge(['Branch | Lent', 'Wholly invented words | 943'], { page: null })).toBe('absent');
});

test('a loss that an earlier reader joined is checked if it still follows, and else left unchecked', async () => {
  const [bytes, who] = [filingPackage(largeRegister(50)), 'Provider 0 Ltd'];
  const register = await documentFromBytes('a.zip', bytes, () => {});
  const loss = frozenLossSchema.parse({
    ...(await storedLoss({ bytes, who }, () => {})),
    document: register.info.hash,
  });
  const check = (reader: number, functions: number) => {
    const inputs = {
      loss: { ...loss, functions },
      case: { scenario: { without: who } },
      documents: [{ ...register.info, reader }],
    };
    return checkLoss({ inputs } as never, [register]);
  };
  expect([await check(2, loss.functions), await check(2, 999)]).toEqual([['loss'], []]);
  await expect(check(READER_VERSION, 999)).rejects.toThrow(/does not follow/);
});
