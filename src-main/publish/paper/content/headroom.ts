// On page one: today, stressed, the limit and the headroom, and what would break each limit.
import { idsOfTest, namedParameters, worstCorner } from '@shared/arithmetic/stress';
import { RESULT_COLUMNS, headroomInWords, resultCells } from '@shared/arithmetic/wording';
import type { Test } from '@shared/case';
import { required } from '@shared/errors';
import { figureInWords } from '@shared/figures/sentences';
import { isPercent, withUnit } from '@shared/figures/units';
import { count, listed } from '@shared/format';
import type { TestView } from '@shared/run/grounds';
import { asSentence } from '@shared/format';
import type { DimensionView, RunView } from '@shared/run/view';
import { rangeInWords } from '@shared/run/wording';
import { type CellContent, type Words, bold, heading, list, note, paragraph, present, quiet, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import type { Room } from './fit';
import { annexLink, frontName } from './references';
import { linesThatFit, nameOr, whole } from './whole';

function breakingPoints({ case: assessed }: RunView, typed: Test, { breaks_at, breached }: TestView): string[] {
  const parameters = namedParameters(assessed);
  const points = parameters.flatMap(({ id, name, unit, base }) => {
    const value = breaks_at.find(({ parameter }) => parameter === id)?.value ?? null;
    if (value === null) return [];
    const point = `${withUnit(value, unit)}; the scenario assumes ${withUnit(base, isPercent(unit) ? unit : null)}.`;
    return breached ? `It would just hold if “${name}” were ${point}` : `It breaks when “${name}” reaches ${point}`;
  });
  if (points.length > 0 || breaks_at.length === 0) return points;
  const alone = `No single assumption ${breached ? 'mends' : 'breaks'} it within its range.`;
  const corner = breached ? null : worstCorner(typed, assessed);
  if (!corner?.worked.breached) return [alone];
  const ends = parameters.flatMap(({ id, name, unit }) => {
    const value = corner.values.get(id);
    return value === undefined ? [] : `“${name}” at ${withUnit(value, unit)}`;
  });
  return [
    `It breaks only if assumptions worsen together.`,
    `With ${listed(ends)}, it is ${withUnit(corner.worked.stressed, corner.worked.unit)}.`,
  ];
}

function verdict(run: RunView, row: DimensionView, test: TestView, ems: number): Words {
  const typed = required(run.case.dimensions.find(({ id }) => id === row.dimension)?.test, 'the test');
  const points = breakingPoints(run, typed, test);
  const shown = linesThatFit(points, ems);
  const measure = typed.name && nameOr(`“${typed.name}”`, ems / 3, '');
  const response = typed.response
    ? whole(asSentence(typed.response), ems, 'case')
    : 'The case does not say what management does.';
  return [
    bold(`${frontName(run, row, ems)}: `),
    `${measure || 'The test'} ${test.breached ? 'breaches' : 'stays within'} its limit in this scenario. `,
    shown.map((point) => `${point} `),
    shown.length < points.length && [
      quiet(shown.length > 0 ? 'More in ' : 'Its breaking points are in '),
      annexLink('case'),
      quiet('. '),
    ],
    test.after_actions !== null && [bold('After actions: '), response, ' '],
    test.finding && [
      bold('The AI agents see it otherwise: ', 'warning'),
      `they score the event ${rangeInWords(row)} out of 100, and are not bound by this formula.`,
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
    list(shown.map(({ row, test }) => verdict(run, row, test, Math.min(ems, 120)))),
    note([
      `This is in-house arithmetic, not AI. “Stressed” is the value in the scenario, and headroom is its distance from the limit. ${rest} in `,
      annexLink('case'),
      '.',
    ]),
    figures,
  ]);
}
