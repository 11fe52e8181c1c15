// Replays what a page draws. PDF.js's own text extraction tells nothing of colour, lines or what covers what.
import { getResolvedPDFJS } from 'unpdf';
import { dingbatsIn, isDingbatFont } from '../dingbats';
import {
  areaOf,
  type Box,
  boxOf,
  IDENTITY,
  intersection,
  mapped,
  type Matrix,
  matrixOf,
  times,
  UNIT_SQUARE,
} from './geometry';
import type { Layers, PdfPage } from './open';
import { type Figure, figuresOf } from './paths';
import { type Font, Pen, PLAIN_TEXT, type Shown, type Stroke, type TextSettings } from './pen';

const THICKEST_RULE = 2.6;
const LARGEST_TICK_BOX = 16;
const SMALLEST_PICTURE = 100;
const BOLD_FONT = /bold|black|heavy|demi|[-,](?:bd|dm|hv)/i;

export interface DrawnText extends Stroke {
  /** Undefined for a pattern or an outline. */
  colour: string | undefined;
  isBold: boolean;
  /** It paints nothing, whatever lies around it. */
  isInvisible: boolean;
  clip: Box;
  /** How many fills were painted before it. */
  fillsBefore: number;
}

export interface Fill extends Box {
  /** Only for a plain rectangle that nothing shows through. */
  colour: string | undefined;
  /** Nothing shows through where it paints, which may be less than its box. */
  isOpaque: boolean;
}

export interface DrawnRule extends Box {
  clip: Box;
  /** How many fills were painted before it. */
  fillsBefore: number;
}

export interface Picture extends Box {
  /** From the unit square to the page. */
  matrix: Matrix;
  /** PDF.js's name for its pixels, or the pixels. Absent where the file was opened without pictures. */
  source?: unknown;
  isMask?: boolean;
}

export interface Drawing {
  page: Box;
  /** From the file's own coordinates. */
  matrix: Matrix;
  texts: DrawnText[];
  fills: Fill[];
  rules: DrawnRule[];
  pictures: Picture[];
  /** Small ones, which may be tick boxes and ticks. */
  outlines: Figure[];
}

interface State extends TextSettings {
  matrix: Matrix;
  clip: Box;
  isClipRectangle: boolean;
  fill: string | undefined;
  alpha: number;
  /** Set by a blend mode or a mask, or by a group that has any. */
  showsThrough: boolean;
  isInClearGroup: boolean;
  mode: number;
}

type Operations = Awaited<ReturnType<typeof getResolvedPDFJS>>['OPS'];

function isTickSized({ left, right, top, bottom }: Box): boolean {
  return [right - left, bottom - top].every((side) => side > THICKEST_RULE && side < LARGEST_TICK_BOX);
}

class Replay {
  readonly drawing: Drawing;
  private state: State;
  private readonly saved: State[] = [];
  private readonly pen = new Pen();
  private readonly isShown: boolean[] = [];
  private readonly isMaskGroup: boolean[] = [];
  private willClip = false;
  /** A transform under which nothing has been painted yet. */
  private unused: Matrix | undefined;

  constructor(
    page: Box,
    matrix: Matrix,
    private readonly fonts: ReadonlyMap<unknown, Font>,
    private readonly layers: Layers,
  ) {
    this.drawing = { page, matrix, texts: [], fills: [], rules: [], pictures: [], outlines: [] };
    const paint = { fill: '#000000', alpha: 1, showsThrough: false, isInClearGroup: false, mode: 0 };
    this.state = { ...PLAIN_TEXT, ...paint, matrix, clip: page, isClipRectangle: true };
  }

