// The text and tables among a slide's shapes.
import type { Omission } from '../left-out';
import { Unread } from '../office/unread';
import { attribute, child, childrenNamed, descendants, isTrue, wholeNumber, type XmlElement } from '../office/xml';
import type { Block } from '../sections';
import { type GridCell, gridTables } from '../tables/grid';
import { isRed } from '../tables/red';
import { raised } from '../wording';

/** Placeholders that repeat on every slide. */
const FURNITURE = ['sldNum', 'dt', 'ftr', 'hdr', 'sldImg'];

function roleOf(shape: XmlElement): string | undefined {
  const placeholder = child(shape.children[0], 'nvPr', 'ph');
  return placeholder && (attribute(placeholder, 'type') ?? 'body');
}

function frameOf(shape: XmlElement): { x: number; y: number; width: number; height: number } | undefined {
  const frame = child(shape, 'xfrm') ?? child(shape, 'spPr', 'xfrm') ?? child(shape, 'grpSpPr', 'xfrm');
  const read = (part: string, name: string): number => Number(attribute(child(frame, part), name) ?? 0);
  return frame && { x: read('off', 'x'), y: read('off', 'y'), width: read('ext', 'cx'), height: read('ext', 'cy') };
}

export class ShapeReader {
  readonly unread = new Unread();
  readonly leftOut = new Set<Omission>();

  constructor(private readonly slideSize: { width: number; height: number }) {}

  /** The title first, then from the top down. A placeholder with no place of its own keeps its order. */
  blocks(tree: XmlElement, isGroup = false): Block[] {
    let top = 0;
    const placed = tree.children
      .flatMap((it) => (it.name === 'AlternateContent' ? (it.children.at(-1)?.children ?? []) : [it]))
      .map((shape) => ({
        shape,
        top: /title/i.test(roleOf(shape) ?? '') ? -Infinity : (top = frameOf(shape)?.y ?? top),
      }));
    return placed.toSorted((a, b) => a.top - b.top || 0).flatMap(({ shape }) => this.shape(shape, isGroup));
  }

  private isOffSlide(shape: XmlElement): boolean {
    const frame = frameOf(shape);
    if (!frame) return false;
    const { width, height } = this.slideSize;
    return frame.x >= width || frame.y >= height || frame.x + frame.width < 0 || frame.y + frame.height < 0;
  }

  private shape(shape: XmlElement, isInGroup: boolean): Block[] {
    const role = roleOf(shape);
    if (FURNITURE.includes(role ?? '')) return [];
    // Inside a group, places are on the group's own scale.
    if (isTrue(attribute(child(shape.children[0], 'cNvPr'), 'hidden')) || (!isInGroup && this.isOffSlide(shape))) {
      if (descendants(shape, 't').some(({ text }) => text.trim())) this.leftOut.add('hidden');
      return [];
    }
    if (shape.name === 'grpSp') return this.blocks(shape, true);
    if (shape.name === 'pic') this.unread.add('picture');
    if (shape.name === 'graphicFrame') {
      if (descendants(shape, 'oleObj').length > 0) this.unread.add('embedded file');
      else this.unread.addDrawing(shape);
      return descendants(shape, 'tbl').flatMap((table) => this.table(table));
    }
    const lines = this.paragraphs(child(shape, 'txBody'));
    if (role === 'title' || role === 'ctrTitle') return [{ type: 'heading', level: 1, text: lines.join(' ') }];
    return lines.map((text) => ({ type: 'prose', text }));
  }

  private paragraphs(body: XmlElement | undefined): string[] {
    return childrenNamed(body, 'p')
      .map((paragraph) =>
        paragraph.children
          .map((run) => this.runText(run))
          .join('')
          .trim(),
      )
      .filter(Boolean);
  }

  private runText(run: XmlElement): string {
    const [font, text] = [child(run, 'rPr'), child(run, 't')?.text ?? (run.name === 'br' ? '\n' : '')];
    const isUnseen =
      (wholeNumber(attribute(font, 'sz')) ?? Infinity) <= 100 || (child(font, 'noFill') && !child(font, 'ln'));
    const omission = isUnseen ? 'hidden' : /^(?:sng|dbl)/.test(attribute(font, 'strike') ?? '') ? 'struck' : undefined;
    if (!omission) return Number.parseInt(attribute(font, 'baseline') ?? '', 10) > 0 ? raised(text) : text;
    if (text.trim()) this.leftOut.add(omission);
    return '';
  }

  private table(table: XmlElement): Block[] {
    // A merge keeps the cells that it covers, so each cell's position is its column.
    const cellsOf = (row: XmlElement): GridCell[] =>
      childrenNamed(row, 'tc').flatMap((cell, column) => {
        if (isTrue(attribute(cell, 'hMerge'))) return [];
        const continues = isTrue(attribute(cell, 'vMerge'));
        const text = continues ? '' : this.paragraphs(child(cell, 'txBody')).join(' ');
        const fonts = descendants(cell, 'r').map((run) => child(run, 'rPr'));
        const look = {
          isBold: fonts.some((font) => isTrue(attribute(font, 'b'))),
          isRed: fonts.some((font) => isRed(attribute(child(font, 'solidFill', 'srgbClr'), 'val'))),
        };
        return [{ text, column, continues, ...look, width: wholeNumber(attribute(cell, 'gridSpan')) || 1 }];
      });
    const rows = childrenNamed(table, 'tr').map((row) => ({ cells: cellsOf(row), isHeader: false }));
    return gridTables(rows).map((each) => ({ type: 'table', table: each }));
  }
}
