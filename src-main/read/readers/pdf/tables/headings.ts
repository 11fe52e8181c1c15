// Decides which columns each heading stands over, from ruling lines, repetition and centring, in that order.
import { maxBy, upTo } from '@shared/collections';
import { acrossRepeats, headingOf } from '../../tables/groups';
import { cellText, lastColumnOf, type Row } from '../../tables/row';
import { namesPeriod, namesUnit } from '../../tables/words';
import { middle, overlap } from '../geometry';
import type { Rule, Rules } from '../rules';
import type { Column } from './columns';
import { type Piece, pieceOf, startsLow, type Strip } from './pieces';

interface Placed {
  piece: Piece;
  first: number;
  last: number;
  /** Lines on the page say so. */
  isCertain?: boolean;
  /** It looks like the first line of the heading under it. */
  mayWrap?: boolean;
  /** How far it stands from the middle or the end of its columns, in columns. */
  misfit?: number;
}

const WORST_FIT = 0.6;
/** What it costs to leave a column under no label, on the same scale. */
const SKIPPED_COLUMN = 0.35;

/** Headings of narrow columns may stand closer together than the words of justified prose. */
function apart(piece: Piece, columns: readonly Column[]): Piece[] {
  const parts: Piece['words'][] = [];
  piece.words.forEach((word, at) => {
    const before = piece.words[at - 1];
    const gap = before ? (word.left - before.right) / piece.size : Infinity;
    const isOwn = word.after === 'room' ? gap > 0.42 : before?.order !== word.order - 1 && gap > 0.3;
    const startsColumn =
      !before || columns.some((it, index) => middle(before) < it.left && word.right > it.left && index > 0);
    if (!before || (isOwn && startsColumn && !word.isRaised)) parts.push([]);
    parts.at(-1)?.push(word);
  });
  return parts.length > 1 ? parts.map((words) => pieceOf(words)) : [piece];
}

function indexes(columns: readonly Column[], test: (column: Column) => boolean): number[] {
  return upTo(columns.length).filter((at) => columns[at] && test(columns[at]));
}

function touched(piece: Piece, columns: readonly Column[]): number[] {
  return indexes(columns, (it) => overlap(it, piece) > 0.3 * Math.min(it.right - it.left, piece.right - piece.left));
}

/** The columns between the upright lines on both sides of a heading, if such lines divide the table there. */
function boxedIn(piece: Piece, columns: readonly Column[], { upright }: Rules): number[] {
  const y = piece.baseline - piece.size * 0.3;
  const [left, right] = [columns[0]?.right ?? 0, columns.at(-1)?.left ?? 0];
  const lines = upright
    .filter((it) => it.left < y && y < it.right && it.at > left - 2 && it.at < right + 2)
    .map(({ at }) => at);
  const dividing = upright.filter((it) => it.right > y && it.left < y + 200 && it.at > left - 2 && it.at < right + 2);
  const isGrid = columns
    .slice(1)
    .every((it, at) => dividing.some((rule) => rule.at > middle(columns[at] ?? it) && rule.at < middle(it)));
  if (lines.length === 0 || !isGrid) return [];
  const from = Math.max(...lines.filter((at) => at < middle(piece)));
  const to = Math.min(...lines.filter((at) => at > middle(piece)));
  return indexes(columns, (it) => middle(it) > from && middle(it) < to);
}

/** The first column's heading starts where the names do, or is centred in the room that they have. */
function isOverNames(piece: Piece, [name, second]: readonly Column[]): boolean {
  if (!name || !second || name.holdsAmounts) return false;
  return (
    piece.left < middle(name) ||
    (piece.right < second.left && middle(piece) < name.left + (second.left - name.left) * 0.56)
  );
}

