// Reads exports back with strict parsers, as another program would.
import type { Block } from '@shared/review/paper';
import { paperOf } from '@main/publish/paper/content/paper';
import { type ExportRequest, renderExport } from '@main/publish/paper/files';
import type { RunView } from '@shared/run/view';
import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { runSheets } from '@main/publish/paper/content/sheets';
import { paperHtml } from '@main/publish/paper/formats/html';
import { printable } from '@main/publish/paper/printable';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  'base64',
);

export async function exported(format: ExportRequest['format'] | 'html', run: RunView): Promise<Uint8Array> {
  if (format === 'xlsx' || format === 'csv') return renderExport({ format, sheets: printable(runSheets(run)) });
  const paper = paperOf(run);
  if (format === 'html') return new TextEncoder().encode(paperHtml(paper));
  const blocks = paper.parts.flat();
  const pictures = Object.fromEntries(blocks.flatMap((block) => (block.kind === 'picture' ? [[block.id, PIXEL]] : [])));
  return renderExport({ format, paper, pictures });
}

/** One line for each heading, paragraph, list item and column title. */
export function linesOf(blocks: Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'picture') return [];
    if (block.kind === 'heading') return [block.text];
    if (block.kind === 'table') return [...block.columns.map(({ title }) => title), ...linesOf(block.rows.flat(2))];
    return (block.kind === 'list' ? block.items : [block.spans]).map((spans) => spans.map(({ text }) => text).join(''));
  });
}

export interface Element {
  name: string;
  attributes: Record<string, string>;
  /** Of all that it holds. */
  text: string;
}

/** Every element in document order. Throws unless the XML is well formed. */
export function elementsOf(xml: string): Element[] {
  const elements: Element[] = [];
  const open: Element[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, text: '' };
    elements.push(element);
    open.push(element);
  });
  parser.on('text', (text) => open.forEach((element) => (element.text += text)));
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  return elements;
}

export function named(elements: Element[] | undefined, ...names: string[]): Element[] {
  return (elements ?? []).filter(({ name }) => names.includes(name));
}

/** React closes every tag, so its HTML is XML too. */
export function htmlElements(bytes: Uint8Array): Element[] {
  return elementsOf(strFromU8(bytes).replace('<!doctype html>', ''));
}

/** The XML parts of an Office file, by path. */
export function officeParts(bytes: Uint8Array): Record<string, Element[]> {
  const parts = Object.entries(unzipSync(bytes)).filter(([path]) => /\.(xml|rels)$/.test(path));
  return Object.fromEntries(parts.map(([path, content]) => [path, elementsOf(strFromU8(content))]));
}
