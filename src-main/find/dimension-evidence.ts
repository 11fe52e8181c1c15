// Chooses the evidence for one dimension: the best passage for each fact first, then second opinions.
import type { Dimension } from '@shared/case';
import { interleave } from '@shared/collections';
import type { Passage } from '@shared/document';
import { type DimensionEvidence, type SearchMatch, factName } from '@shared/evidence';
import { figuresIn } from '@shared/figures/quantities';
import { unitIn } from '@shared/figures/units';
import { LIMITS } from '@shared/limits';
import { CELL_BAR, rowsWithHeadings, tableParts } from '@shared/table-text';
import { Bundle, type Rows, rowsOf } from './search/bundle';
import { type Finder, type Hit, STATES_FROM } from './search/finder';
import { type Line, textOf } from './search/lines';
import { termsOf } from './search/vocabulary';
import { isMention } from './search/worth';

const PASSAGES_PER_FACT = 3;
/** A further passage for a fact must score this share of its best. */
const SECOND_OPINION_FROM = 0.6;
/** A row that scores this share of the one found goes with it. */
const SIBLING_FROM = 0.75;
const MOST_ROWS = 10;
/** Passages by the statement, when there is a list too. They catch what its author did not think of. */
const BESIDE_A_LIST = 3;
const RELATED_FROM = 0.5;

export type Sought = Pick<Dimension, 'id' | 'name' | 'statement' | 'look_for'>;
type Offer = [Passage, Rows];

/** A row under its columns and its unit, without the title and footnotes that an agent also gets. */
function glimpseOf(line: Line): SearchMatch['piece'] {
  if (!line.row || line.kind === 'sentence') return { text: textOf(line), form: 'prose' };
  const headings = tableParts(line.passage).headings.filter((each) => each.includes(CELL_BAR) || unitIn(each).scale);
  return {
    text: rowsWithHeadings(headings, [{ ...line.row, notes: [] }]),
    form: 'table',
    heading_lines: headings.length,
  };
}

export function matchOf({ line, presence }: Hit): SearchMatch {
  const { passage, start, end } = line;
  const piece = glimpseOf(line);
  // The glimpse may lack what settles a figure, so each is read in its passage and placed in the glimpse.
  const own = line.row && line.kind !== 'sentence' ? line.row.line : piece.text;
  const shift =
    piece.text.lastIndexOf(own) - passage.text.indexOf(own, Math.max(0, passage.text.lastIndexOf('\n', start)));
  const amounts = (passage.text.includes(own) ? figuresIn(passage) : [])
    .map((each) => ({ ...each, start: each.start + shift, end: each.end + shift }))
    .filter((each) => each.start >= piece.text.length - own.length && each.end <= piece.text.length);
  const { document, index, where, page } = passage;
  return { document, index, where, page, start, end, piece, amounts, states: presence >= STATES_FROM };
}

/** One offer for each passage. A passage that only gives the same figure again adds nothing. */
function offersOf(hits: Hit[]): Offer[] {
  const given = new Set<string>();
  const strong = hits.filter(({ score }) => score >= SECOND_OPINION_FROM * (hits[0]?.score ?? 0));
  return [...Map.groupBy(strong, ({ line }) => line.passage)].flatMap(([passage, own]): Offer[] => {
    const [{ amount, line, score }] = own as [Hit];
    const figure = amount && `${line.kind} ${amount.value}`;
    if (figure && given.has(figure)) return [];
    if (figure) given.add(figure);
    const siblings = own.filter(
      (hit) => hit.score >= SIBLING_FROM * score && Boolean(hit.line.row) === Boolean(line.row),
    );
    return [[passage, rowsOf(siblings.slice(0, MOST_ROWS).map((hit) => hit.line))]];
  });
}

/** Whole passages that use the phrases, best first, each cut to the rows that do. `boost` is by position. */
export function passagesAbout(
  finder: Finder,
  phrases: readonly string[],
  boost: (position: number) => number = () => 1,
): { passage: Passage; rows: Rows; score: number }[] {
  const scores = finder.index.scores(phrases);
  const lines = finder.linesWith(phrases);
  return finder.open
    .flatMap((passage, position) => {
      const score = (scores[position] ?? 0) * finder.weights.ofPassage(passage) * boost(position);
      if (score === 0 || finder.weights.isBoilerplate(passage)) return [];
      const rows = (lines.get(passage) ?? []).filter(({ row }) => row).slice(0, MOST_ROWS);
      return { passage, score, rows: rowsOf(rows) };
    })
    .toSorted((a, b) => b.score - a.score);
}

function byStatement(finder: Finder, { name, statement }: Sought): Offer[] {
  // A threshold's digits are the analyst's, and match only by chance.
  const words = `${name}. ${statement}`.replace(/(?<![\p{L}\d]|[Tt]ier )\d[\d,.]*/gu, ' ');
  const related = passagesAbout(finder, termsOf(words).flat());
  const near = finder.nearest(words).filter(({ line }) => !finder.weights.isBoilerplate(line.passage));
  return interleave([
    related
      .filter(({ score }) => score >= RELATED_FROM * (related[0]?.score ?? 0))
      .slice(0, 30)
      .map(({ passage, rows }): Offer => [passage, rows]),
    offersOf(near.slice(0, 30)),
  ]);
}

export interface Choice {
  bundle: Bundle;
  facts: DimensionEvidence['facts'];
}

/** `profile` searches the overview and the key figures, for what the documents do not state. */
export function chooseFor(finder: Finder, profile: Finder, dimension: Sought): Choice {
  const bundle = new Bundle();
  const wanted = (dimension.look_for ?? []).map((fact) => {
    const mentions = finder.find(fact);
    const stating = (found: Hit[]): Hit[] =>
      found.filter(({ line, amount }) => !isMention(factName(fact), line, amount));
    const inDocuments = stating(mentions);
    const hits = inDocuments.length > 0 ? inDocuments : stating(profile.find(fact)).slice(0, 1);
    // A mention is still worth reading, but the fact stays on the list to ask for.
    return {
      fact,
      best: hits[0] ? matchOf(hits[0]) : null,
      offers: offersOf(hits.length > 0 ? hits : mentions.slice(0, 1)),
    };
  });
  // A fact that was found is always given, even when a long list takes the dimension past its allowance.
  const facts = wanted.map(({ fact, best, offers: [first] }) => {
    const given = first && bundle.offer(...first);
    return { fact, passage: (best && given?.id) ?? null, best };
  });
  const seconds = interleave(wanted.map(({ offers }) => offers.slice(1, PASSAGES_PER_FACT)));
  const related = byStatement(finder, dimension);
  const offers =
    wanted.length === 0
      ? related
      : [
          ...seconds.slice(0, wanted.length),
          ...interleave([related.slice(0, BESIDE_A_LIST), seconds.slice(wanted.length)]),
        ];
  for (const [passage, rows] of offers) bundle.offer(passage, rows, LIMITS.charactersPerDimension);
  return { bundle, facts };
}
