// Chooses what each dimension is given, and from that and its own terms, each agent's supplement.
import { interleave, sum, unique } from '@shared/collections';
import type { Passage } from '@shared/document';
import { Refusal, required } from '@shared/errors';
import type { DimensionEvidence, FrozenEvidence, SearchMatch } from '@shared/evidence';
import { thousands } from '@shared/format';
import type { PassageMark } from '@shared/workspace';
import { passageTokens } from '../models/requests/prompt-text';
import type { DocumentText } from '../store/documents';
import { type Choice, type Sought, chooseFor, passagesAbout, matchOf } from './dimension-evidence';
import { keywords } from './keywords';
import { documentPassages } from './passages';
import { Bundle } from './search/bundle';
import { Finder, STATES_FROM } from './search/finder';
import type { Plan } from '@shared/pathways/records';
import { type SoughtFact, excerptOfPin, excerptsAbout, sourcesOf } from './link-sources';
import type { Kinds } from '@shared/screen/kind';
import type { FrozenFlag } from '@shared/screen/flag';
import { screenDocuments } from './screen/screen';
import { isMention } from './search/worth';
import { factName } from '@shared/evidence';

export interface Library {
  documents: DocumentText[];
  firstNumber: number;
  marks: PassageMark[];
  asOf?: string;
  /** The overview and the key figures. A fact that stands there is not missing. */
  profile?: Passage[];
}

export interface SelectionRequest extends Library {
  /** The scenario and the dimensions. */
  caseText: string;
  /** What to screen the documents for. */
  kinds?: Kinds;
  dimensions?: Sought[];
  /** `room` is in estimated tokens. */
  agents: { id: string; terms: string[]; room: number }[];
  /** With pathways: what their links ask, which of those are each agent's, and whether more links will be drafted. */
  links?: { sought: SoughtFact[]; of: Record<string, string[]>; drafts: boolean };
}

export interface Selection extends Pick<Plan, 'sources' | 'further'> {
  /** Only those in a supplement, chosen for a dimension or among the relevant. */
  passages: Passage[];
  supplements: { ids: string[]; pinned: number }[];
  relevant: string[];
  evidence: FrozenEvidence[];
  flags: FrozenFlag[];
  /** By document, how many passages were screened. */
  screened: Record<string, number>;
}

/** How much the case's own words raise a passage that an agent's terms have found. */
const CASE_WEIGHT = 0.7;
/** Each passage already taken from a document lowers the next one's claim by this much. */
const CROWDING = 0.1;
/** A document's best passage goes to the front if it scores at least this share of the best of all. */
const GUARANTEED_FROM = 0.25;
const RELEVANT_FROM = 0.5;
const MOST_RELEVANT = 40;
const MOST_OWN = 30;
const THEME_FROM = 3;
/** However many facts the dimensions look for, this share of an agent's room is kept for its own framework. */
const OWN_SHARE = 0.25;
/** With no more than a page of documents in all, there is nothing to choose. */
const A_PAGE = 2000;
const MOST_MATCHES = 12;
/** A drafted link is looked for among the run's own passages, so documents up to this many characters are frozen whole. */
const FROZEN_WHOLE = 150_000;
const MOST_FURTHER = 6;
const MOST_FLAGS = 12;
const FLAGS_FOR_AN_AGENT = 2;

function acrossDocuments<Scored extends { passage: Passage; score: number }>(best: Scored[]): Scored[] {
  const top = best[0]?.score ?? 0;
  const taken = new Map<string | null, number>();
  return best
    .map((scored) => {
      const { passage, score } = scored;
      const earlier = taken.get(passage.document) ?? 0;
      taken.set(passage.document, earlier + 1);
      const guaranteed = earlier === 0 && score >= GUARANTEED_FROM * top;
      return { scored, claim: (guaranteed ? 1 : 0) + score / (1 + CROWDING * earlier) };
    })
    .toSorted((a, b) => b.claim - a.claim)
    .map(({ scored }) => scored);
}

/** An entity's documents, open for searching. */
class Shelf implements Disposable {
  readonly all: Passage[];
  readonly finder: Finder;
  readonly profile: Finder;
  readonly #marks: Map<string, PassageMark['mark']>;

  constructor({ documents, firstNumber, marks, asOf, profile = [] }: Library) {
    this.#marks = new Map(marks.map(({ document, index, mark }) => [`${document}/${index}`, mark]));
    this.all = documentPassages(documents, firstNumber);
    const open = this.all.filter((passage) => passage.form !== 'margin' && this.markOf(passage)?.kind !== 'exclude');
    this.finder = new Finder(this.all, open, asOf);
    this.profile = new Finder(profile, profile, asOf);
  }

  markOf({ document, index }: Passage): PassageMark['mark'] | undefined {
    return this.#marks.get(`${document}/${index}`);
  }

  choose(dimension: Sought): Choice {
    return chooseFor(this.finder, this.profile, dimension);
  }

