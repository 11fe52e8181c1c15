import { unique } from '@shared/collections';
import type { Excerpt, ReadDocument } from '@shared/document';
import { count } from '@shared/format';
import { LEFT_OUT } from '../left-out';
import { OfficePackage, partOfType, type Relation } from '../office/package';
import { attribute, type XmlElement } from '../office/xml';
import { type Block, blocksInWords, sectionExcerpts } from '../sections';
import { BodyReader } from './body';
import { InlineReader, type NoteKind } from './inline';
import { Numbering } from './numbering';
import { Styles } from './styles';

const BODY_PARTS = ['p', 'tbl', 'altChunk', 'AlternateContent'];

/** The notes that the final text refers to. One whose mark was deleted is not among them. */
async function noteExcerpts(
  file: OfficePackage,
  part: string | undefined,
  kind: NoteKind,
  labels: ReadonlyMap<string, string>,
  body: BodyReader,
): Promise<Excerpt[]> {
  if (labels.size === 0) return [];
  const notes = new Map<string | undefined, XmlElement>();
  await file.scan(part, { [kind]: (note: XmlElement) => notes.set(attribute(note, 'id'), note) });
  return [...labels].flatMap(([id, label]) => {
    const note = notes.get(id);
    const place = `${kind} ${label}`.trim();
    return note ? sectionExcerpts(body.whole(note)).map((excerpt) => ({ ...excerpt, place })) : [];
  });
}

/** Page headers and footers, each wording once. */
async function marginExcerpts(
  file: OfficePackage,
  relations: readonly Relation[],
  body: BodyReader,
): Promise<Excerpt[]> {
  const excerpts: Excerpt[] = [];
  for (const type of ['header', 'footer']) {
    const blocks: Block[][] = [];
    const add = (element: XmlElement): void => void blocks.push(body.whole(element));
    for (const { part } of relations.filter((it) => it.type === type))
      await file.scanIfPresent(part, { hdr: add, ftr: add });
    for (const text of unique(blocks.flatMap((each) => sectionExcerpts(each)).map((excerpt) => excerpt.text))) {
      excerpts.push({ place: `page ${type}`, page: null, form: 'margin', text });
    }
  }
  return excerpts;
}

function summaryOf(blocks: readonly Block[], { notes }: InlineReader): string {
  const amounts = Object.entries(notes).flatMap(([noun, { size }]) => (size > 0 ? [count(size, noun)] : []));
  return [blocksInWords(blocks), ...amounts].join(', ');
}

export async function readDocx(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const file = await OfficePackage.open('docx', bytes, onProgress);
  const main = await file.mainPart();
  const relations = await file.relations(main);
  const styles = await Styles.read(file, partOfType(relations, 'styles'));
  const numbering = await Numbering.read(file, partOfType(relations, 'numbering'), styles);
  const inline = new InlineReader(styles);
  const body = new BodyReader(styles, numbering, inline);

  const parts: Block[][] = [];
  const add = (element: XmlElement): void => void parts.push(body.part(element));
  await file.scan(main, {
    ...Object.fromEntries(BODY_PARTS.map((name) => [name, add])),
    background: (page) => (inline.isOnWhite = /^(?:auto|f{6})$/i.test(attribute(page, 'color') ?? 'auto')),
  });
  const blocks = [...parts.flat(), ...body.finish()];
  const notes = (kind: NoteKind): Promise<Excerpt[]> =>
    noteExcerpts(file, partOfType(relations, `${kind}s`), kind, inline.notes[kind], body);
  const allNotes = [...(await notes('footnote')), ...(await notes('endnote'))];
  const marked = allNotes.map(({ place, text }) => `[${place.split(' ')[1] ?? ''}] ${text}`);
  const excerpts = [
    ...sectionExcerpts(blocks, { footnotes: marked }),
    ...allNotes,
    // Read apart, so that a logo in a header is not reported as an unread picture.
    ...(await marginExcerpts(file, relations, new BodyReader(styles, numbering, new InlineReader(styles)))),
  ];
  await file.scanIfPresent(partOfType(relations, 'comments'), { comment: () => inline.unread.add('comment') });
  const warnings = [...[...inline.leftOut].map((what) => LEFT_OUT[what]), ...inline.unread.warnings()];
  return { kind: 'docx', pages: null, summary: summaryOf(blocks, inline), warnings, excerpts };
}
