// Turns a parsed page into blocks, as a reader of it would see them.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { sum } from '@shared/collections';
import { dingbatsIn } from '../dingbats';
import type { Omission } from '../left-out';
import { Unread } from '../office/unread';
import { bodyOf, type Carry } from '../pdf/body';
import type { Block } from '../sections';
import { isRed } from '../tables/red';
import { raised, tickBox } from '../wording';
import { type Look, lookOf, PLAIN } from './look';
import { isPlacedPage, placedLinesOf, type Sight } from './placed';
import { attributeOf, type Element, elementsIn, isRemoved, isStruck, points } from './style';
import { rawText, type Style, StyleSheet } from './style';
import { type CellLook, type HtmlRow, headsRowsOf, htmlTableBlocks } from './table';

const names = (list: string): Set<string> => new Set(list.split(' '));
// Inline XBRL keeps its machine-readable facts in a header that no browser shows.
const NOT_TEXT = names('script style title template noscript noembed noframes datalist rt rp ix:header xml');
const BLOCKS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary ul',
);
const PICTURES = names('img svg canvas video');
const EMBEDDED = names('iframe frame object embed');
const LONGEST_HEADING = 150;
const MARK = /^\s*(?:\(?(?:\d{1,2}|[a-z])\)?,?\s*)+$/;

/** Filings mark no headings: they set a short line in bold. */
function boldLevel(text: string): number | undefined {
  if (text.length > LONGEST_HEADING || !/\p{L}{3}/u.test(text)) return undefined;
  return 7 + [/^part\s+[ivx]+\b/i, /^item\s+\d/i, /^note\s+\d/i, /^/].findIndex((start) => start.test(text));
}

function answerOf(element: Element): string | undefined {
  if (element.tagName === 'select') {
    const options = elementsIn(element).flatMap((it) => (it.tagName === 'optgroup' ? elementsIn(it) : [it]));
    const chosen = options.filter((it) => attributeOf(it, 'selected') !== undefined);
    return (chosen.length > 0 ? chosen : options.slice(0, 1)).map(rawText).join(', ');
  }
  if (element.tagName !== 'input') return undefined;
  const type = attributeOf(element, 'type')?.toLowerCase() ?? 'text';
  if (type === 'checkbox' || type === 'radio') return tickBox(attributeOf(element, 'checked') !== undefined);
  return /^(?:hidden|password|submit|button|reset|image)$/.test(type) ? '' : (attributeOf(element, 'value') ?? '');
}

export class HtmlWalk {
  readonly unread = new Unread();
  readonly leftOut = new Set<Omission>();

  private readonly sheet = new StyleSheet();
  private blocks: Block[] = [];
  private line = { text: '', isAllBold: true, size: 0, level: undefined as number | undefined };
  /** Of the table's cell that is being read. */
  private cellLook: CellLook = { indent: 0 };
  /** The table before, and where its blocks lie. */
  private lastTable: { rows: HtmlRow[]; among: Block[]; start: number; end: number } | undefined;
  private carry: Carry = { isInContents: false, table: undefined };
  private placedPages = 0;
  private readonly sight: Sight = {
    styleOf: (element) => this.sheet.styleOf(element),
    shownStyle: (element) => this.shownStyle(element),
    shownText: (text, look) => this.shownText(text, look),
  };

  read(page: Tree.ParentNode): Block[] {
    this.gatherStyles(page);
    return this.blocksIn(page, PLAIN);
  }

  private gatherStyles(node: Tree.ParentNode): void {
    for (const element of elementsIn(node)) {
      if (element.tagName === 'style' && attributeOf(element, 'media') !== 'print') this.sheet.add(rawText(element));
      else if (element.tagName === 'link')
        this.sheet.hasUnknownBackgrounds ||= attributeOf(element, 'rel') === 'stylesheet';
      else this.gatherStyles(element);
    }
  }

  private blocksIn(node: Tree.ParentNode, look: Look): Block[] {
    this.endLine();
    const [outer, own] = [this.blocks, (this.blocks = [])];
    this.children(node, look);
    this.endLine();
    this.blocks = outer;
    return own;
  }

  private endLine(): void {
    const text = this.line.text
      .replace(/[^\S\n]+/g, ' ')
      .replace(/ ?\n ?/g, '\n')
      .trim();
    const level = this.line.level ?? (this.line.isAllBold ? boldLevel(text) : undefined);
    if (text) this.blocks.push(level ? { type: 'heading', level, text } : { type: 'prose', text });
    this.line = { text: '', isAllBold: true, size: 0, level: undefined };
  }

  /** A filing draws a line where a page ends, under the page's number. */
  private endPage(): void {
    this.endLine();
    const last = this.blocks.at(-1);
    if (last?.type === 'prose' && /^[-– ]*(?:[A-Z]-)?\d{1,3}[-– ]*$/.test(last.text)) last.type = 'margin';
  }

  private shownText(words: string, look: Look): string {
    const text = words.replace(/[\u200b\u00ad]/g, '');
    if (!text.trim()) return text;
    const isSameColour = look.colour === look.background && !this.sheet.hasUnknownBackgrounds;
    if (look.isTiny || isSameColour || look.colour === 'transparent') {
      this.leftOut.add('hidden');
      return '';
    }
    return look.dingbats ? dingbatsIn(text.replaceAll('\u00a0', ' '), look.dingbats) : text;
  }

  private write(words: string, look: Look): void {
    const text = this.shownText(look.keepsLines ? words : words.replace(/\s+/g, ' '), look);
    const isMark = look.isRaised || (look.isAtTop && look.size < this.line.size * 0.9 && MARK.test(text));
    if (text.trim()) {
      if (!isMark) this.line.size = look.size;
      this.line.isAllBold &&= look.isBold;
      this.line.level ??= look.level;
      this.cellLook.isBold ??= look.isBold;
      if (/\d/.test(text)) this.cellLook.isRed ??= look.colour.startsWith('#') && isRed(look.colour);
    }
    this.line.text += isMark ? raised(text) : text;
  }

