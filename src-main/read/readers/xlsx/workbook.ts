import { getFormatFromId } from 'numfmt';
import { type OfficePackage, partOfType } from '../office/package';
import { attribute, child, childrenNamed, isTrue, toggle, wholeNumber, type XmlElement } from '../office/xml';
import { isRed } from '../tables/red';
import { type NumberDisplay, numberDisplay } from './display';
import { stringText } from './strings';

export interface SheetEntry {
  name: string;
  part: string | undefined;
  isHidden: boolean;
}

export interface CellStyle {
  display: NumberDisplay;
  isStruck: boolean;
  isBold: boolean;
  isRed: boolean;
  /** White, with no fill behind it. */
  isWhite: boolean;
  /** The format `;;;`, which shows nothing. */
  isBlanked: boolean;
  indent: number;
  /** Excel's "centre across selection", which looks like a merge and is none. */
  isCentredAcross: boolean;
}

/** What the sheets of a workbook share. */
export interface Workbook {
  sheets: SheetEntry[];
  strings: string[];
  styles: CellStyle[];
  /** The file asks Excel to work out every formula on opening, as files written by scripts do. */
  recalculates: boolean;
}

/** Built-in formats 27-36 and 50-58 differ among East Asian editions, and are dates or times in all of them. */
function builtInFormat(id: number): string {
  if (id === 32 || id === 33) return 'hh:mm:ss';
  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return 'yyyy-mm-dd';
  // Formats 5-8 show the currency of whoever opens the file, so the file names none.
  return id >= 5 && id <= 8 ? getFormatFromId(id + 32) : getFormatFromId(id);
}

/** The first colour of a theme is its background. */
function isWhite(colour: XmlElement | undefined): boolean {
  const { rgb = '', theme, tint } = colour?.attributes ?? {};
  return /^(?:..)?f{6}$/i.test(rgb) || (theme === '0' && !tint);
}

/** Red is 2 and 10 in the old palette. */
function isRedFont(colour: XmlElement | undefined): boolean {
  const { rgb, indexed } = colour?.attributes ?? {};
  return isRed(rgb) || indexed === '2' || indexed === '10';
}

async function readStyles(file: OfficePackage, part: string | undefined, from1904: boolean): Promise<CellStyle[]> {
  let sheet: XmlElement | undefined;
  await file.scanIfPresent(part, { styleSheet: (element) => (sheet = element) });
  const fonts = childrenNamed(child(sheet, 'fonts'), 'font');
  const custom = new Map(
    childrenNamed(child(sheet, 'numFmts'), 'numFmt').map((it) => [
      wholeNumber(attribute(it, 'numFmtId')),
      attribute(it, 'formatCode'),
    ]),
  );
  const displays = new Map<number, NumberDisplay>();
  return childrenNamed(child(sheet, 'cellXfs'), 'xf').map((style) => {
    const id = wholeNumber(attribute(style, 'numFmtId')) ?? 0;
    const display = displays.get(id) ?? numberDisplay(custom.get(id) ?? builtInFormat(id), from1904);
    displays.set(id, display);
    const font = fonts[wholeNumber(attribute(style, 'fontId')) ?? 0];
    const alignment = child(style, 'alignment');
    return {
      display,
      isStruck: toggle(font, 'strike') ?? false,
      isBold: toggle(font, 'b') ?? false,
      isRed: isRedFont(child(font, 'color')),
      isWhite: isWhite(child(font, 'color')) && !wholeNumber(attribute(style, 'fillId')),
      isBlanked: custom.get(id) === ';;;',
      indent: wholeNumber(attribute(alignment, 'indent')) ?? 0,
      isCentredAcross: attribute(alignment, 'horizontal') === 'centerContinuous',
    };
  });
}

export async function readWorkbook(file: OfficePackage): Promise<Workbook> {
  const main = await file.mainPart();
  const relations = await file.relations(main);
  const sheets: SheetEntry[] = [];
  let from1904 = false;
  let recalculates = false;
  await file.scan(main, {
    workbookPr: (element) => (from1904 ||= isTrue(attribute(element, 'date1904'))),
    calcPr: (element) => (recalculates = isTrue(attribute(element, 'fullCalcOnLoad'))),
    sheet: (element) =>
      sheets.push({
        name: attribute(element, 'name') ?? '',
        part: relations.find(({ id }) => id === attribute(element, 'id'))?.part,
        isHidden: (attribute(element, 'state') ?? 'visible') !== 'visible',
      }),
  });
  const strings: string[] = [];
  await file.scanIfPresent(partOfType(relations, 'sharedStrings'), { si: (item) => strings.push(stringText(item)) });
  return { sheets, strings, recalculates, styles: await readStyles(file, partOfType(relations, 'styles'), from1904) };
}
