// Real files, read by the real readers, so that a reworded warning cannot slip past the export's blanking.
import { withoutNamesInNotes } from '@main/review/reading-notes';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { makePdf, makeXlsx, read } from '../support/documents';
import { makeEdgar, makeEml } from '../support/formats';
import { inputsOf } from '../support/records';

const NAME = 'Project Heron. Bid';

async function pdfWithAttachment() {
  const pdf = await PDFDocument.load(await makePdf(['Self-assessment']));
  await pdf.attach(Buffer.from('a,b'), `${NAME}.csv`);
  return pdf.save();
}

const ROWS = [
  ['Desk', 'Result'],
  ['Rates', 310],
];

const FILES = [
  [
    'a hidden sheet',
    'a.xlsx',
    () =>
      makeXlsx([
        { name: 'Open', rows: ROWS },
        { name: NAME, state: 'hidden', rows: ROWS },
      ]),
  ],
  [
    'a sheet with an error',
    'a.xlsx',
    () => makeXlsx([{ name: NAME, rows: [...ROWS, ['Credit', { xml: 't="e"><v>#REF!</v>' }]] }]),
  ],
  ['a PDF’s attachment', 'a.pdf', pdfWithAttachment],
  [
    'the heading over a red figure',
    'a.html',
    () =>
      `<h1>${NAME}</h1><table><tr><td>Desk<td>2024<tr><td>Rates<td>310<tr><td>Credit<td style="color:red">420</table>`,
  ],
  [
    'a file in an EDGAR submission',
    'a.txt',
    () =>
      makeEdgar([
        ['10-K', 'a.txt', 'We lend.'],
        ['GRAPHIC', `${NAME}.jpg`, 'begin 644 a.jpg\nM\nend'],
      ]),
  ],
] as const;

describe.each(['alone', 'attached to a message'])('in a file that is %s', (where) => {
  it.each(FILES)('an export takes the name of %s out of the warnings', async (_, name, make) => {
    const bytes = await make();
    const { warnings, kind } = await (where === 'alone'
      ? read(name, bytes)
      : read('a.eml', makeEml('See this.', { [`${NAME} ${name}`]: bytes })));
    const inputs = inputsOf(['run'], ['LS']);
    const documents = [{ ...inputs.documents[0]!, kind, warnings }];
    const [left] = withoutNamesInNotes({ ...inputs, documents }).documents;
    expect(warnings.join()).toContain(NAME);
    expect(left!.warnings).toHaveLength(warnings.length);
    expect(left!.warnings.join()).toContain('[left out]');
    expect(left!.warnings.join()).not.toMatch(/Heron|Bid/);
  });
});
