// The labels, such as "In default", that stand on a row of their own over the rows that follow.
import { followsGap } from './amounts';
import { firstCell, type Row, type Section, type Table } from './row';
import { firstRowsSummed, isTotal, rowsHeaded } from './totals';
import { isSentence, isValue } from './words';

export interface SectionedRow {
  row: Row;
  /** Outermost first. Rows of one section share the same list. */
  sections: Section[];
  /** The row that opened the innermost section, if it stands right above. */
  opening?: Row;
}

/** More rows than these after an empty one are more likely a break in a long section. */
const MOST_ROWS_APART = 3;

function sectionOf(row: Row): Section {
  const [column, text] = firstCell(row);
  const isInCapitals = !/\p{Ll}/u.test(text);
  // A label in capitals may be centred.
  const indent = isInCapitals && row.cells.size === 1 ? 0 : (row.indent ?? 0) + 1000 * Math.min(column, 3);
  // At one indent, ASSETS holds a bold Loans, which holds a plain Cards, which holds "of which:".
  const style = isInCapitals ? 0 : (row.isBold ? 0.1 : 0.3) + (text.endsWith(':') ? 0.1 : 0);
  return { text, indent, rank: indent + style };
}

function wordsIn(text: string): string[] {
  const words = text.toLowerCase().replace(/\(.*?\)/g, '');
  return words.match(/\p{L}+/gu)?.filter((word) => word !== 'total') ?? [];
}

function isTotalOf(row: Row, { text }: Section): boolean {
  return isTotal(row) && wordsIn(firstCell(row)[1]).join('') === wordsIn(text).join('');
}

/** Whether a row is back at the label's indent, or further out, after rows that were not. */
function isSetOut(row: Row, { text, indent: own, firstIndent = own }: Section): boolean {
  const { indent } = sectionOf(row);
  // Rows that start level with their label may wander by a point or two.
  return /\p{Ll}/u.test(text) && indent <= own && indent < firstIndent - (firstIndent > own ? 0 : 1);
}

/** Finds where sections end, from what only the whole table shows. */
class Endings {
  private readonly firstSummed: Map<Row, Row>;
  private readonly indexOf: Map<Row, number>;
  /** How many rows bear each name. */
  private readonly names = new Map<string, number>();

  constructor(
    private readonly body: readonly Row[],
    private readonly labels: ReadonlyMap<number, Section>,
  ) {
    this.firstSummed = firstRowsSummed(body.filter((_, index) => !labels.has(index)));
    this.indexOf = new Map(body.map((row, index) => [row, index]));
    for (const [, name] of body.map(firstCell)) this.names.set(name, (this.names.get(name) ?? 0) + 1);
  }

  /** The position of the first row that is no longer under the label at `start`, unless only a label ends it. */
  after(start: number, section: Section): number {
    const own: Row[] = [];
    for (let index = start + 1, row = this.body[index]; row; row = this.body[++index]) {
      const label = this.labels.get(index);
      if (label && label.rank <= section.rank && own.length > 0) break;
      if (!label) own.push(row);
    }
    const setOut = own.find((row) => isSetOut(row, section));
    const sumsSection = setOut && isTotal(setOut) && this.firstSummed.get(setOut) === own[0];
    const named = own.find((row) => isTotalOf(row, section));
    if (setOut && (setOut === named || sumsSection)) return Math.min(this.at(setOut), this.at(named)) + 1;
    return Math.min(this.at(setOut), named ? this.at(named) + 1 : this.beyond(start, section, own));
  }

  private at(row: Row | undefined): number {
    return (row && this.indexOf.get(row)) ?? Infinity;
  }

