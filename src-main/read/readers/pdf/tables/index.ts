// Rebuilds the tables of a page from where its words stand, whatever the order in which they were drawn.
import { noteKey } from '@shared/table-text';
import { figuresOf } from '../../tables/amounts';
import { carriedOn, continued } from '../../tables/continue';
import { withEarlierHeadings } from '../../tables/find';
import { headingOf, withLabelsFilled } from '../../tables/groups';
import { layOut, withFirstSection } from '../../tables/layout';
import type { Row, Table } from '../../tables/row';
import { isFigure, isScale } from '../../tables/words';
import { type Box, overlap } from '../geometry';
import { type Rules, rulesAt } from '../rules';
import type { Word } from '../words';
import { boxedTables } from './boxed';
import { type Column, hidesColumn } from './columns';
import { headerOf, withEmptyColumns } from './headings';
import { fallsEvenly, isAxis, isBracketed, isDrawnByRow, isForm, isPanel, isTiles } from './lookalikes';
import { piecesOf, startsLow, type Strip, stripsOf, textOfStrip } from './pieces';
import { type Region, regionsOf } from './regions';
import { isRuledBetween, rowOf, spacedRows, wrappedRows } from './rows';
import { headingsAbove, nextRun, type Run } from './runs';
import { captionAbove, type Paragraph, paragraphsOf, sharedTitle } from './surroundings';
import { type WordedRun, wordedRunAt } from './worded';

export interface PageTable {
  table: Table;
  columns: Column[];
  /** Those of its headings and rows. */
  strips: Strip[];
  /** The lines of its caption, which need no passage of their own if every part of the table carries them. */
  captionLines: Paragraph[];
  /** Some amount has no heading, or one that does not tell it from another column's. */
  isUncertain: boolean;
  /** Nothing but notes follow it on the page. */
  isLast?: boolean;
}

/** The earlier table's columns, moved to where these stand, if each of these is one of them. */
function alignedWith(columns: readonly Column[], earlier: readonly Column[]): Column[] | undefined {
  // Facing pages have different margins.
  for (const shift of [
    0,
    (columns[0]?.left ?? 0) - (earlier[0]?.left ?? 0),
    (columns.at(-1)?.right ?? 0) - (earlier.at(-1)?.right ?? 0),
  ]) {
    const moved = earlier.map((it) => ({ ...it, left: it.left + shift, right: it.right + shift }));
    const homes = columns.map((column, at) =>
      at === 0 && !column.holdsAmounts ? 0 : moved.findLastIndex((it) => overlap(it, column) > 0),
    );
    if (homes.every((home, at) => home > (homes[at - 1] ?? -1)))
      return moved.map((it, at) => columns[homes.indexOf(at)] ?? it);
  }
  return undefined;
}

function lacksHeadings({ header, body }: Table): boolean {
  const columns = [
    ...new Set(body.flatMap((row) => [...row.cells].flatMap(([at, text]) => (at > 0 && isFigure(text) ? at : [])))),
  ];
  const headings = columns.map((column) => headingOf(header, column));
  // An amount in a heading shows that a row was taken for one.
  if (headings.some((text) => /\p{Sc}\d+,\d{3}/u.test(text))) return true;
  return columns.length > 1 && (headings.includes('') || new Set(headings).size < headings.length);
}

/** Whether the lines of wrapped cells were taken for rows, so that words may stand beside the wrong name. */
function splitsSentences({ body }: Table): boolean {
  const carriesOn = ({ cells }: Row, at: number): boolean =>
    [...cells].some(
      ([column, text]) =>
        column > 0 && startsLow(text) && /^\P{Ll}.{25}.*[\p{L},]$/u.test(body[at - 1]?.cells.get(column) ?? ''),
    );
  return body.filter(carriesOn).length > body.length / 4;
}

/** A named row of risk weights or shocks, which heads the rows under it. */
function isWeights(row: Row | undefined): boolean {
  const figures = row ? figuresOf(row) : [];
  return isScale(figures) && figures.every((text) => /^\D?\d+ ?(?:%|bps?)$/.test(text));
}

class RegionTables {
  readonly found: PageTable[] = [];
  private strips: Strip[];
  /** Where the last table ended. */
  private floor = 0;

