// A pathway is one route by which a dimension's statement could come true, as one agent sees it. A link is one condition on it.
import { z } from 'zod';
import { distinct, formulaId, numeric, omissible, text } from '../fields';
import { LIMITS } from '../limits';

const short = text.pipe(z.string().max(LIMITS.factCharacters, `can have at most ${LIMITS.factCharacters} characters`));
const prose = text.pipe(z.string().max(2000, 'can have at most 2,000 characters'));
const formula = text.pipe(z.string().max(LIMITS.formulaCharacters, 'can have at most 1,000 characters'));
const FROM_0_TO_1 = 'must be from 0 to 1, such as 0.3 for 30%';
const chance = numeric(z.number().min(0, FROM_0_TO_1).max(1, FROM_0_TO_1));

function oneOrMore<Item extends z.ZodType>(item: Item, most: number): z.ZodPreprocess<z.ZodArray<Item>> {
  const list = z.array(item).min(1, 'must not be empty').max(most, `can have at most ${most} items`);
  return z.preprocess((value) => (typeof value === 'string' ? [value] : value), list);
}

/** YAML and JSON have words of their own for yes and no, and people type them in any case. */
function yesOrNo(value: unknown): unknown {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' && /^\s*(yes|no|unknown)\s*$/i.test(value) ? value.trim().toLowerCase() : value;
}

const name = text.pipe(
  z
    .string()
    .max(80, 'can have at most 80 characters')
    .regex(/^[\p{L}\d_][\p{L}\d_.-]*$/u, 'must be letters, digits, hyphens and underscores'),
);

export const shockSchema = z.preprocess(
  (value) =>
    typeof value === 'string'
      ? value
          .trim()
          .toLowerCase()
          .replace(/[\s_]+/g, '-')
      : value,
  name,
);

/** A figure that a link compares. With neither `ask` nor `from`, only the case or the analyst can give it. */
export const linkFigureSchema = z.strictObject({
  name: omissible(short),
  ask: omissible(short),
  words: omissible(oneOrMore(short, 30)),
  /** What kind of thing it is, such as `money`, `percent`, `days` or `money a year`. */
  unit: omissible(short),
  /** Formulas of other figures that give it too, tried in order. */
  from: omissible(oneOrMore(formula, 5)),
});
export type LinkFigure = z.infer<typeof linkFigureSchema>;

export const linkFieldsSchema = z.strictObject({
  id: name,
  role: omissible(z.enum(['necessary', 'contributing'], 'must be necessary or contributing')),
  /** How often it holds when nothing is known. */
  usual: chance,
  why: omissible(prose),
  ask: omissible(short),
  /** What a document might say for either answer. */
  words: omissible(oneOrMore(short, 30)),
  /** For a question, the answer that makes the link hold. Otherwise a comparison. */
  holds_if: omissible(z.preprocess(yesOrNo, formula)),
  /** A comparison in words. */
  says: omissible(short),
  figures: omissible(z.record(formulaId, linkFigureSchema)),
  /** Any one of them will do. */
  shock: omissible(oneOrMore(shockSchema, LIMITS.shocksPerScenario)),
  assume: omissible(short),
  dimension: omissible(text),
});
export type Link = z.infer<typeof linkFieldsSchema>;

export type LinkKind = 'question' | 'figures' | 'shock' | 'assumption' | 'dimension';

export function kindOf({ ask, shock, assume, dimension }: Link): LinkKind {
  if (ask) return 'question';
  if (shock) return 'shock';
  return assume ? 'assumption' : dimension ? 'dimension' : 'figures';
}

/** Questions and comparisons are what documents and people can settle. */
export function isOfFact(kind: LinkKind): boolean {
  return kind === 'question' || kind === 'figures';
}

function kindProblem(link: Link): [field: keyof Link | null, message: string] | null {
  const given = (['ask', 'shock', 'assume', 'dimension'] as const).filter((field) => link[field] !== undefined);
  const isAnswer = link.holds_if === 'yes' || link.holds_if === 'no';
  if (given.length > 1) return [given[1] ?? null, `cannot stand in one link with ${given[0]}`];
  if (given.length === 0 && (link.holds_if === undefined || isAnswer))
    return [null, 'needs one of ask, shock, assume and dimension, or a comparison in holds_if'];
  if (link.ask && !isAnswer) return ['holds_if', 'must be "yes" or "no" for a question'];
  if (given.length > 0 && !link.ask && link.holds_if) return ['holds_if', `has no place beside ${given[0]}`];
  if (given.length > 0 && link.figures) return ['figures', 'belong to a comparison, in a link of its own'];
  if (Object.keys(link.figures ?? {}).length > LIMITS.figuresPerLink)
    return ['figures', `can be at most ${LIMITS.figuresPerLink} in one link`];
  return null;
}

const linkSchema = linkFieldsSchema.superRefine((link, context) => {
  const [field, message] = kindProblem(link) ?? [];
  if (message) context.addIssue({ code: 'custom', path: field ? [field] : [], message });
});

export const pathwaySchema = z.strictObject({
  agent: z.preprocess((value) => (typeof value === 'string' ? value.toUpperCase() : value), name),
  name: short,
  /** The chance that the statement comes true by this route if every link holds. */
  strength: chance,
  /** How long the route takes. The horizon must allow it. */
  days: omissible(numeric(z.number().min(0).max(36_500))),
  why: omissible(prose),
  links: z
    .array(linkSchema)
    .min(1, 'a pathway needs at least one link')
    .max(LIMITS.linksPerPathway, `a pathway can have at most ${LIMITS.linksPerPathway} links`)
    .superRefine(distinct('id')),
});
export type Pathway = z.infer<typeof pathwaySchema>;

/** Those of one dimension. */
export const pathwaysSchema = z.array(pathwaySchema).superRefine((pathways, context) => {
  for (const [agent, own] of Map.groupBy(pathways.keys(), (index) => pathways[index]?.agent)) {
    const surplus = own[LIMITS.pathwaysPerAgent];
    const message = `${agent} can have at most ${LIMITS.pathwaysPerAgent} pathways on one dimension`;
    if (surplus !== undefined) context.addIssue({ code: 'custom', path: [surplus], message });
  }
});

/** `edited` is a person's change in a run that was already made. */
export const pathwaySourceSchema = z.enum(['case', 'ready-made', 'drafted', 'edited']);
export type PathwaySource = z.infer<typeof pathwaySourceSchema>;

export const placedPathwaySchema = pathwaySchema.extend({ dimension: z.string(), source: pathwaySourceSchema });
export type PlacedPathway = z.infer<typeof placedPathwaySchema>;

/** `yes`, `no` or `unknown` for a link, and a quantity or `unknown` for a figure. */
export const answerSchema = z.preprocess(yesOrNo, short);

export const answersSchema = z.record(name, answerSchema);