  [Symbol.dispose](): void {
    for (const finder of [this.finder, this.profile]) finder[Symbol.dispose]();
  }
}

export function dimensionEvidence(request: Library & { dimensions: Sought[] }): DimensionEvidence[] {
  using shelf = new Shelf(request);
  return request.dimensions.map((dimension) => {
    const { bundle, facts } = shelf.choose(dimension);
    const missing = facts.filter(({ passage }) => passage === null).map(({ fact }) => fact);
    return { id: dimension.id, passages: bundle.passages, facts, missing };
  });
}

/** For each phrase, the lines nearest to it. With `stating`, only those that state it. */
export function searchLibrary(request: Library & { phrases: string[]; stating: boolean }): SearchMatch[][] {
  using shelf = new Shelf(request);
  return request.phrases.map((phrase) =>
    (request.stating
      ? shelf.finder.find(phrase).filter(({ line, amount }) => !isMention(factName(phrase), line, amount))
      : shelf.finder
          .nearest(phrase)
          .toSorted((a, b) => Number(b.presence >= STATES_FROM) - Number(a.presence >= STATES_FROM))
    )
      .slice(0, MOST_MATCHES)
      .map((hit) => matchOf(hit)),
  );
}

/** Words that run through an agent's terms and that the case uses too: "deposits", for a liquidity agent and a bank. */
function themesOf(terms: string[], { caseText, profile = [] }: SelectionRequest): string[] {
  const words = terms.flatMap(keywords);
  return keywords([caseText, ...profile.map(({ text }) => text)].join(' ')).filter(
    (word) => words.filter((each) => each === word).length >= THEME_FROM,
  );
}

interface Claims {
  pinned: string[];
  /** The best passage for each fact. */
  facts: string[];
  own: string[];
  /** The rest of what was chosen for the dimensions. */
  further: string[];
}

function fill(agent: SelectionRequest['agents'][number], claims: Claims, cost: (id: string) => number): string[] {
  const chosen = new Set(claims.pinned);
  let left = agent.room - sum(claims.pinned.map(cost));
  if (left < 0) {
    const sizes = `need about ${thousands(agent.room - left)} tokens, and its context has room for ${thousands(agent.room)}`;
    throw new Refusal(`The passages pinned for ${agent.id} ${sizes}. Unpin some, or use a larger context.`);
  }
  const take = (ids: string[], leaving: number): void => {
    for (const id of ids) {
      if (chosen.has(id) || cost(id) > left - leaving) continue;
      chosen.add(id);
      left -= cost(id);
    }
  };
  const kept = Math.min(OWN_SHARE * left, sum(claims.own.map(cost)));
  take(claims.facts, kept);
  take(claims.own, left - kept);
  take([...claims.facts, ...interleave([claims.own, claims.further])], 0);
  return [...chosen];
}

function pinsOf(shelf: Shelf, agent?: string): Passage[] {
  return shelf.all.filter((passage) => {
    const mark = shelf.markOf(passage);
    return mark?.kind === 'pin' && (agent === undefined || (mark.agents?.includes(agent) ?? true));
  });
}

interface Flagged extends Pick<Selection, 'flags' | 'screened'> {
  of: (agent: string) => FrozenFlag[];
}

/** A contract's terms are left to the links that ask for them. */
function flaggedIn(shelf: Shelf, { documents, marks, kinds }: SelectionRequest): Flagged {
  const { flags: found = [], coverage = [] } = kinds ? screenDocuments({ documents, marks, kinds }) : {};
  const flags = found
    .filter(({ at }) => coverage.some(({ hash, form }) => hash === at.document && form === 'filing'))
    .slice(0, MOST_FLAGS)
    .flatMap(({ kind, name, gravity, at: { document, index, start, end } }) => {
      const passage = shelf.all.find((each) => each.document === document && each.index === index);
      return passage ? { kind, name, gravity, passage: passage.id, start, end } : [];
    });
  const isFor = (agent: string, flag: FrozenFlag): boolean =>
    kinds?.filing.some(({ id, agents }) => id === flag.kind && agents.includes(agent)) ?? false;
  return {
    flags,
    screened: Object.fromEntries(coverage.map(({ hash, screened }) => [hash, screened])),
    of: (agent) => flags.filter((flag) => isFor(agent, flag)).slice(0, FLAGS_FOR_AN_AGENT),
  };
}

