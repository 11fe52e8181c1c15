// Files in the formats that analysts are sent: old workbooks, presentations and messages.
import * as XLSX from '@e965/xlsx';
import { makeZip, relationsXml, type XlsxCell } from './documents';

/** An Excel 97 workbook with one sheet, Loans. */
export function makeXls(rows: readonly (readonly XlsxCell[])[], merge?: string): Uint8Array {
  const cellOf = (cell: XlsxCell) =>
    cell && typeof cell === 'object' && 'value' in cell ? { t: 'n', v: cell.value, z: cell.format } : cell;
  const sheet = XLSX.utils.aoa_to_sheet(rows.map((row) => row.map(cellOf)));
  if (merge) sheet['!merges'] = [XLSX.utils.decode_range(merge)];
  return XLSX.write(XLSX.utils.book_new(sheet, 'Loans'), { type: 'buffer', bookType: 'xls' });
}

export function shapeXml(text: string, { role = '', x = 0, y = 0 } = {}): string {
  const runs = text.startsWith('<') ? text : `<a:r><a:t>${text}</a:t></a:r>`;
  const frame = `<a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="10" cy="10"/></a:xfrm>`;
  return `<p:sp><p:nvSpPr><p:nvPr>${role && `<p:ph type="${role}"/>`}</p:nvPr></p:nvSpPr><p:spPr>${frame}</p:spPr><p:txBody><a:p>${runs}</a:p></p:txBody></p:sp>`;
}

/** Slides of 1000 by 1000, from the XML of their shapes. Their parts are stored in the opposite order. */
export function makePptx(slides: readonly { shapes: string; notes?: string; hidden?: boolean }[]): Uint8Array {
  const tree = (shapes: string) => `<p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>`;
  const name = (index: number) => `slide${slides.length - index}.xml`;
  const ids = slides.map((_, index) => `<p:sldId id="${256 + index}" r:id="r${index}"/>`).join('');
  const parts = slides.flatMap(({ shapes, notes, hidden }, index) => [
    [`ppt/${name(index)}`, `<p:sld show="${hidden ? 0 : 1}">${tree(shapes)}</p:sld>`],
    [`ppt/_rels/${name(index)}.rels`, relationsXml(notes ? [['notesSlide', `notes${index}.xml`]] : [])],
    [
      `ppt/notes${index}.xml`,
      `<p:notes>${tree(shapeXml(notes ?? '', { role: 'body' }) + shapeXml('7', { role: 'sldNum' }))}</p:notes>`,
    ],
  ]);
  return makeZip({
    '_rels/.rels': relationsXml([['officeDocument', 'ppt/presentation.xml']]),
    'ppt/presentation.xml': `<p:presentation><p:sldIdLst>${ids}</p:sldIdLst><p:sldSz cx="1000" cy="1000"/></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relationsXml(slides.map((_, index) => ['slide', name(index)])),
    ...Object.fromEntries(parts),
  });
}

type Files = Record<string, Uint8Array | string>;

/** A message from desk@example.org, with the subject "Notice – hosting". A body that starts with a tag is HTML. */
export function makeEml(body: string, files: Files = {}): string {
  const part = (headers: string, content: Uint8Array | string) =>
    `--b\r\n${headers}\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(content).toString('base64')}\r\n`;
  return [
    'From: Desk <desk@example.org>\r\nTo: risk@example.org\r\nSubject: =?utf-8?Q?Notice_=E2=80=93_hosting?=\r\n',
    'Content-Type: multipart/mixed; boundary=b\r\n\r\n',
    part(`Content-Type: text/${body.startsWith('<') ? 'html' : 'plain'}; charset=utf-8`, body),
    ...Object.entries(files).map(([name, content]) =>
      part(`Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename="${name}"`, content),
    ),
    '--b--\r\n',
  ].join('');
}

/** The same message as Outlook stores it: one stream for each property. */
export function makeMsg(body: string, files: Files = {}): Uint8Array {
  const container = XLSX.CFB.utils.cfb_new();
  const add = (name: string, content: Uint8Array | string) =>
    XLSX.CFB.utils.cfb_add(container, name, Buffer.from(content));
  const text = (folder: string, tag: string, value: string) =>
    add(`${folder}/__substg1.0_${tag}001F`, Buffer.from(value, 'utf16le'));
  add('/__properties_version1.0', Buffer.alloc(32));
  text('', '0037', 'Notice – hosting');
  text('', '0C1A', 'Desk');
  text('', '0C1F', 'desk@example.org');
  text('/__recip_version1.0_#00000000', '3003', 'risk@example.org');
  if (body.startsWith('<')) add('/__substg1.0_10130102', body);
  else text('', '1000', body);
  for (const [index, [name, content]] of Object.entries(files).entries()) {
    const folder = `/__attach_version1.0_#0000000${index}`;
    text(folder, '3707', name);
    add(`${folder}/__substg1.0_37010102`, content);
  }
  return XLSX.CFB.write(container, { type: 'buffer' });
}

/** A 10-K as EDGAR's complete submission file. */
export function makeEdgar(files: [type: string, name: string, body: string][]): string {
  const documents = files.map(
    ([type, name, body]) => `<DOCUMENT>\n<TYPE>${type}\n<FILENAME>${name}\n<TEXT>\n${body}\n</TEXT>\n</DOCUMENT>\n`,
  );
  return `<SEC-DOCUMENT>1.txt\n<SEC-HEADER>1.sgml\nFORM TYPE:\t\t10-K\n</SEC-HEADER>\n${documents.join('')}`;
}
