import { unique } from '@shared/collections';
import type { Excerpt, ReadDocument } from '@shared/document';
import type { XmlElement } from '../office/xml';
import { type Block, blocksInWords, sectionExcerpts } from '../sections';
import { OdfBody, textOfBlocks } from './body';
import { OdfPackage } from './package';
import { OdfStyles } from './styles';

const PARTS = 'p h list table section table-of-content tracked-changes forms frame custom-shape'.split(' ');

export async function readOdt(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const file = await OdfPackage.open('odt', bytes, onProgress);
  const styles = new OdfStyles();
  const margins: Excerpt[] = [];
  const addMargin = (element: XmlElement): void => {
    // Read apart, so that a logo in a header is not reported as an unread picture.
    const text = textOfBlocks(new OdfBody(styles).blocksIn(element)).trim();
    if (text && !margins.some((it) => it.text === text))
      margins.push({ place: `page ${element.name}`, page: null, form: 'margin', text });
  };
  await file.scan('styles.xml', { ...styles.handlers, header: addMargin, footer: addMargin });

  const body = new OdfBody(styles);
  const parts: Block[][] = [];
  const add = (element: XmlElement): void => void parts.push(body.blocks(element, undefined, true));
  await file.scan('content.xml', { ...styles.handlers, ...Object.fromEntries(PARTS.map((name) => [name, add])) });
  const blocks = parts.flat();
  const footnotes = unique(body.notes.map(({ label, blocks: own }) => `[${label}] ${textOfBlocks(own)}`));
  const notes = body.notes.flatMap(({ place, blocks: own }) => sectionExcerpts(own).map((it) => ({ ...it, place })));
  const excerpts = [...sectionExcerpts(blocks, { footnotes }), ...notes, ...margins];
  return { kind: 'odt', pages: null, summary: blocksInWords(blocks), warnings: body.warnings(), excerpts };
}
