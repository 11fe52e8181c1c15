// The paper as a Word document, made of real headings, lists and tables.
import { required } from '@shared/errors';
import * as docx from 'docx';
import type { Block, Paper, Picture, Span, Table } from '@shared/review/paper';
import { CELL_PADDING, PAGE, PICTURE_WIDTH, RULE_COLOUR, SHADE_COLOUR, TEXT_WIDTH, TONES, TYPE } from '../layout';
import { staysWhole } from '../measure';
import { NUMBERING, STYLES, STYLE_IDS, twips } from './docx-styles';

/** PNG files, by picture id. */
export type Pictures = Record<string, Uint8Array>;

interface Drawing {
  pictures: Pictures;
  /** How many numbered lists there have been. Each needs its own instance, to count from 1. */
  lists: number;
}

function runsOf({ text, bold, italic, tone, link }: Span): docx.ParagraphChild[] {
  if (link) {
    return [new docx.InternalHyperlink({ anchor: link, children: [new docx.TextRun({ text, style: 'Hyperlink' })] })];
  }
  const format = { bold: bold || undefined, italics: italic, color: tone && TONES[tone] };
  return text
    .split('\n')
    .map((line, index) => new docx.TextRun({ text: line.replaceAll('\t', ' '), break: Math.min(index, 1), ...format }));
}

function tableOf(table: Table, drawing: Drawing): docx.Table {
  const widths = table.columns.map(({ width }) => twips((TEXT_WIDTH * width) / 100));
  const cellOf = (column: number, children: docx.ITableCellOptions['children'], fill?: string): docx.TableCell =>
    new docx.TableCell({
      children,
      width: { size: widths[column] ?? 0, type: docx.WidthType.DXA },
      shading: fill ? { type: docx.ShadingType.CLEAR, fill } : undefined,
    });
  const titles = table.columns.map(({ title }, column) =>
    cellOf(column, [new docx.Paragraph({ text: title, style: STYLE_IDS.column })], SHADE_COLOUR),
  );
  const rows = table.rows.map((row) => {
    const children = row.map((cell, column) =>
      cellOf(
        column,
        cell.flatMap((block) => draw(block, drawing, STYLE_IDS.cell)),
      ),
    );
    return new docx.TableRow({ children, cantSplit: staysWhole(table, row) });
  });
  const rule = { style: docx.BorderStyle.SINGLE, size: 4, color: RULE_COLOUR };
  const [x, y] = [twips(CELL_PADDING.x), twips(CELL_PADDING.y)];
  return new docx.Table({
    // Fixed, or one long unbroken string would stretch its column off the page.
    layout: docx.TableLayoutType.FIXED,
    width: { size: twips(TEXT_WIDTH), type: docx.WidthType.DXA },
    columnWidths: widths,
    margins: { top: y, bottom: y, left: x, right: x },
    borders: { ...docx.TableBorders.NONE, bottom: rule, insideHorizontal: rule },
    rows: [new docx.TableRow({ children: titles, tableHeader: true, cantSplit: true }), ...rows],
  });
}

function imageOf({ id, alt, height }: Picture, { pictures }: Drawing): docx.ImageRun {
  return new docx.ImageRun({
    type: 'png',
    data: required(pictures[id], `picture ${id}`),
    transformation: { width: PICTURE_WIDTH, height },
    altText: { name: `Picture ${id}`, title: 'The agents’ scores', description: alt },
  });
}

function draw(block: Block, drawing: Drawing, cellStyle?: string): (docx.Paragraph | docx.Table)[] {
  switch (block.kind) {
    case 'heading': {
      const runs = runsOf({ text: block.text.replaceAll('\n', ' ') });
      const children = block.anchor ? [new docx.Bookmark({ id: block.anchor, children: runs })] : runs;
      return [new docx.Paragraph({ style: STYLE_IDS[block.style], children })];
    }
    case 'paragraph':
      return [
        new docx.Paragraph({
          style: cellStyle ?? STYLE_IDS[block.style],
          keepNext: block.introduces,
          children: block.spans.flatMap(runsOf),
        }),
      ];
    case 'list': {
      const numbering = block.ordered
        ? { reference: 'steps', level: 0, instance: ++drawing.lists }
        : { reference: 'bullets', level: 0 };
      const style = cellStyle ?? STYLE_IDS.item;
      return block.items.map((spans) => new docx.Paragraph({ style, numbering, children: spans.flatMap(runsOf) }));
    }
    case 'table':
      return [tableOf(block, drawing)];
    case 'picture':
      return [new docx.Paragraph({ children: [imageOf(block, drawing)] })];
  }
}

function footerOf(text: string): docx.Footer {
  const number = [new docx.Tab(), 'Page ', docx.PageNumber.CURRENT, ' of ', docx.PageNumber.TOTAL_PAGES];
  const format = { size: 2 * TYPE.note.size, color: TONES.quiet };
  const line = new docx.Paragraph({
    style: STYLE_IDS.note,
    tabStops: [{ type: docx.TabStopType.RIGHT, position: twips(TEXT_WIDTH) }],
    children: [new docx.TextRun(text), new docx.TextRun({ children: number, ...format })],
  });
  return new docx.Footer({ children: [line] });
}

export function paperDocx({ title, footer, parts }: Paper, pictures: Pictures): Promise<Uint8Array> {
  const drawing: Drawing = { pictures, lists: 0 };
  const [top, bottom, side] = [twips(PAGE.top), twips(PAGE.bottom), twips(PAGE.side)];
  const page = {
    size: { width: twips(PAGE.width), height: twips(PAGE.height) },
    margin: { top, bottom, left: side, right: side, header: top / 2, footer: bottom / 2 },
  };
  const document = new docx.Document({
    title,
    creator: 'Dissensus',
    lastModifiedBy: 'Dissensus',
    styles: STYLES,
    numbering: NUMBERING,
    sections: parts.map((blocks, index) => ({
      properties: { page },
      // Later sections inherit it, so an editor changes it once.
      footers: index === 0 ? { default: footerOf(footer) } : undefined,
      children: blocks.flatMap((block) => draw(block, drawing)),
    })),
  });
  return docx.Packer.toBuffer(document);
}
