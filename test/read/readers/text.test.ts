import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from '@main/read/readers/decode';
import { EXCERPT_CHARACTERS } from '@main/read/readers/prose';
import { upTo } from '@shared/collections';
import { read, textsOf } from '../../support/documents';

const NOTE =
  '# Funding\n\nSociété Générale lost **€40m**.\n\n## Limits\n\n| Desk | Limit |\n|---|---|\n| Rates | 40 |\n';

describe.each(['note.md', 'note.txt'])('%s as people save it', (name) => {
  it.each<[string, string | Uint8Array]>([
    ['Windows line ends', NOTE.replaceAll('\n', '\r\n')],
    ['old Mac line ends', NOTE.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${NOTE}`],
    ['Windows-1252', iconv.encode(NOTE, 'cp1252')],
    ['UTF-16', iconv.encode(NOTE, 'utf-16be', { addBOM: true })],
  ])('gives the same passages with %s', async (_, content) => {
    expect((await read(name, content)).excerpts).toEqual((await read(name, NOTE)).excerpts);
  });
});

describe('an encoding that the file does not name', () => {
  const ENGLISH = 'Total loans and advances to customers;12345\n'.repeat(50);

  it.each([
    ['cp1250', 'Pozycja;Kwota\nPięć;4604\nPłatności;4967\nKapitał własny;144'],
    ['cp1250', 'Łódź;1\nKraków;2\nGdańsk;3'],
    ['cp1250', 'Závazky vůči klientům;1\nPeněžní prostředky;2'],
    ['cp1250', 'Működési költség;1\nSaját tőke;2'],
    ['cp1250', 'Creanţe;1\nPlăţi şi încasări;2'],
    ['iso-8859-2', 'Należności od banków;1\nZobowiązania;2'],
    ['cp1252', 'Cost £m;£40\nFees (£);£3'],
    ['cp1252', 'Müller;1\nRückstellungen;2'],
    ['cp1252', 'Café;£5'],
    ['cp932', '銀行からの借入金;1'],
    ['cp1253', 'Δάνεια πελατών;1\nΚαταθέσεις;2'],
    ['cp1254', 'Müşteri mevduatı;1\nÖzkaynaklar değişimi;2'],
    ['cp1257', 'Klientų indėliai;1\nĮsipareigojimai;2'],
    ['cp1252', 'Châtel;1'],
    ['cp1252', 'Año;1\nEspaña;2'],
  ])('is found to be %s in %j, alone or among English rows', (encoding, rows) => {
    for (const text of [rows, ENGLISH + rows])
      expect(decodeText(iconv.encode(text, encoding))).toMatchObject({ text, warnings: [] });
  });

  it.each(['Caffè;5', 'Note¹;1\nLoans³;2'])('stays Western in %j, with a warning that names the other', (text) => {
    expect(decodeText(iconv.encode(text, 'cp1252'))).toMatchObject({
      text,
      warnings: [
        expect.stringMatching(/does not name its encoding.*windows-1252, but may be (windows-125\d|iso-8859-2)/),
      ],
    });
  });
});

describe('Markdown', () => {
  it('places text and tables by their headings', async () => {
    expect((await read('note.md', NOTE)).excerpts.map(({ place, text }) => [place, text])).toEqual([
      ['Funding', 'Funding\n\nSociété Générale lost €40m.'],
      ['Funding › Limits, table 1, row 2', 'Limits\nDesk | Limit\nRates | 40'],
    ]);
  });

  it('keeps marks that change what a figure means, and counts pictures', async () => {
    const document = await read('note.md', '~~40m~~ 400m, 2*3*4, 114<sup>2</sup> &amp; ![a chart](chart.png)');
    expect(textsOf(document)).toEqual(['~~40m~~ 400m, 2*3*4, 114² & a chart']);
    expect(document.warnings).toEqual(['Not read: 1 picture.']);
  });
});

describe('plain text', () => {
  it('is cut at sentence ends, loses no word and is placed by its lines', async () => {
    const lines = upTo(120).map((index) => `Desk ${index} lost EUR ${index} million, approx. 3% of its limit.`);
    const { excerpts } = await read('note.txt', lines.join('\n'));
    expect(excerpts.map(({ text }) => text).join('\n')).toBe(lines.join('\n'));
    for (const { place, text } of excerpts) {
      const [first = 0, last] = place.match(/\d+/g)?.map(Number) ?? [];
      expect(text).toBe(lines.slice(first - 1, last).join('\n'));
      expect(text.length).toBeLessThanOrEqual(EXCERPT_CHARACTERS.longest);
    }
  });
});
