// Sets the shock against what can be borne. The model points to each figure on its own, and code does the arithmetic.
import { unique } from '@shared/collections';
import { percent } from '@shared/format';
import { inline } from '../prompt-text';
import { type Amount, isMoney } from './amounts';
import { pickConfirmed } from './confirm';
import {
  type Figure,
  type Pick,
  type Picked,
  figuresOf,
  keyFigureNamed,
  keyFiguresOf,
  pickerOf,
  speakOfOneThing,
  wholeAfter,
} from './figures';
import type { FactList, Finding } from './finding';
import { ceilingOf, floorOf } from './limit';
import type { Sentence } from './sentences';
import type { Steps, Subject } from './step';

const MOST_KEY_FIGURES = 8;
const NAMES_A_FLOOR = /\b(minimum|requir\w+|covenant|floor|at least|threshold)\b/i;
const NAMES_A_CHANGE =
  /\b(stress\w*|shock|scenario|impact|effect|chang\w+|los[se]\w*|fall\w*|fell|drop\w*|declin\w+|decreas\w+|reduc\w+|cuts?|ris(e|es|ing)|increas\w+|outflows?)\b/i;

/** One side of the comparison: a figure, or what code made of two. */
interface Side {
  words: string;
  value: number;
  unit: string;
  sources: Figure[];
}

interface Context {
  subject: Subject;
  figures: Figure[];
  pick: Pick;
}

function wordsOf({ measures, label }: Picked, join = ', '): string {
  return measures ? `${measures}${join}${label}` : label;
}

function sideOf(figure: Picked): Side {
  return { words: wordsOf(figure), value: figure.value, unit: figure.unit, sources: [figure] };
}

/** Two percentages may be shares of quite different things, so they must at least speak of the same one. */
function canMeet(shock: Figure, buffer: Figure): boolean {
  if (buffer.sentence === null || shock.label === buffer.label || shock.unit !== buffer.unit) return false;
  return shock.unit !== '%' || speakOfOneThing(shock.line, buffer.line);
}

function canPass(shock: Figure, ceiling: Amount | undefined, statement: string): boolean {
  if (ceiling?.unit !== '%') return shock.unit === ceiling?.unit;
  return isMoney(shock) || (shock.unit === '%' && speakOfOneThing(shock.line, statement));
}

/** "30% of deposits leave" becomes an amount once the deposits are found. */
function basesOf(share: Figure, figures: Figure[]): Figure[] {
  const money = figures.filter(isMoney);
  const isShare = share.unit === '%' && (share.sentence === null || wholeAfter(share.line, share.label) !== undefined);
  if (!isShare || /point/.test(share.label) || money.length < 2) return [];
  const whole = wholeAfter(share.line, share.label) ?? share.line;
  return money.filter(({ line }) => speakOfOneThing(whole, line));
}

/** A report's tables are full of ratios and their minimums. None is what a scenario takes from a ratio. */
function isOnlyALevel({ unit, line, sentence }: Figure): boolean {
  if (unit !== '%' || !sentence) return false;
  return (sentence.headings !== '' || NAMES_A_FLOOR.test(line)) && !NAMES_A_CHANGE.test(line);
}

/** The amount that `phrase` speaks of. A key figure that it names is taken at once, and one that it may name is offered. */
function* findWhole(
  { subject, pick }: Context,
  phrase: string | undefined,
  fits: (figure: Figure) => boolean,
  [step, question, offered]: Parameters<Pick>,
): Steps<Figure | null> {
  const named = keyFigureNamed(subject, phrase);
  if (!named || !fits(named)) return yield* pick(step, question, offered);
  return named.isWhole ? named : yield* pick(step, question, [...offered, named]);
}

function* findShock(context: Context, protections: Sentence[]): Steps<Side | null> {
  const { subject, figures, pick } = context;
  const { statement } = subject.dimension;
  const [ceiling, floor] = [ceilingOf(statement), floorOf(statement)];
  const offered = figures
    .filter(({ sentence }) => !sentence || !protections.includes(sentence))
    .filter((figure) => !floor || !isOnlyALevel(figure))
    // No percentage says how long something will last.
    .filter(({ unit }) => unit !== '%' || ceiling?.unit !== 'time')
    .filter(
      (shock) =>
        canPass(shock, ceiling, statement) ||
        figures.some((other) => canMeet(shock, other)) ||
        basesOf(shock, figures).length > 0,
    );
  const question = `Which figure is the size of the shock in this scenario: what ${inline(subject.case.entity.name)} would lose or have to pay, or how long or how severe the disruption is?`;
  const named = yield* pickConfirmed({ subject, pick }, 'shock', question, offered);
  if (!named) return null;
  if (canPass(named, ceiling, statement)) return sideOf(named);
  const whole = named.unit === '%' ? wholeAfter(named.line, named.label) : undefined;
  const ofWhich = `Of which amount is ${wordsOf(named, ' of ')} a share?`;
  const base = yield* findWhole(context, whole, isMoney, ['base', ofWhich, basesOf(named, figures)]);
  if (!base) return sideOf(named);
  const value = (base.value * named.value) / 100;
  return { words: `${wordsOf(named)} of ${base.label}`, value, unit: base.unit, sources: [named, base] };
}

