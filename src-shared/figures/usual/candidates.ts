// The cells that could be a usual figure, each with how far its place speaks for it.
import { maxBy } from '../../collections';
import type { Excerpt } from '../../document';
import { CELL_BAR, tableParts } from '../../table-text';
import { type Located, asResult, withoutMarks } from '../figure-at';
import { datesIn, isSameEnd, periodOfHeading } from '../periods';
import { figuresIn } from '../quantities';
import { BALANCE_SHEET, type Definition } from './definitions';

export interface Candidate extends Located {
  /** Signed as the figure is, in base units. */
  base: number;
  weight: number;
  /** The cell beside it for an earlier period, in base units. */
  earlier: number | null;
}

const WEIGHTS = { tagged: 100, atHome: 4, elsewhere: 1 };
/** A table of these is about a part of the firm, or about something other than the balance itself. */
const OTHER_TABLE =
  /\b(?:parent(?: company)?(?: only)?|segments?|pro ?forma|acqui(?:red|sition)|variable interest|subsidiar(?:y|ies)|joint ventures?|associates|discontinued|held for sale and|sensitivity|repricing|gap)\b/i;
const OTHER_COLUMN =
  /\b(?:average|change|variance|increase|decrease|required|requirements?|minimum|adequa\w+|well[- ]capitali[sz]ed|excess|buffer|level [123]|months or|than (?:12|twelve)|unreali[sz]ed|unrecogni[sz]ed|gains?|loss(?:es)?|yield|interest|allowance|within|after|due|target|adjustments?|eliminations?|previously|advanced)\b/i;
const OTHER_SECTION =
  /\b(?:average|requirements?|minimum|of which|pledged|net (?:increase|decrease|change))\b|^(?:the )?bank\W*$/i;
const WHOLE_FIRM = /^(?:consolidated|(?:the )?(?:company|corporation|group)|holding company|actual|amount|)$/;

