import { describe, expect, it } from 'vitest';
import { Refusal } from '@shared/errors';
import { makeDocx, makeZip, read, textsOf } from '../../support/documents';

const manifest = (type: string, inside = ''): string =>
  `<m:manifest><m:file-entry m:full-path="/" m:media-type="application/vnd.oasis.opendocument.${type}">${inside}</m:file-entry></m:manifest>`;
const odf = (type: string, body: string, styles = ''): Uint8Array =>
  makeZip({
    'META-INF/manifest.xml': manifest(type),
    'content.xml': `<o:document-content><o:automatic-styles>${styles}</o:automatic-styles><o:body><o:${type}>${body}</o:${type}></o:body></o:document-content>`,
  });
const style = (name: string, family: string, properties: string): string =>
  `<s:style s:name="${name}" s:family="${family}"><s:${family}-properties ${properties}/></s:style>`;
const p = (text: string): string => `<t:p>${text}</t:p>`;
const span = (name: string, text: string): string => `<t:span t:style-name="${name}">${text}</t:span>`;
const cell = (text: string, more = ''): string => `<t:table-cell ${more}>${text && p(text)}</t:table-cell>`;
const row = (...cells: string[]): string =>
  `<t:table-row>${cells.map((it) => (it.startsWith('<') ? it : cell(it))).join('')}</t:table-row>`;

const FEES = [
  ['EUR', '2026', '2027'],
  ['Printing', '74,000', '79,500'],
  ['Mailing', '', '18,250'],
];
const FEES_READ = 'EUR | 2026 | 2027\nPrinting | 74,000 | 79,500\nMailing |  | 18,250';
const ODF_FEES = `<t:table t:name="Fees">${FEES.map((cells) => row(...cells)).join('')}</t:table>`;
const rtf = (body: string): string =>
  String.raw`{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0 Arial;}{\f1\fcharset238 Arial CE;}{\f2\fcharset2 Wingdings;}{\f3\fcharset128 Mincho;}}{\stylesheet{\s1 heading 1;}}{\*\generator Writer;}${body}}`;
const rtfRow = (cells: string[], edges = [3000, 5000, 7000]): string =>
  String.raw`\trowd${edges.map((it) => `\\cellx${it}`).join('')}\pard\intbl ${cells.map((it) => `${it}\\cell `).join('')}\row `;

it.each([
  ['a.odt', odf('text', ODF_FEES)],
  ['a.ods', odf('spreadsheet', ODF_FEES)],
  ['a.odp', odf('presentation', `<d:page><d:frame>${ODF_FEES}<d:image/></d:frame></d:page>`)],
  ['a.rtf', rtf(FEES.map((cells) => rtfRow(cells)).join(''))],
  ['a.doc', rtf(FEES.map((cells) => rtfRow(cells)).join(''))],
])('reads the same table from %s', async (name, content) => {
  const document = await read(name, content);
  expect([textsOf(document), document.warnings]).toEqual([[FEES_READ], []]);
});

