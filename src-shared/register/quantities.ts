// Amounts and periods, as people and spreadsheets write them.
import { timesAYear, withoutPeriod } from './cost-period';
import { type ValueReader, currency } from './values';

const FIGURE = /\d(?:[\d.,'’\s]*\d)?(?:e[-+]?\d+)?/i;
const WRITTEN = {
  '.': /^(\d+|[1-9]\d{0,2}([,'’\s]\d{3})+)(\.\d+)?(e[-+]?\d+)?$/i,
  ',': /^(\d+|[1-9]\d{0,2}([.'’\s]\d{3})+)(,\d+)?(e[-+]?\d+)?$/i,
};
type DecimalMark = keyof typeof WRITTEN;

function marksThatFit(figure: string): DecimalMark[] {
  return (['.', ','] as const).filter((mark) => WRITTEN[mark].test(figure));
}

/** "1,250" is read only when the rest of its column shows which mark is the decimal one. */
function columnMark(cells: (string | undefined)[]): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  for (const cell of cells) {
    const [only, other] = cell && /[.,]/.test(cell) ? marksThatFit(FIGURE.exec(cell)?.[0] ?? '') : [];
    if (only && !other) shown.add(only);
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** Days, hours and whole units of money do not have three decimals, so there a lone mark parts the thousands. */
function markIfWhole(text: string): DecimalMark {
  return text.includes(',') ? '.' : ',';
}

/** The figure in a cell, and the words around it. */
function split(cell: string, usual: DecimalMark | undefined): { value: number; unit: string } | undefined {
  const text = cell.normalize('NFKC');
  const figure = FIGURE.exec(text)?.[0] ?? '';
  const marks = marksThatFit(figure);
  const mark = marks.length === 2 && /[.,]/.test(figure) ? usual : marks[0];
  if (!mark) return undefined;
  const digits = figure.replace(mark === '.' ? /[,'’\s]/g : /[.'’\s]/g, '').replace(',', '.');
  return Number.isFinite(Number(digits))
    ? { value: Number(digits), unit: text.replace(figure, ' ').trim() }
    : undefined;
}

const HOURS_IN: [RegExp, number][] = [
  [/^min(ute)?s?$/, 1 / 60],
  [/^(h|hrs?|hours?)$/, 1],
  [/^(d|days?)$/, 24],
  [/^(w|wks?|weeks?)$/, 7 * 24],
  [/^(mths?|months?)$/, 30 * 24],
  [/^(y|yrs?|years?)$/, 365 * 24],
];
const SCALES: [RegExp, number][] = [
  [/^(k|000s?|thousands?)$/, 1e3],
  [/^(m|mn|millions?)$/, 1e6],
  [/^(bn|billions?)$/, 1e9],
];

function sizeOf(word: string, sizes: [RegExp, number][]): number | undefined {
  return sizes.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];
}

function wordsOf(text: string): string[] {
  return text.match(/\p{Sc}|[\p{L}\d]+/gu) ?? [];
}

/** Reads a column of periods, in `unit`. A cell's own unit comes before the heading's. */
export function periodReader(unit: 'hours' | 'days', cells: (string | undefined)[], heading = ''): ValueReader<number> {
  const wanted = unit === 'days' ? 24 : 1;
  const inHeading = wordsOf(heading).flatMap((word) => sizeOf(word, HOURS_IN) ?? []);
  const mark = columnMark(cells);
  return (text) => {
    const own = text.normalize('NFKC').replace(FIGURE, '').trim();
    const hours = own ? sizeOf(own, HOURS_IN) : (inHeading.at(-1) ?? wanted);
    const found = split(text, mark ?? (hours && hours <= 24 ? markIfWhole(text) : undefined));
    return found && hours ? Math.round((found.value * hours * 100) / wanted) / 100 : undefined;
  };
}

export interface Money {
  amount: number;
  currency: string | null;
}

/** Reads a column of costs, as a year's. A currency, a scale or a period may stand in the cell or in the heading. */
export function moneyReader(cells: (string | undefined)[], heading = ''): ValueReader<Money> {
  const codeOf = (word: string): string | undefined => (word === word.toUpperCase() && currency(word)) || undefined;
  const unitsOf = (words: string[]): { scale?: number; code?: string } => ({
    scale: words.map((word) => sizeOf(word, SCALES)).find(Boolean),
    code: words.map(codeOf).find(Boolean),
  });
  // The m of "p.m." is a month, and not a million.
  const usual = unitsOf(wordsOf(heading.replace(/\bp[./ ]m\b/i, '')));
  const usualTimes = timesAYear(heading) ?? 1;
  const mark = columnMark(cells);
  return (cell) => {
    const { amount: text, times = usualTimes } = withoutPeriod(cell);
    const isScaled = usual.scale !== undefined || unitsOf(wordsOf(text.replace(FIGURE, ' '))).scale !== undefined;
    const found = split(text, mark ?? (isScaled ? undefined : markIfWhole(text)));
    if (!found) return undefined;
    const words = wordsOf(found.unit);
    if (/[-−(]/.test(found.unit) || words.some((word) => !sizeOf(word, SCALES) && !codeOf(word))) return undefined;
    const own = unitsOf(words);
    return { amount: found.value * (own.scale ?? usual.scale ?? 1) * times, currency: own.code ?? usual.code ?? null };
  };
}
