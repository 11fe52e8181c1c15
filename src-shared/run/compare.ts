// What changed between two runs, beside what moved.
import { unique } from '../collections';
import { whyItMoved } from '../compare/because';
import { AREAS, type Area, type Compared, type Difference, pairsOf } from '../compare/difference';
import { type Confound, agentPairs, confoundsOf, methodDifferences } from '../compare/method';
import { type MovementNoise, testMovement } from '../compare/movement';
import { questionDifferences } from '../compare/question';
import { oneLine } from '../compare/words';
import { worldDifferences } from '../compare/world';
import { listed, signed } from '../format';
import type { Category } from '../map/category';
import type { DimensionView, RunView } from './view';

export type { Compared };

const CHANGE_AREAS = Object.keys(AREAS) as Area[];

/** Null when the agent or the dimension was not in that run. */
export type Stance = number | 'cannot assess' | 'no answer' | null;

export interface Movement {
  agent: string;
  name: string;
  before: Stance;
  after: Stance;
  /** Null unless both are scores of the same statement. */
  change: number | null;
  /** Changes to the agent itself, which could explain the movement without any change in the risk. */
  confounds: Confound[];
  /** With pathways: the readings, figures and assumptions that moved it. */
  because: string[];
}

type CategoryAndSpread = { category: Category; spread: number | null } | null;

export interface DimensionMovement {
  dimension: string;
  name: string;
  before: CategoryAndSpread;
  after: CategoryAndSpread;
  /** Its statement differs, so the two runs scored different events. */
  reworded: boolean;
  /** Null when no agent scored the same statement in both runs. */
  noise: MovementNoise | null;
  positions: Movement[];
}

export interface Comparison {
  runs: Record<'before' | 'after', { id: string; title: string; entity: string; created_at: string }>;
  changes: Record<Area, string[]> & {
    /** Key figures whose value changed. Null on the side that lacks one. */
    figures: { id: string; from: number | null; to: number | null }[];
  };
  /** The same changes, each with its edit word by word. */
  differences: Difference[];
  /** How to read the movement. */
  verdict: string;
  /** Something other than the entity and the scenario could explain the movement. */
  confounded: boolean;
  dimensions: DimensionMovement[];
}

function figureChanges(before: RunView, after: RunView): Comparison['changes']['figures'] {
  const valueIn = ({ figures }: RunView, id: string): number | null =>
    figures.find((each) => each.id === id)?.value ?? null;
  return unique([...before.figures, ...after.figures].map(({ id }) => id))
    .map((id) => ({ id, from: valueIn(before, id), to: valueIn(after, id) }))
    .filter(({ from, to }) => from !== to);
}

function stanceOf(row: DimensionView | undefined, agent: string): Stance {
  if (row?.no_answer.includes(agent)) return 'no answer';
  if (row?.cannot_assess.some((each) => each.agent === agent)) return 'cannot assess';
  return row?.positions.find((position) => position.agent === agent)?.score ?? null;
}

function movementsOf(before: RunView, after: RunView): DimensionMovement[] {
  const confounds = new Map(agentPairs(before, after).map((pair) => [pair[0].id, confoundsOf(pair)]));
  const agents = new Map([...before.agents, ...after.agents].map(({ id, name }) => [id, name]));
  const names = new Map([...before.map, ...after.map].map(({ dimension, name }) => [dimension, name]));
  const summary = (row: DimensionView | undefined): CategoryAndSpread =>
    row ? { category: row.category, spread: row.spread } : null;
  return [...names].map(([dimension, name]) => {
    const [was, is] = [before, after].map(({ map }) => map.find((row) => row.dimension === dimension));
    const reworded = Boolean(was && is && oneLine(was.statement) !== oneLine(is.statement));
    const positions = [...agents].map(([agent, agentName]): Movement => {
      const [from, to] = [stanceOf(was, agent), stanceOf(is, agent)];
      const change = !reworded && typeof from === 'number' && typeof to === 'number' ? to - from : null;
      const [then, now] = [was, is].map((row) => row?.positions.find((position) => position.agent === agent));
      const because = reworded ? [] : whyItMoved(then, now);
      return {
        agent,
        name: agentName,
        before: from,
        after: to,
        change,
        confounds: confounds.get(agent) ?? [],
        because,
      };
    });
    const repeats = pairsOf(was?.positions ?? [], is?.positions ?? [], ({ agent }) => agent).map(
      ([one, other]): [number[], number[]] => [one.repeats, other.repeats],
    );
    return {
      dimension,
      name,
      before: summary(was),
      after: summary(is),
      reworded,
      noise: reworded || repeats.length === 0 ? null : testMovement(repeats, after.settings.seed),
      positions: positions.filter((each) => typeof each.before === 'number' || typeof each.after === 'number'),
    };
  });
}

