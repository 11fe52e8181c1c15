import type { Excerpt } from '@shared/document';
import { count } from '@shared/format';
import type { Passage } from './pdf/body';
import { splitProse } from './prose';
import { continued } from './tables/continue';
import { tableExcerpts } from './tables/excerpts';
import { captionAmong } from './tables/caption';
import type { Table } from './tables/row';

/** A part of a document that flows under headings and has no pages. */
export type Block =
  | { type: 'heading'; level: number; text: string }
  | { type: 'prose' | 'contents' | 'margin'; text: string }
  | { type: 'table'; table: Table }
  /** A page of placed text, which is cut up by its own layout. */
  | { type: 'page'; text: ''; number: number; passages: readonly Passage[] };

const LONGEST_HEADING = 80;
const DEEPEST_PATH = 3;
/** What a filing prints where one page ends and the next begins. */
const PAGE_FURNITURE = /^(?:[-– ]*(?:page |[A-Z]-)?\d{1,3}[-– ]*|table of contents)$/i;

function shortened(heading: string): string {
  const line = heading.replace(/\s+/g, ' ');
  return line.length <= LONGEST_HEADING ? line : `${line.slice(0, LONGEST_HEADING).replace(/ \S*$/, '')}…`;
}

/** The texts next to a block, going one way, up to another table. */
function textsBeside(blocks: readonly Block[], index: number, step: 1 | -1): string[] {
  const texts: string[] = [];
  let at = index + step;
  // Several tables of one grid share the text around it.
  while (step === 1 && blocks[at]?.type === 'table') at += 1;
  for (let block = blocks[at]; block && block.type !== 'table' && texts.length < 12; block = blocks[(at += step)]) {
    if (block.type === 'heading' && step === 1) break;
    if (block.text.trim() && !PAGE_FURNITURE.test(block.text)) texts.push(block.text);
    if (block.type === 'heading' && blocks[at - 1]?.type !== 'heading') break;
  }
  return step === 1 ? texts.flatMap((text) => text.split('\n')) : texts.toReversed();
}

/** "12 paragraphs, 2 tables". */
export function blocksInWords(blocks: readonly Block[]): string {
  const tables = blocks.filter((block) => block.type === 'table').length;
  const pages = blocks.filter((block) => block.type === 'page').length;
  const amounts = Object.entries({ page: pages, paragraph: blocks.length - tables - pages, table: tables });
  return amounts.flatMap(([noun, amount]) => (amount > 0 ? [count(amount, noun)] : [])).join(', ');
}

interface Surroundings {
  /** The place before any heading. */
  opening?: string;
  /** Lines that head every table, such as a slide's title. */
  title?: readonly string[];
  /** Footnotes that stand elsewhere in the document. */
  footnotes?: readonly string[];
}

/** Excerpts that never span two sections, placed by their headings. */
export function sectionExcerpts(
  blocks: readonly Block[],
  { opening = 'opening text', title = [], footnotes = [] }: Surroundings = {},
): Excerpt[] {
  const excerpts: Excerpt[] = [];
  let headings: { level: number; text: string }[] = [];
  let paragraphs: string[] = [];
  let form: Excerpt['form'] | undefined;
  let tables = 0;
  let caption: string[] = [];
  let earlier: Table | undefined;
  const path = (): string =>
    headings
      .slice(-DEEPEST_PATH)
      .map((heading) => heading.text)
      .join(' › ');
  const flush = (): void => {
    const place = path() || opening;
    for (const text of splitProse(paragraphs.join('\n\n'))) {
      excerpts.push({ place, page: null, form: form ?? 'prose', text });
    }
    paragraphs = [];
    form = undefined;
  };
  blocks.forEach((block, index) => {
    if (block.type === 'table') {
      // Only a later table of the same grid comes with a caption, be it an empty one.
      if (!block.table.caption) caption = captionAmong(textsBeside(blocks, index, -1));
      const alone = {
        ...block.table,
        caption: [...title, ...caption, ...(block.table.caption ?? [])],
        footnotes: [...footnotes, ...textsBeside(blocks, index, 1)],
      };
      const table = (earlier = block.table.caption ? alone : continued(alone, earlier));
      const own = tableExcerpts(table, `${path() && `${path()}, `}table ${++tables}, `);
      // A title that every passage of the table carries needs no passage of its own.
      const carried = own.find((excerpt) => excerpt.form === 'table')?.text.split('\n') ?? [];
      if (paragraphs.every((text) => carried.includes(text))) paragraphs = [];
      flush();
      for (const excerpt of own) excerpts.push(excerpt);
    } else if (block.type === 'page') {
      flush();
      for (const { isUncertain, ...passage } of block.passages)
        excerpts.push({
          place: `page ${block.number}${isUncertain ? ' (columns uncertain)' : ''}`,
          page: null,
          ...passage,
        });
    } else if (block.text.trim()) {
      if (block.text.length > LONGEST_HEADING) earlier = undefined;
      // A heading with nothing under it yet goes with the text that follows.
      if (form && form !== block.type) flush();
      if (block.type === 'heading') {
        const { level, text } = block;
        headings = [...headings.filter((heading) => heading.level < level), { level, text: shortened(text) }];
      } else form = block.type;
      paragraphs.push(block.text);
    }
  });
  flush();
  return excerpts;
}
