// What an analyst should check next: open links and unchecked readings, by how far an answer could move a score.
import { unique } from '../collections';
import { type Category, categoryOf } from '../map/category';
import { needsCheck, reachOf } from './bounds';
import { type Panel, scoresOn } from './panel';
import { type Outcome, type ScoredLink, type ScoredSheet, outcomesIf } from './score';

export interface RowState {
  category: Category;
  range: { min: number; max: number } | null;
}

export interface Effect extends RowState {
  dimension: string;
}

export interface Ranked {
  link: string;
  /** The largest change that the answer could make to any agent's score. Agents that do not score yet count too. */
  swing: number;
  /** How each agent that has the link holds it. */
  held: { agent: string; scored: ScoredLink }[];
  if_yes: Effect[];
  if_no: Effect[];
}

export function rowStateOf(scores: number[]): RowState {
  return {
    category: categoryOf(scores),
    range: scores.length > 0 ? { min: Math.min(...scores), max: Math.max(...scores) } : null,
  };
}

function tryAnswer(
  panel: Panel,
  holders: ScoredSheet[],
  link: string,
  isYes: boolean,
): { moves: number[]; effects: Effect[] } {
  const changes = new Map<ScoredSheet, Map<string, Outcome>>(
    holders.map((sheet) => [sheet, outcomesIf(sheet, link, isYes)]),
  );
  const changed = [...changes].flatMap(([sheet, outcomes]) =>
    [...outcomes].map(([dimension, { score }]) => ({
      dimension,
      move: Math.abs(score - (sheet.cells.get(dimension)?.score ?? score)),
    })),
  );
  return {
    moves: changed.map(({ move }) => move),
    effects: unique(changed.map(({ dimension }) => dimension)).map((dimension) => ({
      dimension,
      ...rowStateOf([...scoresOn(panel, dimension, (sheet) => changes.get(sheet)).values()]),
    })),
  };
}

/** The largest swing comes first. Of two alike, the one that more scores rest on does. */
export function rankToCheck(panel: Panel): Ranked[] {
  const waiting = [...panel.values()]
    .flat()
    .flatMap((sheet) =>
      [...sheet.cells.values()].flatMap(({ links }) => links.filter(needsCheck).map((scored) => ({ sheet, scored }))),
    );
  return [...Map.groupBy(waiting, ({ scored }) => scored.link.id)]
    .map(([link, places]) => {
      const bySheet = new Map(places.map(({ sheet, scored }) => [sheet, scored]));
      const [yes, no] = [
        tryAnswer(panel, [...bySheet.keys()], link, true),
        tryAnswer(panel, [...bySheet.keys()], link, false),
      ];
      const moves = [...yes.moves, ...no.moves];
      const held = [...bySheet].map(([{ agent }, scored]) => ({ agent, scored }));
      const ranked = { link, swing: Math.max(0, ...moves), held, if_yes: yes.effects, if_no: no.effects };
      return { ranked, total: moves.reduce((sum, move) => sum + move, 0) };
    })
    .toSorted(
      (a, b) => b.ranked.swing - a.ranked.swing || b.total - a.total || (a.ranked.link < b.ranked.link ? -1 : 1),
    )
    .map(({ ranked }) => ranked);
}

/** The dimensions whose category the answers that are left might change, alone or together. It errs towards naming one. */
export function unsettledDimensions(panel: Panel, dimensions: string[]): string[] {
  const reaches = new Map([...panel.values()].flat().map((sheet) => [sheet, reachOf(sheet)]));
  const mayScore = (sheet: ScoredSheet, dimension: string): boolean => {
    const cell = sheet.cells.get(dimension);
    return (
      cell !== undefined &&
      (cell.isInformed || cell.links.some((each) => needsCheck(each) || each.kind === 'dimension'))
    );
  };
  return dimensions.filter((dimension) => {
    const now = scoresOn(panel, dimension);
    const ranges = [...panel].flatMap(([agent, sheets]) => {
      const own = sheets.filter((sheet) => mayScore(sheet, dimension)).map((sheet) => reaches.get(sheet));
      const [low, high] = [
        own.map((reach) => reach?.low.get(dimension) ?? 0),
        own.map((reach) => reach?.high.get(dimension) ?? 100),
      ];
      return own.length > 0 ? { agent, low: Math.min(...low), high: Math.max(...high) } : [];
    });
    const scoring = ranges.filter(({ agent }) => now.has(agent));
    const withSpread = (some: unknown[], spread: number): Category =>
      categoryOf(some.map((_, at) => (at === 0 ? Math.max(0, spread) : 0)));
    const widest = Math.max(...ranges.map(({ high }) => high)) - Math.min(...ranges.map(({ low }) => low));
    const narrowest = Math.max(...scoring.map(({ low }) => low)) - Math.min(...scoring.map(({ high }) => high));
    return withSpread(ranges, widest) !== withSpread(scoring, narrowest);
  });
}