/** In lower case, without brackets, marks and punctuation. */
export function plainLabel(label: string): string {
  return withoutMarks(label)
    .replace(/\((?:loss|deficit|income|credit)\)/gi, '')
    .replace(/\(.*/s, (rest) => (/^\([^()]*\)[^();]*$/.test(rest) ? rest.replace(/\([^()]*\)/, ' ') : ''))
    .toLowerCase()
    .replace(/['’]/g, '')
    .replaceAll('&', 'and')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

function titleOf(excerpt: Excerpt): string {
  const lines = tableParts(excerpt).headings.map((line) => line.split(CELL_BAR)[0]);
  return [excerpt.place.split(' › ').at(-1), ...lines].join('\n');
}

/** A bare "Total" or "Consolidated" is named by the section or the heading above it. */
function labelsOf(row: string, section: string, corner: string): string[] {
  const own = plainLabel(row);
  const above = plainLabel(section.split(' › ').at(-1) || (corner.split('¦')[0] ?? ''));
  const labels = own === 'total' || own === 'totals' ? [`total ${above}`] : WHOLE_FIRM.test(own) ? [above] : [own];
  // "Total securities" under "Held to maturity".
  if (/^total (?:\w+ )?securities$/.test(own)) labels.push(`total ${above}`);
  return labels.flatMap((label) => [label, label.replace(/^total /, '')]);
}

/** The day that a report is about: the latest that its tables often have. */
export function periodOfReport(excerpts: readonly Excerpt[]): string | null {
  const ends = excerpts.flatMap((excerpt) => {
    if (excerpt.tags) return [...new Set(excerpt.tags.map(({ period }) => period.end))];
    if (excerpt.form !== 'table') return [];
    const { headings } = tableParts(excerpt);
    const cells = (headings.at(-1) ?? '').split(CELL_BAR).filter((cell) => datesIn(cell).length > 0);
    return [...new Set(cells.flatMap((cell) => periodOfHeading(cell, headings)?.end ?? []))];
  });
  const latestOf = (some: string[]): string | undefined => {
    const groups = [...Map.groupBy(some, (end) => end)];
    const most = maxBy(groups, ([, all]) => all.length)?.[1].length ?? 0;
    return groups
      .flatMap(([end, all]) => (all.length >= most / 3 ? end : []))
      .toSorted()
      .at(-1);
  };
  const year = latestOf(ends.map((end) => end.slice(0, 4)));
  return (year && latestOf(ends.filter((end) => end.length > 4 && end.startsWith(year)))) ?? year ?? null;
}

function taggedIn(excerpt: Excerpt, index: number, definition: Definition): Candidate[] {
  const { concepts = [], isSigned } = definition;
  const rankOf = (concept: string): number => concepts.indexOf(concept.replace(/^(?:us-gaap|ifrs-full):/, ''));
  if (!excerpt.tags?.some(({ concept }) => rankOf(concept) >= 0)) return [];
  return figuresIn(excerpt).flatMap((quantity) => {
    const { tag, base } = quantity;
    if (!tag || tag.is_part || rankOf(tag.concept) < 0) return [];
    const weight = WEIGHTS.tagged * 100 ** (concepts.length - rankOf(tag.concept));
    return {
      quantity,
      excerpt,
      index,
      base: (isSigned ? Math.sign(tag.value) : 1) * Math.abs(base),
      weight,
      earlier: null,
    };
  });
}

function printedIn(excerpt: Excerpt, index: number, definition: Definition, named: Map<string, string[]>): Candidate[] {
  const { row, measure, home, isShare, flow } = definition;
  const labels = new Set([...named].flatMap(([key, own]) => (own.some((label) => row.test(label)) ? key : [])));
  const title = labels.size > 0 ? titleOf(excerpt) : '';
  const isHome = home?.test(title) && !/\b(?:average|cash flows?)\b/i.test(title);
  if (
    labels.size === 0 ||
    OTHER_TABLE.test(title) ||
    (!flow && /\baverage balance|\bstatements? of (?:income|operations)/i.test(title))
  )
    return [];
  const all = figuresIn(excerpt);
  return all.flatMap((quantity) => {
    const { cell, kind, unsettled, period } = quantity;
    if (
      !cell ||
      cell.isLabel ||
      unsettled ||
      kind !== (isShare ? 'share' : 'money') ||
      !labels.has(`${cell.section}\n${cell.row}`)
    )
      return [];
    const column = cell.column.replace(/\(.*?\)/g, '');
    if (OTHER_COLUMN.test(column) || cell.section.split(' › ').some((each) => OTHER_SECTION.test(each))) return [];
    // A statement of cash flows has a year's change in deposits under the same words as their balance.
    if (!flow && definition.id !== 'cash' && (/\bcash flows?\b/i.test(title) || /activities\b/i.test(cell.section)))
      return [];
    const hasOwnMeasure = /\b(?:cost|value|amount)\b/i.test(column);
    if (
      measure &&
      !measure.test(
        hasOwnMeasure
          ? column
          : `${cell.row.replace(/\(.*/s, '')} ${cell.section} ${BALANCE_SHEET.test(title) ? 'balance sheet' : ''}`,
      )
    )
      return [];
    const before = all.find(
      (other) =>
        other.cell?.row === cell.row &&
        other.kind === kind &&
        other.period &&
        period &&
        other.period.end < period.end &&
        !other.unsettled,
    );
    const base = (definition.isSigned ? Math.sign(asResult(quantity)) : 1) * Math.abs(quantity.base);
    return {
      quantity,
      excerpt,
      index,
      base,
      weight: isHome ? WEIGHTS.atHome : WEIGHTS.elsewhere,
      earlier: before?.base ?? null,
    };
  });
}

/** By the id of each definition, those for the report's own period. */
export function candidatesIn(
  excerpts: readonly Excerpt[],
  definitions: Definition[],
  end: string,
): Map<string, Candidate[]> {
  const found = new Map(definitions.map(({ id }): [string, Candidate[]] => [id, []]));
  for (const [index, excerpt] of excerpts.entries()) {
    const { headings, rows } = excerpt.form === 'table' ? tableParts(excerpt) : { headings: [], rows: [] };
    const corner = headings.at(-1)?.split(CELL_BAR)[0] ?? '';
    const named = new Map(
      rows.map(({ line, section }): [string, string[]] => {
        const label = line.split(CELL_BAR).find((cell) => /\p{L}{2}/u.test(cell)) ?? '';
        return [`${section.join(' ')}\n${label}`, labelsOf(label, section.join(' '), corner)];
      }),
    );
    for (const definition of definitions) {
      const own = [...taggedIn(excerpt, index, definition), ...printedIn(excerpt, index, definition, named)];
      found.get(definition.id)?.push(...own.filter(({ quantity: { period } }) => period && isSameEnd(period.end, end)));
    }
  }
  return found;
}
