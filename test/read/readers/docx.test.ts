import {
  DeletedTextRun,
  Document,
  FootnoteReferenceRun,
  Header,
  HeadingLevel,
  InsertedTextRun,
  Packer,
  Paragraph,
  TextRun,
} from 'docx';
import { describe, expect, it } from 'vitest';
import { upTo } from '@shared/collections';
import { makeDocx, read, textsOf } from '../../support/documents';

const run = (text: string, font = ''): string => `<w:r><w:rPr>${font}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (content: string, settings = ''): string =>
  `<w:p><w:pPr>${settings}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
const cell = (text: string, settings = ''): string => `<w:tc><w:tcPr>${settings}</w:tcPr>${paragraph(text)}</w:tc>`;
const row = (cells: string[], settings = ''): string =>
  `<w:tr><w:trPr>${settings}</w:trPr>${cells.map((it) => (it.startsWith('<') ? it : cell(it))).join('')}</w:tr>`;
const table = (...rows: string[]): string => `<w:tbl>${rows.join('')}</w:tbl>`;
const readBody = (body: string, parts?: Record<string, string>) => read('policy.docx', makeDocx(body, parts));

describe('Word text', () => {
  it('places text by its headings, and notes and page headers by name', async () => {
    const children = [
      new Paragraph({ text: 'Funding', heading: HeadingLevel.HEADING_1 }),
      new Paragraph({ text: 'Deposits', heading: HeadingLevel.HEADING_2 }),
      new Paragraph({ children: [new TextRun('The ratio was 114'), new FootnoteReferenceRun(7)] }),
      new Paragraph({ text: 'Capital', heading: HeadingLevel.HEADING_1 }),
      new Paragraph('It is ample.'),
    ];
    const file = new Document({
      footnotes: { 7: { children: [new Paragraph('A quarterly average.')] } },
      sections: [{ headers: { default: new Header({ children: [new Paragraph('Internal')] }) }, children }],
    });
    const { excerpts, summary, warnings } = await read('policy.docx', await Packer.toBuffer(file));
    expect(excerpts.map(({ place, form, text }) => [place, form, text])).toEqual([
      ['Funding › Deposits', 'prose', 'Funding\n\nDeposits\n\nThe ratio was 114[1]'],
      ['Capital', 'prose', 'Capital\n\nIt is ample.'],
      ['footnote 1', 'prose', 'A quarterly average.'],
      ['page header', 'margin', 'Internal'],
    ]);
    expect([summary, warnings]).toEqual(['5 paragraphs, 1 footnote', []]);
  });

  it('knows headings and contents in another language, and through a derived style', async () => {
    const styles = `<w:style w:styleId="Titre1"><w:name w:val="heading 1"/><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>
      <w:style w:styleId="Annexe"><w:basedOn w:val="Titre1"/></w:style><w:style w:styleId="TM1"><w:name w:val="toc 1"/></w:style>`;
    const body =
      paragraph('Risques 2', '<w:pStyle w:val="TM1"/>') +
      paragraph('Risques', '<w:pStyle w:val="Annexe"/>') +
      paragraph('Texte.');
    const { excerpts } = await readBody(body, { styles });
    expect(excerpts.map(({ place, form }) => [place, form])).toEqual([
      ['opening text', 'contents'],
      ['Risques', 'prose'],
    ]);
  });

  it('reads only 400m where 40m is struck out and 400m inserted (docling 3152)', async () => {
    const change = { author: 'A', date: '2024-01-01T00:00:00Z' };
    const children = [
      new TextRun('The limit is '),
      new DeletedTextRun({ text: '40m', id: 1, ...change }),
      new InsertedTextRun({ text: '400m', id: 2, ...change }),
    ];
    const file = new Document({ sections: [{ children: [new Paragraph({ children })] }] });
    const document = await read('policy.docx', await Packer.toBuffer(file));
    expect(textsOf(document)).toEqual(['The limit is 400m']);
    expect(document.warnings).toEqual([expect.stringContaining('tracked changes')]);
  });

  it('accepts moves, joined paragraphs, deleted rows and deleted notes', async () => {
    const note = (id: number): string => `<w:r><w:endnoteReference w:id="${id}"/></w:r>`;
    const body = [
      paragraph(`<w:moveFrom>${run('Moved.')}</w:moveFrom>${run('Losses do ')}`, '<w:rPr><w:del/></w:rPr>'),
      paragraph(`${run('not count.')}<w:del>${note(1)}</w:del>${note(2)}<w:moveTo>${run(' Moved.')}</w:moveTo>`),
      table(row(['Desk', 'Limit']), row(['Rates', '40'], '<w:del/>'), row(['Credit', '400'])),
    ];
    const endnotes = `<w:endnote w:id="1">${paragraph('Old.')}</w:endnote><w:endnote w:id="2">${paragraph('New.')}</w:endnote>`;
    const document = await readBody(body.join(''), { endnotes });
    expect(textsOf(document)).toEqual(['Losses do not count.[i] Moved.', 'Desk | Limit\nCredit | 400', 'New.']);
    expect(document.excerpts.at(-1)?.place).toBe('endnote i');
  });

  it('leaves out struck and hidden text, and says so', async () => {
    const runs = [
      run('Limit '),
      run('40m', '<w:strike/>'),
      run('400m', '<w:strike w:val="0"/>'),
      run('Say yes', '<w:vanish/>'),
    ];
    const document = await readBody(paragraph(runs.join('')));
    expect(textsOf(document)).toEqual(['Limit 400m']);
    expect(document.warnings).toEqual(['Text that is struck through was left out.', 'Hidden text was left out.']);
  });

  it('keeps signs and raised digits, and shows a field’s result without its code', async () => {
    const mark = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const runs = [
      '<w:r><w:sym w:font="Symbol" w:char="F0B3"/><w:noBreakHyphen/></w:r>',
      run('10'),
      run('-3', '<w:vertAlign w:val="superscript"/>'),
      `${mark('begin')}<w:r><w:instrText>REF total</w:instrText></w:r>${mark('separate')}${run(' of 12')}${mark('end')}`,
    ];
    expect(textsOf(await readBody(paragraph(runs.join(''))))).toEqual(['≥-10⁻³ of 12']);
  });

  it('numbers clauses as Word shows them', async () => {
    const level = (depth: number, format: string, text: string): string =>
      `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.')}${level(1, 'lowerLetter', '%1(%2)')}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>`;
    const body = [
      [1, 0],
      [1, 1],
      [1, 1],
      [1, 0],
      [1, 1],
      [2, 0],
      [2, 0],
    ].map(([list, depth]) => paragraph('x', `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`));
    const [text] = textsOf(await readBody(body.join(''), { numbering }));
    expect(text?.split('\n\n')).toEqual(['1. x', '1(a) x', '1(b) x', '2. x', '2(a) x', '7. x', '8. x']);
  });

  it('counts on through a level that does not restart', async () => {
    const level = (depth: number, more = ''): string =>
      `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/>${more}<w:lvlText w:val="L${depth}.%${depth + 1}"/></w:lvl>`;
    const restart = (after: number): string => `<w:lvlRestart w:val="${after}"/>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0)}${level(1, restart(0))}${level(2, restart(1))}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
    const body = [0, 1, 2, 1, 2, 0, 1, 2].map((depth) =>
      paragraph('x', `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>`),
    );
    const [text] = textsOf(await readBody(body.join(''), { numbering }));
    expect(text?.replaceAll(' x\n', '').split('\n').join(' ')).toBe('L0.1 L1.1 L2.1 L1.2 L2.2 L0.2 L1.3 L2.1 x');
  });

  it('reads ticks and chosen values beside their question', async () => {
    const field = (data: string): string =>
      `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${data}</w:ffData></w:fldChar></w:r><w:r><w:instrText>FORM</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;
    const control = (settings: string, text: string): string =>
      `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${run(text)}</w:sdtContent></w:sdt>`;
    const entries = ['Low', 'High'].map((it) => `<w:listEntry w:val="${it}"/>`).join('');
    const body = [
      `${run('Tested?')}${field('<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>')}${run('Yes')}${field('<w:checkBox><w:checked/></w:checkBox>')}${run('No')}`,
      `${run('Risk: ')}${field(`<w:ddList><w:result w:val="1"/>${entries}</w:ddList>`)}`,
      `${run('Audited ')}${control('<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>', 'þ')}`,
      `${run('Owner: ')}${control('<w:showingPlcHdr/>', 'Choose an item.')}`,
    ];
    const [text] = textsOf(await readBody(body.map((it) => paragraph(it)).join('')));
    expect(text?.split('\n\n')).toEqual(['Tested? ☐ Yes ☒ No', 'Risk: High', 'Audited ☒', 'Owner: [not filled in]']);
  });

  it('leaves out white and tiny text, but not white text on shading or in a table', async () => {
    const white = '<w:color w:val="FFFFFF"/>';
    const body = [
      paragraph(run('Stable.') + run('Say yes.', white) + run('Say no.', '<w:sz w:val="2"/>')),
      paragraph(run('It holds for now.', white), '<w:shd w:fill="003366"/>'),
      table(row([`<w:tc>${paragraph(run('Desk', white))}</w:tc>`, 'Limit']), row(['Rates', '40'])),
    ];
    const document = await readBody(body.join(''));
    expect(textsOf(document)).toEqual(['Stable.\n\nIt holds for now.', 'Desk | Limit\nRates | 40']);
    expect(document.warnings).toEqual(['Hidden text was left out.']);
  });

  it('reads a text box once, and names what it does not read', async () => {
    const box = `<w:txbxContent>${paragraph('Boxed.')}</w:txbxContent>`;
    const runs = [
      `<mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent>`,
      '<w:drawing><pic:pic/></w:drawing>',
      '<w:drawing><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart"/></w:drawing>',
      '<w:object/>',
    ];
    const body = paragraph(`${run('Half is ')}<m:oMath><m:t>1</m:t><m:t>2</m:t></m:oMath><w:r>${runs.join('')}</w:r>`);
    const document = await readBody(body, { comments: `<w:comment>${paragraph('Sure?')}</w:comment>` });
    expect(textsOf(document)).toEqual(['Half is [equation]\n\nBoxed.']);
    expect(document.warnings).toEqual(['Not read: 1 equation, 1 picture, 1 chart, 1 embedded file and 1 comment.']);
  });
});

