// The chance that at least one pathway comes true.

export interface Condition {
  /** Two conditions with one fact are not independent. */
  fact: string;
  /** Whether it holds when the fact's answer is yes. */
  onYes: boolean;
  isNecessary: boolean;
}

export interface Route {
  strength: number;
  conditions: Condition[];
}

/** What is left of a pathway when a contributing link is broken. */
const WITHOUT_CONTRIBUTION = 0.5;

interface Term {
  /** Its place among all the conditions, and its route's place. */
  index: number;
  route: number;
  onYes: boolean;
  floor: number;
}

type Chances = readonly number[];

function factorOf({ index, floor }: Term, chances: Chances): number {
  return floor + (1 - floor) * (chances[index] ?? 0);
}

/**
 * The mean of the product of several conditions on one fact. One draw from 0 to 1 decides them all: a low one is a
 * yes. With one chance for the fact, this is the sum over its two states.
 */
function together(terms: Term[], chances: Chances): number {
  const edgeOf = ({ index, onYes }: Term): number => (onYes ? (chances[index] ?? 0) : 1 - (chances[index] ?? 0));
  let [mean, from] = [0, 0];
  for (const to of [...terms.map(edgeOf).toSorted((a, b) => a - b), 1]) {
    let product = to - from;
    for (const term of terms) if (term.onYes !== to <= edgeOf(term)) product *= term.floor;
    mean += product;
    from = to;
  }
  return mean;
}

/** By inclusion and exclusion, for routes that share facts. */
function noneOfTied(tied: number[], alone: number[], shared: Term[][], chances: Chances): number {
  let none = 1;
  for (let subset = 1; subset < 2 ** tied.length; subset++) {
    const routes = tied.filter((_, place) => subset & (2 ** place));
    let all = routes.length % 2 === 1 ? -1 : 1;
    for (const route of routes) all *= alone[route] ?? 0;
    for (const terms of shared)
      all *= together(
        terms.filter(({ route }) => routes.includes(route)),
        chances,
      );
    none += all;
  }
  return none;
}

export interface Combination {
  strengths: Chances;
  /** `chances` are those of all the conditions, route by route. Other strengths may be tried in place of its own. */
  ofAny: (chances: Chances, strengths?: Chances) => number;
  ofEach: (chances: Chances) => number[];
}

/** Prepared once, since every answer that an analyst might give is tried on it. */
export function combination(routes: readonly Route[]): Combination {
  const conditions = routes.flatMap(({ conditions: own }, route) => own.map((condition) => ({ ...condition, route })));
  const terms = conditions.map(({ route, onYes, isNecessary }, index): Term => ({
    index,
    route,
    onYes,
    floor: isNecessary ? 0 : WITHOUT_CONTRIBUTION,
  }));
  const facts = [...Map.groupBy(terms, ({ index }) => conditions[index]?.fact).values()];
  const strengths = routes.map(({ strength }) => strength);
  const productsOf = (some: Term[][], chances: Chances, from: Chances): number[] => {
    const products = [...from];
    for (const own of some)
      for (const term of own) products[term.route] = (products[term.route] ?? 0) * factorOf(term, chances);
    return products;
  };
  return {
    strengths,
    ofEach: (chances) => productsOf(facts, chances, strengths),
    ofAny: (chances, tried = strengths) => {
      const isShared = (own: Term[]): boolean =>
        own.length > 1 && own.some(({ index }) => (chances[index] ?? 0) % 1 !== 0);
      const shared = facts.filter(isShared);
      const alone = productsOf(
        shared.length > 0 ? facts.filter((own) => !shared.includes(own)) : facts,
        chances,
        tried,
      );
      const tied: number[] = [];
      let none = 1;
      for (const [route, chance] of alone.entries())
        if (chance > 0 && shared.some((own) => own.some((term) => term.route === route))) tied.push(route);
        else none *= 1 - chance;
      return 1 - none * noneOfTied(tied, alone, shared, chances);
    },
  };
}

/** A link's chance once a reading that can be trusted so far says that it holds. */
export function afterReading(usual: number, reliability: number): number {
  if (reliability % 1 === 0) return reliability;
  return (usual * reliability) / (usual * reliability + (1 - usual) * (1 - reliability));
}

/** The order of the factors must not decide which way a half rounds. */
export function asScore(chance: number): number {
  return Math.max(0, Math.round(100 * chance + 1e-9));
}