/** Agents of both panels that answered in one run and not in the other. */
function silencesOf(before: RunView, after: RunView): string[] {
  const rows = pairsOf(before.map, after.map, ({ dimension }) => dimension);
  const panel = agentPairs(before, after).map(([{ id }]) => id);
  return (['earlier', 'later'] as const).flatMap((which, side) => {
    const silent = panel.filter((id) =>
      rows.some((pair) => pair[side]?.no_answer.includes(id) && !pair[1 - side]?.no_answer.includes(id)),
    );
    return silent.length > 0
      ? `${listed(silent)} gave no answer in the ${which} run. That alone can change a spread or a category.`
      : [];
  });
}

function verdictOf(
  found: Difference[],
  silences: string[],
  byPathways: boolean,
): Pick<Comparison, 'verdict' | 'confounded'> {
  const changed = (area: Area): boolean => found.some((each) => each.area === area && !each.unseen);
  const instruments = (['prompts', 'models', 'settings'] as const).filter(changed);
  const cautions = [
    ...(instruments.length > 0
      ? [
          `The ${listed(instruments)} changed, and that alone could explain the movement. Do not read it as a change in the risk.`,
        ]
      : []),
    ...(changed('panel') ? ['The panel changed. That alone can change a spread or a category.'] : []),
    ...silences,
  ];
  // Headroom follows from changes that are listed apart, and some of those no agent sees.
  const inputs = CHANGE_AREAS.some((area) => AREAS[area].group !== 'method' && area !== 'headroom' && changed(area));
  const movement = cautions.length > 0 ? 'the movement of an agent that answered both times' : 'any movement';
  const rest = byPathways
    ? 'Code made both sets of scores, and each movement names the readings, figures or assumptions behind it.'
    : inputs
      ? `Prompts and models are the same, so ${movement} comes from the changed inputs or from sampling noise.`
      : `What the agents were given, their prompts and their models are the same, so ${movement} is sampling noise.`;
  return {
    verdict: [...cautions, ...(instruments.length > 0 ? [] : [rest])].join(' '),
    confounded: cautions.length > 0,
  };
}

/** `register` is what differs between the two runs' supplier registers, which takes the files themselves. */
export function compareRuns(earlier: Compared, later: Compared, register: string[] = []): Comparison {
  const [before, after] = [earlier.run, later.run];
  const differences = [
    ...worldDifferences(earlier, later),
    ...register.map((text): Difference => ({ area: 'register', subject: AREAS.register.title, text })),
    ...questionDifferences(before.case, after.case),
    ...methodDifferences(earlier, later),
  ].toSorted((a, b) => CHANGE_AREAS.indexOf(a.area) - CHANGE_AREAS.indexOf(b.area));
  const texts = CHANGE_AREAS.map((area) => [
    area,
    differences.flatMap((each) => (each.area === area ? each.text : [])),
  ]);
  const heading = ({ id, case: { title, entity }, created_at }: RunView): Comparison['runs']['before'] => ({
    id,
    title,
    entity: entity.name,
    created_at,
  });
  return {
    runs: { before: heading(before), after: heading(after) },
    changes: { ...(Object.fromEntries(texts) as Record<Area, string[]>), figures: figureChanges(before, after) },
    differences,
    ...verdictOf(
      differences,
      silencesOf(before, after),
      before.scored_by === 'pathways' && after.scored_by === 'pathways',
    ),
    dimensions: movementsOf(before, after),
  };
}

export function categoryAndSpreadInWords(summary: CategoryAndSpread): string {
  if (!summary) return 'not in the run';
  return summary.spread === null ? summary.category : `${summary.category}, spread ${summary.spread}`;
}

export function movementInWords({ reworded, noise, positions }: DimensionMovement): string {
  if (reworded) return 'Its statement was reworded, so the scores are of different events and are not subtracted.';
  if (noise === null) return 'No agent scored it in both runs.';
  if (positions.every(({ change }) => !change)) return 'No score moved.';
  if (noise === 'noise not measured' && positions.some(({ because }) => because.length > 0))
    return 'The scores moved with these links.';
  return {
    'beyond noise': 'The scores moved beyond noise.',
    'within noise': 'The scores moved within noise.',
    'too few to test': 'There are too few repeats to tell the movement from noise.',
    'noise not measured': 'Without repeats, the movement cannot be told from noise.',
  }[noise];
}

export function changeInWords({ change, confounds }: Movement): string {
  const moved = change === null ? '' : signed(change, Number.isInteger(change) ? 0 : 1);
  return confounds.length > 0 ? `${moved} (its ${listed(confounds)} changed)`.trim() : moved;
}
