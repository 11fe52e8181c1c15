// Chooses among the candidates for one figure, or leaves it out. A gap is far better than a wrong number.
import { maxBy, sum } from '../../collections';
import type { Candidate } from './candidates';
import type { Definition } from './definitions';

/** The best must outweigh its rival so many times. */
const CLEAR_FROM = 1.5;
/** A balance before and after its allowance is the same figure for any test. */
const ALIKE_WITHIN = 0.002;
/** A balance that is so many times last period's has probably been read from another table. */
const MOST_GROWTH = 20;

/** Half of its last printed digit. */
function toleranceOf({ quantity: { start, end, scale }, excerpt }: Pick<Candidate, 'quantity' | 'excerpt'>): number {
  const decimals = /[.,](\d\d?)$/.exec(excerpt.text.slice(start, end))?.[1]?.length ?? 0;
  return (0.5 * scale) / 10 ** decimals;
}

/** "88.59 billion" repeats "88,589,727 thousand". */
export function repeats(rounded: Pick<Candidate, 'quantity' | 'excerpt' | 'base'>, base: number): boolean {
  return Math.abs(rounded.base - base) <= toleranceOf(rounded) * 1.001;
}

/** Each place counts once, however many of its cells have the number. */
function supportOf({ base }: Candidate, all: Candidate[]): number {
  const places = Map.groupBy(
    all.filter((other) => repeats(other, base)),
    ({ excerpt, index }) => excerpt.page ?? -index,
  );
  return sum([...places.values()].map((own) => Math.max(...own.map(({ weight }) => weight))));
}

function ofOneLength(all: Candidate[], flow: NonNullable<Definition['flow']>): Candidate[] {
  const monthsOf = ({ quantity }: Candidate): number | null => quantity.period?.months ?? null;
  const best = Math.max(0, ...all.map(({ weight }) => Math.min(weight, 100)));
  const lengths = all.flatMap((each) => (each.weight >= best ? (monthsOf(each) ?? []) : []));
  if (lengths.length === 0) return all.filter((each) => (monthsOf(each) ?? 12) === 12);
  const length = flow === 'longest' ? Math.max(...lengths) : Math.min(...lengths);
  const own = all.filter((each) => monthsOf(each) === length);
  // A cell that gives no length can repeat one that does, and no more.
  return [...own, ...all.filter((each) => monthsOf(each) === null && own.some(({ base }) => repeats(each, base)))];
}

/** `fits` is what accounting identities make of a value: 1 when they are silent, more when they bear it out, and 0 when they rule it out. */
export function chosen(all: Candidate[], { flow }: Definition, fits: (base: number) => number): Candidate | null {
  const isSteady = ({ base, earlier }: Candidate): boolean =>
    flow !== undefined || !earlier || Math.abs(Math.log(Math.abs(base / earlier))) <= Math.log(MOST_GROWTH);
  const possible = (flow ? ofOneLength(all, flow) : all).filter(
    (each) => each.base !== 0 && fits(each.base) > 0 && isSteady(each),
  );
  const scored = possible.map((candidate) => ({
    candidate,
    score: supportOf(candidate, possible) * fits(candidate.base),
  }));
  const top = Math.max(...scored.map(({ score }) => score));
  // Of the places that give it, the most exact and most telling is its source.
  const best = maxBy(
    scored.filter(({ score }) => score === top).map(({ candidate }) => candidate),
    (each) =>
      Math.min(each.weight, 100) +
      Number(Boolean(each.quantity.period?.months)) / 2 -
      Math.log10(toleranceOf(each)) * 1000,
  );
  if (!best) return null;
  const rivals = scored.filter(
    ({ candidate }) => !repeats(candidate, best.base) && Math.abs(candidate.base / best.base - 1) > ALIKE_WITHIN,
  );
  return rivals.every(({ score }) => top >= CLEAR_FROM * score) ? best : null;
}
