// The annex's parts, and the ways that one part of the paper points to another.
import { CATEGORY_LEGEND } from '@shared/map/category';
import { oneLine } from '@shared/compare/words';
import { count, sentenceCase } from '@shared/format';
import type { DimensionView, RunView } from '@shared/run/view';
import { byCategory } from '@shared/run/wording';
import { bold, note } from '../blocks';
import type { Block, Span } from '@shared/review/paper';
import { emsOf } from '../measure';

export const ANNEXES = {
  caveats: { letter: 'A', title: 'Caveats' },
  case: { letter: 'B', title: 'The case and its sources' },
  positions: { letter: 'C', title: 'Positions, evidence and challenges' },
  findings: { letter: 'D', title: 'Blind spots' },
  sensitivity: { letter: 'E', title: 'Sensitivity and noise' },
  estimates: { letter: 'F', title: 'Estimates and vetoes' },
  review: { letter: 'G', title: 'Review and decision' },
  method: { letter: 'H', title: 'Method' },
  models: { letter: 'I', title: 'Models and prompts' },
  ai: { letter: 'J', title: 'How AI was used' },
  since: { letter: 'K', title: 'What changed since last time' },
};
export type AnnexId = keyof typeof ANNEXES;

export function annexLink(id: AnnexId): Span {
  return { text: `Annex ${ANNEXES[id].letter}`, link: `annex_${id}` };
}

/** The map's order: disputes first. */
export function inReadingOrder(run: RunView): DimensionView[] {
  return byCategory(run.map).flatMap(({ rows }) => rows);
}

/** A dimension's section of the annex, such as C3. It is also the anchor, which keeps users' ids out of markup. */
export function sectionOf(run: RunView, row: DimensionView): string {
  return `${ANNEXES.positions.letter}${inReadingOrder(run).indexOf(row) + 1}`;
}

export function dimensionName(run: RunView, id: string): string {
  return run.map.find((row) => row.dimension === id)?.name ?? id;
}

export function categoryLabel({ category }: DimensionView): Span {
  return bold(`${CATEGORY_LEGEND[category].symbol} ${sentenceCase(category)}`, category);
}

/** A name that is too long for the front goes by its section of the annex. */
export function frontName(run: RunView, row: DimensionView, ems: number): string {
  const name = oneLine(row.name);
  return emsOf(name) <= Math.min(ems, 50) ? name : `Dimension ${sectionOf(run, row)}`;
}

export function more(left: number, noun: string, annex: AnnexId): Block | false {
  return left > 0 && note([`${count(left, `more ${noun}`)} in `, annexLink(annex), '.']);
}