describe('OpenDocument', () => {
  it('accepts changes, and leaves out struck text, hidden text and comments', async () => {
    const changes = `<t:tracked-changes><t:changed-region t:id="c"><t:deletion>${p('180')}</t:deletion></t:changed-region></t:tracked-changes>`;
    const note = `<t:note t:note-class="footnote"><t:note-citation>1</t:note-citation><t:note-body>${p('In writing.')}</t:note-body></t:note>`;
    const text = `Give <t:change t:change-id="c"/>30<t:s/>${span('x', 'working ')}days${note}${span('h', ' or none')} to 14${span('r', '2')}<o:annotation>${p('Why?')}</o:annotation> firms.`;
    const styles =
      style('x', 'text', 's:text-line-through-style="solid"') +
      style('h', 'text', 't:display="none"') +
      style('r', 'text', 's:text-position="super 58%"');
    const document = await read(
      'a.odt',
      odf('text', `${changes}<t:h t:outline-level="1">Notice</t:h>${p(text)}`, styles),
    );
    expect(document.excerpts.map(({ place, text: words }) => [place, words])).toEqual([
      ['Notice', 'Notice\n\nGive 30 days[1] to 14² firms.'],
      ['footnote 1', 'In writing.'],
    ]);
    expect(document.warnings.join(' ')).toMatch(/tracked changes.*struck.*Hidden.*1 comment/);
  });

  it('numbers clauses', async () => {
    const level = (n: number): string =>
      `<t:list-level-style-number t:level="${n}" s:num-format="1" t:display-levels="${n}" s:num-suffix="."/>`;
    const item = (inside: string): string => `<t:list-item>${inside}</t:list-item>`;
    const first = `<t:list t:style-name="L">${item(`${p('Term')}<t:list>${item(p('Start'))}${item(p('End'))}</t:list>`)}</t:list>`;
    const second = `<t:list t:style-name="L" t:continue-numbering="true">${item(p('Fees'))}</t:list>`;
    const styles = `<t:list-style s:name="L">${level(1)}${level(2)}</t:list-style>`;
    expect(textsOf(await read('a.odt', odf('text', first + second, styles)))).toEqual([
      '1. Term\n\n1.1. Start\n\n1.2. End\n\n2. Fees',
    ]);
  });

  it('reads repeated cells, dates and signs, and names what a workbook hides', async () => {
    const rows = [
      row('Borrower', 'Drawn', 'Limit', 'Due', 'Result'),
      row(
        'Tern',
        cell('31,750', 't:number-columns-repeated="2"'),
        cell('01/02/26', 'o:date-value="2026-02-01"'),
        cell('420', 'o:value="-420"'),
      ),
      row('Old', '1').replace('<t:table-row', '<t:table-row t:visibility="filter"'),
      `<t:table-row t:number-rows-repeated="1048000">${cell('', 't:number-columns-repeated="16384"')}</t:table-row>`,
    ];
    const sheets = `<t:table t:name="Loans">${rows.join('')}</t:table><t:table t:name="Draft" t:style-name="off">${row('x')}</t:table>`;
    const document = await read('a.ods', odf('spreadsheet', sheets, style('off', 'table', 't:display="false"')));
    expect(textsOf(document)).toEqual([
      'Borrower | Drawn | Limit | Due | Result\nTern | 31,750 | 31,750 | 2026-02-01 | -420',
    ]);
    expect(document.warnings).toEqual([
      'Hidden sheets were left out: Draft.',
      'Sheet Loans: hidden or filtered rows were left out: 3.',
    ]);
  });

  it('repeats a label that is merged down, and nothing else', async () => {
    const merged = cell('North', 't:number-rows-spanned="2" t:number-columns-spanned="2"');
    const covered = '<t:covered-table-cell/>';
    const rows =
      row('Region', 'Town', 'Loans') +
      row('South', 'Ely', '5') +
      row(merged, covered, '7') +
      row(covered, covered, '9');
    const [text] = textsOf(await read('a.odt', odf('text', `<t:table>${rows}</t:table>`)));
    expect(text).toContain('North |  | 7\nNorth |  | 9');
  });

  it('places slides and their notes, and leaves out hidden ones', async () => {
    const frame = (role: string, text: string): string =>
      `<d:frame p:class="${role}"><d:text-box>${p(text)}</d:text-box></d:frame>`;
    const slides = `<d:page d:style-name="off">${frame('title', 'Draft')}</d:page><d:page>${frame('outline', 'Deposits fell.')}${frame('title', 'Funding')}<p:notes>${frame('notes', 'By 4%.')}</p:notes></d:page>`;
    const document = await read(
      'a.odp',
      odf('presentation', slides, style('off', 'drawing-page', 'p:visibility="hidden"')),
    );
    expect(document.excerpts.map(({ place, text }) => [place, text])).toEqual([
      ['slide 2', 'Funding\n\nDeposits fell.'],
      ['slide 2, notes', 'By 4%.'],
    ]);
    expect(document.warnings).toEqual(['Hidden slides were left out: 1.']);
  });
});

