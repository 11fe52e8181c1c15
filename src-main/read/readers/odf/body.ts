// Paragraphs, lists, tables and shapes, which all kinds of OpenDocument file write alike.
import { Refusal } from '@shared/errors';
import { thousands } from '@shared/format';
import { dingbatsIn, isDingbatFont } from '../dingbats';
import { LEFT_OUT, type Omission } from '../left-out';
import { Unread } from '../office/unread';
import { attribute, child, descendants, isTrue, TEXT_NODE, wholeNumber, type XmlElement } from '../office/xml';
import type { Block } from '../sections';
import { type GridCell, type GridRow, gridTables } from '../tables/grid';
import { isRed } from '../tables/red';
import { raised, tickBox } from '../wording';
import { Counter } from './numbering';
import type { OdfStyles } from './styles';

/** A setting of the text in force, by its name. */
type Font = (name: string) => string | undefined;

/** A few bytes can ask for a cell to be repeated without end. */
const MOST_REPEATED_CELLS = 1_000_000;
const DEEPEST_LEVEL = 10;
const NOT_TEXT = /^(?:title|desc|number|notes|forms|ruby-text|binary-data|.*-source|.*-decls)$/;
const SHAPE = /^(?:frame|custom-shape|rect|ellipse|g)$/;

export function repeatsOf(element: XmlElement, what: 'rows' | 'columns'): number {
  return wholeNumber(attribute(element, `number-${what}-repeated`)) || 1;
}

export function textOfBlocks(blocks: readonly Block[]): string {
  return blocks.map((block) => (block.type === 'table' ? '' : block.text)).join(' ');
}

export class OdfBody {
  readonly unread = new Unread();
  readonly leftOut = new Set<Omission>();
  readonly notes: { place: string; label: string; blocks: Block[] }[] = [];
  private readonly counters = new Map<string | undefined, Counter>();
  private readonly deletions = new Set<string | undefined>();
  private readonly ticks = new Map<string | undefined, string>();
  /** The width of each cell that is merged down, by its column. */
  private readonly mergedDown = new Map<number, number>();
  private headings: Counter | undefined;
  private isInDeletion = false;
  private repeatedCells = 0;
  /** The number that the next paragraph starts with. */
  private label = '';
  private look: Pick<GridCell, 'isBold' | 'isRed'> = {};

  /** `keepsStruck` is for a workbook, in which a struck cell is shown as such. */
  constructor(
    private readonly styles: OdfStyles,
    private readonly keepsStruck = false,
  ) {}

  warnings(): string[] {
    return [...[...this.leftOut].map((what) => LEFT_OUT[what]), ...this.unread.warnings()];
  }

  blocksIn(parent: XmlElement | undefined, font: Font = () => undefined, isOnWhite = false): Block[] {
    return parent?.children.flatMap((element) => this.blocks(element, font, isOnWhite)) ?? [];
  }

  /** `isOnWhite` is false where white text may show: in a table, in a shape or on a slide. */
  blocks(element: XmlElement, font: Font = () => undefined, isOnWhite = false): Block[] {
    switch (element.name) {
      case 'p':
      case 'h':
        return this.paragraph(element, font, isOnWhite);
      case 'list':
        return this.list(element, this.counterOf(element), 0, font, isOnWhite);
      case 'table':
        return this.table(element);
      case 'table-of-content':
        return [
          {
            type: 'contents',
            text: this.blocksIn(element)
              .map((it) => textOfBlocks([it]))
              .join('\n'),
          },
        ];
      case 'tracked-changes':
        return this.changes(element);
      case 'forms':
        for (const box of [...descendants(element, 'checkbox'), ...descendants(element, 'radio')]) {
          const isTicked = attribute(box, 'current-state') === 'checked' || isTrue(attribute(box, 'current-selected'));
          this.ticks.set(attribute(box, 'id'), ` ${tickBox(isTicked)} ${attribute(box, 'label') ?? ''} `);
        }
        return [];
      case 'annotation':
        this.unread.add('comment');
        return [];
      case 'frame':
        return this.frame(element, font);
    }
    if (attribute(element, 'display') === 'none') {
      this.leftOut.add('hidden');
      return [];
    }
    return NOT_TEXT.test(element.name) ? [] : this.blocksIn(element, font, isOnWhite && element.name === 'section');
  }

