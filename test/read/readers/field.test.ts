import { Constructed, Integer, ObjectIdentifier, OctetString, Sequence, Set as AsnSet } from 'asn1js';
import { describe, expect, it } from 'vitest';
import { makeZip, read, textsOf } from '../../support/documents';
import { makeEdgar } from '../../support/formats';

const page = (body: string, css = '') => read('a.html', `<!doctype html><style>${css}</style><body>${body}</body>`);
const tr = (tag: string, ...cells: string[]): string =>
  `<tr>${cells.map((it) => `<${tag}>${it}</${tag}>`).join('')}</tr>`;
const HEAD = tr('th', 'EUR million', '2025', '2024');
const ROWS = tr('td', 'Cars', '1,482', '903') + tr('td', 'Overdrafts', '238', '174');
const TABLE = 'EUR million | 2025 | 2024\nCars | 1,482 | 903\nOverdrafts | 238 | 174';

describe('a page of placed text', () => {
  const gap = (width: number): string => `<span style="display:inline-block;width:${width}px"> </span>`;
  const placed = (edge: 'top' | 'bottom', deposits: string): string => {
    const at = (left: number, down: number, text: string): string =>
      `<div style="position:absolute;font-size:10px;left:${left}px;${edge}:${edge === 'top' ? down : 800 - down}px">${text}</div>`;
    const lines = [
      [at(60, 100, 'EUR million'), at(378, 100, `2025${gap(68)}2024`)],
      [at(60, 116, 'Deposits'), at(369, 116, deposits), at(459, 116, '21,096')],
      [at(60, 132, 'Bonds'), at(473, 132, `7${gap(0.3)}40`)],
      [at(60, 148, 'Debt'), at(383, 148, `615${gap(73)}608`)],
    ];
    return `<div style="position:relative;height:842px">${lines.flat().join('\n')}</div>`;
  };

  it.each(['top', 'bottom'] as const)('has columns and whole figures, measured from the %s', async (edge) => {
    expect((await page(placed(edge, `18,${gap(0.3)}472`))).excerpts).toMatchObject([
      {
        place: 'page 1',
        text: 'EUR million | 2025 | 2024\nDeposits | 18,472 | 21,096\nBonds |  | 740\nDebt | 615 | 608',
      },
    ]);
  });

  it.each(['a.zip', 'a.xbri'])('keeps its inline XBRL tags in the package %s', async (name) => {
    const resources = `<ix:header><ix:resources><xbrli:context id="c"><xbrli:instant>2025-12-31</xbrli:instant></xbrli:context><xbrli:unit id="u"><xbrli:measure>iso4217:EUR</xbrli:measure></xbrli:unit></ix:resources></ix:header>`;
    const fact = `<ix:nonFraction name="ifrs:Deposits" contextRef="c" unitRef="u" scale="6">18,${gap(0.3)}472</ix:nonFraction>`;
    const report = `<html><body><div>${resources}</div>${placed('top', fact)}</body></html>`;
    const { excerpts } = await read(name, makeZip({ 'firm/reports/a.xhtml': report, 'firm/a.xsd': '<schema/>' }));
    expect(excerpts[0]?.tags).toMatchObject([{ concept: 'ifrs:Deposits', value: 18_472 }]);
  });
});

describe('HTML', () => {
  it.each([
    ['<span style="vertical-align:top;font-size:65%">1</span>', '14¹'],
    ['<span style="vertical-align:4px;font-size:8px">1</span>', '14¹'],
    ['<small style="position:relative;bottom:0.4em">1</small>', '14¹'],
    ['<span class="mark">1</span>', '14¹'],
    ['<span class="other">1</span>', '141'],
    ['<span style="vertical-align:top">1</span>', '141'],
  ])('reads 14%s as %s', async (mark, text) => {
    const css = 'div.notes > p .mark, table .other { vertical-align: super }';
    expect(textsOf(await page(`<div class="notes"><p>14${mark}</p></div>`, css))).toEqual([text]);
  });

  it('does not raise a small figure that stands alone at the top of its line', async () => {
    expect(textsOf(await page('<p><font style="vertical-align:top;font-size:7pt">87</font></p>'))).toEqual(['87']);
  });

  it('reads tick boxes in a font of signs', async () => {
    const body = '<p><font face="Wingdings">¨</font> Yes <span style="font-family:\'Wingdings\',serif">þ</span> No</p>';
    expect(textsOf(await page(body))).toEqual(['☐ Yes ☒ No']);
  });

  it('joins a table of headings to the rows under it, unless text lies between', async () => {
    const apart = (between: string) =>
      page(`<div><table>${HEAD}</table></div>${between}<div><table>${ROWS}</table></div>`);
    expect(textsOf(await apart(''))).toEqual([TABLE]);
    expect(textsOf(await apart('<p>Other matters follow.</p>'), 'table')[0]).toContain('Column A');
  });

  it.each(['<html xmlns="http://www.w3.org/1999/xhtml">', '<html>'])(
    'closes empty elements after %s',
    async (start) => {
      const table = `<table>${HEAD}${ROWS}<tr><td>Add-on</td><td/><td>35</td></tr></table>`;
      const document = await read('a.xhtml', `${start}<head><title/></head><body>${table}</body></html>`);
      expect(textsOf(document)).toEqual([`${TABLE}\nAdd-on |  | 35`]);
    },
  );
});

