import { decodeHTMLStrict } from 'entities/decode';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { ReadDocument } from '@shared/document';
import { count } from '@shared/format';
import { decodeText } from './decode';
import { type Block, sectionExcerpts } from './sections';
import { findTables } from './tables/find';
import { toRow } from './tables/row';
import { raised } from './wording';

const FRONT_MATTER = /^---\n([\w-]+:[^]*?)\n(?:---|\.\.\.)(?:\n|$)/;
// Other tags stay as typed: <Bank name> is text, and <del> says that its text no longer holds.
const INLINE_TAG = /<\/?(?:a|b|i|u|em|strong|span|font|small|mark|code|kbd|ins|sub|img)(?:\s[^<>]*)?\/?>/gi;
const BLOCK_TAG = /<\/?(?:br|hr|p|div|center|details|summary|h[1-6]|[uo]l|li|table|thead|tbody|tr)(?:\s[^<>]*)?\/?>/gi;

function htmlText(html: string): string {
  const text = html
    .replace(/<!--[^]*?-->/g, '')
    .replace(/<\/t[dh]>\s*<t[dh](?:\s[^<>]*)?>/gi, ' | ')
    .replace(/<\/?t[dh](?:\s[^<>]*)?>/gi, '')
    .replace(INLINE_TAG, '')
    .replace(BLOCK_TAG, '\n');
  return decodeHTMLStrict(text).replace(/\n\s+/g, '\n');
}

/** Without extensions the lexer gives only its own kinds of token. */
function own(tokens: readonly Token[]): readonly MarkedToken[] {
  return tokens as readonly MarkedToken[];
}

class MarkdownWalk {
  pictures = 0;

  blocks(tokens: readonly Token[]): Block[] {
    return own(tokens).flatMap((token): Block[] => {
      switch (token.type) {
        case 'heading':
          return [{ type: 'heading', level: token.depth, text: this.inline(token.tokens) }];
        case 'blockquote':
          return this.blocks(token.tokens);
        case 'list':
          return this.list(token);
        case 'table':
          return this.table(token);
        case 'code':
          return [{ type: 'prose', text: token.text }];
        case 'def':
          return token.tag.startsWith('^') ? [{ type: 'prose', text: token.raw.trim() }] : [];
        case 'space':
        case 'hr':
          return [];
        default:
          return [{ type: 'prose', text: this.inline([token]).trim() }];
      }
    });
  }

  private inline(tokens: readonly Token[]): string {
    const text = own(tokens).map((token) => this.inlineToken(token));
    return text.join('').replace(/<sup>([^<]*)<\/sup>/gi, (_, inner: string) => raised(inner));
  }

  private inlineToken(token: MarkedToken): string {
    switch (token.type) {
      case 'image':
        this.pictures += 1;
        return token.text;
      case 'html':
        this.pictures += token.text.match(/<img\b/gi)?.length ?? 0;
        return htmlText(token.text);
      case 'br':
        return '\n';
      case 'codespan':
      case 'escape':
        return token.text;
      // Struck text keeps its marks, or it would read as current.
      case 'del':
      case 'checkbox':
        return token.raw;
      case 'link':
        return token.raw.startsWith('[^') ? token.raw : this.inline(token.tokens);
      // 2*3*4 is arithmetic, and must not read as 234.
      case 'em':
        return /^\d(?:.*\d)?$/.test(token.text) ? token.raw : this.inline(token.tokens);
      default:
        return 'tokens' in token && token.tokens ? this.inline(token.tokens) : decodeHTMLStrict(token.raw);
    }
  }

  private list(list: Tokens.List): Block[] {
    const blocks: Block[] = [];
    for (const item of list.items) {
      // The number as typed, since the text may refer to it.
      const marker = list.ordered ? (/\d+[.)]/.exec(item.raw)?.[0] ?? '-') : '-';
      const box = item.task ? (item.checked ? '[x] ' : '[ ] ') : '';
      const parts = this.blocks(item.tokens.filter((token) => token.type !== 'checkbox'));
      parts.forEach((part, index) => {
        const last = blocks.at(-1);
        if (part.type !== 'prose') return void blocks.push(part);
        const text = index === 0 ? `${marker} ${part.text.startsWith(box) ? '' : box}${part.text}` : part.text;
        if (last?.type === 'prose') last.text += `\n${text}`;
        else blocks.push({ type: 'prose', text });
      });
    }
    return blocks;
  }

  private table(table: Tokens.Table): Block[] {
    // The lexer drops cells beyond the header's width, so rows are cut from the source.
    const [header = '', , ...body] = table.raw.trim().split('\n');
    const rows = [header, ...body].map((line, index) => {
      const cells = line.replace(/^\s*\|/, '').split(/(?<!\\)\|/);
      return toRow(
        index + 1,
        cells.map((cell) => this.inline(Lexer.lexInline(cell.replaceAll('\\|', '|')))),
      );
    });
    const filled = rows.filter((row) => row.cells.size > 0);
    return findTables(filled, filled[0] === rows[0] ? 1 : 0).map((each) => ({ type: 'table', table: each }));
  }
}

export function readMarkdown(bytes: Uint8Array): ReadDocument {
  const { text, encoding, warnings } = decodeText(bytes);
  const frontMatter = FRONT_MATTER.exec(text);
  const walk = new MarkdownWalk();
  const blocks: Block[] = [
    { type: 'prose', text: frontMatter?.[1] ?? '' },
    ...walk.blocks(Lexer.lex(text.slice(frontMatter?.[0].length ?? 0))),
  ];
  const summary = `${count(text.trimEnd().split('\n').length, 'line')}, read as ${encoding}`;
  if (walk.pictures > 0) warnings.push(`Not read: ${count(walk.pictures, 'picture')}.`);
  return { kind: 'markdown', pages: null, summary, warnings, excerpts: sectionExcerpts(blocks) };
}
