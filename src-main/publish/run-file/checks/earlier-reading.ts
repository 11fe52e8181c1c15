// An earlier release cut, ordered and labelled a document's text in its own way, and its reader is gone. So its passages
// are looked for in the file's bare text. One is called invented only if it has words that no reader could have found.
import { unique } from '@shared/collections';
import type { DocumentInfo, Passage } from '@shared/document';
import { CELL_BAR } from '@shared/table-text';
import { decodeText, officeText, pdfPages } from '../../../read';
import type { LoadedDocument } from '../../../store/documents';
import { lettersOf } from './contradiction';

export type Presence = 'found' | 'absent' | 'unsure';

/** Words that a reader writes itself: labels, and dates and truth values that a workbook stores as numbers. */
const ADDED = new RegExp(
  `^(footnote|endnote|comment|column|sheet|picture|image|formula|stored|result|true|false|checked|unchecked|error|note|header|footer|[ivxlcdm]+|` +
    `(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|june|july|august|september|october|november|december)s?$`,
);
/** A reader may join or mend a word or two. */
const FEWEST_INVENTED_WORDS = 3;
/** An earlier reader may have guessed another encoding, so only plain letters count. */
const PLAIN_WORD = /(?<![^\s(|"“])[a-z]{4,}(?![^\s).,;:|"”])/g;
/** Not a list's number, which a reader counts itself. */
const FIGURE = /\d+([.,]\d+)*%|\d+([.,]\d+)+|(?<!\d)\d{2,}(?![\d.)])/g;
/** Office files store figures in one way and show them in another. */
const FIGURES_AS_PRINTED = ['pdf', 'text', 'markdown'];
/** The cautions that the second and third readers write, word for word. */
const CAUTIONS = [
  '[The columns of this table could not be recovered with certainty: a figure may lack its heading.]',
  '[A figure marked red is printed in red with no sign. It may be negative.]',
  '[illegible]',
];
const COMPOUND_FILE = 'd0cf11e0';
const RAISED = /[⁰¹²³⁴-⁹ᵃ-ᶻʰ-ʸˡ-ˣⁱⁿ]/g;

/** Without what layout changes, but with the signs and points of figures. */
function squashed(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/(?<=\p{L})[-‐‑]\s*(?=\p{L})/gu, '')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\|+/g, '|')
    .toLowerCase();
}

interface Haystack {
  text: string;
  letters: string;
}

function haystackOf(text: string): Haystack {
  const all = squashed(text);
  return { text: all, letters: lettersOf(all) };
}

function holds({ text: all }: Haystack, { text, form }: Passage): boolean {
  const pieces = form === 'table' ? text.split('\n') : [text];
  return pieces.every((piece) => all.includes(squashed(piece).replace(/^\||\|$/g, '')));
}

/** The text of a passage without what a reader added, or carried over to a table's rows from an earlier page. */
function ownText({ text, form, heading_lines = 1 }: Passage, isOnEarlierPage: (words: string) => boolean): string {
  const isCarried = (line: string, at: number): boolean =>
    form === 'table' && (at < heading_lines || !line.includes(CELL_BAR));
  const lines = text.split('\n').map((line, at) => {
    const own = CAUTIONS.reduce((rest, caution) => rest.replaceAll(caution, ' '), line).replace(RAISED, ' ');
    return isCarried(line, at) ? own.replace(/\S+/g, (word) => (isOnEarlierPage(word) ? '' : word)) : own;
  });
  // A table's cell gets the % that is printed apart from it.
  return form === 'table' ? lines.join('\n').replaceAll('%', ' ') : lines.join('\n');
}

function isInvented(haystacks: Haystack[], own: string, kind: DocumentInfo['kind']): boolean {
  const text = own.normalize('NFKC').toLowerCase();
  const absent = (pattern: RegExp, from: keyof Haystack): string[] =>
    unique(text.match(pattern) ?? []).filter((word) => !haystacks.some((haystack) => haystack[from].includes(word)));
  const hasNewFigure = FIGURES_AS_PRINTED.includes(kind) && absent(FIGURE, 'text').length > 0;
  return (
    hasNewFigure || absent(PLAIN_WORD, 'letters').filter((word) => !ADDED.test(word)).length >= FEWEST_INVENTED_WORDS
  );
}

export function earlierReadingJudge({
  info,
  excerpts,
  bytes,
}: LoadedDocument): (passage: Passage) => Promise<Presence> {
  const isOffice = Buffer.from(bytes.subarray(0, 2)).toString() === 'PK';
  const pages = info.kind === 'pdf' ? pdfPages(bytes) : null;
  const bareText = async (page: number | null): Promise<string> => {
    if (pages) return (await pages)(page ?? 1);
    if (isOffice) return officeText(bytes);
    // Old workbooks and Outlook's messages have no bare text.
    return Buffer.from(bytes.subarray(0, 4)).toString('hex') === COMPOUND_FILE ? '' : decodeText(bytes).text;
  };
  const [today, bare] = [new Map<number | null, Haystack>(), new Map<number | null, Haystack>()];
  let whole: { text: string; page: number }[] | undefined;
  const isBefore = (page: number, word: string): boolean => {
    whole ??= excerpts.map((each) => ({ text: squashed(each.text), page: each.page ?? Infinity }));
    return whole.some((each) => each.page < page && each.text.includes(word));
  };
  return async (passage) => {
    const page = pages ? passage.page : null;
    const onPage = (): string[] => excerpts.filter((each) => !pages || each.page === page).map(({ text }) => text);
    const read = today.get(page) ?? haystackOf(onPage().join('\n'));
    today.set(page, read);
    if (holds(read, passage)) return 'found';
    const stored = bare.get(page) ?? haystackOf(await bareText(page));
    bare.set(page, stored);
    if (!isOffice && holds(stored, passage)) return 'found';
    const own = ownText(passage, (word) => isBefore(page ?? 0, squashed(word)));
    return isInvented([read, stored], own, info.kind) ? 'absent' : 'unsure';
  };
}