  /** What to do for each operation, given its arguments. */
  steps(ops: Operations): Map<number, (...args: never[]) => unknown> {
    const number = (name: 'charSpacing' | 'wordSpacing' | 'leading' | 'rise' | 'mode') => (value: number) =>
      (this.state[name] = value);
    const fillOps = [
      ops.fill,
      ops.eoFill,
      ops.fillStroke,
      ops.eoFillStroke,
      ops.closeFillStroke,
      ops.closeEOFillStroke,
    ];
    return new Map<number, (...args: never[]) => unknown>([
      [ops.save, () => this.saved.push({ ...this.state })],
      [ops.restore, () => this.restore()],
      [ops.transform, (...values: number[]) => this.transform(values)],
      [ops.paintFormXObjectBegin, (matrix?: number[], box?: number[]) => this.beginForm(matrix, box)],
      [ops.paintFormXObjectEnd, () => this.restore()],
      [ops.beginGroup, (group?: { smask?: unknown }) => this.beginGroup(Boolean(group?.smask))],
      [ops.endGroup, () => (this.isMaskGroup.pop(), this.restore())],
      [ops.beginMarkedContent, () => this.isShown.push(true)],
      [
        ops.beginMarkedContentProps,
        (tag: string, layer: never) => this.isShown.push(tag !== 'OC' || Boolean(this.layers.isVisible(layer))),
      ],
      [ops.endMarkedContent, () => this.isShown.pop()],
      [ops.setGState, (settings: [string, unknown][]) => this.set(settings)],
      [ops.setFillRGBColor, (colour: string) => (this.state.fill = colour)],
      [ops.setFillColorN, () => (this.state.fill = undefined)],
      [ops.clip, () => (this.willClip = true)],
      [ops.eoClip, () => (this.willClip = true)],
      [
        ops.constructPath,
        (op: number, [path]: (number[] | null)[]) =>
          this.path(path ?? [], fillOps.includes(op), op !== ops.endPath && op !== ops.fill && op !== ops.eoFill),
      ],
      [ops.shadingFill, () => this.paint(this.state.clip, undefined)],
      [ops.paintImageXObject, (name: string) => this.picture(this.state.matrix, name)],
      [ops.paintInlineImageXObject, (pixels: unknown) => this.picture(this.state.matrix, pixels)],
      [
        ops.paintImageMaskXObject,
        (mask: { data: unknown }) =>
          this.picture(this.state.matrix, typeof mask.data === 'string' ? mask.data : mask, true),
      ],
      [ops.paintSolidColorImageMask, () => this.filled(mapped(UNIT_SQUARE, this.state.matrix), true)],
      [ops.beginText, () => this.pen.start(IDENTITY)],
      [ops.setTextMatrix, (values: number[]) => this.pen.start(matrixOf(values))],
      [ops.moveText, (x: number, y: number) => this.pen.moveLine(x, y)],
      [ops.setLeadingMoveText, (x: number, y: number) => this.pen.moveLine(x, -(this.state.leading = -y))],
      [ops.nextLine, () => this.pen.moveLine(0, -this.state.leading)],
      [ops.setFont, (name: string, size: number) => this.setFont(name, size)],
      [ops.setCharSpacing, number('charSpacing')],
      [ops.setWordSpacing, number('wordSpacing')],
      [ops.setLeading, number('leading')],
      [ops.setTextRise, number('rise')],
      [ops.setTextRenderingMode, number('mode')],
      [ops.setHScale, (percent: number) => (this.state.stretch = percent / 100)],
      [ops.showText, (shown: Shown) => this.text(shown)],
    ]);
  }

  /** Where pictures are left undecoded, all that remains of one is the transform that would have placed it. */
  restore(): void {
    if (this.unused) this.picture(this.unused, undefined);
    this.state = this.saved.pop() ?? this.state;
  }

  private transform(values: ArrayLike<number>): void {
    this.unused = this.state.matrix = times(this.state.matrix, matrixOf(values));
  }

  private beginForm(matrix: number[] | undefined, box: number[] | undefined): void {
    this.saved.push({ ...this.state });
    if (matrix) this.transform(matrix);
    if (box) this.state.clip = intersection(this.state.clip, boxOf(box, this.state.matrix));
  }

  private beginGroup(isMask: boolean): void {
    this.saved.push({ ...this.state });
    this.isMaskGroup.push(isMask);
    this.state.isInClearGroup ||= this.state.showsThrough || this.state.alpha < 1;
  }

  private set(settings: readonly [string, unknown][]): void {
    for (const [name, value] of settings) {
      if (name === 'ca') this.state.alpha = Number(value);
      else if (name === 'Font') this.setFont(...(value as [string, number]));
      else if ((name === 'BM' && value !== 'source-over') || (name === 'SMask' && value))
        this.state.showsThrough = true;
    }
  }

  private setFont(name: string, size: number): void {
    this.state.font = this.fonts.get(name) ?? {};
    this.state.fontSize = size;
  }