describe('a .txt file', () => {
  const submission = makeEdgar([
    ['10-K', 'a.htm', `<XBRL>\n<html><body><table>${HEAD}${ROWS}</table></body></html>\n</XBRL>`],
    ['EX-10.1', 'b.txt', '<PAGE>\nGive 10 days of notice.'],
    ['GRAPHIC', 'logo.jpg', 'begin 644 logo.jpg\nM_]C_X\nend'],
    ['XML', 'R1.htm', '<html><body>A copy</body></html>'],
  ]);

  it('is read file by file if it is an EDGAR submission', async () => {
    const { excerpts, warnings } = await read('a.txt', submission);
    expect(excerpts.map(({ place, text }) => [place, text])).toEqual([
      ['header', 'FORM TYPE: 10-K'],
      ['10-K, table 1, rows 2-3', TABLE],
      ['EX-10.1', 'Give 10 days of notice.'],
    ]);
    expect(warnings).toEqual([expect.stringContaining('logo.jpg')]);
    await expect(read('a.txt', submission.slice(0, 200))).rejects.toThrow(/incomplete EDGAR/);
  });

  it.each(['\t', '|', ';', ','])('is a table if %j parts its cells', async (separator) => {
    const text = 'Borrower;Exposure;Collateral;Provision\nAsh;3484;205;60\nKestrel;7340;;915\n';
    expect(textsOf(await read('a.txt', text.replaceAll(';', separator)), 'table')).toEqual([
      'Borrower | Exposure | Collateral | Provision\nAsh | 3484 | 205 | 60\nKestrel | 7340 |  | 915',
    ]);
  });

  it.each(['1.\tPay on time.\n', '\tPay on time.\n', 'If late, pay more.\n', 'Loans were 1,250 in all.\n'])(
    'stays prose with lines such as %j',
    async (line) => {
      expect((await read('a.txt', line.repeat(5))).kind).toBe('text');
    },
  );
});

describe('an S/MIME message', () => {
  const tagged = (inside: Sequence | OctetString): Constructed =>
    new Constructed({ idBlock: { tagClass: 3, tagNumber: 0 }, value: [inside] });
  const typed = (type: number, inside: Sequence | OctetString): Sequence =>
    new Sequence({ value: [new ObjectIdentifier({ value: `1.2.840.113549.1.7.${type}` }), tagged(inside)] });
  const mail = (type: number, content: OctetString): string => {
    const data = new Sequence({ value: [new Integer({ value: 1 }), new AsnSet(), typed(1, content), new AsnSet()] });
    const body = Buffer.from(typed(type, data).toBER()).toString('base64');
    return `Subject: Move\nContent-Type: application/pkcs7-mime; name=smime.p7m\nContent-Transfer-Encoding: base64\n\n${body}`;
  };
  const octets = (text: string): OctetString => new OctetString({ valueHex: new TextEncoder().encode(text) });
  const parts = ['Content-Type: text/plain\r\n\r\nYou have 2', '1 days to object.'];

  it.each([
    ['whole', octets(parts.join(''))],
    ['in pieces', new OctetString({ isConstructed: true, idBlock: { isConstructed: true }, value: parts.map(octets) })],
  ])('is read inside a signature that holds it %s', async (_, content) => {
    const document = await read('a.eml', mail(2, content));
    expect([textsOf(document), document.warnings]).toEqual([['Subject: Move\n\nYou have 21 days to object.'], []]);
  });

  it('is refused if it is encrypted', async () => {
    await expect(read('a.eml', mail(3, octets('x')))).rejects.toThrow(/encrypted with a certificate/);
  });
});
