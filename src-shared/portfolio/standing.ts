// What a portfolio shows of one firm, from its latest run and from the one on the documents before.
import { z } from 'zod';
import { maxBy, unique } from '../collections';
import { whyItMoved } from '../compare/because';
import { CATEGORIES } from '../map/category';
import { accountOf, decidingFactInWords } from '../pathways/account';
import type { PathwayView } from '../pathways/positions';
import type { DimensionView, RunView } from '../run/view';

const rangeSchema = z.object({ min: z.number(), max: z.number() }).nullable();
const texts = z.array(z.string());

export const standingSchema = z.object({
  run: z.string(),
  /** Null for a first pass. */
  model: z.string().nullable(),
  is_partial: z.boolean(),
  as_of: z.string().nullable(),
  dimensions: z.array(
    z.object({
      dimension: z.string(),
      name: z.string(),
      category: z.enum(CATEGORIES),
      range: rangeSchema,
      mostly_open: z.boolean(),
    }),
  ),
  /** False when too little is known to rank it. */
  is_known: z.boolean(),
  highest: z.number().nullable(),
  /** How far past a limit it is, as a share of that limit. */
  breach: z.number().nullable(),
  /** The ids of the figures that pathways or tests wait for, the most needed first, and then their names. */
  missing: texts,
  missing_names: texts,
  /** The route to its highest score, and the facts that decide it. */
  reason: z.object({ dimension: z.string(), route: z.string(), facts: texts }).nullable(),
  red_flag: z.string().nullable(),
  routes: texts,
  questions: texts,
  suppliers: texts,
  earlier: z
    .object({
      run: z.string(),
      as_of: z.string().nullable(),
      /** One of the two runs had a model's readings, and the other had none. */
      other_reader: z.boolean(),
      moves: z.array(z.object({ name: z.string(), before: rangeSchema, after: rangeSchema, because: texts })),
    })
    .nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

/** A figure that fewer of the pathways need does not decide, even if no other is needed more. */
const DECIDES_FROM = 0.2;
const EVEN = 50;
/** A route counts as a firm's own from this chance. */
export const LIKELY_FROM = 0.25;
const MOST_QUESTIONS = 5;

type Named = { id: string; name: string };

function livePathways({ positions, cannot_assess }: DimensionView): PathwayView[] {
  return [...positions, ...cannot_assess].flatMap(({ pathways = [] }) => pathways.filter((each) => !each.ruled_out));
}

/** The firm's figures in a pathway's necessary comparisons, and whether the pathway waits for each. */
function neededBy({ links }: PathwayView): (Named & { isAwaited: boolean })[] {
  const needed = links
    .filter(({ role }) => role === 'necessary')
    .flatMap(({ figures, holds_if, state }) =>
      figures
        .filter(({ id, by }) => by !== 'scenario' && holds_if?.split(/[^\p{L}\d_]+/u).includes(id))
        .map(({ id, name, quantity }) => ({ id, name, isAwaited: state === 'open' && !quantity })),
    );
  return [...new Map(needed.map((figure) => [figure.id, figure])).values()];
}

/** The case's own tests if it has any, and otherwise the comparisons on the route of the highest score. */
function breachOf({ map }: RunView, worst: DimensionView | undefined): number | null {
  const tests = map.flatMap(({ test }) => (test ? -test.headroom / Math.abs(test.limit || test.today || 1) : []));
  const route = worst?.positions.at(-1)?.pathways?.[0];
  const margins = tests.length > 0 ? tests : (route?.links.flatMap(({ margin }) => margin ?? []) ?? []);
  return margins.length > 0 ? Math.max(...margins) : null;
}

function movesSince(earlier: RunView, { map }: RunView): NonNullable<Standing['earlier']>['moves'] {
  return map.flatMap(({ dimension, name, range: after, positions }) => {
    const was = earlier.map.find((row) => row.dimension === dimension);
    const before = was?.range ?? null;
    if (before?.min === after?.min && before?.max === after?.max) return [];
    const pairs = positions.flatMap((now) => {
      const old = was?.positions.find(({ agent }) => agent === now.agent);
      return old ? { old, now } : [];
    });
    const furthest = maxBy(pairs, ({ old, now }) => Math.abs(now.score - old.score));
    return { name, before, after, because: whyItMoved(furthest?.old, furthest?.now) };
  });
}

interface Beside {
  earlier: RunView | undefined;
  /** Figures without which a test of the case could not be worked out. */
  untested: Named[];
  suppliers: string[];
}

export function standingOf(run: RunView, { earlier, untested, suppliers }: Beside): Standing {
  const pathways = run.map.flatMap(livePathways);
  const needs = [...Map.groupBy(pathways.flatMap(neededBy), ({ id }) => id).values()].toSorted(
    (a, b) => b.length - a.length,
  );
  const awaited = needs.filter((same) => same.some(({ isAwaited }) => isAwaited));
  const lacking = [...new Map([...untested, ...awaited.flat()].map(({ id, name }) => [id, name]))];
  const deciding = Math.max(needs[0]?.length ?? 0, DECIDES_FROM * pathways.length);
  const isThin = untested.length > 0 || awaited.some(({ length }) => length >= deciding);
  const isSurelyHigh = run.map.some(({ positions }) => positions.some(({ low }) => low > EVEN));

  const worst = maxBy(
    run.map.filter(({ range }) => range),
    ({ range }) => range?.max ?? 0,
  );
  const account = worst && accountOf(run, worst);
  const breach = breachOf(run, worst);
  const flag = run.flags.find(({ unweighed }) => unweighed);
  return {
    run: run.id,
    model: run.model?.name ?? null,
    is_partial: run.status === 'partial',
    as_of: run.case.entity.as_of ?? null,
    dimensions: run.map.map(({ dimension, name, category, range, mostly_open = false }) => ({
      dimension,
      name,
      category,
      range,
      mostly_open,
    })),
    is_known: (worst !== undefined || breach !== null) && (isSurelyHigh || !isThin),
    highest: worst?.range?.max ?? null,
    breach,
    missing: lacking.map(([id]) => id),
    missing_names: lacking.map(([, name]) => name),
    reason: account
      ? { dimension: worst.name, route: account.route, facts: account.facts.map(decidingFactInWords) }
      : null,
    red_flag: flag ? `${flag.name}${flag.page ? `, page ${flag.page}` : ''}` : null,
    routes: unique(
      run.map.flatMap(({ name, positions }) =>
        positions
          .flatMap((position) => position.pathways ?? [])
          .flatMap((pathway) => (pathway.probability >= LIKELY_FROM ? `${name}: ${pathway.name}` : [])),
      ),
    ),
    questions: run.to_check
      .filter(({ state, swing }) => state === 'open' && swing > 0)
      .slice(0, MOST_QUESTIONS)
      .map(({ question }) => question),
    suppliers,
    earlier: earlier
      ? {
          run: earlier.id,
          as_of: earlier.case.entity.as_of ?? null,
          other_reader: earlier.model?.name !== run.model?.name,
          moves: movesSince(earlier, run),
        }
      : null,
  };
}
