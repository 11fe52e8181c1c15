// A portfolio in two pages: the ranking, and then the reasons. What does not fit is in the workbook.
import { parameterValue } from '@shared/case';
import { sum } from '@shared/collections';
import { count } from '@shared/format';
import { CATEGORIES, CATEGORY_LEGEND } from '@shared/map/category';
import type { Firm, PortfolioView } from '@shared/portfolio/view';
import * as wording from '@shared/portfolio/wording';
import type { Block, Paper } from '@shared/review/paper';
import { WHAT_A_SCORE_IS, rangeInWords } from '@shared/run/wording';
import { LIMITS_ANCHOR } from '../../system/own-files';
import { type CellContent, bold, heading, list, note, paragraph, present, quiet, table } from '../paper/blocks';
import { day } from '../paper/content/phrases';
import { nameOr, wholeSentences } from '../paper/content/whole';
import { TEXT_HEIGHT } from '../paper/layout';
import { heightOf, shorten } from '../paper/measure';

const MOST_COLUMNS = 6;
const MOST_ROWS = 40;
const MOST_REASONS = 8;
const SPARE_POINTS = 10;

/** The page with as many items as fit it. */
function fullest(most: number, page: (items: number) => Block[]): Block[] {
  const blocks = page(most);
  return most <= 1 || sum(blocks.map(heightOf)) <= TEXT_HEIGHT - SPARE_POINTS ? blocks : fullest(most - 1, page);
}

function firmName({ name }: Firm): string {
  return shorten(name, 24);
}

function cellOf(cell: Firm['dimensions'][number] | undefined): CellContent {
  if (!cell?.range) return [paragraph(quiet('no score'))];
  const symbol = { text: `${CATEGORY_LEGEND[cell.category].symbol} `, tone: cell.category };
  return [paragraph([symbol, rangeInWords(cell), cell.mostly_open && quiet(' *')])];
}

function ranking(view: PortfolioView, rows: number): Block[] {
  const { title, name, scenario, dimensions, entities, rule } = view;
  const highest = (at: number): number =>
    Math.max(-1, ...entities.map((firm) => firm.dimensions[at]?.range?.max ?? -1));
  const columns = [...dimensions.keys()]
    .toSorted((a, b) => highest(b) - highest(a))
    .slice(0, MOST_COLUMNS)
    .toSorted((a, b) => a - b);
  const widths = {
    Rank: 10,
    Firm: 38,
    ...Object.fromEntries(
      // Titles are keys, and two dimensions may have one name.
      columns.map((at) => [`${shorten(dimensions[at]?.name ?? '', 20)}${' '.repeat(at + 1)}`, 52 / columns.length]),
    ),
  };
  const shown = entities.slice(0, rows);
  const unshown = entities.slice(rows).filter(({ rank }) => rank === null);
  const assumed = (scenario.parameters ?? []).map((each) => `${each.name}, ${parameterValue(each, 'base')}`);
  const legend = CATEGORIES.map((each) => `${CATEGORY_LEGEND[each].symbol} ${each}, ${CATEGORY_LEGEND[each].rule}`);
  return present([
    note(bold('PORTFOLIO PAPER · CONFIDENTIAL')),
    heading('title', nameOr(title, 70, 'Portfolio')),
    paragraph([bold(shorten(name, 40)), ` · ${wording.tallyInWords(entities)} · ${day(new Date().toISOString())}`]),
    paragraph([
      bold('Scenario: '),
      wholeSentences(scenario.brief, 260),
      ` The horizon is ${count(scenario.horizon_days, 'day')}.`,
      assumed.length > 0 && nameOr(`It assumes: ${assumed.join('; ')}.`, 120, '').replace(/^./, ' $&'),
    ]),
    heading('heading1', 'Most exposed first'),
    table(
      widths,
      shown.map((firm) => [
        [paragraph(firm.rank === null ? { text: 'unknown', tone: 'warning' } : bold(String(firm.rank)))],
        [paragraph([bold(firmName(firm)), quiet(` ${shorten(wording.basisInWords(firm), 30)}`)])],
        ...columns.map((at) => cellOf(firm.dimensions[at])),
      ]),
    ),
    entities.length > rows && note(`${count(entities.length - rows, 'more firm')} are in the workbook.`),
    dimensions.length > columns.length &&
      note(`These are the ${columns.length} of ${dimensions.length} dimensions with the highest scores.`),
    unshown.length > 0 && paragraph([bold('Unknown: ', 'warning'), `${wording.someOf(unshown.map(firmName), 6)}.`]),
    note(`A cell is the range of the agents’ scores, from 0 to 100. ${legend.join('; ')}; * mostly on open links.`),
    note([rule, ' ', { text: 'Read the limits', link: LIMITS_ANCHOR }, ' before relying on it.']),
  ]);
}

