// What a passage is worth whatever is asked: its period, whether it is about the whole firm, and whether it says anything.
import type { Passage } from '@shared/document';
import { CELL_BAR, tableParts } from '@shared/table-text';
import { type Line, placeOf } from './lines';
import { latestMonth, reportingMonth } from './period';
import { monthOf } from '@shared/figures/periods';

const BOILERPLATE = 0.05;
const EARLIER_PERIOD = 0.5;
const EARLIER_DOCUMENT = 0.75;
const PART_OF_THE_FIRM = 0.75;

/** Wherever in a title these stand, they name it. */
const BOILERPLATE_WORDS =
  /\b(glossary|abbreviations|acronyms|table of contents|forward[- ]looking statements?|disclaimers?|safe harbou?r|cautionary (statement|note)s?)\b/i;
/** These name it only when they are the whole of it: "Payment instructions" is no instruction sheet. */
const BOILERPLATE_TITLE =
  /(^|› |sheet )\s*(contents|index|definitions|read ?me|important (legal )?(notice|information)|((general|filling|filing|reporting|template) )?instructions( for [\w ]+)?|how to (use|complete|fill in) this \w+)\s*(,|$)|sheet (guid\w+|help|drop[- ]?downs?|.*\binstructions?)\b/im;
const DISCLAIMER =
  /forward-looking statements|actual results (\w+ ){0,3}differ materially|does not constitute (an offer|investment advice)|no (obligation|duty) to (update|revise)|not undertake to update/i;
/** "LCR: Liquidity coverage ratio", "“Affiliate” means…". */
const DEFINITION = /^["“]?(\p{Lu}[^\n:|]{1,60}?)(?:["”]? (?:means|refers to) |: \p{L})/gmu;
const PART =
  /\b(segments?|divisions?|divisional|business (lines?|areas?|units?)|lines? of business|subsidiar(y|ies)|parent[- ]company|parent[- ]only|company only|stand-?alone|solo|unconsolidated|variable interest entit\w+|VIEs?)\b/i;
const WHOLE = /\b(consolidated|group|firmwide|total firm)\b/i;

function titleOf(passage: Passage): string {
  const [first = ''] = passage.text.split('\n', 1);
  return first.length < 80 && !/[.;]$/.test(first) && passage.form !== 'table' ? first : '';
}

/** A form's "Notice: 14 days" looks like a definition too, but a form is not in alphabetical order. */
function isGlossary(text: string): boolean {
  const terms = [...text.matchAll(DEFINITION)].map(([, term = '']) => term);
  const slips = terms.filter((term, at) => term.localeCompare(terms[at - 1] ?? '', 'en') < 0).length;
  return terms.length >= 5 && slips <= terms.length / 6;
}

function isBoilerplate(passage: Passage, runningHeader: string): boolean {
  const { form, text } = passage;
  const titles = [placeOf(passage), titleOf(passage), runningHeader].join('\n');
  if (form === 'contents' || BOILERPLATE_WORDS.test(titles) || BOILERPLATE_TITLE.test(titles)) return true;
  const figures = text.match(/\d[\d,.]*\s?(%|[mb]illion)|[$€£]\s?\d/g)?.length ?? 0;
  return (figures < 2 && DISCLAIMER.test(text)) || (form === 'prose' && isGlossary(text));
}

function headingsOf(passage: Passage): string {
  return passage.form === 'table' ? tableParts(passage).headings.join('\n') : '';
}

/** A table's columns say what it covers. Its title may name the date of the whole report. */
function periodOf(passage: Passage): number | null {
  const headings = headingsOf(passage);
  const columns = headings.split('\n').filter((line) => line.includes(CELL_BAR));
  return latestMonth(columns.join('\n')) ?? latestMonth(headings || passage.text);
}

export class PassageWeights {
  readonly #weights = new Map<Passage, number>();
  readonly #periods = new Map<string | null, number | null>();

  /** `passages` includes running headers, which say what a page is. */
  constructor(passages: readonly Passage[], asOf: string | undefined) {
    const byDocument = Map.groupBy(passages, ({ document }) => document);
    const latest = new Map(passages.map((passage) => [passage, periodOf(passage)]));
    for (const [document, own] of byDocument)
      this.#periods.set(document, reportingMonth(own.flatMap((passage) => latest.get(passage) ?? [])));
    const periods = [...this.#periods.values()].filter((period) => period !== null);
    const current = asOf ? monthOf(asOf) : Math.max(...periods);

    for (const [document, own] of byDocument) {
      const period = this.#periods.get(document) ?? null;
      // Without an as-of date, a later document may be a plan or a scenario, so it only wins ties.
      const age = period !== null && period < current ? (asOf ? EARLIER_DOCUMENT : 0.92) : 1;
      const headers = Map.groupBy(
        own.filter(({ form, page, text }) => form === 'margin' && page && text.length < 60),
        ({ page }) => page,
      );
      const boilerplate = own.map((passage) =>
        isBoilerplate(
          passage,
          (headers.get(passage.page) ?? [])
            .map(({ text }) => text)
            .filter((text) => !/table of contents/i.test(text))
            .join('\n'),
        ),
      );
      for (const [at, passage] of own.entries()) {
        const title = [placeOf(passage), titleOf(passage), headingsOf(passage)].join('\n');
        const stale = passage.form === 'table' && this.#isEarlier(passage, latest.get(passage) ?? null);
        // An entry with a long definition, between two pages' worth of short ones, is glossary too.
        const amid = boilerplate[at - 1] && boilerplate[at + 1] && passage.page !== null && passage.form !== 'table';
        this.#weights.set(
          passage,
          age *
            (boilerplate[at] || amid ? BOILERPLATE : 1) *
            (stale ? EARLIER_PERIOD : 1) *
            (PART.test(title) && !WHOLE.test(title) ? PART_OF_THE_FIRM : 1),
        );
      }
    }
  }

  #isEarlier({ document }: Passage, month: number | null): boolean {
    return month !== null && month < (this.#periods.get(document) ?? 0);
  }

  ofPassage(passage: Passage): number {
    return this.#weights.get(passage) ?? 1;
  }

  /** Glossaries, contents, disclaimers and instruction sheets. */
  isBoilerplate(passage: Passage): boolean {
    return this.ofPassage(passage) <= BOILERPLATE;
  }

  ofLine({ passage, words, row }: Line): number {
    const own = [words, ...(row?.section ?? [])].join('\n');
    return (
      this.ofPassage(passage) *
      (this.#isEarlier(passage, latestMonth(own)) ? EARLIER_PERIOD : 1) *
      (PART.test(own) && !WHOLE.test(own) ? PART_OF_THE_FIRM : 1)
    );
  }
}
