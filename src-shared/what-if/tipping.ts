// A what-if asked backwards: the smallest changes that take a dimension across a level.
import { maxBy, upTo } from '../collections';
import { type Stated, quantityInWords, roundedInWords } from '../figures/measure';
import { isPercent } from '../figures/units';
import { percent, sentenceCase } from '../format';
import type { Setting } from '../pathways/changes';
import { type FigureValue, type Knowledge, withParts } from '../pathways/facts';
import { subjectOf } from '../pathways/link-words';
import { panelOf, scoreSheets } from '../pathways/map';
import { groundsOf } from '../pathways/of-run';
import { scoresOn } from '../pathways/panel';
import type { PlacedPathway } from '../pathways/pathway';
import type { ScoredLink } from '../pathways/score';
import { type RowState, rowStateOf } from '../pathways/to-check';
import { momentAt } from '../run/moments';
import type { RunLog } from '../run/tasks';

export const TIPPING_LEVELS = { above: 50, below: 25 };
export type Direction = keyof typeof TIPPING_LEVELS;

export interface TippingWay extends RowState {
  settings: Setting[];
  text: string;
}

export interface Tipping {
  direction: Direction;
  level: number;
  /** Who must be past the level. It is some agent only while none is above it. */
  who: 'some agent' | 'every agent';
  is_there: boolean;
  /** Numbers first, by the share that they change, and then answers. */
  ways: TippingWay[];
}

const STEPS = 12;
const HALVINGS = 12;
/** A figure is tried from nothing to this many times its value. */
const MOST_TIMES = 3;
const MOST_ANSWERS = 3;

interface Search {
  knowledge: Knowledge;
  stateUnder: (knowledge: Knowledge) => RowState;
  /** How far a state is past the level. Above 0 it is there. */
  progress: (state: RowState) => number;
}

function withFigure(knowledge: Knowledge, id: string, value: Stated): Knowledge {
  return { ...knowledge, figures: new Map(knowledge.figures).set(id, { value, by: 'analyst' }) };
}

function withAnswer(knowledge: Knowledge, id: string, value: boolean): Knowledge {
  return { ...knowledge, answers: new Map(knowledge.answers).set(id, { value, by: 'analyst' }) };
}

/** The value nearest to `from` that passes, to three digits. A score need not move one way, so it is scanned first. */
function nearestPassing(from: number, to: number, passes: (value: number) => boolean): number | null {
  const at = (step: number): number => from + ((to - from) * step) / STEPS;
  const first = upTo(STEPS).find((step) => passes(at(step + 1)));
  if (first === undefined) return null;
  let [failing, passing] = [at(first), at(first + 1)];
  for (const _ of upTo(HALVINGS)) {
    const middle = (failing + passing) / 2;
    if (passes(middle)) passing = middle;
    else failing = middle;
  }
  const digit = 10 ** (Math.floor(Math.log10(Math.abs(passing) || 1)) - 2);
  const round = Number(((to > from ? Math.ceil : Math.floor)(passing / digit) * digit).toPrecision(3));
  return passes(round) ? round : passing;
}

function wayByNumber(
  { knowledge, stateUnder, progress }: Search,
  { id, name, quantity }: FigureValue & { quantity: Stated },
  ends: number[],
): (TippingWay & { share: number })[] {
  const stateAt = (value: number): RowState => stateUnder(withFigure(knowledge, id, { ...quantity, value }));
  const values = ends.flatMap((end) =>
    end === quantity.value ? [] : (nearestPassing(quantity.value, end, (each) => progress(stateAt(each)) > 0) ?? []),
  );
  const value = maxBy(values, (each) => -Math.abs(each - quantity.value));
  if (value === undefined) return [];
  const share = Math.abs(value / quantity.value - 1);
  const size = Number.isFinite(share) ? `, ${percent(share)} ${value > quantity.value ? 'more' : 'less'}` : '';
  const text = `${sentenceCase(name)}: ${roundedInWords({ ...quantity, value })} instead of ${roundedInWords(quantity)}${size}.`;
  return [{ settings: [{ id, value: quantityInWords({ ...quantity, value }) }], text, share, ...stateAt(value) }];
}

