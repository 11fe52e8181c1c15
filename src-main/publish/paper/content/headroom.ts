// On page one: today, stressed, the limit and the headroom, and what would break each limit.
import { idsOfTest, namedParameters } from '@shared/arithmetic/stress';
import { RESULT_COLUMNS, headroomInWords, resultCells } from '@shared/arithmetic/wording';
import { figureInWords } from '@shared/figures/sentences';
import { isPercent, withUnit } from '@shared/figures/units';
import { count } from '@shared/format';
import type { TestView } from '@shared/run/grounds';
import type { DimensionView, RunView } from '@shared/run/view';
import {
  type Block,
  type CellContent,
  type Words,
  bold,
  heading,
  list,
  note,
  paragraph,
  present,
  quiet,
  table,
} from '../blocks';
import type { Room } from './fit';
import { annexLink, frontName } from './references';
import { linesThatFit, nameOr } from './whole';

function breakingPoints({ case: assessed }: RunView, { breaks_at, breached }: TestView): string[] {
  const sentences = namedParameters(assessed).flatMap(({ id, name, unit, base, low, high }) => {
    const found = breaks_at.find(({ parameter }) => parameter === id);
    if (!found) return [];
    const assumed = `the scenario assumes ${withUnit(base, isPercent(unit) ? unit : null)}`;
    if (found.value !== null) {
      const point = `“${name}” ${breached ? 'were' : 'reaches'} ${withUnit(found.value, unit)}; ${assumed}.`;
      return { rank: 0, text: `${breached ? 'It would be back at the limit if' : 'It breaks when'} ${point}` };
    }
    const range = `“${name}” from ${withUnit(low, null)} to ${withUnit(high, unit)}`;
    return { rank: 1, text: `It ${breached ? 'stays in breach' : 'holds'} for any ${range}.` };
  });
  return sentences.toSorted((a, b) => a.rank - b.rank).map(({ text }) => text);
}

function verdict(run: RunView, row: DimensionView, test: TestView, ems: number): Words {
  const points = breakingPoints(run, test);
  const shown = linesThatFit(points, ems);
  return [
    bold(`${frontName(run, row, ems)}: `),
    `the limit ${test.breached ? 'is breached' : 'holds'} in this scenario. `,
    shown.map((point) => `${point} `),
    shown.length < points.length && [
      quiet(shown.length > 0 ? 'More in ' : 'Its breaking points are in '),
      annexLink('case'),
      quiet('.'),
    ],
  ];
}

function testRow(run: RunView, row: DimensionView, test: TestView, ems: number): CellContent[] {
  const measure = run.case.dimensions.find(({ id }) => id === row.dimension)?.test?.name;
  const inAnnex = `see ${annexLink('case').text}`;
  const headroom = nameOr(headroomInWords(test).replace(/^Headroom /, ''), 25, inAnnex);
  return [
    [paragraph(bold(frontName(run, row, ems))), measure && nameOr(measure, ems / 3, '') && paragraph(quiet(measure))],
    ...resultCells(test).map((cell) => nameOr(cell, 20, inAnnex)),
    [paragraph(bold(headroom, test.breached ? 'warning' : undefined))],
  ];
}

/** Those that the tests use come first. */
function keyFigures({ figures, case: { dimensions } }: RunView, ems: number): Block | false {
  const used = new Set(dimensions.flatMap(({ test }) => (test ? idsOfTest(test) : [])));
  const lines = figures
    .toSorted((a, b) => Number(used.has(b.id)) - Number(used.has(a.id)))
    .map((figure) => `${figure.name}: ${figureInWords(figure)}${figure.verified === false ? ' (not verified)' : ''}.`);
  const shown = linesThatFit(lines, ems);
  const rest = shown.length < lines.length ? `All ${lines.length}, with their sources, are` : 'Their sources are';
  return (
    figures.length > 0 &&
    note([bold('Key figures. '), shown.map((line) => `${line} `), `${rest} in `, annexLink('case'), '.'])
  );
}

export function arithmetic(run: RunView, { items, ems }: Room): Block[] {
  const tested = run.map
    .flatMap((row) => (row.test ? { row, test: row.test } : []))
    .toSorted((a, b) => Number(b.test.breached) - Number(a.test.breached));
  const figures = keyFigures(run, ems);
  if (tested.length === 0) return present([figures]);
  const shown = tested.slice(0, items);
  const rows = shown.map(({ row, test }) => testRow(run, row, test, Math.min(ems, 90)));
  const hasActions = shown.some(({ test }) => test.after_actions !== null);
  const results = RESULT_COLUMNS.filter((title) => hasActions || title !== 'After actions');
  const widths = {
    Test: hasActions ? 29 : 33,
    ...Object.fromEntries(results.map((title) => [title, hasActions ? 13 : 16])),
    Headroom: 19,
  };
  const rest =
    tested.length > items ? `${count(tested.length - items, 'more test')} and the formulas are` : 'The formulas are';
  return present([
    heading('heading1', 'How much room is left'),
    table(widths, hasActions ? rows : rows.map((row) => row.toSpliced(1 + RESULT_COLUMNS.indexOf('After actions'), 1))),
    note(
      `“Stressed” is the value in the scenario, and headroom is its distance from the limit.${hasActions ? ' “After actions” adds the response that the analyst assumes from management.' : ''}`,
    ),
    list(shown.map(({ row, test }) => verdict(run, row, test, Math.min(ems, 120)))),
    note([
      `This is the analyst’s arithmetic, not AI. Each breaking point moves one assumption alone. ${rest} in `,
      annexLink('case'),
      '.',
    ]),
    figures,
  ]);
}