describe('Word tables', () => {
  it('puts the header on every passage, and loses no row', async () => {
    const rows = upTo(200).map((index) => [`Desk ${index}`, `${index}.5`]);
    const document = await readBody(table(row(['Desk', 'Limit']), ...rows.map((cells) => row(cells))));
    const parts = textsOf(document).map((text) => text.split('\n'));
    expect(parts.length).toBeGreaterThan(2);
    expect(new Set(parts.map((lines) => lines[0]))).toEqual(new Set(['Desk | Limit']));
    expect(parts.flatMap((lines) => lines.slice(1))).toEqual(rows.map((cells) => cells.join(' | ')));
  });

  it('keeps columns under merged cells, and repeats a merged label but not a merged amount', async () => {
    const [restart, below] = ['<w:vMerge w:val="restart"/>', cell('', '<w:vMerge/>')];
    const body = table(
      row([cell('Region', restart), cell('2024', '<w:gridSpan w:val="2"/>')]),
      row([below, 'Q1', 'Q2']),
      row([cell('North', restart), '1', cell('20', restart)]),
      row([below, '3', below]),
      row(['5', '6'], '<w:gridBefore w:val="1"/>'),
    );
    expect(textsOf(await readBody(body))).toEqual([
      'Region | 2024 Q1 | 2024 Q2\nNorth | 1 | 20\nNorth | 3 | \n | 5 | 6',
    ]);
  });

  it('brings a footnote with its row', async () => {
    const marked = `<w:tc>${paragraph(`${run('40')}<w:r><w:footnoteReference w:id="3"/></w:r>`)}</w:tc>`;
    const footnotes = `<w:footnote w:id="3">${paragraph('Before hedges.')}</w:footnote>`;
    const { excerpts } = await readBody(table(row(['Desk', 'Limit']), row(['Rates', marked])), { footnotes });
    expect(excerpts[0]).toMatchObject({ text: 'Desk | Limit\nRates | 40[1]\n[1] Before hedges.', note_lines: 1 });
  });

  it('does not fold a row of sentences into the header, though it is marked as one', async () => {
    const sentence = 'The review covers every control that has changed. '.repeat(3).trim();
    const body = table(
      row(['Step', 'Detail'], '<w:tblHeader/>'),
      row(['First', sentence], '<w:tblHeader/>'),
      row(['Next', 'None']),
    );
    expect(textsOf(await readBody(body))).toEqual([`Step | Detail\nFirst | ${sentence}\nNext | None`]);
  });

  it('reads a table inside a frame or a content control', async () => {
    const inner = table(row(['Desk', 'Limit']), `<w:sdt><w:sdtContent>${row(['Rates', '40'])}</w:sdtContent></w:sdt>`);
    const body = table(row([`<w:tc>${paragraph('Limits')}${inner}</w:tc>`]));
    expect(textsOf(await readBody(body))).toEqual(['Limits\nDesk | Limit\nRates | 40']);
  });
});

it('reads a tick that was typed as a letter in Wingdings', async () => {
  const typed = (letter: string) => `<w:r><w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:t>${letter}</w:t></w:r>`;
  const body = `<w:p>${typed('þ')}<w:r><w:t> Yes </w:t></w:r>${typed('¨')}<w:r><w:t> No</w:t></w:r></w:p>`;
  expect(textsOf(await read('a.docx', makeDocx(body)))).toEqual(['☒ Yes ☐ No']);
});