  private children(parent: Tree.ParentNode, look: Look): void {
    let number = 'tagName' in parent && parent.tagName === 'ol' ? Number(attributeOf(parent, 'start') ?? 1) : NaN;
    for (const node of parent.childNodes) {
      if ('value' in node) this.write(node.value, look);
      else if ('tagName' in node) this.element(node, look, node.tagName === 'li' ? number++ : NaN);
    }
  }

  /** The element's style, or nothing if it is not shown. */
  private shownStyle(element: Element): Style | undefined {
    if (NOT_TEXT.has(element.tagName)) return undefined;
    const style = this.sheet.styleOf(element);
    const omission = isRemoved(element, style) ? 'hidden' : isStruck(element, style) ? 'struck' : undefined;
    if (!omission) return style;
    const isOfText = (node: Tree.ChildNode): boolean => !NOT_TEXT.has(node.nodeName) && rawText(node).trim() !== '';
    if (element.childNodes.some(isOfText)) this.leftOut.add(omission);
    return undefined;
  }

  private element(element: Element, outer: Look, itemNumber: number): void {
    const style = this.shownStyle(element);
    if (!style) return;
    const tag = element.tagName;
    const look = lookOf(element, style, outer);
    const answer = answerOf(element);
    if (answer !== undefined) return this.write(` ${answer} `, look);
    if (PICTURES.has(tag)) return this.unread.add('picture');
    if (EMBEDDED.has(tag)) return this.unread.add('embedded file');
    if (tag === 'table') return this.table(element, look);
    if (BLOCKS.has(tag) && isPlacedPage(element, this.sight)) return this.placedPage(element, look);
    if (isKerning(element, style, look)) return;
    if (tag === 'hr') this.endPage();
    if (tag === 'br') this.line.text += '\n';
    const display = style.get('display');
    const isBlock = display
      ? display === 'block' || (BLOCKS.has(tag) && !display.startsWith('inline'))
      : BLOCKS.has(tag);
    // A list item's number stays with the paragraph inside it.
    if (isBlock && !/^(?:•|\d+\.) +$/.test(this.line.text)) this.endLine();
    if (this.blocks.length === 0 && !this.line.text.trim()) this.cellLook.indent += indentOf(style);
    if (tag === 'li') this.line.text = Number.isFinite(itemNumber) ? `${itemNumber}. ` : '• ';
    this.children(element, look);
    if (isBlock) this.endLine();
  }

  private placedPage(page: Element, look: Look): void {
    this.endLine();
    const { passages, carry } = bodyOf(placedLinesOf(page, look, this.sight), [], this.carry);
    this.carry = carry;
    this.blocks.push({ type: 'page', text: '', number: ++this.placedPages, passages });
    this.unread.add('picture', picturesIn(page));
  }

  private table(table: Element, look: Look): void {
    this.endLine();
    const rows: HtmlRow[] = [];
    const shownIn = (parent: Element, outer: Look): { element: Element; style: Style; look: Look }[] =>
      elementsIn(parent).flatMap((element) => {
        const style = this.shownStyle(element);
        if (style) return [{ element, style, look: lookOf(element, style, outer) }];
        // A cell that is struck or unseen still takes its place in the row.
        const keepsPlace =
          /^t[dh]$/.test(element.tagName) &&
          this.sheet.styleOf(element).get('display') !== 'none' &&
          attributeOf(element, 'hidden') === undefined;
        return keepsPlace ? [{ element: { ...element, childNodes: [] }, style: new Map(), look: outer }] : [];
      });
    const parts = shownIn(table, look);
    const order = (part: Element): number => ['thead', 'tbody', 'tfoot'].indexOf(part.tagName);
    for (const part of parts.toSorted((a, b) => order(a.element) - order(b.element))) {
      if (part.element.tagName === 'caption') this.element(part.element, look, NaN);
      for (const row of order(part.element) < 0 ? [] : shownIn(part.element, part.look)) {
        const cells = shownIn(row.element, row.look).map(({ element, style, look: own }) => {
          this.cellLook = { indent: indentOf(style) };
          return { element, blocks: this.blocksIn(element, own), look: { ...this.cellLook } };
        });
        rows.push({ isInHead: part.element.tagName === 'thead', cells });
      }
    }
    const above = this.lastTable;
    if (above?.among === this.blocks && above.end === this.blocks.length && headsRowsOf(above.rows, rows)) {
      this.blocks.length = above.start;
      rows.unshift(...above.rows.map((row) => ({ ...row, isInHead: true })));
    }
    const start = this.blocks.length;
    for (const block of htmlTableBlocks(rows)) this.blocks.push(block);
    this.lastTable = { rows, among: this.blocks, start, end: this.blocks.length };
  }
}

function picturesIn(parent: Element): number {
  return sum(elementsIn(parent).map((element) => (PICTURES.has(element.tagName) ? 1 : picturesIn(element))));
}

/** A converter from PDF spaces letters with blank spans, which are far narrower than a space. */
function isKerning(element: Element, style: Style, { size }: Look): boolean {
  const width = style.get('display') === 'inline-block' ? style.get('width') : undefined;
  return !width?.endsWith('%') && (points(width) ?? size) < size * 0.1 && rawText(element) === ' ';
}

function indentOf(style: Style): number {
  const left = style.get('padding-left') ?? style.get('padding')?.split(/\s+/)[3];
  return (points(left) ?? 0) + (points(style.get('margin-left')) ?? 0) + (points(style.get('text-indent')) ?? 0);
}