function reasons({ entities, in_common }: PortfolioView, items: number): Block[] {
  const { known = [], unknown = [] } = Object.groupBy(entities, ({ rank }) => (rank === null ? 'unknown' : 'known'));
  const line = (firm: Firm, text: string): Block =>
    paragraph(
      [bold(`${firm.rank === null ? '' : `${firm.rank}. `}${firmName(firm)}. `), wholeSentences(text, 200)],
      'entry',
    );
  const few = Math.ceil(items / 2);
  const moved = wording.movers(entities);
  const shared = [...Map.groupBy(in_common, ({ kind }) => kind).values()].flatMap((own) =>
    own.slice(0, Math.ceil(few / 2)),
  );
  const problems = entities.filter(({ problem, queued }) => problem ?? queued);
  const unread = entities.filter(({ run, model }) => run && !model).length;
  return present([
    known.length > 0 && heading('heading1', 'Why they rank so'),
    ...known
      .slice(0, items)
      .map((firm) =>
        line(
          firm,
          `${wording.reasonInWords(firm)}${firm.red_flag ? ` Red flag that no score weighs: ${firm.red_flag}.` : ''}`,
        ),
      ),
    unknown.length > 0 && heading('heading1', 'Why others are unknown'),
    ...unknown
      .slice(0, few)
      .map((firm) => line(firm, firm.problem ?? (wording.reasonInWords(firm) || 'It has no run yet.'))),
    moved.length > 0 && heading('heading1', 'Who moved'),
    ...moved
      .slice(0, few)
      .map((firm) => line(firm, `${wording.sinceInWords(firm)}: ${wording.movesInWords(firm).join(' ')}`)),
    shared.length > 0 && heading('heading1', 'What firms have in common'),
    list(
      shared.map(({ kind, text, firms }) => [
        bold(`${wording.IN_COMMON_NAMES[kind]}: `),
        nameOr(text, 80, 'see the workbook'),
        quiet(
          ` (${wording.someOf(
            firms.map((name) => shorten(name, 14)),
            5,
          )})`,
        ),
      ]),
    ),
    (known.length > items || unknown.length > few || moved.length > few || in_common.length > shared.length) &&
      note('The workbook has these for every firm.'),
    heading('heading1', 'Before relying on this paper', LIMITS_ANCHOR),
    list([
      `${WHAT_A_SCORE_IS} The pathways’ numbers are stated judgements, written by a model, and no outcome has tested them.`,
      unread > 0 && `${count(unread, 'firm')} had only a first pass. ${wording.WHAT_A_FIRST_PASS_IS}`,
      unread < entities.filter(({ run }) => run).length &&
        'A model’s readings can be wrong. Each firm’s own paper says how many nobody has checked.',
      problems.length > 0 &&
        `A file was not read, or a run is not finished, for ${wording.someOf(problems.map(firmName), 5)}.`,
    ]),
  ]);
}

export function portfolioPaper(view: PortfolioView): Paper {
  return {
    title: nameOr(`${view.name} · ${view.title}`, 150, 'Portfolio'),
    footer: `CONFIDENTIAL · portfolio ${view.id.slice(0, 8)}`,
    parts: [
      fullest(Math.min(MOST_ROWS, view.entities.length), (rows) => ranking(view, rows)),
      fullest(MOST_REASONS, (items) => reasons(view, items)),
    ],
  };
}
