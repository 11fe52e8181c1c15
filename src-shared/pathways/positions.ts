// An agent's place on the map, with every pathway and link that its score came from.
import { unique } from '../collections';
import type { Evidence } from '../quotes/evidence';
import { type FigureValue, type SettledBy, withParts } from './facts';
import { type LinkKind, type PathwaySource } from './pathway';
import { type Cell, type ScoredLink, fitsHorizon } from './score';
import { factInWords, figureValueInWords, subjectOf } from './link-words';

export type LinkState = 'holds' | 'broken' | 'open';

export interface LinkView {
  id: string;
  kind: LinkKind;
  role: 'necessary' | 'contributing';
  text: string;
  /** `yes` or `no` for a question, and the formula for a comparison. */
  holds_if: string | null;
  usual: number;
  why: string | null;
  state: LinkState;
  /** Null while it is open. */
  by: SettledBy | null;
  probability: number;
  finding: string;
  /** For a comparison that code worked out: how far past its limit it is, as a share of the limit. */
  margin: number | null;
  /** Each figure that it compares, and those that they are worked out from. */
  figures: (Omit<FigureValue, 'parts' | 'evidence'> & { evidence: number | null })[];
  /** What the model read, which stays beside a person's answer. */
  readings: { answer: string; evidence: number }[];
  /** Places in the position's `evidence`. */
  evidence: number[];
}

export interface PathwayView {
  name: string;
  source: PathwaySource;
  strength: number;
  days: number | null;
  why: string | null;
  /** Why it cannot come true in this scenario, if it cannot. */
  ruled_out: 'shock' | 'horizon' | null;
  probability: number;
  links: LinkView[];
}

/** What the views of one run share. */
export interface Naming {
  horizon: number;
  dimensionName: (id: string) => string;
  /** The sentence in which the run states a key figure. */
  keyFigure: (id: string) => Evidence | undefined;
}

export function stateOf({ fact, onYes }: ScoredLink): LinkState {
  return fact.yes === null ? 'open' : fact.isYes === onYes ? 'holds' : 'broken';
}

export function linkText({ link }: ScoredLink, { dimensionName }: Naming): string {
  return subjectOf(link.dimension ? { ...link, dimension: dimensionName(link.dimension) } : link);
}

function linkView(
  scored: ScoredLink,
  probability: number,
  isFollowed: boolean,
  naming: Naming,
  cite: (evidence: Evidence) => number,
): LinkView {
  const { link, kind, fact } = scored;
  const figures = [...new Map(withParts(fact.figures).map((figure) => [figure.id, figure])).values()].map(
    ({ parts: _parts, evidence, ...figure }) => {
      const words = evidence ?? (figure.by === 'case' ? naming.keyFigure(figure.id) : undefined);
      return { ...figure, evidence: words ? cite(words) : null };
    },
  );
  const own = {
    state: stateOf(scored),
    by: fact.by,
    finding: kind === 'assumption' && !fact.by ? 'Assumed.' : factInWords(fact),
  };
  const followed = {
    state: probability >= 0.5 ? 'holds' : 'broken',
    by: 'calculation',
    finding: `It scores that ${Math.round(100 * probability)}.`,
  } as const;
  return {
    id: link.id,
    kind,
    role: link.role ?? 'necessary',
    text: linkText(scored, naming),
    holds_if: link.holds_if ?? null,
    usual: link.usual,
    why: link.why ?? null,
    ...(isFollowed ? followed : own),
    probability,
    margin: fact.compared?.margin ?? null,
    figures,
    readings: fact.readings.flatMap(({ answer, quantity, evidence }) =>
      evidence
        ? { answer: quantity ? `${quantity.value} ${quantity.unit}`.trim() : answer, evidence: cite(evidence) }
        : [],
    ),
    evidence: unique([
      ...fact.evidence.map(cite),
      ...(fact.compared ? figures.flatMap(({ evidence }) => evidence ?? []) : []),
    ]),
  };
}

export interface Reasoned {
  /** The likeliest first. */
  pathways: PathwayView[];
  evidence: Evidence[];
}

/** `scores` says whether the same agent scores another dimension. */
export function reasonedOf(cell: Cell, scores: (dimension: string) => boolean, naming: Naming): Reasoned {
  const evidence: Evidence[] = [];
  const cite = (words: Evidence): number =>
    evidence.includes(words) ? evidence.indexOf(words) : evidence.push(words) - 1;
  const probabilities = cell.combination.ofEach(cell.chances);
  const pathways = [...cell.pathways.entries()]
    .toSorted(([a], [b]) => (probabilities[b] ?? 0) - (probabilities[a] ?? 0))
    .map(([route, pathway]): PathwayView => {
      const links = cell.links.flatMap((scored, index) => {
        const isFollowed = !scored.fact.by && scored.link.dimension !== undefined && scores(scored.link.dimension);
        return scored.route === route ? linkView(scored, cell.chances[index] ?? 0, isFollowed, naming, cite) : [];
      });
      const lacksShock = links.some(
        ({ kind, role, state }) => kind === 'shock' && role === 'necessary' && state === 'broken',
      );
      return {
        name: pathway.name,
        source: pathway.source,
        strength: pathway.strength,
        days: pathway.days ?? null,
        why: pathway.why ?? null,
        ruled_out: lacksShock ? 'shock' : fitsHorizon(pathway, naming.horizon) ? null : 'horizon',
        probability: probabilities[route] ?? 0,
        links,
      };
    });
  return { pathways, evidence };
}

/** Each link once, from the pathways that can come true. */
export function liveLinks(pathways: PathwayView[] = []): LinkView[] {
  const links = pathways.flatMap(({ ruled_out, links: own }) => (ruled_out ? [] : own));
  return links.filter(({ id }, index) => links.findIndex((other) => other.id === id) === index);
}

export function linkInWords({ text, finding, figures, by, kind }: LinkView): string {
  if (kind === 'assumption' && !by) return `Assumed: ${text}`;
  const known = figures.filter(({ quantity, formula }) => quantity && !/^\w+$/.test(formula ?? '-'));
  const sum = by !== 'analyst' && known.length > 0 ? ` (${known.map(figureValueInWords).join('; ')})` : '';
  return `${text} ${finding}${sum}`;
}