/** Each piece over the columns that it touches, or else over the nearest that is free. */
function placed(pieces: readonly Piece[], columns: readonly Column[], rules: Rules, isLowest: boolean): Placed[] {
  const [name] = columns;
  return pieces.map((piece, index): Placed => {
    const boxed = boxedIn(piece, columns, rules);
    if (boxed.length > 0) return { piece, first: boxed[0] ?? 0, last: boxed.at(-1) ?? 0, isCertain: true };
    if (index === 0 && isOverNames(piece, columns)) return { piece, first: 0, last: 0, isCertain: true };
    const isBest = (at: number): boolean => {
      const column = columns[at];
      return column !== undefined && maxBy(pieces, (it) => overlap(it, column)) === piece;
    };
    const own = touched(piece, columns).filter(
      (at) => isBest(at) && (at > 0 || name?.holdsAmounts || piece.right < (columns[1]?.left ?? 0)),
    );
    if (own.length > 0) return { piece, first: own[0] ?? 0, last: own.at(-1) ?? 0 };
    const next = columns.findIndex((it) => middle(it) > middle(piece));
    const [before, after] =
      next < 0 ? [columns.length - 1, columns.length - 1] : [Math.max(next - 1, Math.min(1, next)), next];
    if (!isLowest) return { piece, first: before, last: after };
    const isTaken = (at: number): boolean => pieces.some((it) => it !== piece && touched(it, columns).includes(at));
    const at = isTaken(after) ? before : after;
    return { piece, first: at, last: at };
  });
}

/** A heading in the lowest line, between columns that have their own, is over a column that these rows leave empty. */
export function withEmptyColumns(columns: readonly Column[], lowest: Strip | undefined): Column[] {
  const pieces = (lowest?.pieces ?? []).flatMap((piece) => apart(piece, columns));
  const homeless = pieces.filter(
    (piece, at) => columns.every((it) => overlap(it, piece) < 0) && (at > 0 || !isOverNames(piece, columns)),
  );
  const isNamed = (column: Column): boolean => pieces.some((piece) => overlap(column, piece) >= 0);
  const unnamed = new Set(columns.filter((column, at) => at > 0 && !isNamed(column)));
  const added = homeless.toReversed().filter((piece) => {
    const next = columns.findIndex((it) => it.left > piece.left);
    const home = [columns[next], columns.at(next < 0 ? -1 : next - 1)].find((it) => it && unnamed.has(it));
    return !(home && unnamed.delete(home));
  });
  return [...columns, ...added.map(({ left, right }) => ({ left, right, holdsAmounts: true }))].sort(
    (a, b) => a.left - b.left,
  );
}

/** Widens labels to the runs of columns over which they stand best: centred, or else flush with one end. */
function centred(labels: readonly Placed[], columns: readonly Column[], from: number, to: number): Placed[] {
  const pitch =
    to > from
      ? (middle(columns[to] ?? { left: 0, right: 0 }) - middle(columns[from] ?? { left: 0, right: 0 })) / (to - from)
      : 1;
  const misfit = ({ piece }: Placed, first: number, last: number): number => {
    const { left } = columns[first] ?? piece;
    const { right } = columns[last] ?? piece;
    // A column of amounts is wider than they are, on their left.
    const cellLeft = Math.min(left, (columns[first]?.right ?? 0) - pitch * 0.9);
    const offCentre = Math.min(...[left, cellLeft].map((it) => Math.abs((it + right) / 2 - middle(piece))));
    const offEnd = Math.min(
      Math.abs(piece.left - left),
      Math.abs(piece.left - cellLeft),
      Math.abs(piece.right - right),
    );
    return Math.min(offCentre / pitch, 0.25 + offEnd / pitch);
  };
  const cache = new Map<number, { cost: number; labels: Placed[] }>();
  const best = (index: number, start: number): { cost: number; labels: Placed[] } => {
    const label = labels[index];
    if (!label) return { cost: SKIPPED_COLUMN * Math.max(0, to + 1 - start), labels: [] };
    const key = index * 1000 + start;
    let found = cache.get(key);
    if (found) return found;
    found = { cost: Infinity, labels: labels.slice(index) };
    for (let first = label.isCertain ? label.first : start; first <= label.first && first >= start; first++) {
      for (let last = label.last; last <= (label.isCertain ? label.last : to); last++) {
        const rest = best(index + 1, last + 1);
        const own = label.isCertain ? 0 : misfit(label, first, last);
        const cost = SKIPPED_COLUMN * (first - start) + own + rest.cost;
        if (cost < found.cost) found = { cost, labels: [{ ...label, first, last, misfit: own }, ...rest.labels] };
      }
    }
    cache.set(key, found);
    return found;
  };
  return best(0, from).labels;
}

function rowOf(labels: readonly Placed[], number: number): Row {
  const row: Row = { number, cells: new Map(), spans: new Map() };
  for (const { piece, first, last } of labels) {
    row.cells.set(first, cellText(`${row.cells.get(first) ?? ''} ${piece.text}`));
    if (last > first) row.spans?.set(first, last);
  }
  return row;
}

