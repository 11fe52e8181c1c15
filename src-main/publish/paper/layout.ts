// The page, the type and the colours, shared by the formats and by the estimate of what fits. Sizes are in points.

export const PAGE = { width: 595.3, height: 841.9, top: 46, bottom: 56, side: 51 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.side;
export const TEXT_HEIGHT = PAGE.height - PAGE.top - PAGE.bottom;

export const POINTS_PER_PIXEL = 0.75;
/** In pixels. */
export const PICTURE_WIDTH = Math.floor(TEXT_WIDTH / POINTS_PER_PIXEL);

/** Office has it everywhere. Linux puts Liberation Sans in its place, which has the same widths. */
export const FONT = 'Arial';
/** A Linux with neither has DejaVu. Naming it spares Chromium several failed searches for each size of type. */
export const FONT_STACK = `${FONT}, 'DejaVu Sans', sans-serif`;

export const TONES = {
  ink: '#1d2130',
  quiet: '#585e6e',
  warning: '#a33a12',
  verified: '#17694a',
  contested: '#b3401b',
  mixed: '#80620c',
  consensus: '#1b6485',
  sparse: '#585e6e',
};
export type Tone = keyof typeof TONES;

export const RULE_COLOUR = '#d6d4cd';
export const SHADE_COLOUR = '#f3f2ed';

export interface TypeStyle {
  size: number;
  line: number;
  before: number;
  after: number;
  bold: boolean;
  tone: Tone;
}

export const TYPE = {
  title: { size: 20, line: 24, before: 0, after: 3, bold: true, tone: 'ink' },
  heading1: { size: 12.5, line: 16, before: 12, after: 4, bold: true, tone: 'ink' },
  heading2: { size: 11, line: 14, before: 14, after: 4, bold: true, tone: 'ink' },
  heading3: { size: 9.5, line: 13, before: 9, after: 3, bold: true, tone: 'quiet' },
  lead: { size: 11.5, line: 15, before: 0, after: 3, bold: false, tone: 'ink' },
  body: { size: 9.5, line: 13, before: 0, after: 4, bold: false, tone: 'ink' },
  note: { size: 8, line: 11, before: 2, after: 2, bold: false, tone: 'quiet' },
  notice: { size: 9.5, line: 14, before: 4, after: 2, bold: true, tone: 'warning' },
  entry: { size: 8.5, line: 11, before: 5, after: 1, bold: false, tone: 'ink' },
  detail: { size: 8.5, line: 11, before: 0, after: 1, bold: false, tone: 'ink' },
  item: { size: 9.5, line: 13, before: 0, after: 2, bold: false, tone: 'ink' },
  cell: { size: 8.5, line: 11, before: 1, after: 1, bold: false, tone: 'ink' },
  column: { size: 8, line: 11, before: 0, after: 0, bold: true, tone: 'quiet' },
} satisfies Record<string, TypeStyle>;

export const CELL_PADDING = { x: 5, y: 2.5 };
export const LIST_INDENT = 14;