  constructor(
    private readonly region: Region,
    private readonly rules: Rules,
    /** The table that this region may carry on. */
    private earlier: PageTable | undefined,
  ) {
    this.strips = region.strips;
    for (const boxed of boxedTables(region.strips, rules)) {
      this.strips = region.strips.slice(0, boxed.start);
      this.addUnboxed();
      this.strips = region.strips;
      this.addFound(boxed.start, boxed.end, boxed.table, boxed.columns);
    }
    this.addUnboxed();
  }

  private addUnboxed(): void {
    for (let run = nextRun(this.strips, this.floor, this.floor); run;) {
      const worded = this.addWorded(run.start, run.first);
      if (!worded || this.floor <= run.start) this.addAmounts(run);
      run = nextRun(this.strips, this.floor, Math.max(this.floor, run.first + 1));
    }
    this.addWorded(this.strips.length, this.strips.length);
  }

  /** At the top of a page, what looks like a header may be one more row of the table before. */
  private addFound(start: number, end: number, table: Table, columns: Column[]): void {
    const earlier = this.adjacent(start, columns);
    const isRepeated = columns.every((_, at) =>
      headingOf(earlier?.table.header ?? [], at).endsWith(headingOf(table.header, at)),
    );
    const goesOn =
      earlier && start === 0 && earlier.columns.length === columns.length && !(isRepeated && table.header.length > 0);
    const rows = [...table.titles, ...table.header, ...table.body];
    this.add(
      start,
      end,
      goesOn ? { ...table, titles: [], header: earlier.table.header, body: rows } : table,
      columns,
      false,
      earlier,
      goesOn,
    );
  }

  /** Adds the tables of words before `limit`. One may reach further and take in the few amounts at `first`. */
  private addWorded(limit: number, first: number): boolean {
    const before = this.found.length;
    for (let start = this.floor; start < Math.min(limit + 1, first); start = Math.max(start + 1, this.floor)) {
      const whole = wordedRunAt(this.strips, start, this.strips.length, this.rules);
      const rowsAbove = whole?.rows.filter(([strip]) => strip && this.strips.indexOf(strip) < first) ?? [];
      const isMostlyWords =
        rowsAbove.filter(
          ([strip]) =>
            strip && strip.pieces.length > 1 && strip.pieces[0]?.left === whole?.rows.at(-1)?.[0]?.pieces[0]?.left,
        ).length > 2;
      const hasFewAmounts =
        whole &&
        whole.rows.filter((row) => row.some(({ pieces }) => pieces.slice(1).some((it) => it.isValue))).length <
          whole.rows.length / 2;
      const run = isMostlyWords && hasFewAmounts ? whole : wordedRunAt(this.strips, start, limit, this.rules);
      if (!run) continue;
      this.addWords(run);
    }
    return this.found.length > before;
  }

  private addWords({ start: first, end, columns, rows: own }: WordedRun): void {
    const { strips, rules } = this;
    const rows = own.map((lines, at) => rowOf(lines, columns, at + 1).row);
    const { start, body } = headingsAbove(strips, this.floor, first, columns);
    const earlier = this.adjacent(start, columns);
    const [top = new Map<number, string>()] = rows.map(({ cells }) => cells);
    const isNaming = [...top.values()].every((text) => text.length < 70 && !/^•|\d%|\p{Sc}\d/u.test(text));
    const plain = { titles: [], notes: [] };
    if (start < body && !strips.slice(start, body).some(isBracketed)) {
      // Labels over groups of columns leave the first row to name each.
      const groups = headerOf(strips.slice(start, body), columns, rules).header;
      const namesEach = new Set(columns.map((_, at) => headingOf(groups, at))).size === columns.length;
      const head = strips.slice(start, namesEach ? body : first + (own[0]?.length ?? 0));
      const labels = strips.slice(namesEach ? body : first, first).map((it) => rowOf([it], columns, 0).row);
      const table = {
        ...plain,
        header: headerOf(head, columns, rules).header,
        body: [...labels, ...rows.slice(namesEach ? 0 : 1)],
      };
      return this.add(start, end, table, columns, false, earlier);
    }
    if (isNaming || (earlier && first === 0)) this.addFound(first, end, layOut(rows, 1), columns);
  }

