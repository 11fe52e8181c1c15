import path from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '@shared/errors';
import { type Format, FORMATS } from './kinds';
import { isReportPackage } from './html/report-package';

const OLD_WORD = 'It is in the old Word format (.doc). Open it in Word and save it as .docx.';
const READABLE = 'Save it as PDF, DOCX, XLSX, PPTX, OpenDocument, RTF, HTML, CSV, Markdown or text.';
const WEB_PAGE = /^(?:ï»¿)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|table)/i;

interface Content {
  /** As the file-type library names them. Its shortest signatures, such as "BM", also start texts, and are left out. */
  types: readonly string[];
  name: string;
  advice: string;
  fits: readonly Format[];
}

const CONTENTS: readonly Content[] = [
  {
    types: ['zip'],
    name: 'a Word or Excel file, or another zip archive',
    advice: 'Give it its right ending (.docx, .xlsx or .pptx), or unpack it.',
    fits: ['docx', 'xlsx', 'pptx', 'odt', 'ods', 'odp'],
  },
  {
    types: ['png', 'jpg', 'tif', 'webp'],
    name: 'a picture',
    advice: 'Save it as PDF, to have it read by OCR.',
    fits: [],
  },
  { types: ['gz', '7z', 'rar'], name: 'a compressed archive', advice: 'Unpack it first.', fits: [] },
  { types: ['pdf'], name: 'a PDF', advice: 'Rename it to end in .pdf.', fits: ['pdf'] },
  { types: ['rtf'], name: 'Rich Text (RTF)', advice: 'Rename it to end in .rtf.', fits: ['rtf'] },
  {
    types: ['html'],
    name: 'a web page',
    advice: 'If it was downloaded, download it again. Otherwise rename it to end in .html.',
    fits: ['markdown', 'html'],
  },
];
const WITH_SIGNATURE: Partial<Record<Format, string>> = {
  pdf: 'a PDF',
  docx: 'a Word document',
  xlsx: 'an Excel workbook',
  xls: 'an Excel workbook',
  pptx: 'a PowerPoint presentation',
  odt: 'an OpenDocument file',
  ods: 'an OpenDocument file',
  odp: 'an OpenDocument file',
  rtf: 'Rich Text',
  msg: 'an Outlook message',
  'report package': 'a report package',
};

/** Old Office files and encrypted new ones share a container. The names of its streams tell them apart. */
function compoundFormat(bytes: Buffer, named: Format | undefined): Format {
  const has = (stream: string): boolean => bytes.includes(`${stream}\0`, 0, 'utf16le');
  // A message holds its attachments' streams too.
  if (has('__properties_version1.0')) {
    if (named === 'msg') return named;
    throw new Refusal('It is an Outlook message. Rename it to end in .msg.');
  }
  if (has('EncryptedPackage')) {
    throw new Refusal(
      'It is encrypted with a password or a sensitivity label. Open it in Office, save an unlocked copy and add that.',
    );
  }
  if (named === 'xls' && (has('Workbook') || has('Book'))) return named;
  if (has('WordDocument')) throw new Refusal(OLD_WORD);
  if (has('Workbook') || has('Book')) throw new Refusal('It is in the old Excel format. Rename it to end in .xls.');
  if (named === 'xls' || named === 'msg') return named;
  throw new Refusal(`It is in an old Office format. ${READABLE}`);
}

/** The format of a file by its name, once its first bytes bear the name out. */
export async function identify(name: string, bytes: Uint8Array): Promise<Format> {
  const ending = path.extname(name).toLowerCase();
  const format = FORMATS.get(ending);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const head = buffer.toString('latin1', 0, 1024);
  // With so few bytes the library names the container, and unpacks nothing.
  const type = WEB_PAGE.test(head) ? 'html' : (await fileTypeFromBuffer(bytes.subarray(0, 16)))?.ext;
  if (type === 'cfb') return compoundFormat(buffer, format);
  if (isReportPackage(name, bytes)) return 'report package';
  // Many systems export Rich Text under Word's old ending, and Word opens it.
  if (ending === '.doc' && type === 'rtf') return type;
  if (ending === '.doc') throw new Refusal(OLD_WORD);
  if (!format)
    throw new Refusal(`Files ${ending ? `ending in ${ending}` : 'with no ending'} are not read. ${READABLE}`);
  // Many systems export a web page or a new workbook under the old ending, and Excel opens it.
  if (format === 'xls' && (type === 'html' || type === 'zip')) return type === 'html' ? 'html' : 'xlsx';

  const content = CONTENTS.find(({ types }) => types.includes(type ?? ''));
  if (content?.fits.includes(format)) return format;
  if (content) throw new Refusal(`Its name ends in ${ending}, but it is ${content.name}. ${content.advice}`);
  // PDF viewers put up with other bytes before the signature.
  const expected = format === 'pdf' && head.includes('%PDF-') ? undefined : WITH_SIGNATURE[format];
  if (!expected) return format;
  throw new Refusal(
    `Its name ends in ${ending}, but it is not ${expected}. Give it its right ending, or get a new copy.`,
  );
}
