import type { Line, Page } from './lines';

type Edge = 'top' | 'bottom' | 'side';

interface Candidate {
  page: number;
  line: Line;
  /** Points from its edge of the page. */
  inset: number;
  numbers: number[];
  /** The lines on other pages that repeat it, and itself. */
  series: Candidate[];
}

// Shares of the page. A bare page number may stand further in than words may.
const MARGIN_DEPTH = 0.1;
const PAGE_NUMBER_DEPTH = 0.18;
const MOST_LINES = 4;
const PAGE_NUMBER = /^[-–— ]*(?:page )?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|\/) ?\d+)?[-–— ]*$/i;
const NUMBER = /\d+|\b[ivx]{1,6}\b/g;
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10 };

function valueOf(numeral: string): number {
  if (/\d/.test(numeral)) return Number(numeral);
  const digits = numeral.split('').map((letter) => ROMAN[letter] ?? 0);
  return digits.reduce((total, digit, index) => total + (digit < (digits[index + 1] ?? 0) ? -digit : digit), 0);
}

function insetOf(line: Line, page: Page, edge: Edge): number {
  if (edge === 'side') return Math.min(line.left, page.width - line.left);
  return edge === 'top' ? line.baseline : page.height - line.baseline;
}

function linesInwards(page: Page, edge: Edge): Line[] {
  return page.lines
    .filter((line) => line.upright === (edge !== 'side'))
    .sort((a, b) => insetOf(a, page, edge) - insetOf(b, page, edge));
}

function isNearEdge(line: Line, page: Page, edge: Edge): boolean {
  const depth = PAGE_NUMBER.test(line.text) ? PAGE_NUMBER_DEPTH : MARGIN_DEPTH;
  return insetOf(line, page, edge) <= depth * (edge === 'side' ? page.width : page.height);
}

/** The same words in the same place, with each number either unchanged or moving with the page. */
function repeats(earlier: Candidate, later: Candidate): boolean {
  const step = later.page - earlier.page;
  if (step === 0 || Math.abs(later.inset - earlier.inset) > later.line.size) return false;
  return later.numbers.every((value, index) => [0, step].includes(value - (earlier.numbers[index] ?? 0)));
}

function repeatedLines(pages: readonly Page[], edge: Edge): Set<Line> {
  const byWording = new Map<string, Candidate[]>();
  for (const page of pages) {
    const outermost = linesInwards(page, edge).slice(0, MOST_LINES * 2);
    for (const line of outermost.filter((it) => isNearEdge(it, page, edge))) {
      const wording = line.text.replace(NUMBER, '#').replace(/\s/g, '');
      const numbers = (line.text.match(NUMBER) ?? []).map(valueOf);
      const candidate: Candidate = { page: page.number, line, inset: insetOf(line, page, edge), numbers, series: [] };
      const alike = byWording.get(wording) ?? [];
      candidate.series = alike.slice(-6).findLast((earlier) => repeats(earlier, candidate))?.series ?? [];
      candidate.series.push(candidate);
      alike.push(candidate);
      byWording.set(wording, alike);
    }
  }
  const enough = pages.length <= 3 ? 2 : 3;
  const repeated = [...byWording.values()].flat().filter(({ series }) => series.length >= enough);
  return new Set(repeated.map(({ line }) => line));
}

/** A table's header also repeats at the top of pages, but it sits close to its rows and is divided as they are. */
function standsApart(line: Line, inner: readonly Line[]): boolean {
  const [next] = inner;
  if (!next) return true;
  const gap = Math.abs(next.baseline - line.baseline);
  if (gap < line.size / 2) return false;
  if (PAGE_NUMBER.test(line.text)) return gap > line.size;
  const afterNext = inner.find((it) => Math.abs(it.baseline - next.baseline) > next.size / 2);
  const spacing = afterNext ? Math.abs(afterNext.baseline - next.baseline) : 0;
  if (line.cells > 1 && next.cells > 1 && gap < spacing * 2) return false;
  return gap > Math.max(line.size, next.size) * 1.8 && gap > Math.min(spacing, next.size * 2) * 1.2;
}

/** Running headers, footers and page numbers. In doubt a line stays in the body. */
export function findMargins(pages: readonly Page[]): Set<Line> {
  const margins = repeatedLines(pages, 'side');
  for (const edge of ['top', 'bottom'] as const) {
    const repeated = repeatedLines(pages, edge);
    for (const page of pages) {
      const lines = linesInwards(page, edge);
      const firstOwn = lines.findIndex((line) => !repeated.has(line));
      const outer = lines.slice(0, firstOwn < 0 ? lines.length : firstOwn);
      const innermost = outer.findLastIndex((line, index) => standsApart(line, lines.slice(index + 1, index + 12)));
      for (const line of outer.slice(0, innermost + 1)) margins.add(line);
      // A page number may share its row with words that change, such as the chapter's name.
      for (const line of lines.filter((it) => repeated.has(it) && PAGE_NUMBER.test(it.text))) {
        if (Math.abs(line.baseline - (lines[0]?.baseline ?? 0)) < 1 && !lines.some((it) => isBeside(it, line)))
          margins.add(line);
      }
    }
  }
  // Pages that are all alike are still the document's text.
  return pages.every((page) => page.lines.every((line) => margins.has(line))) ? new Set() : margins;
}

function isBeside(other: Line, line: Line): boolean {
  const distance = Math.abs(other.baseline - line.baseline);
  return distance >= 1 && distance <= line.size * 1.5;
}
