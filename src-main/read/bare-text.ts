// A file's text with no reader's judgement in it, for checking passages that an earlier release made.
import { unique } from '@shared/collections';
import { decodeXML } from 'entities';
import { CMAPS_FOLDER } from './load-document';
import { openZip } from './readers/office/zip';

export async function pdfPages(bytes: Uint8Array): Promise<(page: number) => Promise<string>> {
  const pdf = await (await import('./readers/pdf/open')).openPdf(bytes, CMAPS_FOLDER, 'without pictures');
  return async (number) => {
    if (number > pdf.numPages) return '';
    const { items } = await (await pdf.getPage(number)).getTextContent();
    return items.map((item) => ('str' in item ? item.str : '')).join(' ');
  };
}

export async function officeText(bytes: Uint8Array): Promise<string> {
  const parts: string[] = [];
  for (const part of (await openZip(bytes)).values()) {
    const xml = Buffer.concat(await Array.fromAsync(part.chunks())).toString();
    // Names of sheets, labels of lists and number formats are in attributes.
    const attributes = unique(xml.match(/(?<=\b(name|val|formatCode|descr|author)=")[^"]*/g) ?? []);
    parts.push(decodeXML(`${xml.replace(/<[^>]*>/g, '')} ${attributes.join(' ')}`));
  }
  return parts.join('\n');
}
