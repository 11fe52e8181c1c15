// What an element takes from those around it.
import { isDingbatFont } from '../dingbats';
import { attributeOf, colourOf, type Element, points, type Style } from './style';

export interface Look {
  colour: string;
  background: string;
  /** In points. */
  size: number;
  isTiny: boolean;
  isBold: boolean;
  isRaised: boolean;
  /** It is set at the top of its line, which raises it only if it is smaller than the text before it. */
  isAtTop: boolean;
  keepsLines: boolean;
  /** The font's name, if its letters stand for signs. */
  dingbats?: string;
  level?: number;
}

export const PLAIN: Look = {
  colour: '#000000',
  background: '#ffffff',
  size: 12,
  isTiny: false,
  isBold: false,
  isRaised: false,
  isAtTop: false,
  keepsLines: false,
};

const INLINE = /^(?:span|font|a|small|b|i|em|strong|sup|ix:\w+)$/;
const NAMED_SIZES = new Map(Object.entries({ 'xx-small': 7, 'x-small': 7.5, small: 10, medium: 12, large: 13.5 }));
const NUMBERED_SIZES = [7.5, 10, 12, 13.5, 18, 24, 36];

function sizeOf(element: Element, style: Style, outer: number): number {
  const value = style.get('font-size') ?? (element.tagName === 'small' ? 'smaller' : '');
  if (value === 'smaller') return outer * 0.83;
  const length = points(value);
  if (length !== undefined) return /\d(?:%|em)$/.test(value) ? (length / 12) * outer : length;
  const old = element.tagName === 'font' ? (attributeOf(element, 'size') ?? '') : '';
  return NAMED_SIZES.get(value) ?? NUMBERED_SIZES[Number(old) + (/^[-+]/.test(old) ? 2 : -1)] ?? outer;
}

function isRaised({ tagName }: Element, style: Style): boolean {
  const isLifted = style.get('position') === 'relative' && (points(style.get('top')) ?? 0) < -1;
  return tagName === 'sup' || style.get('vertical-align') === 'super' || (isLifted && tagName !== 'div');
}

function isAtTop({ tagName }: Element, style: Style): boolean {
  const align = style.get('vertical-align') ?? '';
  const shift = style.get('position') === 'relative' ? (points(style.get('bottom')) ?? 0) : 0;
  return INLINE.test(tagName) && (/^(?:text-)?top$/.test(align) || (points(align) ?? 0) > 0 || shift > 0);
}

function dingbatsOf(element: Element, style: Style, outer: Look): string | undefined {
  const [font] = (style.get('font-family') ?? style.get('font') ?? attributeOf(element, 'face'))?.split(',') ?? [];
  if (font === undefined || font === 'inherit') return outer.dingbats;
  return isDingbatFont(font) ? font : undefined;
}

export function lookOf(element: Element, style: Style, outer: Look): Look {
  const tag = element.tagName;
  const [colour, weight, size] = [style.get('color'), style.get('font-weight'), points(style.get('font-size'))];
  const background = style.get('background-image') ?? style.get('background-color') ?? style.get('background');
  return {
    colour: colour ? colourOf(colour) : outer.colour,
    background:
      background && !/^(?:transparent|none|inherit)$/.test(background) ? colourOf(background) : outer.background,
    size: sizeOf(element, style, outer.size),
    isTiny: size === undefined ? outer.isTiny : size <= 1,
    isBold: weight ? /bold|[6-9]00/.test(weight) : outer.isBold || tag === 'b' || tag === 'strong',
    isRaised: outer.isRaised || isRaised(element, style),
    isAtTop: outer.isAtTop || isAtTop(element, style),
    keepsLines: outer.keepsLines || tag === 'pre',
    dingbats: dingbatsOf(element, style, outer),
    level: /^h[1-6]$/.test(tag) ? Number(tag[1]) : outer.level,
  };
}
