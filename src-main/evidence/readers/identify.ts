import path from 'node:path';
import type { DocumentKind } from '@shared/document';
import { Refusal } from '@shared/errors';

const KINDS = new Map<string, DocumentKind>([
  ['.pdf', 'pdf'],
  ['.docx', 'docx'],
  ['.docm', 'docx'],
  ['.xlsx', 'xlsx'],
  ['.xlsm', 'xlsx'],
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.txt', 'text'],
  ['.text', 'text'],
]);

export const DOCUMENT_ENDINGS = [...KINDS.keys()].map((ending) => ending.slice(1));

const OLD_WORD = 'It is in the old Word format (.doc). Open it in Word and save it as .docx.';
const OLD_EXCEL = 'It is in the old Excel format (.xls). Open it in Excel and save it as .xlsx.';
const READABLE = 'Save it as PDF, DOCX, XLSX, CSV, TSV, Markdown or text.';

interface Content {
  signature: RegExp;
  name: string;
  advice: string;
  /** The kinds that may have this content. */
  fits: readonly DocumentKind[];
}

// Signatures are matched against the first bytes in hex, or as Latin-1 text.
const BINARY: readonly Content[] = [
  {
    signature: /^504b(?:0304|0506)/,
    name: 'a Word or Excel file, or another zip archive',
    advice: 'Give it its right ending (.docx or .xlsx), or unpack it.',
    fits: ['docx', 'xlsx'],
  },
  {
    signature: /^(?:89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a)/,
    name: 'a picture',
    advice: 'Run text recognition (OCR) on it and add the result.',
    fits: [],
  },
  { signature: /^(?:1f8b08|377abcaf|526172211a)/, name: 'a compressed archive', advice: 'Unpack it first.', fits: [] },
];
const TEXTUAL: readonly Content[] = [
  { signature: /^\s*%PDF-\d/, name: 'a PDF', advice: 'Rename it to end in .pdf.', fits: ['pdf'] },
  { signature: /^\{\\rtf/, name: 'Rich Text (RTF)', advice: 'Open it in Word and save it as .docx.', fits: [] },
  {
    signature: /^(?:ï»¿)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)/i,
    name: 'a web page',
    advice: 'If it was downloaded, download it again. Otherwise open it and save it as PDF or XLSX.',
    fits: ['markdown'],
  },
];

/** Old Office files and encrypted new ones share a container. The names of its streams tell them apart. */
function compoundFileCause(bytes: Buffer): string {
  const has = (stream: string): boolean => bytes.includes(`${stream}\0`, 0, 'utf16le');
  if (has('EncryptedPackage')) {
    return 'It is encrypted with a password or a sensitivity label. Open it in Office, save an unlocked copy and add that.';
  }
  if (has('WordDocument')) return OLD_WORD;
  if (has('Workbook') || has('Book')) return OLD_EXCEL;
  return `It is in an old Office format. ${READABLE}`;
}

/** The kind of a file by its name, once its first bytes bear the name out. */
export function identify(name: string, bytes: Uint8Array): DocumentKind {
  const ending = path.extname(name).toLowerCase();
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const hex = buffer.toString('hex', 0, 8);
  const head = buffer.toString('latin1', 0, 1024);
  if (hex === 'd0cf11e0a1b11ae1') throw new Refusal(compoundFileCause(buffer));

  const kind = KINDS.get(ending);
  if (ending === '.doc' || ending === '.xls') throw new Refusal(ending === '.doc' ? OLD_WORD : OLD_EXCEL);
  if (!kind) throw new Refusal(`Files ${ending ? `ending in ${ending}` : 'with no ending'} are not read. ${READABLE}`);

  const content = BINARY.find((it) => it.signature.test(hex)) ?? TEXTUAL.find((it) => it.signature.test(head));
  if (content?.fits.includes(kind)) return kind;
  if (content) throw new Refusal(`Its name ends in ${ending}, but it is ${content.name}. ${content.advice}`);
  // PDF viewers put up with other bytes before the signature.
  if (kind === 'pdf' ? !head.includes('%PDF-') : kind === 'docx' || kind === 'xlsx') {
    const expected = kind === 'pdf' ? 'a PDF' : kind === 'docx' ? 'a Word document' : 'an Excel workbook';
    throw new Refusal(
      `Its name ends in ${ending}, but it is not ${expected}. Give it its right ending, or get a new copy.`,
    );
  }
  return kind;
}