  private get paints(): boolean {
    return !this.isShown.includes(false) && !this.isMaskGroup.includes(true);
  }

  private paint(box: Box, colour: string | undefined): void {
    this.unused = undefined;
    const { alpha, clip, showsThrough, isInClearGroup } = this.state;
    const isOpaque = alpha === 1 && !showsThrough && !isInClearGroup;
    if (this.paints && alpha > 0) this.drawing.fills.push({ ...intersection(box, clip), colour, isOpaque });
  }

  private rule(box: Box): void {
    this.drawing.rules.push({ ...box, clip: this.state.clip, fillsBefore: this.drawing.fills.length });
  }

  private filled(box: Box, isPlain: boolean): void {
    const { alpha, showsThrough, isInClearGroup, isClipRectangle, fill } = this.state;
    const isSolid = isPlain && alpha === 1 && !showsThrough && !isInClearGroup && isClipRectangle;
    this.unused = undefined;
    if (Math.min(box.right - box.left, box.bottom - box.top) > THICKEST_RULE)
      this.paint(box, isSolid ? fill : undefined);
    else if (this.paints && alpha > 0) this.rule(box);
  }

  private path(path: ArrayLike<number>, fills: boolean, strokes: boolean): void {
    const figures = figuresOf(path, this.state.matrix);
    this.unused = undefined;
    for (const { box, sides, isRectangle } of figures) {
      // One rectangle inside another may be a frame's hole.
      if (fills) this.filled(box, isRectangle && figures.length === 1);
      if (strokes && this.paints) for (const side of sides) this.rule(side);
    }
    if (strokes && this.paints) for (const it of figures) if (isTickSized(it.box)) this.drawing.outlines.push(it);
    const [only] = figures;
    if (this.willClip && only?.isRectangle && figures.length === 1)
      this.state.clip = intersection(this.state.clip, only.box);
    else if (this.willClip) this.state.isClipRectangle = false;
    this.willClip = false;
  }

  private picture(matrix: Matrix, source: unknown, isMask = false): void {
    const box = intersection(mapped(UNIT_SQUARE, matrix), this.state.clip);
    this.unused = undefined;
    if (!this.paints || areaOf(box) < SMALLEST_PICTURE) return;
    this.drawing.pictures.push({ ...box, matrix, source, isMask });
    this.paint(box, undefined);
  }

  private text(shown: Shown): void {
    const { matrix, mode, fill, alpha, clip, font } = this.state;
    const { letters, baseline, size, angle, tracking } = this.pen.show(shown, this.state, matrix);
    this.unused = undefined;
    if (this.isMaskGroup.includes(true) || !Number.isFinite(baseline + size)) return;
    // Mode 7 shows whatever is painted through the letters afterwards.
    const isInvisible = mode === 3 || !this.paints || (mode === 0 && alpha < 0.03);
    const colour = mode === 0 && !font.isType3Font ? fill : undefined;
    const fillsBefore = this.drawing.fills.length;
    if (font.name && isDingbatFont(font.name)) for (const it of letters) it.text = dingbatsIn(it.text, font.name);
    // Mode 2 thickens letters with an outline.
    const isBold = mode === 2 || BOLD_FONT.test(font.name ?? '');
    this.drawing.texts.push({
      letters,
      baseline,
      size,
      angle,
      tracking,
      colour,
      isBold,
      isInvisible,
      clip,
      fillsBefore,
    });
  }
}

export async function drawingOf(page: PdfPage, layers: Layers): Promise<Drawing> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  const operands = argsArray as (never[] | null)[];
  const fonts = new Map<unknown, Font>();
  for (const [index, op] of fnArray.entries()) {
    const name: unknown = op === OPS.setFont ? operands[index]?.[0] : undefined;
    if (typeof name === 'string' && !fonts.has(name))
      fonts.set(name, await new Promise<Font>((resolve) => void page.commonObjs.get(name, resolve)));
  }
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const replay = new Replay({ left: 0, top: 0, right: width, bottom: height }, matrixOf(transform), fonts, layers);
  const steps = replay.steps(OPS);
  fnArray.forEach((op, index) => steps.get(op)?.(...(operands[index] ?? [])));
  replay.restore();
  return replay.drawing;
}
