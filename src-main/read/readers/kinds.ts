import type { DocumentKind } from '@shared/document';

/** An old Excel workbook is stored as a workbook like any other, a report package as its page, and both kinds of message as e-mail. */
export type Format = Exclude<DocumentKind, 'email'> | 'xls' | 'eml' | 'msg' | 'report package';

export const FORMATS = new Map<string, Format>([
  ['.pdf', 'pdf'],
  ['.docx', 'docx'],
  ['.docm', 'docx'],
  ['.xlsx', 'xlsx'],
  ['.xlsm', 'xlsx'],
  ['.xls', 'xls'],
  ['.pptx', 'pptx'],
  ['.pptm', 'pptx'],
  ['.ppsx', 'pptx'],
  ['.odt', 'odt'],
  ['.ods', 'ods'],
  ['.odp', 'odp'],
  ['.rtf', 'rtf'],
  ['.csv', 'csv'],
  ['.tsv', 'csv'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xhtml', 'html'],
  ['.xbri', 'report package'],
  ['.eml', 'eml'],
  ['.msg', 'msg'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.txt', 'text'],
  ['.text', 'text'],
]);

export const DOCUMENT_ENDINGS = [...FORMATS.keys()].map((ending) => ending.slice(1));
