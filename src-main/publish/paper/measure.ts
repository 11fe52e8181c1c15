// How much room text takes. Word and Chromium break lines themselves, so this errs on the side of too much.
import { sum } from '@shared/collections';
import type { Block, Cell, Span, Table } from '@shared/review/paper';
import { CELL_PADDING, LIST_INDENT, POINTS_PER_PIXEL, TEXT_WIDTH, TYPE, type TypeStyle } from './layout';

/** Arial's widths, a little rounded up. */
const EMS: [RegExp, number][] = [
  [/[ijl'’|]/, 0.24],
  [/[ftI .,:;!/]/, 0.285],
  [/[r()“”-]/, 0.345],
  [/[cksvxyzJ]/, 0.515],
  [/[mM%]/, 0.9],
  [/[W@]/, 1.02],
  [/[wA-Z&]/, 0.75],
  [/[ -~à-ÿ–−·€]/, 0.572],
  [/[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u, 0.85],
];
const UNKNOWN_EMS = 1.25;
const BOLD_FACTOR = 1.09;

function emsByClass(character: string): number {
  return EMS.find(([pattern]) => pattern.test(character))?.[1] ?? UNKNOWN_EMS;
}

const measured = new Map<string, number>();

function emsOfCharacter(character: string): number {
  const ems = measured.get(character) ?? emsByClass(character);
  measured.set(character, ems);
  return ems;
}

export function emsOf(text: string): number {
  let total = 0;
  for (const character of text) total += emsOfCharacter(character);
  return total;
}

/** For a label in a graph: one line, at most this many ems wide. An ellipsis shows the cut. */
export function shorten(text: string, ems: number): string {
  const flat = text.replaceAll(/\s+/g, ' ').trim();
  let kept = '';
  let used = 0;
  for (const character of flat) {
    used += emsOfCharacter(character);
    if (used > ems) return `${kept.replace(/[ ,;:.]+\S{0,12}$/u, '')}…`;
    kept += character;
  }
  return flat;
}

/** For a picture, which cannot break its own lines. Null if a word is too wide. */
export function wrap(text: string, ems: number): string[] | null {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    if (emsOf(word) > ems) return null;
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && emsOf(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function linesOf(spans: Span[], style: TypeStyle, width: number): number {
  const room = width / style.size;
  const widths = spans.flatMap(({ text, bold }) =>
    text.split(/(?<= )/).map((word) => emsOf(word) * (bold || style.bold ? BOLD_FACTOR : 1)),
  );
  let lines = 1;
  let used = 0;
  for (const word of widths) {
    if (used > 0 && used + word > room) [lines, used] = [lines + 1, 0];
    // A word longer than the line is broken wherever it reaches the edge, which wastes up to a character.
    for (used += word; used > room; used -= room - 1) lines++;
  }
  return lines;
}

function textHeight(spans: Span[], style: TypeStyle, width: number): number {
  return style.before + linesOf(spans, style, width) * style.line + style.after;
}

function cellHeight(cell: Cell, width: number): number {
  return sum(
    cell.flatMap((block) =>
      block.kind === 'list'
        ? block.items.map((item) => textHeight(item, TYPE.cell, width - LIST_INDENT))
        : [textHeight(block.spans, TYPE.cell, width)],
    ),
  );
}

const ROW_EXTRA = 2 * CELL_PADDING.y + 1;

function innerWidth(percentage: number): number {
  return (TEXT_WIDTH * percentage) / 100 - 2 * CELL_PADDING.x;
}

function rowHeight({ columns }: Table, row: Cell[]): number {
  return ROW_EXTRA + Math.max(...columns.map(({ width }, index) => cellHeight(row[index] ?? [], innerWidth(width))));
}

/** A taller row may break across pages, since keeping it whole would leave most of a page empty. */
export function staysWhole(table: Table, row: Cell[]): boolean {
  return rowHeight(table, row) < 200;
}

/** In points. */
export function heightOf(block: Block): number {
  switch (block.kind) {
    case 'heading':
      return textHeight([{ text: block.text }], TYPE[block.style], TEXT_WIDTH);
    case 'paragraph':
      return textHeight(block.spans, TYPE[block.style], TEXT_WIDTH);
    case 'list':
      return sum(block.items.map((item) => textHeight(item, TYPE.item, TEXT_WIDTH - LIST_INDENT)));
    case 'table': {
      const titles = block.columns.map(({ title, width }) =>
        textHeight([{ text: title }], TYPE.column, innerWidth(width)),
      );
      return ROW_EXTRA + Math.max(...titles) + sum(block.rows.map((row) => rowHeight(block, row)));
    }
    case 'picture':
      return block.height * POINTS_PER_PIXEL + 4;
  }
}
