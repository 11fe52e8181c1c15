import { format, getFormatDateInfo, isDateFormat, isValidFormat, tokenize, TOKEN_DURATION } from 'numfmt';

export type NumberDisplay = (value: number) => string;

const DAYS_FROM_1900_TO_1904 = 1462;

/** Excel's General format, but for long numbers, where its 1.23457E+11 would lose an amount's or a code's digits. */
export function general(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  return Math.abs(value) >= 1e9 ? String(Number(value.toPrecision(15))) : format('General', value);
}

/** The ISO form of a date format, as exact as the original: "mmm-yy" gives "yyyy-mm". */
function isoPattern(pattern: string): string {
  const { year, month, day, hours, minutes, seconds } = getFormatDateInfo(pattern);
  const date = day && month ? 'yyyy-mm-dd' : year && month ? 'yyyy-mm' : '';
  const time = hours && minutes ? `hh:mm${seconds ? ':ss' : ''}` : '';
  return [date, time].filter(Boolean).join(' ') || pattern;
}

/** A format may show a negative amount by its colour alone. A dash or a bracket that its opposite has too is no sign. */
function signed(show: NumberDisplay, value: number): string {
  const signsOf = (text: string): string => text.match(/[-−–(▲△▼↓]|\b[CD]R\b/gi)?.join() ?? '';
  const text = show(value);
  if (value >= 0 || !/[1-9]/.test(text)) return text;
  const signs = signsOf(text);
  const isSigned = /^\s*[-−]/.test(text) || (signs !== '' && signs !== signsOf(show(-value)));
  return isSigned ? text : `-${text.trim()}`;
}

/** How a number format shows its values. `from1904` is the workbook's date system. */
export function numberDisplay(pattern: string, from1904: boolean): NumberDisplay {
  if (/^(?:general|@|)$/i.test(pattern) || !isValidFormat(pattern)) return general;
  const isDuration = tokenize(pattern).some(({ type }) => type === TOKEN_DURATION);
  if (isDuration || !isDateFormat(pattern)) {
    // In [$€-407] Excel takes only the sign. numfmt would also take German separators, and show 1,250 as 1.250.
    const plain = pattern.replace(/\[\$([^\]-]*)-[^\]]*\]/g, '"$1"');
    const show: NumberDisplay = (value) => format(plain, value, { nbsp: false });
    return (value) => signed(show, value);
  }
  const iso = isoPattern(pattern);
  return (value) => format(iso, from1904 ? value + DAYS_FROM_1900_TO_1904 : value, { nbsp: false });
}
