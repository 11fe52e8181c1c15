import { child, type XmlElement } from '../office/xml';
import type { Block } from '../sections';
import { unanswered } from './forms';
import { chosenAlternative, type InlineReader } from './inline';
import type { Numbering } from './numbering';
import type { Styles } from './styles';
import { tableBlocks } from './table';

/** The parts of a container, out of the content controls and tracked insertions that may wrap them. */
function unwrapped(elements: readonly XmlElement[]): XmlElement[] {
  return elements.flatMap((element) => {
    if (element.name === 'AlternateContent') return unwrapped(chosenAlternative(element));
    // "Choose an item." is Word's prompt, not an answer.
    if (element.name === 'sdt' && child(element, 'sdtPr', 'showingPlcHdr'))
      return unwrapped(unanswered(element).children);
    return ['sdt', 'sdtContent', 'customXml', 'ins', 'moveTo'].includes(element.name)
      ? unwrapped(element.children)
      : [element];
  });
}

function partsNamed(container: XmlElement, name: string): XmlElement[] {
  return unwrapped(container.children).filter((element) => element.name === name);
}

/** Turns the paragraphs and tables of a body, a note or a text box into blocks. */
export class BodyReader {
  /** Text whose paragraph mark was deleted, and which therefore runs on into the next paragraph. */
  private carried = '';

  constructor(
    private readonly styles: Styles,
    private readonly numbering: Numbering,
    private readonly inline: InlineReader,
  ) {}

  /** Reads one part of a body. Call `finish` after the last. */
  part(element: XmlElement): Block[] {
    return unwrapped([element]).flatMap((it) => {
      if (it.name === 'altChunk') this.inline.unread.add('embedded file');
      if (it.name === 'tbl') return [...this.finish(), ...this.table(it)];
      return it.name === 'p' ? this.paragraph(it) : [];
    });
  }

  finish(): Block[] {
    const text = this.carried.trim();
    this.carried = '';
    return text ? [{ type: 'prose', text }] : [];
  }

  whole(container: XmlElement): Block[] {
    return [...container.children.flatMap((element) => this.part(element)), ...this.finish()];
  }

  /** A cell or a text box, whose colour may come from a style or a shape. */
  private framed(container: XmlElement): Block[] {
    const { isOnWhite } = this.inline;
    this.inline.isOnWhite = false;
    const blocks = this.whole(container);
    this.inline.isOnWhite = isOnWhite;
    return blocks;
  }

  private paragraph(paragraph: XmlElement): Block[] {
    const { text, boxes } = this.inline.read(paragraph);
    const words = this.carried + text;
    this.carried = '';
    const boxed = boxes.flatMap((box) => this.framed(box));
    const mark = child(paragraph, 'pPr', 'rPr');
    if (child(mark, 'del') ?? child(mark, 'moveFrom')) {
      this.carried = words;
      return boxed;
    }
    const label = this.numbering.next(paragraph);
    if (!words.trim()) return boxed;
    const line = `${label} ${words}`.replace(/ {2,}/g, ' ').trim();
    if (this.styles.isContents(paragraph)) return [{ type: 'contents', text: line }, ...boxed];
    const level = this.styles.headingLevel(paragraph);
    return [level ? { type: 'heading', level, text: line } : { type: 'prose', text: line }, ...boxed];
  }

  private table(table: XmlElement): Block[] {
    const all = partsNamed(table, 'tr');
    const kept = all.filter((row) => !child(row, 'trPr', 'del'));
    if (kept.length < all.length) this.inline.leftOut.add('changes');
    const rows = kept.map((row) => ({
      row,
      cells: partsNamed(row, 'tc').filter((it) => !child(it, 'tcPr', 'cellDel')),
    }));
    return tableBlocks(rows, (cell) => this.framed(cell), this.styles);
  }
}