describe('Rich Text', () => {
  it.each([
    [String.raw`Ch\'e2tel\rquote s \'8025 million`, 'Châtel’s €25 million'],
    [String.raw`\u8364?5 and {\uc2\u8364\'80\'80}6 and \uc0\u8364 7`, '€5 and €6 and €7'],
    [String.raw`{\f1 \'a3\'f3d\'9f} {\f3 \'8b\'e2\'8ds}`, 'Łódź 銀行'],
    [String.raw`{\deleted 180}{\revised 30} {\strike working }days{\v  or none}, 14{\super 2}`, '30 days, 14²'],
    [
      String.raw`Tested? {\f2 \'a8} Yes {\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres1}}}{\fldrslt}} No`,
      'Tested? ☐ Yes ☒ No',
    ],
    [
      String.raw`{\listtext 4.2\tab}See {\field{\*\fldinst HYPERLINK "x"}{\fldrslt the terms}}{\pict 00ff}.`,
      '4.2 See the terms.',
    ],
  ])('reads %s', async (body, text) => {
    expect(textsOf(await read('a.rtf', rtf(body)))).toEqual([text]);
  });

  it('keeps headings, footnotes and headings over several columns', async () => {
    const table = rtfRow(['', 'Loans'], [3000, 7000]) + rtfRow(['EUR', '2025', '2024']) + rtfRow(['Cars', '12', '9']);
    const body = String.raw`\pard\s1 Credit\par\pard It rose.{\super\chftn}{\footnote\pard\chftn  Unaudited.}\par${table}\pard Done.\par`;
    const document = await read('a.rtf', rtf(body));
    expect(textsOf(document, 'table')[0]).toContain('EUR | Loans 2025 | Loans 2024\nCars | 12 | 9');
    expect(document.excerpts[0]?.place).toMatch(/^Credit/);
    expect(document.excerpts[0]?.text).toContain('It rose.[1]');
    expect(document.excerpts.at(-1)).toMatchObject({ place: 'footnote 1', text: 'Unaudited.' });
  });
});

it.each<[string, Uint8Array | string, RegExp]>([
  ['locked.odt', makeZip({ 'META-INF/manifest.xml': manifest('text', '<m:encryption-data/>') }), /password.*unlocked/],
  ['sheet.odt', odf('spreadsheet', ODF_FEES), /spreadsheet.*\.ods/],
  ['word.odt', makeDocx(''), /Word.*\.docx/],
  ['cut.odt', odf('text', p('a')).slice(0, -30), /damaged or incomplete OpenDocument/],
  ['bad.odt', odf('text', '<t:p>'), /damaged or incomplete OpenDocument/],
  [
    'endless.ods',
    odf('spreadsheet', `<t:table>${row(cell('1', 't:number-columns-repeated="999999999"'))}</t:table>`),
    /limit/,
  ],
  ['long.odp', odf('presentation', '<d:page/>'.repeat(5001)), /limit of 5,000/],
  ['cut.rtf', rtf('Words').slice(0, -1), /damaged or incomplete Rich Text/],
  ['deep.rtf', rtf(`${'{'.repeat(5000)}a${'}'.repeat(5000)}`), /damaged/],
  ['words.rtf', 'Funding is stable.', /not Rich Text/],
  ['rich.docx', rtf('Words'), /Rich Text.*\.rtf/],
])('refuses %s', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

it('gives passages or a refusal, whichever character of a file is lost', async () => {
  const rich = rtf(String.raw`\s1 A\par\pard\u8364?\'e2{\footnote B}${rtfRow(['a', '1'])}\bin2 xx`);
  const without = (text: string): string[] => Array.from(text, (_, at) => text.slice(0, at) + text.slice(at + 1));
  const table = `<t:table>${row(cell('a', 't:number-rows-spanned="2"'), cell('1', 'o:value="-1"'))}</t:table>`;
  const files = [
    ...without(rich).map((text) => ['a.rtf', text] as const),
    ...without(table).map((text) => ['a.ods', odf('spreadsheet', text)] as const),
  ];
  for (const [name, content] of files)
    await read(name, content).catch((error: unknown) => expect(error).toBeInstanceOf(Refusal));
});
