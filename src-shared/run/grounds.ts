// What a run rests on besides the agents' judgement: the facts sought, the pins, the key figures and the arithmetic.
import { type Worked, tryTest } from '../arithmetic/stress';
import type { Case, Figure } from '../case';
import { unique } from '../collections';
import type { Passage } from '../document';
import { Refusal } from '../errors';
import { factName } from '../evidence';
import { ratiosIn } from '../figures/ratios';
import type { FigureCheck } from '../figures/verify';
import { count, listed } from '../format';
import type { RunRecord } from './entries';
import type { MapRow, Position } from '../map/map';

const EVEN = 50;

export interface TestView extends Worked {
  /** Set when every agent that scored it is on the other side of 50 from the arithmetic. */
  finding: string | null;
}

export interface FactView {
  fact: string;
  /** Null when it was not found. */
  passage: string | null;
  where: string | null;
  /** Agents whose context had no room for the passage. */
  not_given_to: string[];
}

export interface RowGrounds {
  test: TestView | null;
  facts: FactView[];
  positions: Position[];
}

export interface RunGrounds {
  figures: (Figure & FigureCheck)[];
  pins: { passage: string; where: string; agents: string[] }[];
  /** Facts that were looked for and not found, each with the names of the dimensions that want it. */
  to_ask_for: { fact: string; dimensions: string[] }[];
}

function findingOf({ breached }: Worked, { positions }: MapRow): string | null {
  const against = positions.every(({ score }) => (breached ? score < EVEN : score > EVEN));
  if (positions.length === 0 || !against) return null;
  const who =
    positions.length === 1 ? 'the one agent that scored it is' : `all ${positions.length} agents that scored it are`;
  return breached
    ? `The arithmetic breaches the limit, yet ${who} below ${EVEN}`
    : `The arithmetic holds, yet ${who} above ${EVEN}`;
}

function testOf(assessed: Case, row: MapRow): TestView | null {
  const test = assessed.dimensions.find(({ id }) => id === row.dimension)?.test;
  const worked = test && tryTest(test, assessed);
  return !worked || worked instanceof Refusal ? null : { ...worked, finding: findingOf(worked, row) };
}

function withRatios({ inputs, passages }: RunRecord, { positions, statement }: MapRow): Position[] {
  const { figures = [] } = inputs.case.entity;
  if (figures.length === 0) return positions;
  const ratiosOf = (passage: Passage | undefined, span: { start: number; end: number }): string[] =>
    !passage || inputs.plan ? [] : ratiosIn(passage, span, figures, statement);
  return positions.map((position) => ({
    ...position,
    evidence: position.evidence.map((evidence) => {
      const ratios = evidence.spans.flatMap((span) =>
        ratiosOf(
          passages.find(({ id }) => id === span.passage),
          span,
        ),
      );
      return evidence.verified && ratios.length > 0 ? { ...evidence, ratios } : evidence;
    }),
  }));
}

function whereOf({ passages }: RunRecord, id: string | null): string | null {
  return passages.find((passage) => passage.id === id)?.where ?? null;
}

export function rowGrounds(record: RunRecord, row: MapRow): RowGrounds {
  const { inputs } = record;
  const facts = inputs.evidence?.find(({ dimension }) => dimension === row.dimension)?.facts ?? [];
  return {
    test: testOf(inputs.case, row),
    facts: facts.map(({ fact, passage }) => ({
      fact,
      passage,
      where: whereOf(record, passage),
      not_given_to: inputs.agents
        .filter(
          ({ supplement }) =>
            passage !== null && !inputs.plan && !inputs.core.includes(passage) && !supplement.includes(passage),
        )
        .map(({ id }) => id),
    })),
    positions: withRatios(record, row),
  };
}

/** One line for each missing fact, however many dimensions want it. */
export function toAskFor(dimensions: { name: string; missing: string[] }[]): RunGrounds['to_ask_for'] {
  const wanted = dimensions.flatMap(({ name, missing }) => missing.map((fact) => ({ fact: factName(fact), name })));
  return [...Map.groupBy(wanted, ({ fact }) => fact.toLowerCase()).values()].map((same) => ({
    fact: same[0]?.fact ?? '',
    dimensions: unique(same.map(({ name }) => name)),
  }));
}

export function askInWords({ fact, dimensions }: RunGrounds['to_ask_for'][number]): string {
  return `${fact} (for ${listed(dimensions)})`;
}

export function runGrounds(record: RunRecord): RunGrounds {
  const { inputs } = record;
  const pins = inputs.agents.flatMap(({ id, supplement, pinned }) =>
    supplement.slice(0, pinned).map((passage) => ({ passage, id })),
  );
  const unchecked = { verified: null, problem: null, found: null };
  return {
    figures: (inputs.case.entity.figures ?? []).map((figure) => ({
      ...figure,
      ...(inputs.figure_checks?.find(({ id }) => id === figure.id && figure.source) ?? unchecked),
    })),
    pins: [...Map.groupBy(pins, ({ passage }) => passage)].map(([passage, own]) => ({
      passage,
      where: whereOf(record, passage) ?? passage,
      agents: own.map(({ id }) => id),
    })),
    to_ask_for: toAskFor(
      inputs.case.dimensions.map(({ id, name }) => ({
        name,
        missing: (inputs.evidence?.find(({ dimension }) => dimension === id)?.facts ?? [])
          .filter(({ passage }) => passage === null)
          .map(({ fact }) => fact),
      })),
    ),
  };
}

export function groundsCaveats({ figures, map }: Pick<RunGrounds, 'figures'> & { map: RowGrounds[] }): string[] {
  const unverified = figures.filter(({ verified }) => verified === false).map(({ name }) => name);
  const crowded = unique(
    map.flatMap(({ facts }) => facts.filter((fact) => fact.not_given_to.length > 0).map(({ fact }) => fact)),
  );
  return [
    ...(unverified.length > 0
      ? [`Key figures that were not found where their source says: ${listed(unverified)}.`]
      : []),
    ...(crowded.length > 0
      ? [
          `The passages for ${count(crowded.length, 'fact')} that the documents state did not fit every agent’s context.`,
        ]
      : []),
  ];
}
