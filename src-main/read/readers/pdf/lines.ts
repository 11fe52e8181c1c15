import { turning } from './geometry';
import { textOf, type Word } from './words';

/** A line of text. Lengths are in points, from the top left of the page as it is shown. */
export interface Line {
  text: string;
  left: number;
  baseline: number;
  size: number;
  /** The number of parts that wide gaps divide it into. */
  cells: number;
  upright: boolean;
  words: Word[];
}

export interface Page {
  number: number;
  width: number;
  height: number;
  /** In the order of the file's content, which follows columns where sorting by position would not. */
  lines: Line[];
}

function isLevel(a: Word, b: Word): boolean {
  return a.angle === b.angle && Math.abs(a.baseline - b.baseline) < Math.max(a.size, b.size) * 0.5;
}

function lineOf(words: Word[]): Line {
  const main = words.reduce((best, word) => (word.size > best.size ? word : best));
  const [a, b, c, d] = turning(-main.angle);
  const start = words[0]?.left ?? 0;
  return {
    text: textOf(words),
    left: a * start + c * main.baseline,
    baseline: b * start + d * main.baseline,
    size: main.size,
    cells: 1 + words.filter((word, at) => word.left - (words[at - 1]?.right ?? Infinity) > word.size).length,
    upright: main.angle % 180 === 0,
    words,
  };
}

/** Whether a few words that were drawn later belong in a line: a mark, a tick, or the answer to its question. */
function belongsIn(stray: readonly Word[], line: readonly Word[]): boolean {
  const [first, last, start, end] = [stray[0], stray.at(-1), line[0], line.at(-1)];
  if (!first || !last || !start || !end || !isLevel(first, end)) return false;
  const gap = Math.max(first.left - end.right, start.left - last.right);
  const isFree = line.every(
    (word) => word.right <= first.left + 1 || word.left >= last.right - 1 || /^[_.…☐□]+$/.test(word.text),
  );
  if (gap < first.size * 0.6) return isFree;
  if (/^[☒☑☐✓✔✗✘xX]$/.test(first.text)) return stray.length === 1 && gap < first.size * 4;
  return first.left > end.right && /[:?]$/.test(end.text);
}

/** Lines in the order of the file's content. */
export function linesOf(words: readonly Word[]): Line[] {
  const runs: Word[][] = [];
  for (const word of words) {
    const before = runs.at(-1)?.at(-1);
    if (before && isLevel(before, word) && word.left > before.left - word.size) runs.at(-1)?.push(word);
    else runs.push([word]);
  }
  const lines: Word[][] = [];
  for (const [index, run] of runs.entries()) {
    const [first, above] = [run[0], runs[index - 1]?.[0]];
    // The short last line of a paragraph in the next column is no answer.
    const endsParagraph =
      first &&
      above &&
      first.baseline > above.baseline &&
      first.baseline - above.baseline < first.size * 1.6 &&
      (runs[index - 1]?.length ?? 0) > 4;
    const host =
      run.length <= 4 && !endsParagraph ? lines.slice(-300).findLast((line) => belongsIn(run, line)) : undefined;
    if (host) host.splice(0, host.length, ...[...host, ...run].sort((a, b) => a.left - b.left));
    else lines.push(run);
  }
  return lines.map(lineOf);
}
