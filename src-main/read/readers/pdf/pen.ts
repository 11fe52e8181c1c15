// Works out where each letter stands, as a PDF viewer does.
import { IDENTITY, type Matrix, times, turning } from './geometry';

export interface Font {
  name?: string;
  fontMatrix?: number[];
  vertical?: boolean;
  isType3Font?: boolean;
}

/** A number moves the pen back, in thousandths of the font's size. */
export type Shown = (number | { unicode: string; width: number; isSpace: boolean; vmetric?: number[] } | null)[];

export interface TextSettings {
  font: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
}

export interface Letter {
  text: string;
  left: number;
  right: number;
}

/** Letters drawn in one go. Their places are on the page as turned to make them run from left to right. */
export interface Stroke {
  letters: Letter[];
  baseline: number;
  size: number;
  angle: number;
  /** The room that is added after every letter. */
  tracking: number;
}

export const PLAIN_TEXT: TextSettings = {
  font: {},
  fontSize: 0,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
  rise: 0,
};

/** Ligatures and Arabic presentation forms become their letters. Full folding would turn 10² into 102. */
function lettersOf(unicode: string): string {
  if (unicode < '\u00a0') return unicode;
  return unicode === '\u00ad' ? '-' : unicode.replace(/[\ufb00-\ufdff\ufe70-\ufefc]/g, (it) => it.normalize('NFKC'));
}

/** A scan's text layer follows the slight slant of its lines. */
function angleOf(x: number, y: number): number {
  if (y === 0 && x > 0) return 0;
  const angle = (Math.atan2(y, x) * 180) / Math.PI;
  const square = Math.round(angle / 90) * 90;
  return (Math.round(Math.abs(angle - square) < 5 ? square : angle) + 360) % 360;
}

export class Pen {
  private matrix = IDENTITY;
  private lineX = 0;
  private lineY = 0;
  private x = 0;
  private y = 0;

  start(matrix: Matrix): void {
    this.matrix = matrix;
    this.lineX = this.lineY = this.x = this.y = 0;
  }

  moveLine(x: number, y: number): void {
    this.x = this.lineX += x;
    this.y = this.lineY += y;
  }

  show(shown: Shown, settings: TextSettings, transform: Matrix): Stroke {
    const { font, fontSize, charSpacing, wordSpacing, stretch, rise } = settings;
    const onPage = times(transform, this.matrix);
    const sign = Math.sign(fontSize * stretch) || 1;
    const angle = font.vertical ? angleOf(-onPage[2], -onPage[3]) : angleOf(sign * onPage[0], sign * onPage[1]);
    const [a, b, c, d, e, f] = angle === 0 ? onPage : times(turning(angle), onPage);
    const origin = a * this.x + c * (this.y + rise) + e;
    const scale = font.vertical ? -c : a * stretch;
    const unit = fontSize * (font.fontMatrix?.[0] ?? 0.001);
    const letters: Letter[] = [];
    let advance = 0;
    let widest = 0;
    for (const glyph of shown) {
      if (typeof glyph === 'number') advance += ((font.vertical ? 1 : -1) * glyph * fontSize) / 1000;
      else if (glyph) {
        const width = (font.vertical ? -(glyph.vmetric?.[0] ?? -1000) : glyph.width) * unit;
        const left = origin + advance * scale;
        letters.push({ text: lettersOf(glyph.unicode), left, right: left + width * scale });
        widest = Math.max(widest, width * scale);
        advance += width + charSpacing + (glyph.isSpace ? wordSpacing : 0);
      }
    }
    const baseline = b * this.x + d * (this.y + rise) + f;
    if (font.vertical) this.y -= advance;
    else this.x += advance * stretch;
    const size = Math.abs(fontSize * (font.vertical ? b : d));
    // A font that a file draws itself may have any scale, so only its widths tell its size.
    const isOffScale = font.isType3Font && widest > 0 && (widest > size * 2 || widest < size / 8);
    return { letters, baseline, size: isOffScale ? widest * 1.7 : size, angle, tracking: charSpacing * scale };
  }
}
