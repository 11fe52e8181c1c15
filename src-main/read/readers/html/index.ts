import iconv from 'iconv-lite';
import { type DefaultTreeAdapterTypes as Tree, defaultTreeAdapter, parse } from 'parse5';
import type { Excerpt, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { decodeText } from '../decode';
import { LEFT_OUT } from '../left-out';
import { type Block, blocksInWords, sectionExcerpts } from '../sections';
import { ofPages } from '../pdf/unread';
import { HtmlWalk } from './walk';
import { withTags } from './xbrl';

// Browsers give up at about the same depth.
const DEEPEST = 512;

/** The text of a page. It is only parsed: nothing is fetched and nothing runs. */
export function htmlBlocks(html: string): { blocks: Block[]; warnings: string[]; page: Tree.Document } {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: (): void => {
      if (++depth > DEEPEST) throw new Refusal(`Its elements are nested more than ${DEEPEST} deep. Print it to PDF.`);
    },
    onItemPop: (): void => {
      depth -= 1;
    },
  };
  // XHTML closes an empty element in its own tag, which to an HTML parser would leave it open.
  const closed = /^\s*<\?xml|<html[^>]*\sxmlns[=:]|<!doctype[^>]*xhtml|<(?:title|script|style)[^<>]*\/>/i.test(
    html.slice(0, 4096),
  )
    ? html.replace(/<((?!br\b)[\w:-]+)(\s[^<>]*)?\/>/g, '<$1$2></$1>')
    : html;
  const walk = new HtmlWalk();
  const page = parse(closed, { treeAdapter });
  const blocks = walk.read(page);
  const uncertain = blocks.flatMap((it) =>
    it.type === 'page' && it.passages.some((own) => own.isUncertain) ? it.number : [],
  );
  const warnings = [
    ...ofPages(
      'The columns of a table on % could not be recovered with certainty. Check its figures against the page.',
      uncertain,
    ),
    ...[...walk.leftOut].map((what) => LEFT_OUT[what]),
    ...walk.unread.warnings(),
  ];
  return { blocks, page, warnings };
}

export function htmlExcerpts(html: string): { excerpts: Excerpt[]; warnings: string[]; contents: string } {
  const { blocks, warnings, page } = htmlBlocks(html);
  const isPlaced = blocks.some(({ type }) => type === 'page');
  return { excerpts: withTags(sectionExcerpts(blocks), page, isPlaced), warnings, contents: blocksInWords(blocks) };
}

/** Unicode is told from the bytes, which a declaration often outlives. Browsers read Latin-1 as Windows-1252. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 2048)).toString('latin1');
  const name = /<meta[^<>]+charset=["']?([\w-]+)/i.exec(head)?.[1]?.toLowerCase();
  if (!name || /^utf|ascii/.test(name) || !iconv.encodingExists(name)) return undefined;
  return name === 'iso-8859-1' ? 'windows-1252' : name;
}

export function readHtml(bytes: Uint8Array): ReadDocument {
  const decoded = decodeText(bytes, declaredEncoding(bytes));
  const { excerpts, warnings, contents } = htmlExcerpts(decoded.text);
  return {
    kind: 'html',
    pages: null,
    summary: `${contents}, read as ${decoded.encoding}`,
    warnings: [...decoded.warnings, ...warnings],
    excerpts,
  };
}