  /** A frame offers one thing in several forms, such as a table and a picture of it. */
  private frame(frame: XmlElement, font: Font): Block[] {
    const content = child(frame, 'table') ?? child(frame, 'text-box');
    if (content) return this.blocks(content, font);
    if (child(frame, 'object') ?? child(frame, 'object-ole')) this.unread.add('embedded file');
    else if (child(frame, 'image')) this.unread.add('picture');
    return [];
  }

  private changes(list: XmlElement): Block[] {
    for (const change of list.children.filter(({ name }) => name !== TEXT_NODE)) {
      this.leftOut.add('changes');
      if (child(change, 'deletion')) this.deletions.add(attribute(change, 'id'));
    }
    return [];
  }

  private counterOf(list: XmlElement): Counter {
    const style = attribute(list, 'style-name');
    const goesOn =
      attribute(list, 'continue-list') ?? (isTrue(attribute(list, 'continue-numbering')) && `style ${style}`);
    const counter = (goesOn && this.counters.get(goesOn)) || new Counter(this.styles.lists.get(style));
    this.counters.set(`style ${style}`, counter).set(attribute(list, 'id'), counter);
    return counter;
  }

  private list(list: XmlElement, counter: Counter, depth: number, font: Font, isOnWhite: boolean): Block[] {
    return list.children.flatMap((item) => {
      const parts = item.children.filter(({ name }) => name !== TEXT_NODE && name !== 'number');
      // An item that only holds a deeper list takes no number.
      if (item.name === 'list-item' && parts[0] && parts[0].name !== 'list')
        this.label = counter.next(depth, wholeNumber(attribute(item, 'start-value')));
      return parts.flatMap((part) =>
        part.name === 'list'
          ? this.list(part, counter, depth + 1, font, isOnWhite)
          : this.blocks(part, font, isOnWhite),
      );
    });
  }

  private fontOf(element: XmlElement, family: string, outer?: Font): Font {
    return (name) => this.styles.setting(element, family, 'text', name) ?? outer?.(name);
  }

  private paragraph(element: XmlElement, outer: Font, isOnWhite: boolean): Block[] {
    const level =
      element.name === 'h' ? Math.min(wholeNumber(attribute(element, 'outline-level')) || 1, DEEPEST_LEVEL) : 0;
    const isNumbered = level > 0 && this.styles.outline && !isTrue(attribute(element, 'is-list-header'));
    const label =
      this.label || (isNumbered ? (this.headings ??= new Counter(this.styles.outline)).next(level - 1) : '');
    this.label = '';
    const shading = this.styles.setting(element, 'paragraph', 'paragraph', 'background-color') ?? 'transparent';
    const anchored: Block[] = [];
    const font = this.fontOf(element, 'paragraph', outer);
    const words = this.inline(element, font, isOnWhite && shading === 'transparent', anchored);
    const text = `${label} ${words}`.replace(/[^\S\n]+/g, ' ').trim();
    if (!words.trim()) return anchored;
    return [level > 0 ? { type: 'heading', level, text } : { type: 'prose', text }, ...anchored];
  }

  private inline(parent: XmlElement, font: Font, isOnWhite: boolean, anchored: Block[]): string {
    const textOf = (node: XmlElement): string => {
      const { name } = node;
      if (name === TEXT_NODE) return this.shown(node.text.replace(/\s+/g, ' '), font, isOnWhite);
      if (name === 's' || name === 'tab') return ' ';
      if (name === 'line-break') return '\n';
      if (name === 'note') return this.note(node);
      if (name === 'control') return this.ticks.get(attribute(node, 'control')) ?? '';
      if (/^change-(?:start|end)$/.test(name) && this.deletions.has(attribute(node, 'change-id')))
        this.isInDeletion = name === 'change-start';
      else if (name === 'annotation' || SHAPE.test(name)) anchored.push(...this.blocks(node));
      else if (name === 'hidden-text' && attribute(node, 'is-hidden') === 'true') this.leftOut.add('hidden');
      else if (!NOT_TEXT.test(name)) return this.inline(node, this.fontOf(node, 'text', font), isOnWhite, anchored);
      return '';
    };
    return parent.children.map(textOf).join('');
  }

