// How far a score could move while links are open and readings are unchecked.
import { maxBy, unique } from '../collections';
import { asScore } from './chance';
import { isOfFact } from './pathway';
import { type Cell, type ScoredLink, type ScoredSheet, followedBy } from './score';

/** A score below this is comfort, and it rests on a reading that would add so much if it were wrong. */
const COMFORT_BELOW = 50;
const WEIGHTY_FROM = 10;

export interface Bounds {
  low: number;
  high: number;
  /** For a low score: the unchecked reading that holds it down most, and the score if that is wrong. */
  rests_on: { link: string; score_if_wrong: number } | null;
}

function isOpen({ kind, fact }: ScoredLink): boolean {
  return isOfFact(kind) && fact.yes === null;
}

/** The score with each unchecked reading taken as wrong in turn. */
function ifMisread({ links, combination }: Cell, chances: number[]): { link: string; score_if_wrong: number }[] {
  return unique(links.flatMap(({ link, fact }) => (fact.by === 'model' ? link.id : []))).map((id) => {
    const flipped = links.map(({ link, onYes, fact }, index) =>
      link.id === id ? Number(onYes !== fact.isYes) : (chances[index] ?? 0),
    );
    return { link: id, score_if_wrong: asScore(combination.ofAny(flipped)) };
  });
}

type End = 'low' | 'high';

/** Each dimension's score with the chosen links all broken or all holding, and the dimensions before it at that end too. */
function scoresAtEnd(
  { cells }: ScoredSheet,
  end: End,
  isFree: (link: ScoredLink) => boolean,
  further: (cell: Cell, chances: number[]) => number[] = () => [],
): Map<string, number> {
  const scores = new Map<string, number>();
  const outermost = end === 'low' ? Math.min : Math.max;
  for (const cell of cells.values()) {
    const chances = cell.links.map((each, index) => {
      const [now, followed] = [cell.chances[index] ?? 0, followedBy(each) ?? ''];
      if (scores.has(followed)) return outermost(now, (scores.get(followed) ?? 0) / 100);
      return isFree(each) ? Number(end === 'high') : now;
    });
    scores.set(cell.dimension, outermost(asScore(cell.combination.ofAny(chances)), ...further(cell, chances)));
  }
  return scores;
}

/** Every open link of fact is set against and for, and the weightiest unchecked reading is taken as wrong. */
export function boundsOf(sheet: ScoredSheet): Map<string, Bounds> {
  const misread = (cell: Cell, chances: number[]): number[] =>
    ifMisread(cell, chances).map(({ score_if_wrong }) => score_if_wrong);
  const [lows, highs] = [scoresAtEnd(sheet, 'low', isOpen, misread), scoresAtEnd(sheet, 'high', isOpen, misread)];
  return new Map(
    [...sheet.cells].map(([dimension, cell]) => {
      const worst =
        cell.score < COMFORT_BELOW
          ? maxBy(ifMisread(cell, cell.chances), ({ score_if_wrong }) => score_if_wrong)
          : undefined;
      const rests_on = worst && worst.score_if_wrong - cell.score >= WEIGHTY_FROM ? worst : null;
      return [
        dimension,
        { low: lows.get(dimension) ?? cell.score, high: highs.get(dimension) ?? cell.score, rests_on },
      ];
    }),
  );
}

export function needsCheck(each: ScoredLink): boolean {
  return each.isLive && (each.fact.by === 'model' || (isOpen(each) && !each.fact.isUnknown));
}

/** The least and the most that each score could become once everything is checked. */
export function reachOf(sheet: ScoredSheet): Record<End, Map<string, number>> {
  return { low: scoresAtEnd(sheet, 'low', needsCheck), high: scoresAtEnd(sheet, 'high', needsCheck) };
}
