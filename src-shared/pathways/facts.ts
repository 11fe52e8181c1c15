// What one agent knows of each link: from people and the case first, and then from its own readings.
import { type Compared, compare, idsOfComparison, parseComparison } from '../arithmetic/comparison';
import { idsOf, parseFormula } from '../arithmetic/formula';
import { workWithUnits } from '../arithmetic/with-units';
import { Refusal, orRefusal } from '../errors';
import { type Stated, asUnit, measureOf } from '../figures/measure';
import type { Evidence } from '../quotes/evidence';
import { type Link, type LinkFigure, kindOf } from './pathway';
import type { Reading } from './records';

export type SettledBy = 'model' | 'analyst' | 'calculation' | 'scenario';

/** A person's word on a link or a figure. Null is "the documents do not say", or a conflict between two people. */
export interface Given<Value> {
  value: Value | null;
  by: 'analyst' | 'case' | 'scenario';
  evidence?: Evidence;
  conflict?: true;
}

/** What all agents know alike. */
export interface Knowledge {
  horizon: number;
  /** Empty when the scenario declares none. */
  shocks: readonly string[];
  /** By link, whether its answer is yes. */
  answers: ReadonlyMap<string, Given<boolean>>;
  figures: ReadonlyMap<string, Given<Stated>>;
  names: ReadonlyMap<string, string>;
}

export interface FigureValue {
  id: string;
  name: string;
  quantity: Stated | null;
  by: Given<Stated>['by'] | 'model' | 'calculation' | null;
  evidence?: Evidence;
  /** For one that is worked out: the formula, and the figures in it. */
  formula?: string;
  parts: FigureValue[];
}

export interface Fact {
  /** How surely the answer is yes, if its source is right. Null while it is open. */
  yes: number | null;
  isYes: boolean;
  by: SettledBy | null;
  /** A person has looked, and found that the documents do not say. */
  isUnknown: boolean;
  /** Two readings, or two people, answered it differently. */
  conflict: boolean;
  evidence: Evidence[];
  readings: Reading[];
  figures: FigureValue[];
  compared: Compared | null;
  /** Why its figures cannot be compared. */
  problem: string | null;
}

const OPEN: Fact = {
  yes: null,
  isYes: false,
  by: null,
  isUnknown: false,
  conflict: false,
  evidence: [],
  readings: [],
  figures: [],
  compared: null,
  problem: null,
};

function answered(isYes: boolean, by: SettledBy): Pick<Fact, 'yes' | 'isYes' | 'by'> {
  return { yes: Number(isYes), isYes, by };
}

export function withParts(figures: FigureValue[]): FigureValue[] {
  return figures.flatMap((figure) => [figure, ...withParts(figure.parts)]);
}

function quantitiesOf(figures: FigureValue[]): Map<string, Stated> {
  return new Map(figures.flatMap(({ id, quantity }) => (quantity ? [[id, quantity] as const] : [])));
}

export class Facts {
  readonly #knowledge: Knowledge;
  readonly #readings: Map<string, Reading[]>;
  readonly #declared: Map<string, LinkFigure>;
  readonly #facts = new Map<string, Fact>();

  /** `links` are all the agent's, since one may declare a figure that another names. */
  constructor(knowledge: Knowledge, readings: readonly Reading[], links: readonly Link[]) {
    this.#knowledge = knowledge;
    this.#readings = Map.groupBy(readings, ({ fact }) => fact);
    this.#declared = new Map(links.flatMap(({ figures = {} }) => Object.entries(figures)));
  }

