// The map of a run that is scored by pathways.
import type { Dimension } from '../case';
import { maxBy } from '../collections';
import type { Passage } from '../document';
import { required } from '../errors';
import { figureSentence } from '../figures/sentences';
import { type MapRow, type Stance, rowOf } from '../map/map';
import { type Evidence, attached } from '../quotes/evidence';
import type { RunAgent, RunInputs } from '../run/inputs';
import { type Bounds, boundsOf } from './bounds';
import { cruxOf } from './crux';
import type { Knowledge } from './facts';
import { type Grounds, type RunSheet, dimensionsUsing, withFollowers } from './of-run';
import { type Panel, scoreOver } from './panel';
import { isOfFact } from './pathway';
import { positionOf } from './as-position';
import { type Naming, linkText, liveLinks, reasonedOf } from './positions';
import { type Cell, type ScoredSheet, scoreSheet } from './score';

/** What the map takes from a run's inputs. */
interface Frame extends Pick<RunInputs, 'case' | 'core'> {
  agents: Pick<RunAgent, 'id' | 'name' | 'model'>[];
  settings: Pick<RunInputs['settings'], 'seed'>;
}

export interface Scored {
  sheet: RunSheet;
  scored: ScoredSheet;
}

/** By agent, in the order of its repeats. */
export type ScoredSheets = Map<string, Scored[]>;

export function scoreSheets(sheets: RunSheet[], knowledge: Knowledge): ScoredSheets {
  return Map.groupBy(
    sheets.map((sheet) => ({ sheet, scored: scoreSheet(sheet, knowledge) })),
    ({ sheet }) => sheet.agent,
  );
}

export function panelOf(sheets: ScoredSheets): Panel {
  return new Map([...sheets].map(([agent, own]) => [agent, own.map(({ scored }) => scored)]));
}

function namingOf({ case: assessed, core }: Frame, passages: readonly Passage[]): Naming {
  const { figures = [], as_of } = assessed.entity;
  const sentences = new Map(passages.filter(({ id }) => core.includes(id)).map((passage) => [passage.text, passage]));
  const cited = new Map<string, Evidence | undefined>();
  return {
    horizon: assessed.scenario.horizon_days,
    dimensionName: (id) => assessed.dimensions.find((dimension) => dimension.id === id)?.name ?? id,
    keyFigure: (id) => {
      const figure = cited.has(id) ? undefined : figures.find((each) => each.id === id);
      const passage = figure && sentences.get(figureSentence(figure, as_of));
      if (figure) cited.set(id, passage && attached(passage, { start: 0, end: passage.text.length }));
      return cited.get(id);
    },
  };
}

interface Drawing {
  inputs: Frame;
  naming: Naming;
  boundsOf: (sheet: ScoredSheet) => Map<string, Bounds>;
}

function withoutPathways({ inputs }: Drawing, { agent, undrafted, declined }: RunSheet, dimension: string): Stance {
  if (undrafted.includes(dimension)) return null;
  const { name, model } = required(
    inputs.agents.find(({ id }) => id === agent),
    'the agent',
  );
  return declined.includes(dimension)
    ? { status: 'cannot_assess', ground: 'outside_field', reason: `Outside its field, ${name}.` }
    : {
        status: 'cannot_assess',
        ground: 'no_pathways',
        reason: `It has no pathway to this${model ? '' : ', and no model drafted one'}.`,
      };
}

/** `cell` is that of the repeat whose reasoning is shown. */
function stanceOf(drawing: Drawing, own: Scored[], dimension: string): { stance: Stance; cell?: Cell } {
  const cellOf = ({ scored }: Scored): Cell | undefined => scored.cells.get(dimension);
  const score = scoreOver(own.map(cellOf));
  const informed = own.filter((each) => cellOf(each)?.isInformed);
  const shown =
    score === null
      ? (own.find((each) => cellOf(each)?.isInformed === false) ?? own.find((each) => !cellOf(each)))
      : maxBy(informed, (each) => -Math.abs((cellOf(each)?.score ?? 0) - score));
  const cell = shown && cellOf(shown);
  if (!shown || !cell) return { stance: shown ? withoutPathways(drawing, shown.sheet, dimension) : null };

  const { sheet, scored } = shown;
  const reasoned = reasonedOf(cell, (other) => scored.cells.get(other)?.isInformed ?? false, drawing.naming);
  if (score === null) {
    const isRuledOut = reasoned.pathways.every(({ ruled_out }) => ruled_out);
    const reason = isRuledOut
      ? 'None of its pathways starts from this scenario’s shocks and fits its horizon.'
      : 'None of its links of fact is settled yet.';
    return {
      stance: { status: 'cannot_assess', ground: isRuledOut ? 'no_pathways' : 'no_evidence', reason, ...reasoned },
    };
  }
  const bounds = required(drawing.boundsOf(scored).get(dimension), 'the bounds');
  const repeats = informed.map((each) => cellOf(each)?.score ?? 0);
  const position = positionOf(
    reasoned,
    { agent: sheet.agent, score, repeats, call: sheet.end },
    bounds,
    drawing.naming.horizon,
  );
  const leads = own.flatMap((each) => each.sheet.leads).filter((lead) => lead.dimension === dimension);
  return { stance: { position: { ...position, leads } }, cell };
}

function pathwayRow(drawing: Drawing, sheets: ScoredSheets, panel: Panel, dimension: Dimension): MapRow {
  const { inputs, naming } = drawing;
  const stances = new Map(inputs.agents.map(({ id }) => [id, stanceOf(drawing, sheets.get(id) ?? [], dimension.id)]));
  const row = rowOf(
    dimension,
    [...stances].map(([agent, { stance }]) => [agent, stance]),
  );
  const facts = row.positions.flatMap(({ pathways }) => liveLinks(pathways)).filter(({ kind }) => isOfFact(kind));
  const mostly_open = facts.filter(({ state }) => state === 'open').length > facts.length / 2;
  if (!row.camps) return { ...row, crux: null, mostly_open };
  const cells = row.positions.map(({ agent }) => ({ agent, cell: required(stances.get(agent)?.cell, 'the cell') }));
  const crux = cruxOf(panel, dimension.id, { cells, lowCamp: row.camps.low.length }, inputs.settings.seed);
  const scored = cells.flatMap(({ cell }) => cell.links).find(({ link }) => link.id === crux?.link);
  return { ...row, crux: crux && scored ? { ...crux, text: linkText(scored, naming) } : null, mostly_open };
}

export function pathwayMap(
  inputs: Frame,
  passages: readonly Passage[],
  { sheets, knowledge, pathways }: Grounds,
  scoredSheets = scoreSheets(sheets, knowledge),
): MapRow[] {
  const bounds = new Map<ScoredSheet, Map<string, Bounds>>();
  const drawing: Drawing = {
    inputs,
    naming: namingOf(inputs, passages),
    boundsOf: (sheet) => bounds.get(sheet) ?? required(bounds.set(sheet, boundsOf(sheet)).get(sheet), 'the bounds'),
  };
  const panel = panelOf(scoredSheets);
  const given = [...knowledge.answers, ...knowledge.figures].filter(([, { by }]) => by === 'analyst');
  const corrected = new Set([
    ...given.flatMap(([id]) => [...dimensionsUsing(pathways, id)]),
    ...withFollowers(
      pathways,
      pathways.flatMap(({ source, dimension }) => (source === 'edited' ? dimension : [])),
    ),
  ]);
  return inputs.case.dimensions.map((dimension) => ({
    ...pathwayRow(drawing, scoredSheets, panel, dimension),
    corrected: corrected.has(dimension.id),
  }));
}