function othersLike(shock: Side, figures: Figure[]): Figure[] {
  const used = shock.sources.map(({ label }) => label);
  return figures.filter(({ label, unit, sentence }) => sentence && unit === shock.unit && !used.includes(label));
}

function* findBuffer({ subject, figures, pick }: Context, shock: Side): Steps<Side | null> {
  const entity = inline(subject.case.entity.name);
  const offered = othersLike(shock, figures).filter(
    ({ unit, line }) => unit !== '%' || shock.sources.some((source) => speakOfOneThing(source.line, line)),
  );
  const floor = floorOf(subject.dimension.statement);
  const stated = floor?.stated?.unit === shock.unit ? floor.stated : undefined;
  const floors = floor && offered.length > 1 ? offered.filter(({ line }) => NAMES_A_FLOOR.test(line)) : [];
  // "Exceeds its minimum by 310" is the room itself, and no floor.
  const named = floors.filter(({ line, label }) => !line.includes(`by ${label}`));
  const least = stated ?? (yield* pick('floor', `Which figure is the minimum that ${entity} must keep?`, named));
  if (!least) {
    // The shock is not named. Told it, a model looks for a buffer that is large enough, and picks a total or none.
    const question = `Which figure is the buffer: the reserve, stock or margin that ${entity} can use at once to absorb or outlast the shock, however small it is? A total, such as its assets, is no buffer.`;
    // Reserves that were not among the facts read. A statement with a limit of its own is about something else.
    const keyFigures = ceilingOf(subject.dimension.statement) ? [] : keyFiguresOf(subject).filter(isMoney);
    const reserves = othersLike(shock, keyFigures).slice(0, MOST_KEY_FIGURES);
    const buffer = yield* pickConfirmed({ subject, pick }, 'buffer', question, [...offered, ...reserves]);
    return buffer && sideOf(buffer);
  }
  const level = yield* pick(
    'level',
    `Which figure is the latest level of what must stay above ${least.label}?`,
    offered.filter(({ value }) => value !== least.value),
  );
  return (
    level && {
      words: `${wordsOf(level)}, less its minimum of ${least.label}`,
      value: Math.max(0, level.value - least.value),
      unit: level.unit,
      sources: [level, ...named.filter(({ label }) => label === least.label).slice(0, 1)],
    }
  );
}

/** The statement's own limit, in the unit of the shock. Null when it sets none that the shock can be held against. */
function* findLimit(context: Context, shock: Side): Steps<Side | null> {
  const { statement } = context.subject.dimension;
  const ceiling = ceilingOf(statement);
  if (ceiling?.unit === '%' && isMoney(shock)) {
    const whole = wholeAfter(statement, ceiling.label);
    const offered = othersLike(shock, context.figures).filter(({ line }) => speakOfOneThing(whole ?? statement, line));
    const question = `Which figure is the whole of ${inline(whole ?? context.subject.dimension.name)}, before the shock?`;
    const base = yield* findWhole(context, whole, ({ unit }) => unit === shock.unit, ['whole', question, offered]);
    if (!base) return null;
    const value = (base.value * ceiling.value) / 100;
    return { words: `${ceiling.label} of ${base.label}`, value, unit: base.unit, sources: [base] };
  }
  if (ceiling?.unit !== shock.unit) return null;
  const limit = { words: ceiling.label, value: ceiling.value, unit: ceiling.unit, sources: [] };
  // A stoppage begins only when the stock has run out.
  const stock = ceiling.unit === 'time' && shock.value > ceiling.value ? yield* findBuffer(context, shock) : null;
  return stock
    ? { ...stock, words: `${stock.words}, and then ${limit.words}`, value: stock.value + limit.value }
    : limit;
}

function compared(shock: Side, borne: Side, name: 'buffer' | 'limit'): Finding {
  const ratio = borne.value / shock.value;
  // Rounded down, so that a shortfall never reads as 100%.
  const size =
    ratio < 1
      ? `covers only ${percent(Math.floor(ratio * 100) / 100)} of`
      : `is ${ratio.toFixed(ratio < 2 ? 2 : 1)} times`;
  return {
    kind: 'comparison',
    question: name === 'buffer' ? 'Does the buffer cover the shock?' : 'Does the shock stay within the limit?',
    answer: ratio < 1 ? 'no' : 'yes',
    finding: `The ${name} (${borne.words}) ${size} the shock (${shock.words}).`,
    sentences: unique([...shock.sources, ...borne.sources].flatMap(({ sentence }) => sentence ?? [])),
  };
}

/** Null when the facts hold no figures that can be set against each other. No protection is taken for the shock. */
export function* compareFigures(subject: Subject, facts: FactList, protections: Sentence[]): Steps<Finding | null> {
  const context = { subject, figures: figuresOf(subject, facts), pick: pickerOf(subject, facts) };
  const shock = yield* findShock(context, protections);
  if (!shock) return null;
  const hasCeiling = [shock.unit, isMoney(shock) && '%'].includes(ceilingOf(subject.dimension.statement)?.unit ?? '');
  const borne = yield* (hasCeiling ? findLimit : findBuffer)(context, shock);
  const finding = borne && compared(shock, borne, hasCeiling ? 'limit' : 'buffer');
  // The scenario held against the statement says nothing about the entity.
  return finding && finding.sentences.length > 0 ? finding : null;
}