  /** The first row that sums more than the section, stands apart from it, or follows its total. */
  private beyond(start: number, section: Section, rows: readonly Row[]): number {
    const reachesBack = (row: Row): boolean => this.at(this.firstSummed.get(row)) < start;
    const spaced = rows.findIndex((row, at) => at > 0 && this.isSpaced(row));
    const apart = this.standsApart(start, rows, spaced) ? rows[spaced] : undefined;
    const end = Math.min(this.at(rows.slice(1).find(reachesBack)), this.at(apart));
    const total = rows.findLast((row) => this.at(row) < end && isTotal(row) && this.firstSummed.has(row));
    if (!total || this.firstSummed.get(total) !== rows[0]) return end;
    const isNamedAlike = wordsIn(firstCell(total)[1]).some((it) => it.length > 3 && wordsIn(section.text).includes(it));
    // A ratio that follows the total of every section is each section's own.
    const next = this.body[this.at(total) + 1];
    const recurs = next && (this.names.get(firstCell(next)[1]) ?? 0) > 1;
    // Right under another label, the total may be that one's.
    const isOwn = isNamedAlike || (total.isBold && !this.labels.has(start + 1));
    return isOwn && !recurs ? this.at(total) + 1 : end;
  }

  private isSpaced(row: Row): boolean {
    return row.isSpaced ?? followsGap(this.body, this.at(row));
  }

  /** Whether the first row after a gap is as bold as the label, or one of a last few that are spaced as labels are. */
  private standsApart(start: number, rows: readonly Row[], at: number): boolean {
    const [label, row] = [this.body[start], rows[at]];
    if (!label || !row || isTotal(row) || this.firstSummed.has(row) || this.labels.has(this.at(row) - 1)) return false;
    if (row.isBold && label.isBold && !rows[0]?.isBold) return true;
    return at > 1 && rows.length - at <= MOST_ROWS_APART && this.isSpaced(label);
  }
}

function labelsIn(body: readonly Row[]): Map<number, Section> {
  const lastFull = body.findLastIndex((row) => row.cells.size > 1);
  const labels = new Map<number, Section>();
  body.forEach((row, index) => {
    if (row.cells.size > 1 || index > lastFull) return;
    const [column, text] = firstCell(row);
    const next = body.slice(index, index + 5).find((it) => it.cells.size > 1);
    if (!next || isValue(text) || isSentence(text)) return;
    // A word alone in a later column is a value, unless it lies across several or over amounts.
    if (column <= firstCell(next)[0] || row.spans !== undefined || isValue(next.cells.get(column) ?? ''))
      labels.set(index, { ...sectionOf(row), firstIndent: sectionOf(body[index + 1] ?? next).indent });
  });
  // Where labels that look alike come in pairs, the first of a pair is the outer.
  const pairs = [...labels].filter(
    ([index, { rank }]) => rank >= (labels.get(index + 1)?.rank ?? Infinity) && !labels.has(index - 1),
  );
  if (pairs.length > 1) for (const [, outer] of pairs) outer.rank -= 0.5;
  return labels;
}

/** The rows that hold data, each with the labels in force, and those still in force after the last. */
export function sectioned({ body, opensIn = [] }: Table): { rows: SectionedRow[]; endsIn: Section[] } {
  const labels = labelsIn(body);
  const headed = rowsHeaded(body);
  if (labels.size + headed.size + opensIn.length === 0)
    return { rows: body.map((row) => ({ row, sections: opensIn })), endsIn: [] };
  const endings = new Endings(body, labels);
  const ends = new Map(opensIn.map((section) => [section, endings.after(-1, section)]));
  const rows: SectionedRow[] = [];
  let sections = opensIn;
  let opening: Row | undefined;
  const inForceAt = (index: number): Section[] => {
    const ended = sections.findIndex((it) => index >= (ends.get(it) ?? Infinity));
    return ended < 0 ? sections : sections.slice(0, ended);
  };
  body.forEach((row, index) => {
    const own = labels.get(index);
    if (!opening) sections = inForceAt(index);
    if (own) {
      ends.set(own, endings.after(index, own));
      // A label with no rows yet cannot be dropped, or its words would be lost.
      sections = [...sections.filter((it) => opening !== undefined || it.rank < own.rank), own];
      opening ??= row;
      return;
    }
    rows.push({ row, sections, opening });
    opening = undefined;
    const end = headed.get(index);
    if (end === undefined) return;
    const group = { ...sectionOf(row), rank: Infinity };
    ends.set(group, end);
    sections = [...sections, group];
  });
  return { rows, endsIn: inForceAt(body.length) };
}
