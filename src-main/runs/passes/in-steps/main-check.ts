// The check on which a group of positions leans most.
import type { Check } from '@shared/assessment';
import { maxBy } from '@shared/collections';
import type { Position } from '@shared/map/map';
import type { Evidence } from '@shared/quotes/evidence';
import { sourcesOf } from '@shared/run/checks';

export interface MainCheck {
  check: Check;
  evidence: Evidence[];
  /** A calculation, or a sentence in quotation marks. */
  words: string;
  /** Those who lean on it. */
  positions: Position[];
}

export { sourcesOf };

export function wordsOfCheck(position: Position, check: Check): string {
  if (check.kind !== 'fact') return check.finding || check.question;
  return `“${sourcesOf(position, check)[0]?.quote.replace(/\s+/g, ' ')}”`;
}

/** A position's first check is the one that decided it. */
export function mainCheckOf(positions: Position[]): MainCheck | undefined {
  const firsts = positions.flatMap((position) =>
    (position.checks ?? []).slice(0, 1).map((check) => ({ position, check, evidence: sourcesOf(position, check) })),
  );
  const groups = Map.groupBy(firsts, ({ check, evidence }) =>
    [check.answer, ...evidence.map(({ quote }) => quote)].join(),
  );
  const most = maxBy([...groups.values()], (group) => group.length) ?? [];
  const [first] = most;
  return (
    first && {
      check: first.check,
      evidence: first.evidence,
      words: wordsOfCheck(first.position, first.check),
      positions: most.map(({ position }) => position),
    }
  );
}

export function findingInWords({ check, words }: Pick<MainCheck, 'check' | 'words'>): string {
  return check.kind === 'fact' ? `A ${check.answer}: ${words}` : words;
}
