import { createHash } from 'node:crypto';
import { paperOf } from '@main/publish/paper/content/paper';
import { renderExport } from '@main/publish/paper/files';
import { unique } from '@shared/collections';
import mammoth from 'mammoth';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../support/records';
import { type Element, exported, htmlElements, linesOf, named, officeParts } from './reading';
import { crowdedRun, failedRun, typicalRun } from './runs';

const MARKUP = `</style><script>alert(1)</script><img src="x"> ]]> &amp; "'`;
const awkward = viewOf(crowdedRun(2, `${MARKUP} a\0b\x1bc\ud800d\uffffe\u202ef`));
const typical = viewOf(typicalRun(), 'partial');

function textsOf(elements: Element[]): string[] {
  return elements.map(({ text }) => text).filter(Boolean);
}

test.each([
  ['a typical run', typical],
  ['a failed run', viewOf(failedRun(), 'partial')],
  ['markup and characters that XML forbids', awkward],
])('HTML and DOCX hold the same words in the same order: %s', async (_name, run) => {
  const expected = linesOf(paperOf(run).parts.flat()).filter(Boolean);
  const html = htmlElements(await exported('html', run));
  const docx = officeParts(await exported('docx', run))['word/document.xml'];
  const lines = html.filter(({ name, attributes }) => /^(h\d|p|li|th)$/.test(name) || attributes.class === 'cell');
  expect(textsOf(lines)).toEqual(expected);
  expect(textsOf(named(docx, 'w:p'))).toEqual(expected);
});

test('a forbidden character leaves a mark, and the words around it stay', () => {
  expect(linesOf(paperOf(awkward).parts.flat())).toContain(`Crux: ${MARKUP} a�b�c�d�ef`);
});

describe('HTML', () => {
  test('loads nothing, and its policy allows only its own style sheet', async () => {
    const elements = htmlElements(await exported('html', awkward));
    const [style, ...otherStyles] = named(elements, 'style');
    const hash = createHash('sha256')
      .update(style?.text ?? '')
      .digest('base64');
    const policy = elements.find(({ attributes }) => attributes['http-equiv'] === 'Content-Security-Policy');
    expect(policy?.attributes.content).toBe(
      `default-src 'none'; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`,
    );
    expect(otherStyles).toEqual([]);
    expect(style?.text).not.toMatch(/url\(|@import|script/);
    expect(named(elements, 'script', 'img', 'link', 'iframe', 'object', 'image', 'use')).toEqual([]);
    expect(
      elements.flatMap(({ attributes }) => Object.keys(attributes)).filter((name) => /^(on|src|style)/.test(name)),
    ).toEqual([]);
  });

  test('every link leads to a heading, and the map is described in words', async () => {
    const elements = htmlElements(await exported('html', typical));
    const links = named(elements, 'a').map(({ attributes }) => attributes.href);
    expect(links).toContain('#C1');
    expect(elements.map(({ attributes }) => `#${attributes.id}`)).toEqual(expect.arrayContaining(links));
    expect(named(elements, 'svg')[0]?.attributes['aria-label']).toContain(
      'Liquidity stress: contested, 42–78, two camps',
    );
  });
});

describe('DOCX', () => {
  test('has real headings, tables, lists and described pictures', async () => {
    const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(await exported('docx', typical)) });
    expect(value).toContain('<h1>Decision sought</h1>');
    expect(value).toContain('<thead><tr><th><p>Action</p></th>');
    expect(value).toContain('<ol><li>Spreads widen</li>');
    expect(value).toContain('<ul><li>Emerging markets and FX timed out: No reply within 600 seconds.</li>');
    expect(value.match(/<img alt="[^"]*Deposit flight: contested, 18–64/g)).toHaveLength(2);
  });

  test('numbers its pages, and repeats no id that Word needs to be unique', async () => {
    const parts = officeParts(await exported('docx', typical));
    expect(textsOf(named(parts['word/footer1.xml'], 'w:instrText'))).toEqual(['PAGE', 'NUMPAGES']);
    for (const [part, name, attribute] of [
      ['word/document.xml', 'w:bookmarkStart', 'w:id'],
      ['word/document.xml', 'wp:docPr', 'id'],
      ['word/styles.xml', 'w:style', 'w:styleId'],
    ] as const) {
      const ids = named(parts[part], name).map(({ attributes }) => attributes[attribute]);
      expect(ids.length).toBeGreaterThan(1);
      expect(ids).toEqual(unique(ids));
    }
  });

  test('is refused without its pictures', async () => {
    await expect(renderExport({ format: 'docx', paper: paperOf(typical), pictures: {} })).rejects.toThrow(
      'picture map',
    );
  });
});
