// The arithmetic, the key figures and the evidence that was sought, for the annex.
import { FIELD_NAMES, formulasOf } from '@shared/arithmetic/stress';
import {
  RESULT_COLUMNS,
  WHAT_ARITHMETIC_IS,
  breaksInWords,
  headroomInWords,
  resultCells,
} from '@shared/arithmetic/wording';
import { WHAT_MISSING_MEANS, factName } from '@shared/evidence';
import { figureInWords, ownDayInWords, sumInWords } from '@shared/figures/sentences';
import { longDay } from '@shared/figures/periods';
import { WHAT_A_VERIFIED_FIGURE_IS, checkInWords, sourceInWords } from '@shared/figures/verify';
import { listed } from '@shared/format';
import { type TestView, askInWords } from '@shared/run/grounds';
import type { RunView } from '@shared/run/view';
import { type CellContent, bold, heading, labelled, list, note, paragraph, present, quiet, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import { agentNames } from './phrases';

type Tested = { dimension: string; name: string; test: TestView };

function testedRows({ map }: RunView): Tested[] {
  return map.flatMap(({ dimension, name, test }) => (test ? { dimension, name, test } : []));
}

function resultsTable(rows: Tested[]): Block | null {
  const widths = { Dimension: 18, ...Object.fromEntries(RESULT_COLUMNS.map((title) => [title, 13])), Headroom: 30 };
  return table(
    widths,
    rows.map(({ name, test }): CellContent[] => [
      name,
      ...resultCells(test),
      [
        paragraph(bold(headroomInWords(test), test.breached ? 'warning' : undefined)),
        test.finding && paragraph(`${test.finding}.`),
      ],
    ]),
  );
}

function testBlocks(run: RunView): (Block | null)[] {
  const rows = testedRows(run);
  if (rows.length === 0) return [];
  const workings = rows.map(({ dimension, name, test }): CellContent[] => {
    const typed = run.case.dimensions.find(({ id }) => id === dimension)?.test;
    const formulas = (typed ? formulasOf(typed) : []).map(([field, text]) =>
      paragraph(`${FIELD_NAMES[field]}: ${text}`),
    );
    return [
      name,
      [...formulas, labelled('What management does', typed?.response)],
      [list(breaksInWords(test, run.case)) ?? paragraph(quiet('It uses no parameter.'))],
    ];
  });
  const ids = (run.case.scenario.parameters ?? []).flatMap(({ id, name }) => (id ? `${id} is “${name}”` : []));
  return [
    heading('heading2', 'Arithmetic'),
    note(WHAT_ARITHMETIC_IS),
    resultsTable(rows),
    heading('heading3', 'Formulas and breaking points'),
    table({ Dimension: 21, Formulas: 46, 'Breaking points, one parameter at a time': 33 }, workings),
    ids.length > 0 ? note(`In the formulas, ${listed(ids)}.`) : null,
  ];
}

function figureBlocks({ figures, case: { entity } }: RunView): (Block | null)[] {
  if (figures.length === 0) return [];
  return [
    heading('heading2', `Key figures${entity.as_of ? ` as of ${longDay(entity.as_of)}` : ''}`),
    table(
      { Figure: 32, Id: 14, Value: 20, Source: 34 },
      figures.map((figure) => [
        figure.name,
        figure.id,
        figureInWords(figure) + ownDayInWords(figure, entity.as_of),
        present([
          sourceInWords(figure),
          figure.source?.sum && sumInWords(figure.source.sum),
          checkInWords(figure),
        ]).join(': '),
      ]),
    ),
    note(WHAT_A_VERIFIED_FIGURE_IS),
  ];
}

function evidenceBlocks(run: RunView): (Block | null | false)[] {
  const { map, to_ask_for, pins, agents } = run;
  const sought = map
    .filter(({ facts }) => facts.length > 0)
    .map(({ name, facts }): CellContent[] => [
      name,
      [
        list(
          facts.map(({ fact, where }) => [`${factName(fact)}: `, where ? quiet(where) : bold('missing', 'warning')]),
        ),
      ],
    ]);
  const pinned = pins.map(
    (pin) => `${pin.where}, for ${pin.agents.length === agents.length ? 'every agent' : agentNames(run, pin.agents)}`,
  );
  return [
    sought.length > 0 && heading('heading2', 'The facts that were looked for'),
    table({ Dimension: 28, 'Fact, and its best passage': 72 }, sought),
    ...(to_ask_for.length > 0
      ? [heading('heading2', 'To ask for'), list(to_ask_for.map(askInWords)), note(WHAT_MISSING_MEANS)]
      : []),
    pins.length > 0 && heading('heading2', 'Pinned by the analyst'),
    list(pinned),
  ];
}

export function groundsBlocks(run: RunView): Block[] {
  return present([...figureBlocks(run), ...testBlocks(run), ...evidenceBlocks(run)]);
}
