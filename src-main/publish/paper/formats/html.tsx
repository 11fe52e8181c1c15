// The paper as one HTML file that loads nothing. The PDF is this file, printed.
import { createHash } from 'node:crypto';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Block, Cell, Paper, Picture, Span, Table } from '@shared/review/paper';
import { FONT_STACK, PICTURE_WIDTH } from '../layout';
import { staysWhole } from '../measure';
import { type Medium, SAME_WIDTH, stylesheet } from './stylesheet';
import { drawShapes } from '../pictures/shapes';

const HEADING_TAGS = { title: 'h1', heading1: 'h2', heading2: 'h3', heading3: 'h4' } as const;

function drawSpan({ text, bold, italic, tone, link }: Span, key: number): ReactNode {
  if (link)
    return (
      <a key={key} href={`#${link}`}>
        {text}
      </a>
    );
  if (!bold && !italic && !tone) return text;
  const Tag = bold ? 'b' : italic ? 'i' : 'span';
  return (
    <Tag key={key} className={tone}>
      {text}
    </Tag>
  );
}

function Figure({ picture: { alt, height, drawing } }: { picture: Picture }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img element would be something to load
    <svg role="img" aria-label={alt} width={PICTURE_WIDTH} height={height} viewBox={`0 0 ${PICTURE_WIDTH} ${height}`}>
      {drawShapes(drawing)}
    </svg>
  );
}

/** A lone paragraph needs no element of its own, and each element takes time to print and to tag. */
function GridCell({ cell }: { cell: Cell }): ReactNode {
  const [only] = cell;
  if (cell.length === 1 && only?.kind === 'paragraph') return <td className="cell">{only.spans.map(drawSpan)}</td>;
  return (
    <td>
      {cell.map((block, key) => (
        <Drawn key={key} block={block} inCell />
      ))}
    </td>
  );
}

function Grid({ table }: { table: Table }): ReactNode {
  return (
    <table>
      <colgroup>
        {table.columns.map(({ title, width }) => (
          <col key={title} width={`${width}%`} />
        ))}
      </colgroup>
      <thead>
        <tr>
          {table.columns.map(({ title }) => (
            <th key={title} scope="col" className="column">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row, index) => (
          <tr key={index} className={staysWhole(table, row) ? 'whole' : undefined}>
            {row.map((cell, column) => (
              <GridCell key={column} cell={cell} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Drawn({ block, inCell = false }: { block: Block; inCell?: boolean }): ReactNode {
  switch (block.kind) {
    case 'heading': {
      const Tag = HEADING_TAGS[block.style];
      return (
        <Tag id={block.anchor} className={block.style}>
          {block.text}
        </Tag>
      );
    }
    case 'paragraph': {
      const style = inCell ? 'cell' : block.style;
      return <p className={block.introduces ? `${style} introduces` : style}>{block.spans.map(drawSpan)}</p>;
    }
    case 'list': {
      const Tag = block.ordered ? 'ol' : 'ul';
      return (
        <Tag>
          {block.items.map((spans, key) => (
            <li key={key} className={inCell ? 'cell' : 'item'}>
              {spans.map(drawSpan)}
            </li>
          ))}
        </Tag>
      );
    }
    case 'table':
      return <Grid table={block} />;
    case 'picture':
      return <Figure picture={block} />;
  }
}

/** The policy allows this one style element, by its hash, and nothing else. */
function page(title: string, css: string, body: ReactNode): string {
  const hash = createHash('sha256').update(css).digest('base64');
  const policy = `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>${renderToStaticMarkup(
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style>{css}</style>
      </head>
      <body>{body}</body>
    </html>,
  )}`;
}

export function paperHtml({ title, footer, parts }: Paper, medium: Medium = 'screen'): string {
  const sections = parts.map((blocks, index) => (
    <section key={index}>
      {blocks.map((block, key) => (
        <Drawn key={key} block={block} />
      ))}
    </section>
  ));
  return page(title, stylesheet(footer, medium), <main>{sections}</main>);
}

/** The pictures one under another from the top left corner, with no gaps, ready to be captured. */
export function picturesHtml(pictures: Picture[]): string {
  const css = `body { margin: 0; background: #fff; font-family: ${FONT_STACK} } svg[role] { display: block } ${SAME_WIDTH}`;
  return page(
    'Pictures',
    css,
    pictures.map((picture) => <Figure key={picture.id} picture={picture} />),
  );
}
