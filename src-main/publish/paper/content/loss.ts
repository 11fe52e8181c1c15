// What the case takes away, as the supplier register has it.
import { count, thousands } from '@shared/format';
import { rowName } from '@shared/register/source';
import * as words from '@shared/register/wording';
import type { RunView } from '@shared/run/view';
import { heading, introduction, note, paragraph, present, quiet, table } from '../blocks';
import type { Block } from '@shared/review/paper';
import { lossPicture } from '../pictures/loss';
import type { Room } from './fit';
import { annexLink } from './references';
import type { Sheet } from '../sheet';
import { fits, whole } from './whole';

const MOST_IN_TABLE = 30;

/** On page one: the most urgent of the functions that the loss reaches. */
export function dependencies({ loss }: RunView, { items, ems }: Room): Block[] {
  if (!loss) return [];
  const rows = loss.affected
    .slice(0, items)
    .map((each) => [
      `${each.function} (${words.criticalInWords(each.critical)})`,
      words.routeInWords(each, loss),
      words.termsInWords(each).join('; '),
    ])
    .filter((cells) => cells.every((cell) => fits(cell, Math.min(ems, 70))));
  const rest = `The table has ${rows.length} of ${count(loss.dependencies, 'dependency', 'dependencies')}, the most urgent first. `;
  return present([
    heading('heading1', 'What the loss reaches'),
    paragraph(whole(words.lossInWords(loss), ems, 'case')),
    table({ Function: 26, 'Depends on': 46, Contract: 28 }, rows),
    note([
      `This is from the supplier register, not AI. ${words.AFFECTED_MEANS} `,
      rows.length > 0 && rows.length < loss.dependencies && rest,
      'See ',
      annexLink('case'),
      '.',
    ]),
  ]);
}

export function lossSection({ loss, documents }: RunView): Block[] {
  if (!loss) return [];
  const register = documents.find(({ hash }) => hash === loss.document)?.name ?? 'the register';
  const rows = loss.affected
    .slice(0, MOST_IN_TABLE)
    .map((each) => [
      [paragraph(each.function), paragraph(quiet(words.criticalInWords(each.critical)))],
      words.routeInWords(each, loss),
      [each.contract ?? [], words.termsInWords(each)].flat().join('; '),
    ]);
  const listed = `The table has the ${rows.length} most urgent of ${thousands(loss.dependencies)} dependencies.`;
  return present([
    heading('heading2', `What depends on ${loss.name}`),
    introduction(words.lossInWords(loss)),
    rows.length > 0 && lossPicture(loss),
    note([`Computed from ${register}, with no model. ${words.AFFECTED_MEANS} `, words.keptInWords(loss)]),
    table({ Function: 26, 'Depends on': 44, Contract: 30 }, rows),
    rows.length < loss.dependencies && note(listed),
  ]);
}

export function lossSheets({ loss }: RunView): Sheet[] {
  if (!loss) return [];
  const columns = {
    Function: 30,
    Critical: 14,
    'Depends on': 70,
    Contract: 18,
    'Notice, days': 14,
    'Exit plan': 14,
    Rows: 60,
  };
  const rows = loss.affected.map((each) => [
    each.function,
    words.answerInWords(each.critical),
    words.routeInWords(each, loss),
    each.contract,
    each.notice_days,
    words.answerInWords(each.exit_plan),
    each.rows.map(rowName).join(', '),
  ]);
  const kept = words.keptInWords(loss);
  return [
    {
      name: 'Suppliers',
      columns: Object.entries(columns).map(([title, width]) => ({ title, width })),
      rows: kept ? [...rows, [kept]] : rows,
    },
  ];
}
