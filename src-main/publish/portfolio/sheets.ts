// A portfolio as a workbook, with every firm.
import { type Firm, type PortfolioView } from '@shared/portfolio/view';
import { IN_COMMON_NAMES, WHAT_A_FIRST_PASS_IS, basisInWords, reasonInWords } from '@shared/portfolio/wording';
import { WHAT_A_SCORE_IS, rangeInWords } from '@shared/run/wording';
import { type Column, type Sheet, sheetOf } from '../paper/sheet';

export function portfolioSheets({ title, scenario, dimensions, entities, in_common, rule }: PortfolioView): Sheet[] {
  const scores = dimensions.flatMap(({ name }, at): Column<Firm>[] => [
    [`${name}: lowest`, 14, (firm) => firm.dimensions[at]?.range?.min],
    [`${name}: highest`, 14, (firm) => firm.dimensions[at]?.range?.max],
    [
      `${name}: category`,
      24,
      ({ dimensions: { [at]: cell } }) => cell && `${cell.category}${cell.mostly_open ? ', mostly on open links' : ''}`,
    ],
  ]);
  const moves = entities.flatMap((firm) => firm.earlier?.moves.map((move) => ({ firm, ...move })) ?? []);
  const notes = [
    `${title}. ${scenario.brief}`,
    ...dimensions.map(({ name, statement }) => `${name}: ${statement}`),
    rule,
    WHAT_A_SCORE_IS,
    WHAT_A_FIRST_PASS_IS,
  ];
  return [
    sheetOf('Firms', entities, [
      ['Rank', 9, ({ rank }) => rank ?? 'unknown'],
      ['Firm', 24, ({ name }) => name],
      ['Basis', 32, basisInWords],
      ...scores,
      ['Why', 80, reasonInWords],
      ['Figures not found', 50, ({ missing_names }) => missing_names.join('; ')],
      ['Red flag that no score weighs', 30, ({ red_flag }) => red_flag],
      ['Problem', 40, ({ problem }) => problem],
      ['File', 30, ({ file }) => file],
      ['Run', 38, ({ run }) => run],
    ]),
    sheetOf('In common', in_common, [
      ['Kind', 24, ({ kind }) => IN_COMMON_NAMES[kind]],
      ['What', 80, ({ text }) => text],
      ['How many', 10, ({ firms }) => firms.length],
      ['Firms', 80, ({ firms }) => firms.join('; ')],
    ]),
    sheetOf('Moves', moves, [
      ['Firm', 24, ({ firm }) => firm.name],
      ['Since', 12, ({ firm }) => firm.earlier?.as_of],
      ['Dimension', 24, ({ name }) => name],
      ['Before', 10, ({ before }) => rangeInWords({ range: before })],
      ['Now', 10, ({ after }) => rangeInWords({ range: after })],
      ['Why', 100, ({ because }) => because.join(' ')],
    ]),
    sheetOf('Caveats', notes, [['How to read it', 160, (text) => text]]),
  ];
}