/** A label over part of a group is over all of it. */
function coveringGroups(label: Placed, lower: readonly Row[]): Placed {
  let { first, last } = label;
  for (const row of lower) {
    for (const start of row.cells.keys()) {
      const end = lastColumnOf(row, start);
      if (start <= last && end >= first) [first, last] = [Math.min(first, start), Math.max(last, end)];
    }
  }
  return { ...label, first, last };
}

/** The line under a label, if headings stand below that line and none between. */
function lineUnder(piece: Piece, lower: readonly Strip[], { level }: Rules): Rule | undefined {
  const rule = level.find(
    ({ at, left, right }) => at > piece.baseline && left < middle(piece) && middle(piece) < right,
  );
  const below = rule ? lower.filter(({ pieces }) => pieces.some((it) => overlap(it, rule) > 0)) : [];
  const isBetween = ({ baseline, pieces }: Strip): boolean =>
    baseline < (rule?.at ?? 0) && pieces.some((it) => overlap(it, piece) > 0);
  return rule && below.some(({ baseline }) => baseline > rule.at) && !below.some(isBetween) ? rule : undefined;
}

/** What is known of the surroundings of one line of headings. */
interface Context {
  columns: readonly Column[];
  /** The rows made so far, and the strips that they came from. */
  lower: readonly Row[];
  below: readonly Strip[];
  /** Headings of other columns that stand half a line higher or lower. */
  beside: readonly Placed[];
  rules: Rules;
}

function isApart(a: Pick<Placed, 'first' | 'last'>, b: Pick<Placed, 'first' | 'last'>): boolean {
  return a.last < b.first || a.first > b.last;
}

/** The next line of the same heading: close under it, and aligned with it. */
function nextLine(piece: Piece, below: readonly Strip[]): Piece | undefined {
  const near = below.filter(({ baseline }) => baseline - piece.baseline < piece.size * 1.45);
  const [next, ...others] = near.flatMap(({ pieces }) => pieces.filter((it) => overlap(it, piece) > 0));
  if (!next || others.length > 0) return undefined;
  const offsets = [piece.left - next.left, piece.right - next.right, middle(piece) - middle(next)];
  return offsets.some((offset) => Math.abs(offset) < piece.size * 0.9) || startsLow(next.text) ? next : undefined;
}

/** Settles the labels that a line of their own underlines, or that have nothing under them to group. */
function settled(
  label: Placed,
  all: readonly Placed[],
  from: number,
  { columns, lower, below, rules }: Context,
): Placed {
  if (label.isCertain) return label;
  const others = all.filter((it) => it !== label);
  const line = lineUnder(label.piece, below, rules);
  const under = line ? indexes(columns, (it) => overlap(it, line) > (it.right - it.left) / 2) : [];
  const ruled = { ...label, first: under[0] ?? -1, last: under.at(-1) ?? -1, isCertain: true };
  if (ruled.first >= from && others.every((it) => isApart(it, ruled))) return ruled;
  const covering = coveringGroups(label, lower);
  if (!others.every((it) => isApart(it, covering))) return label;
  const next = line ? undefined : nextLine(label.piece, below);
  const isLeaf = label.first === label.last && headingOf(lower, label.first) === '';
  const goesOn =
    next !== undefined && ((startsLow(next.text) && !namesUnit(next.text)) || covering.last > covering.first);
  const isOneBelow = lower.some(
    (row) => row.cells.has(covering.first) && lastColumnOf(row, covering.first) === covering.last,
  );
  return { ...covering, isCertain: isLeaf || (goesOn && isOneBelow), mayWrap: next !== undefined && isOneBelow };
}

