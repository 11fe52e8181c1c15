// Small reports, read as the app reads them.
import { withConventions } from '@shared/figures/conventions';
import { read } from './documents';

/** A text with " | " in it is a table, whose heading is its first such line. Each text is a page. */
export function reportOf(...texts: string[]) {
  const excerpts = texts.map((text, at) => {
    const heading_lines = text.split('\n').findIndex((line) => line.includes(' | ')) + 1;
    return {
      text,
      place: `page ${at + 1}`,
      page: at + 1,
      form: heading_lines ? ('table' as const) : ('prose' as const),
      heading_lines,
    };
  });
  return { info: { name: 'report.pdf', hash: 'h' }, excerpts: withConventions(excerpts) };
}

export async function fileOf(name: string, content: string | Uint8Array) {
  return { info: { name, hash: 'h' }, excerpts: withConventions((await read(name, content)).excerpts) };
}
