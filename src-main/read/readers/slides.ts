// What slides have in common, whatever their format.
import type { Excerpt } from '@shared/document';
import { type Block, sectionExcerpts } from './sections';
import { continued } from './tables/continue';
import type { Table } from './tables/row';

/** A table with no headings carries on the one that ended the slide before. */
export function carryTable(blocks: readonly Block[], earlier: Table | undefined): void {
  const first = blocks.find((block) => block.type === 'table');
  if (first?.table.header.length === 0) first.table = continued(first.table, earlier);
}

export function slideExcerpts(blocks: readonly Block[], place: string): Excerpt[] {
  const title = blocks.flatMap((block) => (block.type === 'heading' && block.text ? [block.text] : []));
  return sectionExcerpts(blocks, { title }).map((excerpt) => ({
    ...excerpt,
    place: place + (/table \d+, rows? [\d-]+$/.exec(excerpt.place)?.[0].replace(/^/, ', ') ?? ''),
  }));
}