  private shown(text: string, font: Font, isOnWhite: boolean): string {
    if (this.isInDeletion) return '';
    if (!text.trim()) return text;
    const isStruck = (font('text-line-through-style') ?? 'none') !== 'none';
    const isWhite =
      isOnWhite && font('color') === '#ffffff' && (font('background-color') ?? 'transparent') === 'transparent';
    const isHidden = font('display') === 'none' || isWhite;
    if (isHidden || (isStruck && !this.keepsStruck)) {
      this.leftOut.add(isHidden ? 'hidden' : 'struck');
      return '';
    }
    if (isStruck) return `~~${text}~~`;
    this.look.isBold ??= /bold|[6-9]00/.test(font('font-weight') ?? '');
    if (/\d/.test(text)) this.look.isRed ??= isRed(font('color'));
    const face = font('font-name') ?? font('font-family') ?? '';
    if (isDingbatFont(face)) return dingbatsIn(text, face);
    return /^(?:super|[1-9])/.test(font('text-position') ?? '') ? raised(text) : text.replaceAll('\u00ad', '');
  }

  private note(note: XmlElement): string {
    if (this.isInDeletion) return '';
    const label = child(note, 'note-citation')?.text || String(this.notes.length + 1);
    const place = `${attribute(note, 'note-class') ?? 'footnote'} ${label}`;
    this.notes.push({ place, label, blocks: this.blocksIn(child(note, 'note-body')) });
    return `[${label}]`;
  }

  countRepeats(cells: number): void {
    if ((this.repeatedCells += cells) <= MOST_REPEATED_CELLS) return;
    throw new Refusal(
      `It repeats more cells than the limit of ${thousands(MOST_REPEATED_CELLS)}. Split it into parts.`,
    );
  }

  /** The filled cells of a row, and those that a merged cell covers. Tables inside them are added to `nested`. */
  cellsOf(row: XmlElement, nested: Block[], valueOf = (_cell: XmlElement, shown: string): string => shown): GridCell[] {
    const cells: GridCell[] = [];
    let [column, reached] = [0, 0];
    for (const cell of row.children.filter(({ name }) => name.endsWith('table-cell'))) {
      const [first, repeats] = [column, repeatsOf(cell, 'columns')];
      column += repeats;
      if (cell.name === 'covered-table-cell') {
        for (const [at, width] of this.mergedDown)
          if (at >= Math.max(first, reached) && at < column)
            cells.push({ text: '', column: at, width, continues: true });
        continue;
      }
      this.look = {};
      const blocks = this.blocksIn(cell, this.fontOf(cell, 'table-cell'));
      nested.push(...blocks.filter(({ type }) => type === 'table'));
      const width = wholeNumber(attribute(cell, 'number-columns-spanned')) || 1;
      const text = valueOf(cell, textOfBlocks(blocks));
      reached = first + width;
      for (const at of this.mergedDown.keys())
        if (at >= first && at < Math.max(column, reached)) this.mergedDown.delete(at);
      if (text && Number(attribute(cell, 'number-rows-spanned')) > 1) this.mergedDown.set(first, width);
      const copies = text ? repeats : 1;
      this.countRepeats(copies - 1);
      for (let at = 0; at < copies; at++) cells.push({ text, column: first + at, width, ...this.look });
    }
    return cells;
  }

  private table(table: XmlElement): Block[] {
    const sources = descendants(table, 'table-row');
    // A table of one column is a frame around text.
    const isFrame = sources.every((row) => {
      const [cell, other] = row.children.filter(({ name }) => name === 'table-cell');
      return !other && (!cell || repeatsOf(cell, 'columns') === 1);
    });
    if (isFrame) return sources.flatMap((row) => this.blocksIn(row));
    const heads = child(table, 'table-header-rows')?.children ?? [];
    const nested: Block[] = [];
    const rows = sources.flatMap((row): GridRow[] => {
      const [cells, repeats] = [this.cellsOf(row, nested), repeatsOf(row, 'rows')];
      if (cells.every(({ text }) => !text)) return [{ cells, isHeader: false }];
      this.countRepeats((repeats - 1) * cells.length);
      return Array.from({ length: repeats }, () => ({ cells, isHeader: heads.includes(row) }));
    });
    return [...gridTables(rows).map((own): Block => ({ type: 'table', table: own })), ...nested];
  }
}