/** Each answer that is enough alone. If there is none, the few that together do most. */
function waysByAnswers({ knowledge, stateUnder, progress }: Search, links: ScoredLink[]): TippingWay[] {
  interface Tried extends TippingWay {
    knowledge: Knowledge;
  }
  const further = (before: Tried): Tried[] =>
    links
      .filter(({ link }) => !before.settings.some(({ id }) => id === link.id))
      .flatMap(({ link }) =>
        (['yes', 'no'] as const).map((value) => {
          const known = withAnswer(before.knowledge, link.id, value === 'yes');
          const text = `${before.text} ${subjectOf(link)} Taken as ${value}.`.trim();
          return {
            settings: [...before.settings, { id: link.id, value }],
            text,
            knowledge: known,
            ...stateUnder(known),
          };
        }),
      );
  let best: Tried | undefined = { settings: [], text: '', knowledge, ...stateUnder(knowledge) };
  while (best && best.settings.length < MOST_ANSWERS) {
    const tried = further(best);
    const enough = tried.filter((each) => progress(each) > 0).toSorted((a, b) => progress(b) - progress(a));
    if (enough.length > 0)
      return enough.slice(0, best.settings.length === 0 ? undefined : 1).map(({ knowledge: _known, ...way }) => way);
    best = maxBy(tried, progress);
  }
  return [];
}

/** The dimension, and those whose scores its links take. */
function withLeaders(pathways: PlacedPathway[], dimension: string): Set<string> {
  const needed = new Set([dimension]);
  for (const next of needed)
    for (const { links } of pathways.filter((pathway) => pathway.dimension === next))
      for (const link of links) if (link.dimension) needed.add(link.dimension);
  return needed;
}

/** `settings` are a what-if to start from. */
export function tippingOf(log: RunLog, dimension: string, direction: Direction, settings: Setting[]): Tipping {
  const { knowledge, pathways, sheets: whole } = groundsOf(log, momentAt(log, undefined, settings));
  const needed = withLeaders(pathways, dimension);
  const sheets = whole.map((sheet) => ({
    ...sheet,
    pathways: sheet.pathways.filter((pathway) => needed.has(pathway.dimension)),
  }));
  const stateUnder = (known: Knowledge): RowState =>
    rowStateOf([...scoresOn(panelOf(scoreSheets(sheets, known)), dimension).values()]);

  const [level, now] = [TIPPING_LEVELS[direction], stateUnder(knowledge)];
  const who = direction === 'above' && (now.range?.max ?? 0) <= level ? 'some agent' : 'every agent';
  const progress = ({ range }: RowState): number => {
    if (!range) return -Infinity;
    return direction === 'below' ? level - range.max : (who === 'some agent' ? range.max : range.min) - level;
  };
  if (progress(now) > 0) return { direction, level, who, is_there: true, ways: [] };

  const links = [...panelOf(scoreSheets(sheets, knowledge)).values()]
    .flat()
    .flatMap(({ cells }) => [...cells.values()].flatMap((cell) => cell.links))
    .filter(({ isLive, kind }) => isLive && kind !== 'shock' && kind !== 'dimension');
  const figures = links
    .flatMap(({ fact }) => (fact.compared ? withParts(fact.figures) : []))
    .flatMap(({ quantity, ...figure }) => (quantity && figure.by !== 'calculation' ? { ...figure, quantity } : []));
  const search = { knowledge, stateUnder, progress };
  const byNumber = [...new Map(figures.map((figure) => [figure.id, figure])).values()].flatMap((figure) => {
    const parameter = log.inputs.case.scenario.parameters?.find(({ id }) => id === figure.id);
    const { value, unit } = figure.quantity;
    const most = isPercent(unit) && value <= 100 ? Math.min(100, MOST_TIMES * value) : MOST_TIMES * value;
    return wayByNumber(search, figure, parameter ? [parameter.low, parameter.high] : [0, most]);
  });
  // A comparison that code has worked out changes through its figures, and not by decree.
  const answerable = links.filter(({ fact }) => !fact.compared);
  return {
    direction,
    level,
    who,
    is_there: false,
    ways: [
      ...byNumber.toSorted((a, b) => a.share - b.share || 0).map(({ share: _share, ...way }) => way),
      ...waysByAnswers(search, [...new Map(answerable.map((each) => [each.link.id, each])).values()]),
    ],
  };
}

export function tippingInWords({ direction, level, who, is_there, ways }: Tipping): string {
  if (is_there) return `Every agent that scores it is ${direction} ${level} already.`;
  return ways.length > 0
    ? `Any one of these puts ${who} ${direction} ${level}.`
    : `Nothing that was tried puts ${who} ${direction} ${level}: no parameter within its range, no figure up to ${MOST_TIMES} times its value, and not the ${MOST_ANSWERS} answers that do most.`;
}
