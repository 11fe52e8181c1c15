// The passages of one page: its prose in the order of the file, with each table where it begins.
import type { Excerpt } from '@shared/document';
import { tableExcerpts } from '../tables/excerpts';
import { findContents } from './contents';
import { cutLines } from './cut';
import type { Box } from './geometry';
import { type Line, linesOf } from './lines';
import { type PageTable, tablesOn } from './tables';
import { mendBrokenRow } from './tables/broken-row';
import type { Strip } from './tables/pieces';

const UNCERTAIN = '[The columns of this table could not be recovered with certainty: a figure may lack its heading.]';

export type Passage = Omit<Excerpt, 'place' | 'page'> & { isUncertain?: boolean };

/** What a page may carry on from the page before. */
export interface Carry {
  isInContents: boolean;
  table: PageTable | undefined;
  /** Makes that page's passages again, after its table has changed. */
  rewrite?: () => void;
}

function ordersIn(strips: readonly Strip[]): number[] {
  return strips.flatMap(({ pieces }) => pieces.flatMap(({ words }) => words.map(({ order }) => order)));
}

function prose(lines: readonly Line[]): Passage[] {
  return cutLines(lines).map(({ text, holdsColumns }) =>
    holdsColumns ? { form: 'prose', text: `${UNCERTAIN}\n${text}`, isUncertain: true } : { form: 'prose', text },
  );
}

/** Makes "rev-enue" whole, if the page has that word and nowhere has it with a hyphen. */
function mended(text: string, page: string): string {
  return text.replace(/(?<!\p{L})(\p{L}+)-(\p{Ll}+)/gu, (whole, start: string, end: string) =>
    !page.includes(whole.toLowerCase()) && page.includes((start + end).toLowerCase()) ? start + end : whole,
  );
}

function passagesOf({ table, isUncertain }: PageTable, page: string): Passage[] {
  return tableExcerpts(table, '')
    .map(({ place: _place, page: _page, ...own }) => ({ ...own, text: mended(own.text, page) }))
    .map((own) =>
      isUncertain && own.form === 'table'
        ? { ...own, text: `${UNCERTAIN}\n${own.text}`, heading_lines: (own.heading_lines ?? 1) + 1, isUncertain }
        : own,
    );
}

function passagesOn(lines: readonly Line[], contents: readonly Line[], tables: readonly PageTable[]): Passage[] {
  const words = lines.filter((line) => !contents.includes(line)).flatMap((line) => line.words);
  const taken = new Set<number>();
  const inserts = tables.map((found) => {
    const passages = passagesOf(
      found,
      lines
        .map(({ text }) => text)
        .join('\n')
        .toLowerCase(),
    );
    const carried = passages.find(({ form }) => form === 'table')?.text.split('\n') ?? [];
    const own = ordersIn(found.strips);
    const titles = found.captionLines.filter(({ text }) => carried.includes(text)).flatMap(({ strips }) => strips);
    for (const order of [...own, ...ordersIn(titles)]) taken.add(order);
    return { order: own.reduce((least, order) => Math.min(least, order), Infinity), passages };
  });
  if (contents.length > 0) {
    const passages = cutLines(contents).map(({ text }): Passage => ({ form: 'contents', text }));
    inserts.push({ order: contents[0]?.words[0]?.order ?? 0, passages });
  }

  const rest = inserts.length > 0 ? linesOf(words.filter(({ order }) => !taken.has(order))) : [...lines];
  const passages: Passage[] = [];
  for (const insert of inserts.sort((a, b) => a.order - b.order)) {
    const later = rest.findIndex((line) => (line.words[0]?.order ?? 0) > insert.order);
    passages.push(...prose(rest.splice(0, later < 0 ? rest.length : later)), ...insert.passages);
  }
  passages.push(...prose(rest));
  return passages;
}

/** The next page may end a row of this one, so `passages` is final only once that page is read. */
export function bodyOf(
  lines: readonly Line[],
  rules: readonly Box[],
  carry: Carry,
): { passages: Passage[]; carry: Carry } {
  const listed = findContents(lines, carry.isInContents);
  const contents = listed ? lines.slice(listed.start, listed.end) : [];
  const words = lines.filter((line) => !contents.includes(line)).flatMap((line) => line.words);
  const tables = tablesOn(words, rules, carry.table);
  if (carry.table && tables[0] && mendBrokenRow(carry.table.table, tables[0].table)) carry.rewrite?.();
  const passages = passagesOn(lines, contents, tables);
  return {
    passages,
    carry: {
      isInContents: passages.at(-1)?.form === 'contents',
      table: tables.findLast(({ isLast }) => isLast),
      rewrite: () => void passages.splice(0, passages.length, ...passagesOn(lines, contents, tables)),
    },
  };
}