/** Where each link is looked for, and each agent's pins and best passages besides those. */
function linkSources(
  shelf: Shelf,
  { links, agents, dimensions = [] }: SelectionRequest,
  flagged: Flagged,
): Pick<Plan, 'sources' | 'further'> {
  if (!links) return { sources: [], further: [] };
  const sources = sourcesOf(links.sought, shelf.finder, shelf.profile, new Set(pinsOf(shelf).map(({ id }) => id)));
  const further = agents.map(({ id, terms }) => {
    const own = sources.filter(({ fact }) => links.of[id]?.includes(fact)).flatMap(({ spans }) => spans.slice(0, 2));
    const pinned = pinsOf(shelf, id).map(excerptOfPin);
    const flags = flagged
      .of(id)
      .flatMap(({ passage, start, end }) =>
        pinned.some((pin) => pin.passage === passage) ? [] : { passage, start, end },
      );
    const taken = new Set([...own, ...pinned, ...flags].map(({ passage }) => passage));
    const best = excerptsAbout(shelf.finder, terms, dimensions.map(({ name }) => name).join(' ')).filter(
      ({ passage }) => !taken.has(passage),
    );
    return { agent: id, spans: [...pinned, ...[...flags, ...best].slice(0, MOST_FURTHER)] };
  });
  return { sources, further };
}

/** An agent gets its pins, the dimensions' evidence and what its own terms find. Room that is left stays empty. */
export function selectPassages(request: SelectionRequest): Selection {
  using shelf = new Shelf(request);
  const { finder } = shelf;
  const dimensions = request.dimensions ?? [];
  const choices = dimensions.map((dimension) => shelf.choose(dimension));
  const caseWords = keywords(request.caseText);
  const forCase = finder.index.scores(caseWords);
  const owns = request.agents.map(({ terms }) => {
    const own = new Bundle();
    const boost = (position: number): number => 1 + CASE_WEIGHT * (forCase[position] ?? 0);
    const exact = passagesAbout(finder, terms, boost);
    const found = exact.length > 0 ? exact : passagesAbout(finder, themesOf(terms, request), boost);
    for (const { passage, rows } of acrossDocuments(found).slice(0, MOST_OWN)) own.offer(passage, rows);
    return own;
  });
  const aboutCase = passagesAbout(finder, caseWords);
  const strong = acrossDocuments(aboutCase.filter(({ score }) => score >= RELEVANT_FROM * (aboutCase[0]?.score ?? 0)));
  const relevant = strong.slice(0, MOST_RELEVANT).map(({ passage }) => passage);
  const pins = pinsOf(shelf);
  const characters = sum(finder.open.map(({ text }) => text.length));
  const page = characters <= A_PAGE ? finder.open : [];
  const flagged = flaggedIn(shelf, request);
  const forLinks = linkSources(shelf, request, flagged);
  const named = new Set(
    [...forLinks.sources, ...forLinks.further, { spans: flagged.flags }].flatMap(({ spans }) =>
      spans.map(({ passage }) => passage),
    ),
  );
  const whole = finder.open.filter(({ id }) => named.has(id) || (request.links?.drafts && characters <= FROZEN_WHOLE));

  // A passage has one text in a run, so a table holds every row that anybody asked for.
  const sent = new Bundle();
  for (const [passage, rows] of [...choices.map(({ bundle }) => bundle), ...owns].flatMap(({ parts }) => parts))
    if (passage.document) sent.add(passage, rows);
  for (const passage of [...pins, ...page, ...whole]) sent.add(passage, null);
  const texts = new Map([...relevant, ...sent.passages].map((passage) => [passage.id, passage]));
  const costs = new Map([...texts].map(([id, passage]) => [id, passageTokens(passage)]));

  const idsOf = (passages: readonly Passage[]): string[] => passages.map(({ id }) => id);
  const inDocuments = (ids: (string | null)[]): string[] => ids.flatMap((id) => (id && texts.has(id) ? id : []));
  const facts = interleave(
    choices.map(({ facts: sought, bundle }) =>
      inDocuments(sought.length > 0 ? sought.map(({ passage }) => passage) : idsOf(bundle.passages.slice(0, 3))),
    ),
  );
  const further = [...interleave(choices.map(({ bundle }) => inDocuments(idsOf(bundle.passages)))), ...idsOf(page)];
  const supplements = request.agents.map((agent, at) => {
    const pinned = pinsOf(shelf, agent.id);
    const claims = {
      pinned: idsOf(pinned),
      facts,
      own: [
        ...flagged.of(agent.id).map(({ passage }) => passage),
        ...idsOf(required(owns[at], 'the supplement').passages),
      ],
      further,
    };
    return { ids: fill(agent, claims, (id) => costs.get(id) ?? 0), pinned: pinned.length };
  });

  const used = new Set([...idsOf([...relevant, ...whole]), ...further, ...supplements.flatMap(({ ids }) => ids)]);
  return {
    passages: shelf.all.flatMap(({ id }) => (used.has(id) ? required(texts.get(id), 'the passage') : [])),
    ...forLinks,
    flags: flagged.flags,
    screened: flagged.screened,
    supplements,
    relevant: idsOf(relevant),
    evidence: choices.map(({ bundle, facts: sought }, at) => ({
      dimension: required(dimensions[at], 'the dimension').id,
      passages: unique(idsOf(bundle.passages)),
      facts: sought.map(({ fact, passage }) => ({ fact, passage })),
    })),
  };
}
