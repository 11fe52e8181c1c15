// A portfolio in words, for the window, the terminal and the exports alike.
import { longDay } from '../figures/periods';
import { inSentence } from '../figures/ratios';
import { count, listed } from '../format';
import { MOSTLY_OPEN, rangeInWords } from '../run/wording';
import type { Firm, InCommon } from './view';

export const IN_COMMON_NAMES: Record<InCommon['kind'], string> = {
  pathway: 'The same pathway',
  supplier: 'The same supplier',
  question: 'The same open question',
};

export const WHAT_A_FIRST_PASS_IS =
  'A first pass uses no model. Its figures are found by code, each with its page, and nobody has confirmed them. Links that figures do not settle stay open, and count as what is usual.';

/** The first few, and how many more there are. */
export function someOf(names: string[], most: number): string {
  return listed(names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names);
}

export function cellInWords(cell: Firm['dimensions'][number] | undefined): string {
  if (!cell?.range) return 'no score';
  return `${rangeInWords(cell)}, ${cell.category}${cell.mostly_open ? `, ${MOSTLY_OPEN}` : ''}`;
}

/** Who read its documents, and of which day they are. */
export function basisInWords({ run, model, is_partial, as_of }: Firm): string {
  if (!run) return 'no run';
  const reader = model ? `read by ${model}${is_partial ? ', in part' : ''}` : 'first pass';
  return as_of ? `${longDay(as_of)}, ${reader}` : reader;
}

export function reasonInWords({ run, rank, reason, missing_names, questions }: Firm): string {
  if (!run) return '';
  if (rank !== null)
    return reason
      ? `Highest on ${inSentence(reason.dimension)}, by the route “${reason.route}”. ${reason.facts.join(' ')}`.trim()
      : '';
  return missing_names.length > 0
    ? `Not found: ${someOf(missing_names.map(inSentence), 4)}.`
    : `Nothing is settled yet.${questions[0] ? ` Ask first: ${questions[0]}` : ''}`;
}

export function movesInWords({ earlier }: Firm): string[] {
  return (earlier?.moves ?? []).map(({ name, before, after, because: [why] }) =>
    `${name} went from ${rangeInWords({ range: before })} to ${rangeInWords({ range: after })}. ${why ?? ''}`.trim(),
  );
}

export function sinceInWords({ earlier }: Firm): string {
  const since = earlier?.as_of ? `Since ${longDay(earlier.as_of)}` : 'Since its earlier documents';
  return earlier?.other_reader ? `${since}, when they were read another way` : since;
}

/** Those that moved, the furthest first. */
export function movers(firms: Firm[]): Firm[] {
  const distance = ({ earlier }: Firm): number =>
    Math.max(...(earlier?.moves ?? []).map(({ before, after }) => Math.abs((after?.max ?? 0) - (before?.max ?? 0))));
  return firms.filter(({ earlier }) => earlier?.moves.length).toSorted((a, b) => distance(b) - distance(a));
}

export function tallyInWords(firms: Firm[]): string {
  const known = firms.filter(({ rank }) => rank !== null).length;
  return `${count(firms.length, 'firm')}: ${known} ranked, and ${firms.length - known} unknown`;
}
