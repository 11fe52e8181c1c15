import type { Excerpt, ReadDocument } from '@shared/document';
import { Refusal } from '@shared/errors';
import { count, thousands } from '@shared/format';
import { LIMITS } from '@shared/limits';
import { attribute, child, type XmlElement } from '../office/xml';
import { splitProse } from '../prose';
import type { Block } from '../sections';
import { carryTable, slideExcerpts } from '../slides';
import type { Table } from '../tables/row';
import { runs, some } from '../wording';
import { OdfBody, textOfBlocks } from './body';
import { OdfPackage } from './package';
import { OdfStyles } from './styles';

function blocksOn(slide: XmlElement, body: OdfBody): Block[] {
  const blocks = slide.children.flatMap((shape): Block[] => {
    const role = attribute(shape, 'class') ?? '';
    if (/^(?:page-number|date-time)$/.test(role)) return [];
    const own = body.blocks(shape);
    return role === 'title' ? [{ type: 'heading', level: 1, text: textOfBlocks(own) }] : own;
  });
  return blocks.toSorted((a, b) => Number(b.type === 'heading') - Number(a.type === 'heading'));
}

export async function readOdp(bytes: Uint8Array, onProgress: (fraction: number) => void): Promise<ReadDocument> {
  const file = await OdfPackage.open('odp', bytes, onProgress);
  const styles = new OdfStyles();
  await file.scan('styles.xml', styles.handlers);
  const body = new OdfBody(styles);
  const [excerpts, hidden]: [Excerpt[], number[]] = [[], []];
  let slides = 0;
  let earlier: Table | undefined;
  const page = (slide: XmlElement): void => {
    if (++slides > LIMITS.pagesPerFile)
      throw new Refusal(
        `It has more slides than the limit of ${thousands(LIMITS.pagesPerFile)} a file. Split it into parts.`,
      );
    if (styles.setting(slide, 'drawing-page', 'drawing-page', 'visibility') === 'hidden')
      return void hidden.push(slides);
    const blocks = blocksOn(slide, body);
    carryTable(blocks, earlier);
    earlier = blocks.findLast((block) => block.type === 'table')?.table;
    excerpts.push(...slideExcerpts(blocks, `slide ${slides}`));
    for (const text of splitProse(textOfBlocks(body.blocksIn(child(slide, 'notes')))))
      excerpts.push({ place: `slide ${slides}, notes`, page: null, form: 'prose', text });
  };
  await file.scan('content.xml', { ...styles.handlers, page });
  const warnings = [
    ...(hidden.length > 0 ? [`Hidden slides were left out: ${some(runs(hidden))}.`] : []),
    ...body.warnings(),
  ];
  return { kind: 'odp', pages: null, summary: count(slides - hidden.length, 'slide'), warnings, excerpts };
}
