import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { documentPassages } from '@main/find/passages';
import { readDocument } from '@main/read/readers';
import { upTo } from '@shared/collections';
import type { Passage, ReadDocument } from '@shared/document';
import { evidenceChecker } from '@shared/quotes/check';
import { CMAPS_FOLDER, makePdf, read, textsOf } from '../../support/documents';

function passagesOf(documents: Record<string, ReadDocument>): Passage[] {
  const stored = Object.entries(documents).map(([name, { excerpts, ...reading }], index) => ({
    info: { ...reading, name, hash: String(index).repeat(64), bytes: 1, passages: excerpts.length },
    excerpts,
  }));
  return documentPassages(stored, 1);
}

/** Draws each # as the one glyph "fi", as typesetting does. */
async function withLigatures(bytes: Uint8Array): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(bytes);
  const encoding = pdf.context.obj({ BaseEncoding: 'WinAnsiEncoding', Differences: ['#'.charCodeAt(0), 'fi'] });
  for (const page of pdf.getPages()) {
    for (const [name] of page.node.normalizedEntries().Font.entries()) {
      page.node.setFontDictionary(
        name,
        pdf.context.register(
          pdf.context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica', Encoding: encoding }),
        ),
      );
    }
  }
  return pdf.save();
}

describe('PDF', () => {
  it('names the scanned pages behind a text cover (anything-llm 5623)', async () => {
    const document = await read('report.pdf', await makePdf(['Annual report', { scan: true }, { scan: true }]));
    expect(textsOf(document)).toEqual(['Annual report']);
    expect(document.summary).toBe('1 of 3 pages');
    expect(document.warnings).toEqual([expect.stringMatching(/^No text on pages 2-3: .*scan/)]);
  });

  it('is not fooled by a stamp on a scanned page', async () => {
    const { warnings } = await read(
      'report.pdf',
      await makePdf(['Annual report', { scan: true, text: 'Received 3 May' }]),
    );
    expect(warnings).toEqual([expect.stringMatching(/^Mostly a scan or picture on page 2:/)]);
  });

  it('verifies a quotation across a ligature, a hyphenated line end and a page break (quant-mind 157)', async () => {
    const pages = [
      'The bank made a signi#cant loss on whole-\nsale funding, which',
      'reached 142% of its buffer.',
      'Outlook.',
    ];
    const bytes = await makePdf(
      pages.map((text, index) => ({ text, header: 'Northgate plc', footer: `Page ${index + 1}` })),
    );
    const passages = passagesOf({ 'report.pdf': await read('report.pdf', await withLigatures(bytes)) });
    const check = (quote: string) => evidenceChecker(passages)({ passage: 'p2', quote });
    const quote = 'a significant loss on wholesale funding, which reached 142% of its buffer';
    expect(check(quote)).toMatchObject({ verified: true, page: 1, spans: [{ passage: 'p2' }, { passage: 'p5' }] });
    expect(check(quote.replace('142', '124')).verified).toBe(false);
  });

  it('lends no page to a text file that is read after it (gaia 3873)', async () => {
    const passages = passagesOf({
      'report.pdf': await read('report.pdf', await makePdf(['Cover', 'Deposits fell by a fifth in March.'])),
      'note.txt': await read('note.txt', 'The buffer held through April.'),
    });
    const check = evidenceChecker(passages);
    expect(check({ passage: 'p2', quote: 'Deposits fell by a fifth' })).toMatchObject({
      where: 'report.pdf, page 2',
      page: 2,
    });
    expect(check({ passage: 'p2', quote: 'The buffer held through April' })).toMatchObject({
      verified: true,
      where: 'note.txt, line 1',
      page: null,
    });
  });

  it('marks running headers, page numbers and contents', async () => {
    const contents = 'Contents\nFunding .... 2\nCapital .... 3\nCredit .... 3\nOutlook .... 4';
    const bodies = ['Funding is stable.', 'Capital is ample.', 'The outlook is fair.'];
    const pages = [contents, ...bodies].map((text, index) => ({
      text,
      header: 'Northgate plc',
      footer: `${index + 1}`,
    }));
    const document = await read('report.pdf', await makePdf(pages));
    expect(textsOf(document, 'prose')).toEqual(bodies);
    expect(textsOf(document, 'contents')).toEqual([contents]);
    expect(textsOf(document, 'margin')).toEqual(upTo(4).flatMap((index) => ['Northgate plc', `${index + 1}`]));
  });

  it('keeps a table with its header', async () => {
    const table = [
      'Desk\t2023\t2024',
      ...upTo(40).map((index) => `Trading desk number ${index}\t1,${index}00\t(${index})`),
    ].join('\n');
    const parts = textsOf(await read('report.pdf', await makePdf([table]))).map((text) => text.split('\n'));
    const [header, ...rows] = table.replaceAll('\t', ' | ').split('\n');
    expect(parts.map((lines) => lines[0])).toEqual([header, header]);
    expect(parts.flatMap((lines) => lines.slice(1))).toEqual(rows);
  });

  it('reads Japanese set in a font that is not embedded', async () => {
    const pdf = await PDFDocument.create();
    const { context } = pdf;
    const font = { Type: 'Font', BaseFont: 'HeiseiMin-W3' };
    const descendant = context.obj({
      ...font,
      Subtype: 'CIDFontType0',
      CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 },
      FontDescriptor: { Type: 'FontDescriptor', FontName: font.BaseFont, Flags: 6 },
    });
    const page = pdf.addPage();
    const composite = context.obj({
      ...font,
      Subtype: 'Type0',
      Encoding: 'UniJIS-UCS2-H',
      DescendantFonts: [descendant],
    });
    page.node.setFontDictionary(PDFName.of('F1'), context.register(composite));
    page.node.addContentStream(context.register(context.stream('BT /F1 12 Tf 60 500 Td <9280884C> Tj ET')));
    expect(textsOf(await read('report.pdf', await pdf.save()))).toEqual(['銀行']);
  });

  it('reads what was typed into a form, and names attached files', async () => {
    const pdf = await PDFDocument.load(await makePdf(['Self-assessment']));
    const field = pdf.getForm().createTextField('Limit');
    field.setText('400m');
    field.addToPage(pdf.getPage(0));
    await pdf.attach(Buffer.from('a,b'), 'limits.csv');
    const document = await read('form.pdf', await pdf.save());
    expect(textsOf(document)).toEqual(['Self-assessment\nLimit: 400m']);
    expect(document.warnings).toEqual([expect.stringContaining('limits.csv')]);
  });

  it('reports progress up to 1, and leaves the bytes as they were', async () => {
    const bytes = await makePdf(['One', 'Two', 'Three']);
    const copy = bytes.slice();
    const steps: number[] = [];
    await readDocument('report.pdf', bytes, { cmapsFolder: CMAPS_FOLDER, onProgress: (step) => steps.push(step) });
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect([steps.length > 3, steps.at(-1)]).toEqual([true, 1]);
    expect(bytes).toEqual(copy);
  });
});
