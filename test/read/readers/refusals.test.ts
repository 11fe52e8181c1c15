import { PDFDocument, PDFHexString } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { Refusal } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import {
  declaring,
  makeDocx,
  makePdf,
  makeXlsx,
  makeZip,
  pdfOfPages,
  read,
  relationsXml,
} from '../../support/documents';

type Content = Uint8Array | string;

const DOCX = makeDocx('<w:p><w:r><w:t>Funding is stable.</w:t></w:r></w:p>');
const SHEETS = [
  {
    name: 'S',
    rows: [
      ['Desk', 'Limit'],
      ['Rates', 40],
    ],
  },
];
const XLSX = makeXlsx(SHEETS);
const PDF = await makePdf(['Funding is stable.']);

async function refusalOf(name: string, content: Content): Promise<string> {
  const outcome = await read(name, content).catch((error: unknown) => error);
  expect(outcome).toBeInstanceOf(Refusal);
  return (outcome as Refusal).message;
}

function compoundFile(stream: string): Buffer {
  return Buffer.concat([
    Buffer.from('d0cf11e0a1b11ae1', 'hex'),
    Buffer.alloc(504),
    Buffer.from(`${stream}\0`, 'utf16le'),
  ]);
}

/** No password fits these keys, the empty one included. */
async function lockedPdf(handler: string): Promise<Uint8Array> {
  const pdf = await PDFDocument.load(PDF);
  const key = PDFHexString.of('ab'.repeat(32));
  pdf.context.trailerInfo.Encrypt = pdf.context.register(
    pdf.context.obj({ Filter: handler, V: 1, R: 2, P: -4, O: key, U: key }),
  );
  pdf.context.trailerInfo.ID = pdf.context.obj([key, key]);
  return pdf.save({ useObjectStreams: false });
}

const officeFile = (main: string): Uint8Array => makeZip({ '_rels/.rels': relationsXml([['officeDocument', main]]) });

