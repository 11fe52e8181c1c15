import type { Excerpt } from '@shared/document';
import { splitProse } from './prose';
import { tableExcerpts } from './tables/excerpts';
import type { Table } from './tables/layout';

/** A part of a document that flows under headings and has no pages. */
export type Block =
  | { type: 'heading'; level: number; text: string }
  | { type: 'prose' | 'contents'; text: string }
  | { type: 'table'; table: Table };

const LONGEST_HEADING = 80;
const DEEPEST_PATH = 3;

function shortened(heading: string): string {
  const line = heading.replace(/\s+/g, ' ');
  return line.length <= LONGEST_HEADING ? line : `${line.slice(0, LONGEST_HEADING).replace(/ \S*$/, '')}…`;
}

/** Excerpts that never span two sections, placed by their headings. `opening` is the place before any heading. */
export function sectionExcerpts(blocks: readonly Block[], opening = 'opening text'): Excerpt[] {
  const excerpts: Excerpt[] = [];
  let headings: { level: number; text: string }[] = [];
  let paragraphs: string[] = [];
  let form: 'prose' | 'contents' | undefined;
  let tables = 0;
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
  for (const block of blocks) {
    if (block.type === 'table') {
      flush();
      tables += 1;
      const prefix = `${path() && `${path()}, `}table ${tables}, `;
      for (const excerpt of tableExcerpts(block.table, prefix)) excerpts.push(excerpt);
    } else if (block.text.trim()) {
      // A heading with nothing under it yet goes with the text that follows.
      if (form && form !== block.type) flush();
      if (block.type === 'heading') {
        const { level, text } = block;
        headings = [...headings.filter((heading) => heading.level < level), { level, text: shortened(text) }];
      } else form = block.type;
      paragraphs.push(block.text);
    }
  }
  flush();
  return excerpts;
}