  /** The table before, if only a label or two lie between it and a strip, and its columns fit. */
  private adjacent(start: number, columns: readonly Column[]): PageTable | undefined {
    const between = paragraphsOf(this.strips.slice(this.floor, start)).filter(({ text }) => !noteKey(text));
    const isNear = between.length <= 3 && between.every(({ text }) => text.length < 150 && !/\p{Ll}{3}\.$/u.test(text));
    return isNear && this.earlier && alignedWith(columns, this.earlier.columns) ? this.earlier : undefined;
  }

  private addAmounts(run: Run & { first: number }): void {
    const { strips, rules } = this;
    const anchors = [...run.anchors];
    const earlier = this.adjacent(run.start, run.columns);
    let [{ start, body, end }, columns] = [run, run.columns];
    const loose = strips.slice(this.floor, start);
    const isTitled =
      loose.some(
        (strip) => strip.size > (anchors[0]?.size ?? 0) * 1.1 || /^(?:table|exhibit) /i.test(textOfStrip(strip)),
      ) && !loose.some((it) => /\bcont(?:inued|['’]?d)/i.test(textOfStrip(it)));
    const goesOn = start === run.first && earlier !== undefined && earlier.table.header.length > 0 && !isTitled;
    const amounts = anchors.flatMap(({ pieces }) => pieces.slice(1).filter(({ text }) => isFigure(text)));
    const isHeaded =
      strips.slice(start, body).some(({ pieces }) => pieces.length > 1) ||
      (start < body && (anchors.length > 1 || earlier));
    if (
      !goesOn &&
      (amounts.length === 0 ||
        isAxis(anchors) ||
        (!isHeaded && anchors.length < (amounts.length > anchors.length ? 2 : 3)))
    )
      return;
    const head = strips.slice(start, body);
    if (columns.length < 2 || (!earlier && isForm(head, anchors, columns.length))) return;

    if (goesOn) {
      columns = alignedWith(columns, earlier.columns) ?? columns;
      start = body =
        this.floor +
        loose.findLastIndex(
          (it) => noteKey(textOfStrip(it)) !== undefined || /\bcont(?:inued|['’]?d)/i.test(textOfStrip(it)),
        ) +
        1;
    } else if (start < body) {
      // The rest of the first column's heading stands above the line under the headings.
      const ruledAt = strips.findIndex(
        (it, at) => at >= body && at <= run.first && isRuledBetween(strips[at - 1] ?? it, it, columns, rules),
      );
      if (
        ruledAt > body &&
        (strips[body]?.baseline ?? 0) - (strips[body - 1]?.baseline ?? 0) < (strips[body]?.size ?? 0) * 1.3
      )
        body = ruledAt;
      // Words under that line, and over no amounts, are the first lines of a tall cell.
      const isOverAmounts = ({ pieces }: Strip): boolean =>
        pieces.some((piece) => columns.some((it) => it.holdsAmounts && overlap(it, piece) > 0));
      const under = strips.findLastIndex(
        (it, at) => at > start && at < body && isRuledBetween(strips[at - 1] ?? it, it, columns, rules),
      );
      if (
        under > 0 &&
        strips.slice(start, under).some(isOverAmounts) &&
        !strips.slice(under, body).some((it) => it.pieces.length > 1 || isOverAmounts(it))
      )
        body = under;
      columns = withEmptyColumns(
        columns,
        strips.slice(start, body).findLast(({ pieces }) => pieces.length > 1),
      );
    }
    // The last row's label may wrap too.
    for (let next = strips[end]; next && end < run.end + 6; next = strips[++end]) {
      const above = strips[end - 1] ?? next;
      const isInColumns = next.pieces.every((piece) =>
        columns.some((it) => !it.holdsAmounts && piece.left > it.left - 2 && piece.right < it.right + 40),
      );
      const carriesOn = startsLow(textOfStrip(next)) || (next.pieces[0]?.left ?? 0) > (columns[0]?.right ?? 0);
      if (!isInColumns || !carriesOn || next.baseline - above.baseline > next.size * 1.5) break;
    }
    const { header, isGuessed } = goesOn
      ? { header: earlier.table.header, isGuessed: earlier.isUncertain }
      : headerOf(strips.slice(start, body), columns, rules);
    const wrapped = wrappedRows(strips.slice(body, end), run.anchors, columns, rules);
    const built = wrapped.map((own, at) => rowOf(own, columns, header.length + at + 1));
    const spaced = spacedRows(wrapped);
    const rows = built.map(({ row }, at) => ({ ...row, isSpaced: spaced[at] }));
    let table =
      header.length > 0
        ? withFirstSection({ titles: [], header, body: withLabelsFilled(rows), notes: [] })
        : isWeights(rows[0])
          ? layOut(rows)
          : { titles: [], header, body: rows, notes: [] };
    const [only] = header;
    if (
      earlier &&
      !goesOn &&
      only?.cells.size === 1 &&
      header.length === 1 &&
      columns.length === earlier.columns.length &&
      columns.length > 2
    ) {
      // One label over the same columns starts a panel: it replaces its like in the headings, or else is a section.
      const renamed = withEarlierHeadings(
        { ...table, header: [{ ...only, spans: new Map([[[...only.cells.keys()][0] ?? 1, columns.length - 1]]) }] },
        earlier.table,
      );
      table =
        renamed.header.length > 1 ? renamed : { ...table, header: earlier.table.header, body: [only, ...table.body] };
    }
    this.add(start, end, table, columns, isGuessed || built.some(({ collides }) => collides), earlier, goesOn);
  }

  private add(
    start: number,
    end: number,
    own: Table,
    columns: Column[],
    isDoubtful: boolean,
    earlier?: PageTable,
    goesOn = false,
  ): void {
    const strips = this.strips.slice(start, end);
    const isBoxes = columns.every((it) => !it.holdsAmounts) && isPanel(own, columns.length);
    const isChart = fallsEvenly(strips) && own.header.every((row) => figuresOf(row).length > 0);
    if (isChart || isTiles(strips) || (isBoxes && isDrawnByRow(strips))) {
      [this.floor, this.earlier] = [end, undefined];
      return;
    }
    const { caption, taken } = captionAbove(this.strips.slice(this.floor, start), this.strips[start]);
    const footnotes = paragraphsOf(this.strips.slice(end)).map(({ text }) => text);
    const alone = { ...own, caption, footnotes };
    let table = goesOn && earlier ? carriedOn(alone, earlier.table) : continued(alone, earlier?.table);
    // New headings with no title of their own stand under the title of the table right above.
    if (table === alone && caption.length === 0 && start === this.floor && start > 0)
      table = { ...alone, caption: this.earlier?.table.caption };
    else if (table === alone) table = { ...alone, caption: [...sharedTitle(this.region.above), ...caption] };
    const isLast =
      footnotes.filter(
        (text) => !noteKey(text) && !/^(?:notes?|sources?)\b|continued|^\W*(?:page )?\d+(?: of \d+)?\W*$/i.test(text),
      ).length === 0;
    this.earlier = {
      table,
      columns,
      strips,
      captionLines: taken,
      isUncertain:
        isDoubtful || isBoxes || splitsSentences(table) || lacksHeadings(table) || hidesColumn(strips, columns),
      isLast,
    };
    this.found.push(this.earlier);
    this.floor = end;
  }
}

/** `earlier` is the table that ended the page before. */
export function tablesOn(words: readonly Word[], lines: readonly Box[], earlier: PageTable | undefined): PageTable[] {
  return [...Map.groupBy(words, ({ angle }) => angle)].flatMap(([angle, own]) => {
    if (angle % 90 !== 0) return [];
    const rules = rulesAt(lines, angle);
    const regions = regionsOf(stripsOf(piecesOf(own, rules)), rules);
    const notes = regions.map(({ strips }) => paragraphsOf(strips).flatMap(({ text }) => (noteKey(text) ? text : [])));
    return regions.flatMap((region, at) =>
      new RegionTables(region, rules, at === 0 ? earlier : undefined).found.map((found) => ({
        ...found,
        // Footnotes may stand under the next column, or at the foot of the page.
        table: { ...found.table, footnotes: [...(found.table.footnotes ?? []), ...notes.slice(at + 1).flat()] },
        isLast: found.isLast && regions.slice(at + 1).every(({ strips }) => strips.length < 3),
      })),
    );
  });
}
