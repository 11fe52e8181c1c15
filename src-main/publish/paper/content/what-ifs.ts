// The what-ifs that people saved for the paper: beside the base on page two, and whole in the annex.
import type { Block } from '@shared/review/paper';
import type { RunView } from '@shared/run/view';
import { rangeInWords } from '@shared/run/wording';
import type { WhatIfView } from '@shared/what-if/view';
import { bold, heading, introduction, list, note, present, table } from '../blocks';
import type { Room } from './fit';
import { day } from './phrases';
import { annexLink, more } from './references';
import { linesThatFit, nameOr, whole } from './whole';

const NOT_THE_ASSESSMENT = 'A what-if is worked out by code from the same pathways. It is not the assessment.';

function rowsOf(run: RunView, { map }: WhatIfView): [name: string, base: string, changed: string][] {
  return run.map.map((row, at) => {
    const changed = map[at] ?? row;
    return [row.name, `${rangeInWords(row)}, ${row.category}`, `${rangeInWords(changed)}, ${changed.category}`];
  });
}

export function whatIfs(run: RunView, { items, ems }: Room): Block[] {
  const chosen = run.what_ifs.filter(({ on_paper }) => on_paper);
  if (chosen.length === 0) return [];
  const lines = chosen.slice(0, items).map((whatIf) => {
    const moves = rowsOf(run, whatIf).flatMap(([name, base, changed]) =>
      base === changed ? [] : `${name} goes from ${base} to ${changed}.`,
    );
    const shown = linesThatFit(moves, ems);
    return [
      bold(`${nameOr(whatIf.name, Math.min(ems, 40), 'A what-if')}. `),
      whole(whatIf.settings.map(({ text }) => text).join(' '), ems, 'sensitivity'),
      ` ${moves.length === 0 ? 'No range moves.' : shown.join(' ')}`,
      shown.length < moves.length && [' What else moves is in ', annexLink('sensitivity'), '.'],
    ];
  });
  return present([
    heading('heading1', 'What if'),
    list(lines),
    more(chosen.length - items, 'what-if', 'sensitivity') || note(NOT_THE_ASSESSMENT),
  ]);
}

export function whatIfsInFull(run: RunView): Block[] {
  return run.what_ifs
    .filter(({ on_paper }) => on_paper)
    .flatMap((whatIf) =>
      present([
        heading('heading2', `What-if: ${whatIf.name}`),
        introduction(`Saved by ${whatIf.author} on ${day(whatIf.at)}. ${NOT_THE_ASSESSMENT}`),
        list(whatIf.settings.map(({ text }) => text)),
        table({ Dimension: 40, Base: 30, 'What-if': 30 }, rowsOf(run, whatIf)),
      ]),
    );
}