  #derived(id: string, above: string[]): Pick<FigureValue, 'quantity' | 'formula' | 'parts'>[] {
    const { from = [], unit = '' } = this.#declared.get(id) ?? {};
    return from.flatMap((formula) => {
      const tree = orRefusal(() => parseFormula(formula));
      if (tree instanceof Refusal || idsOf(tree).some((part) => above.includes(part))) return [];
      const parts = [...new Set(idsOf(tree))].map((part) => this.figure(part, above));
      const [alias] = parts;
      if (parts.some(({ quantity }) => !quantity)) return [];
      if (tree.kind === 'id' && alias) return { quantity: alias.quantity, formula, parts };
      const worked = orRefusal(() => workWithUnits([tree], quantitiesOf(parts)));
      if (worked instanceof Refusal) return [];
      const hasUnit = ['money', 'duration'].includes(measureOf(worked.unit).kind);
      return { quantity: { value: worked.values[0] ?? 0, unit: hasUnit ? worked.unit : unit }, formula, parts };
    });
  }

  /** What people gave comes before what a model pointed at, and a stated figure before one that is worked out. */
  figure(id: string, above: string[] = []): FigureValue {
    const name = this.#knowledge.names.get(id) ?? this.#declared.get(id)?.name ?? id;
    const none = { id, name, quantity: null, by: null, parts: [] };
    const given = this.#knowledge.figures.get(id);
    if (given?.value) return { ...none, quantity: given.value, by: given.by, evidence: given.evidence };
    const derived = this.#derived(id, [...above, id]);
    const sure = derived.find(({ parts }) => withParts(parts).every(({ by }) => by !== 'model'));
    const reading = given ? undefined : this.#readings.get(id)?.find(({ quantity }) => quantity);
    const pointed = reading?.quantity && asUnit(reading.quantity, this.#declared.get(id)?.unit);
    if (!sure && pointed) return { ...none, quantity: pointed, by: 'model', evidence: reading.evidence };
    const worked = sure ?? derived[0];
    return worked ? { ...none, ...worked, by: 'calculation' } : { ...none, by: given?.by ?? null };
  }

  #ofComparison({ holds_if = '' }: Link): Fact {
    const comparison = orRefusal(() => parseComparison(holds_if));
    if (comparison instanceof Refusal) return { ...OPEN, problem: comparison.message };
    const figures = idsOfComparison(comparison).map((id) => this.figure(id));
    const all = withParts(figures);
    const known = {
      ...OPEN,
      figures,
      evidence: all.flatMap(({ evidence }) => evidence ?? []),
      readings: all.flatMap(({ id }) => this.#readings.get(id) ?? []),
    };
    const missing = figures.filter(({ quantity }) => !quantity).map(({ id }) => this.#knowledge.figures.get(id));
    if (missing.length > 0) {
      const conflict = missing.some((given) => given?.conflict);
      return { ...known, conflict, isUnknown: !conflict && missing.some((given) => given !== undefined) };
    }
    const compared = orRefusal(() => compare(comparison, quantitiesOf(figures)));
    if (compared instanceof Refusal) return { ...known, problem: compared.message };
    const by = all.some((figure) => figure.by === 'model') ? 'model' : 'calculation';
    return { ...known, yes: compared.certainty, isYes: compared.holds, by, compared };
  }

  /** Silence is never an answer, and readings that conflict settle nothing. */
  #ofQuestion({ id }: Link): Fact {
    const readings = this.#readings.get(id) ?? [];
    const [first, ...others] = readings.filter(({ answer }) => answer !== 'not stated');
    const conflict = others.some(({ answer }) => answer !== first?.answer);
    const known = { ...OPEN, readings, conflict, evidence: readings.flatMap(({ evidence }) => evidence ?? []) };
    return first && !conflict ? { ...known, ...answered(first.answer === 'yes', 'model') } : known;
  }

  #unanswered(link: Link): Fact {
    const { shocks } = this.#knowledge;
    const kind = kindOf(link);
    if (kind === 'question') return this.#ofQuestion(link);
    if (kind === 'figures') return this.#ofComparison(link);
    if (!link.shock || shocks.length === 0) return OPEN;
    return {
      ...OPEN,
      ...answered(
        link.shock.some((shock) => shocks.includes(shock)),
        'scenario',
      ),
    };
  }

  of(link: Link): Fact {
    const known = this.#facts.get(link.id);
    if (known) return known;
    const given = this.#knowledge.answers.get(link.id);
    let fact = this.#unanswered(link);
    if (given) {
      const { value, evidence, conflict = false } = given;
      // The model's readings stay beside an answer. Their words are its evidence only if they agree with it.
      const agreeing = fact.readings.filter(({ answer, quantity }) => !quantity && answer === (value ? 'yes' : 'no'));
      const stands =
        value === null
          ? { yes: null, by: null, isUnknown: !conflict }
          : { ...answered(value, 'analyst'), isUnknown: false };
      const words = evidence ? [evidence] : value === null ? [] : agreeing.flatMap((reading) => reading.evidence ?? []);
      fact = { ...fact, ...stands, conflict, evidence: words, compared: null, problem: null };
    }
    this.#facts.set(link.id, fact);
    return fact;
  }
}
