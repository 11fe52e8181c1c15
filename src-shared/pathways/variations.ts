// Sensitivity and the probe, which for pathways are only the scoring done again.
import { type Scenario } from '../case';
import { sum, width } from '../collections';
import { categoryOf } from '../map/category';
import type { MapRow } from '../map/map';
import { ENDS, type ParameterSensitivity, valuesInWords, withShares } from '../map/sensitivity';
import { withParts } from './facts';
import { panelOf, scoreSheets } from './map';
import { type Grounds, dimensionsUsing } from './of-run';
import { type Panel, scoresOn } from './panel';
import type { ScoredLink } from './score';

function usesParameter({ fact }: ScoredLink, id: string): boolean {
  return withParts(fact.figures).some((figure) => figure.id === id);
}

export function pathwaySensitivity(
  { parameters = [] }: Scenario,
  grounds: Grounds,
  panel: Panel,
  map: MapRow[],
): ParameterSensitivity[] | null {
  const { sheets, knowledge, pathways } = grounds;
  const links = [...panel.values()].flat().flatMap(({ cells }) => [...cells.values()].flatMap((cell) => cell.links));
  const results = parameters.map((parameter) => {
    const { id = '', unit = '' } = parameter;
    const dimensions = id ? dimensionsUsing(pathways, id) : new Set<string>();
    const rows = map.filter(({ dimension }) => dimensions.has(dimension));
    const [low, high] = ENDS.map((end) => {
      const figures = new Map(knowledge.figures).set(id, { value: { value: parameter[end], unit }, by: 'scenario' });
      const moved = rows.length > 0 ? panelOf(scoreSheets(sheets, { ...knowledge, figures })) : panel;
      return new Map(rows.map(({ dimension }) => [dimension, scoresOn(moved, dimension)]));
    });
    const moves = rows.flatMap(({ dimension, positions }) =>
      positions.map(({ agent, score: base }) => {
        const ends = { low: low?.get(dimension)?.get(agent) ?? null, high: high?.get(dimension)?.get(agent) ?? null };
        return {
          agent,
          dimension,
          base,
          ...ends,
          swing: width([base, ends.low ?? base, ends.high ?? base]),
          reseeded: false,
        };
      }),
    );
    const movement = sum(moves.map(({ swing }) => swing));
    const isWaiting = !links.some((each) => each.fact.compared && usesParameter(each, id));
    return {
      parameter: parameter.name,
      values: valuesInWords(parameter),
      movement,
      moves: moves.toSorted((a, b) => b.swing - a.swing),
      flips: rows.flatMap(({ dimension, category: from }) =>
        ENDS.flatMap((end) => {
          const to = categoryOf([...({ low, high }[end]?.get(dimension)?.values() ?? [])]);
          return to === from ? [] : { dimension, end, from, to };
        }),
      ),
      noise: 'by calculation' as const,
      effect:
        rows.length === 0
          ? ('not modelled' as const)
          : movement === 0 && isWaiting
            ? ('not yet known' as const)
            : ('measured' as const),
    };
  });
  return results.length > 0 ? withShares(results) : null;
}

/** Each position with its score once the model's readings are dropped. Key figures and people's answers stay. */
export function withoutReadings({ sheets, knowledge }: Grounds, map: MapRow[]): MapRow[] {
  const unread = panelOf(
    scoreSheets(
      sheets.map((sheet) => ({ ...sheet, readings: [] })),
      knowledge,
    ),
  );
  return map.map((row) => {
    const scores = scoresOn(unread, row.dimension);
    const positions = row.positions.map((position) => ({
      ...position,
      probe: { score: scores.get(position.agent) ?? null, with_evidence: position.score },
    }));
    return { ...row, positions };
  });
}
