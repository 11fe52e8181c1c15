import type { Excerpt, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { count, thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { LEFT_OUT } from '../left-out';
import { OfficePackage, partOfType } from '../office/package';
import { attribute, child, type XmlElement } from '../office/xml';
import { splitProse } from '../prose';
import type { Block } from '../sections';
import { carryTable, slideExcerpts } from '../slides';
import type { Table } from '../tables/row';
import { runs, some } from '../wording';
import { ShapeReader } from './shapes';

async function rootOf(file: OfficePackage, part: string | undefined, name: string): Promise<XmlElement | undefined> {
  let root: XmlElement | undefined;
  await file.scan(part, { [name]: (element: XmlElement) => (root = element) });
  return root;
}

export async function readPptx(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const file = await OfficePackage.open('pptx', bytes, onProgress);
  const main = await file.mainPart();
  const parts = new Map((await file.relations(main)).map(({ id, part }) => [id, part]));
  const deck = await rootOf(file, main, 'presentation');
  const slides = child(deck, 'sldIdLst')?.children ?? [];
  if (slides.length > LIMITS.pagesPerFile) {
    const limit = thousands(LIMITS.pagesPerFile);
    throw new Refusal(
      `It has ${count(slides.length, 'slide')}, and the limit is ${limit} a file. Split it into parts.`,
    );
  }
  const size = (name: string): number => Number(attribute(child(deck, 'sldSz'), name) ?? Infinity);
  const reader = new ShapeReader({ width: size('cx'), height: size('cy') });
  const shapesOf = (root: XmlElement | undefined, isNotes: boolean): Block[] => {
    const tree = child(root, 'cSld', 'spTree');
    return tree ? reader.blocks(tree, isNotes) : [];
  };

  const excerpts: Excerpt[] = [];
  const hidden: number[] = [];
  let earlier: Table | undefined;
  for (const [index, entry] of slides.entries()) {
    // A slide has two ids. The one with a prefix names its part.
    const part = parts.get(Object.entries(entry.attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '');
    const slide = await rootOf(file, part, 'sld');
    if (/^(?:0|false)$/.test(attribute(slide, 'show') ?? '')) {
      hidden.push(index + 1);
      continue;
    }
    const place = `slide ${index + 1}`;
    const blocks = shapesOf(slide, false);
    carryTable(blocks, earlier);
    earlier = blocks.findLast((block) => block.type === 'table')?.table;
    for (const excerpt of slideExcerpts(blocks, place)) excerpts.push(excerpt);
    const relations = await file.relations(part ?? '');
    reader.unread.add('comment', relations.filter(({ type }) => type === 'comments').length);
    const notesPart = partOfType(relations, 'notesSlide');
    const notes = notesPart ? shapesOf(await rootOf(file, notesPart, 'notes'), true) : [];
    for (const text of splitProse(notes.map((block) => (block.type === 'table' ? '' : block.text)).join('\n'))) {
      excerpts.push({ place: `${place}, notes`, page: null, form: 'prose', text });
    }
  }
  const warnings = [
    ...(hidden.length > 0 ? [`Hidden slides were left out: ${some(runs(hidden))}.`] : []),
    ...[...reader.leftOut].map((what) => LEFT_OUT[what]),
    ...reader.unread.warnings(),
  ];
  return { kind: 'pptx', pages: null, summary: count(slides.length - hidden.length, 'slide'), warnings, excerpts };
}