describe('a refusal gives the cause and what to do', async () => {
  it.each<[string, Content, RegExp]>([
    ['empty.pdf', '', /empty.*again/],
    ['blank.txt', ' \n\n', /no text to read.*Add a copy/],
    ['slides.key', DOCX, /ending in \.key are not read.*Save it as/],
    ['document.pptx', DOCX, /Word document.*\.docx/],
    ['words.msg', 'Funding is stable.', /not an Outlook message/],
    ['damaged.msg', compoundFile('__properties_version1.0'), /damaged.*Outlook/],
    ['words.eml', 'Funding is stable.', /not a message/],
    ['too-deep.html', '<div>'.repeat(100_000), /nested more than 512/],
    ['scan.pdf', await makePdf([{ scan: true }]), /scan.*OCR/],
    ['locked.pdf', await lockedPdf('Standard'), /needs a password.*unlocked copy/],
    ['certificate.pdf', await lockedPdf('Adobe.PubSec'), /certificate.*unlocked copy/],
    ['cut-short.pdf', PDF.slice(0, 200), /damaged or incomplete PDF.*again/],
    ['sign-in-page.pdf', '<!DOCTYPE html><html></html>', /it is a web page.*download it again/],
    ['words.pdf', 'Funding is stable.', /not a PDF.*right ending/],
    ['photo.pdf', Buffer.from('ffd8ffe000104a464946', 'hex'), /picture.*OCR/],
    ['pdf.docx', PDF, /it is a PDF.*Rename/],
    ['workbook.csv', XLSX, /Word or Excel file.*right ending/],
    ['workbook.docx', XLSX, /Excel workbook.*\.xlsx/],
    ['document.xlsx', DOCX, /Word document.*\.docx/],
    ['slides.docx', officeFile('ppt/presentation.xml'), /PowerPoint.*\.pptx/],
    ['binary.xlsx', officeFile('xl/workbook.bin'), /binary workbook.*\.xlsx/],
    ['open.xlsx', makeZip({ 'META-INF/manifest.xml': '<manifest/>' }), /OpenDocument.*Rename/],
    ['archive.docx', makeZip({ 'a.txt': 'a' }), /zip archive.*Unpack/],
    ['zip-password.docx', declaring(DOCX, 'word/document.xml', 'flags', 1), /password.*Unpack/],
    ['locked.xlsx', compoundFile('EncryptedPackage'), /encrypted.*unlocked copy/],
    ['old.docx', compoundFile('WordDocument'), /old Word format.*\.docx/],
    ['old.xlsx', compoundFile('Workbook'), /old Excel format.*\.xls/],
    ['damaged.xls', compoundFile('Workbook'), /damaged or incomplete Excel workbook/],
    ['cut-short.docx', DOCX.slice(0, -40), /damaged or incomplete Word document.*again/],
    ['checksum.xlsx', declaring(XLSX, 'xl/sheet0.xml', 'checksum', 1), /damaged or incomplete Excel workbook/],
    ['bad-xml.docx', makeDocx('<w:p><w:r></w:p>'), /damaged/],
    ['too-deep.docx', makeDocx(`<w:p>${'<w:r>'.repeat(5000)}${'</w:r>'.repeat(5000)}</w:p>`), /damaged/],
    ['missing-part.docx', officeFile('word/document.xml'), /damaged/],
    ['missing-text.xlsx', makeXlsx(SHEETS, { parts: { 'xl/sharedStrings.xml': '<sst/>' } }), /damaged/],
    ['picture-only.docx', makeDocx('<w:p><w:r><w:drawing><pic:pic/></w:drawing></w:r></w:p>'), /no text.*1 picture/],
    ['all-hidden.xlsx', makeXlsx([{ name: 'Old', state: 'hidden', rows: [['a']] }]), /no text.*Hidden sheets.*Old/],
    ['open-quote.csv', 'Desk,Note\nRates,"open\nCredit,none\n', /Line 2 has a quote mark.*Close/],
    ['binary.txt', Uint8Array.from({ length: 4096 }, (_, index) => (index * 37) % 256), /not text.*UTF-8/],
  ])('%s', async (name, content, message) => {
    expect(await refusalOf(name, content)).toMatch(message);
  });
});

describe('limits', () => {
  it('refuses a file past 200 MB', async () => {
    expect(await refusalOf('big.csv', new Uint8Array(LIMITS.fileBytes + 1))).toMatch(/limit of 200 MB.*Split/);
  });

  it.each([
    ['big.csv', LIMITS.csvBytes, /limit of 40 MB for a CSV file/],
    ['big.html', LIMITS.wholeInMemoryBytes, /limit of 30 MB for a web page/],
  ])('refuses %s past its own limit', async (name, limit, message) => {
    expect(await refusalOf(name, new Uint8Array(limit + 1))).toMatch(message);
  });

  it('reads 5,000 pages and refuses 5,001', async () => {
    expect((await read('long.pdf', await pdfOfPages(LIMITS.pagesPerFile))).pages).toBe(5000);
    expect(await refusalOf('long.pdf', await pdfOfPages(LIMITS.pagesPerFile + 1))).toMatch(/5,001 pages.*5,000.*Split/);
  });

  it('refuses parts that together declare more than 1 GB, without unpacking them', async () => {
    const half = LIMITS.unpackedBytes / 2;
    const zip = declaring(declaring(XLSX, 'xl/sheet0.xml', 'size', half), 'xl/styles.xml', 'size', half);
    expect(await refusalOf('big.xlsx', zip)).toMatch(/larger than the limit of 1\.0 GB unpacked.*Split/);
  });

  it('stops unpacking a part that passes the size it declares', async () => {
    const zip = declaring(makeDocx('<w:p/>'.repeat(500_000)), 'word/document.xml', 'size', 1000);
    expect(await refusalOf('big.docx', zip)).toMatch(/more than it declares.*1\.0 GB/);
  });
});