function widened(own: readonly Placed[], context: Context): Placed[] {
  const { columns, lower, below, rules } = context;
  const from = columns.findIndex((it, at) => at > 0 || it.holdsAmounts);
  const named = upTo(columns.length).filter((at) => at >= from && headingOf(lower, at) !== '');
  const beside = context.beside.filter((it) => it.first >= from && own.every((label) => isApart(label, it)));
  const labels = own.map((label) => settled(label, [...own, ...beside], from, context));
  const [stub, rest] = [labels.filter(({ first }) => first < from), labels.filter(({ first }) => first >= from)];
  const open = rest.filter(({ isCertain }) => !isCertain);
  if (open.length === 0 || rest.length >= named.length) return labels;

  const isDistinct = new Set(open.map(({ piece }) => piece.text)).size === open.length;
  const repeated = isDistinct ? acrossRepeats(rowOf(open, 0), lower, named) : undefined;
  const spans = repeated
    ? [...repeated.cells.keys()].map((first) => ({ first, last: lastColumnOf(repeated, first) }))
    : [];
  const isClear = [...rest.filter((it) => it.isCertain), ...beside].every((it) =>
    spans.every((span) => isApart(it, span)),
  );
  if (repeated && isClear) return labels.map((label) => ({ ...label, ...spans[open.indexOf(label)] }));

  const amounts = columns.filter((it) => it.holdsAmounts);
  const centre = middle({ left: amounts[0]?.left ?? 0, right: amounts.at(-1)?.right ?? 0 });
  const isGroup = ({ piece, first, last, mayWrap }: Placed): boolean => {
    if (last > first || lineUnder(piece, below, rules)) return true;
    if (!namesPeriod(piece.text) && !namesUnit(piece.text)) return false;
    // "March 31," over "2023" is one date, unless it stands alone in the middle. A year over "Gross" is a group.
    const isInMiddle = rest.length === 1 && Math.abs(middle(piece) - centre) < piece.size * 2;
    return isInMiddle || !mayWrap || (!namesPeriod(headingOf(lower, first)) && !piece.text.endsWith(','));
  };
  const spread = (isFixed: (label: Placed) => boolean): Placed[] => {
    const all = [
      ...rest.map((it) => ({ ...it, isCertain: it.isCertain || isFixed(it) })),
      ...beside.map((it) => ({ ...it, isCertain: true })),
    ];
    const start = Math.min(
      Math.max(from, columns.indexOf(amounts[0] ?? { left: 0, right: 0, holdsAmounts: true })),
      ...all.map(({ first }) => first),
    );
    return centred(
      all.sort((a, b) => a.first - b.first),
      columns,
      start,
      columns.length - 1,
    ).filter(({ piece }) => own.some((it) => it.piece === piece));
  };
  // Short labels, each over the middle one of as many columns, leave no other sign.
  const even = spread(() => false);
  const size = named.length / even.length;
  if (
    even.length > 1 &&
    size > 2 &&
    even.every(({ first, last, misfit = 0 }) => last - first + 1 === size && misfit < 0.2)
  )
    return [...stub, ...even];
  const hasGroups = open.some(isGroup);
  return [...stub, ...spread((label) => !isGroup(label) && (label.mayWrap === true || !hasGroups))];
}

/** The header rows that some strips make over a table's columns, and whether some label fits its columns badly. */
export function headerOf(
  strips: readonly Strip[],
  given: readonly Column[],
  rules: Rules,
): { header: Row[]; isGuessed: boolean } {
  const columns = given.map((column) => ({ ...column }));
  const header: Row[] = [];
  let isGuessed = false;
  const piecesIn = ({ pieces }: Strip): Piece[] => pieces.flatMap((piece) => apart(piece, columns));
  for (const [index, strip] of [...strips.entries()].toReversed()) {
    const isLowest = header.every((row) => [...row.cells.keys()].every((column) => column === 0));
    const own = placed(piecesIn(strip), columns, rules, isLowest);
    const near = strips.filter((it) => it !== strip && Math.abs(it.baseline - strip.baseline) < strip.size * 0.95);
    const beside = near
      .flatMap((it) => placed(piecesIn(it), columns, rules, false))
      .filter((it, at, all) => all.slice(0, at).every((other) => isApart(it, other)));
    const labels = isLowest
      ? own
      : widened(own, { columns, lower: header, below: strips.slice(index + 1), beside, rules });
    // A column's own heading shows more of its width than its figures do.
    for (const { piece, first, last, misfit = 0 } of labels) {
      const column = columns[first];
      if (column && first === last && first > 0)
        [column.left, column.right] = [Math.min(column.left, piece.left), Math.max(column.right, piece.right)];
      isGuessed ||= misfit > WORST_FIT;
    }
    header.unshift(rowOf(labels, index + 1));
  }
  return { header, isGuessed };
}
