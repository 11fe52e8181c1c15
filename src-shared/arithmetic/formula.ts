// Reads a formula into a tree of numbers, ids and six operations. Nothing here runs text as code.
import jsep from 'jsep';
import { Refusal } from '../errors';
import type { Stated } from '../figures/measure';
import { amountsWithUnits } from '../figures/typed';
import { thousands } from '../format';
import { LIMITS } from '../limits';

export type Operator = '+' | '-' | '*' | '/' | '^' | 'min' | 'max';

export type Formula =
  | { kind: 'number'; value: number }
  /** An amount with its unit, such as `10 days`, is its own id. */
  | { kind: 'id'; id: string; at: number; amount?: Stated }
  /** `at` is where the right side starts, counted from 1. */
  | { kind: 'operation'; operator: Operator; left: Formula; right: Formula; at: number };

interface Bracketed extends jsep.Expression {
  type: 'Bracketed';
  inner: jsep.Expression | false;
}

// The parser keeps neither positions nor brackets. Messages need the first, and "-2^2" needs the second.
const starts = new WeakMap<jsep.Expression, number>();
let reading = -1;
/** The amounts with units in the formula being read, by their position. */
let amounts = new Map<number, Formula>();
jsep.removeAllLiterals();
jsep.addBinaryOp('^', 11, true);
jsep.hooks.add('gobble-token', function (env) {
  const start = this.index;
  if (reading === start) return;
  reading = start;
  env.node = this.char === '(' ? { type: 'Bracketed', inner: this.gobbleGroup() } : this.gobbleToken();
  if (env.node) starts.set(env.node, start + 1);
  reading = -1;
});

export function refuse(problem: string, at: number): never {
  throw new Refusal(`${problem} (character ${at})`);
}

function startOf(node: jsep.Expression): number {
  return starts.get(node) ?? (node.type === 'BinaryExpression' ? startOf((node as jsep.BinaryExpression).left) : 1);
}

function signed(sign: string, right: Formula, at: number): Formula {
  return sign === '+' ? right : { kind: 'operation', operator: '-', left: { kind: 'number', value: 0 }, right, at };
}

/** A power binds before a sign, as in mathematics: -2^2 is -4. */
function power(base: jsep.Expression, exponent: jsep.Expression): Formula {
  if (base.type !== 'UnaryExpression')
    return { kind: 'operation', operator: '^', left: treeOf(base), right: treeOf(exponent), at: startOf(exponent) };
  const { operator, argument } = base as jsep.UnaryExpression;
  return signed(operator, power(argument, exponent), startOf(base));
}

function call({ callee, arguments: given }: jsep.CallExpression, at: number): Formula {
  const operator = callee.type === 'Identifier' ? (callee as jsep.Identifier).name.toLowerCase() : '';
  if (operator !== 'min' && operator !== 'max')
    refuse('only min and max take brackets after them; write * to multiply', at);
  if (given.length < 2) refuse(`${operator} needs at least two values`, at);
  return given.map(treeOf).reduce((left, right) => ({ kind: 'operation', operator, left, right, at }));
}

function treeOf(expression: jsep.Expression): Formula {
  const node = expression as jsep.CoreExpression | Bracketed;
  const at = startOf(node);
  switch (node.type) {
    case 'Literal':
      return amounts.get(at) ?? { kind: 'number', value: Number(node.value) };
    case 'Identifier':
      return { kind: 'id', id: node.name, at };
    case 'Bracketed':
      if (!node.inner || node.inner.type === 'SequenceExpression') refuse('brackets must hold one value', at);
      return treeOf(node.inner);
    case 'UnaryExpression':
      return signed(node.operator, treeOf(node.argument), at);
    case 'CallExpression':
      return call(node, at);
    case 'BinaryExpression': {
      if (node.operator === '^') return power(node.left, node.right);
      const [left, right] = [treeOf(node.left), treeOf(node.right)];
      return { kind: 'operation', operator: node.operator as Operator, left, right, at: startOf(node.right) };
    }
    case 'Compound':
      return refuse('an operator is missing, or a comma stands outside min and max', startOf(node.body[1] ?? node));
    default:
      return refuse('a formula has only numbers, ids, + - * / ^, brackets, min and max', at);
  }
}

/** What the parser would take, and read otherwise than its author meant. */
const SLIPS: [RegExp, (found: string) => string][] = [
  [/%/, () => 'write a percentage as a plain number, without "%"'],
  [/[^\p{L}\d_\s.,+\-*/^()]/u, (found) => `"${found}" has no place in a formula`],
  [/\*\*/, () => 'write a power with ^'],
  [
    /(?<![\p{L}\d_.])[1-9]\d{0,2}(,\d{3})+(?!\d)/u,
    (found) => `write ${found} without commas, or put a space after a comma that parts two values`,
  ],
  [/(?<=[\p{L}\d_.)]\s+)[\p{L}\d_.]|(?<=\)\s*)[\p{L}\d_(]/u, () => 'an operator is missing'],
];

function checkSize(text: string): void {
  if (text.length > LIMITS.formulaCharacters)
    refuse(
      `a formula can have at most ${thousands(LIMITS.formulaCharacters)} characters`,
      LIMITS.formulaCharacters + 1,
    );
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    depth += bracket === '(' ? 1 : -1;
    if (depth > LIMITS.formulaDepth) refuse(`brackets can be at most ${LIMITS.formulaDepth} deep`, index + 1);
  }
}

/** Puts a plain number of the same length in the place of each amount that has a unit. */
function withoutUnits(text: string): string {
  amounts = new Map();
  return amountsWithUnits(text).reduce((left, { start, end, ...amount }) => {
    amounts.set(start + 1, { kind: 'id', id: text.slice(start, end), at: start + 1, amount });
    return left.slice(0, start) + '0'.padEnd(end - start) + left.slice(end);
  }, text);
}

function read(typed: string): Formula {
  checkSize(typed);
  // As a word processor sets them. Each is one character, so positions hold.
  const text = withoutUnits(typed.replace(/[−–]/g, '-').replace(/×/g, '*').replace(/÷/g, '/').replace(/\s/g, ' '));
  for (const [pattern, problem] of SLIPS) {
    const slip = pattern.exec(text);
    if (slip) refuse(problem(slip[0]), slip.index + 1);
  }
  let parsed: jsep.Expression;
  try {
    reading = -1;
    parsed = jsep(text);
  } catch (error) {
    const { description, index } = error as { description: string; index: number };
    refuse(description.charAt(0).toLowerCase() + description.slice(1), Math.min(index + 1, text.length));
  }
  return treeOf(parsed);
}

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, Formula>();

/** A slider asks for the same formulas at every move, so they are read once. */
export function parseFormula(typed: string): Formula {
  const formula = remembered.get(typed) ?? read(typed);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(typed, formula);
  return formula;
}

export function leavesOf(formula: Formula): Exclude<Formula, { kind: 'operation' }>[] {
  return formula.kind === 'operation' ? [...leavesOf(formula.left), ...leavesOf(formula.right)] : [formula];
}

export function idsOf(formula: Formula): string[] {
  return leavesOf(formula).flatMap((leaf) => (leaf.kind === 'id' && !leaf.amount ? leaf.id : []));
}

export type Values = ReadonlyMap<string, number>;

export const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '^': (left, right) => left ** right,
  min: Math.min,
  max: Math.max,
};

/** `fail` is told of anything that has no value, and decides what becomes of it. */
export function evaluate(
  formula: Formula,
  values: Values,
  fail: (problem: string, at: number) => number = refuse,
): number {
  if (formula.kind === 'number')
    return Number.isFinite(formula.value) ? formula.value : fail('a number is too large', 1);
  if (formula.kind === 'id')
    return (
      formula.amount?.value ??
      values.get(formula.id) ??
      fail(`"${formula.id}" is not the id of a figure or a parameter`, formula.at)
    );
  const { operator, at } = formula;
  const [left, right] = [evaluate(formula.left, values, fail), evaluate(formula.right, values, fail)];
  if ((operator === '/' && right === 0) || (operator === '^' && left === 0 && right < 0))
    return fail('division by zero', at);
  const result = OPERATIONS[operator](left, right);
  if (Number.isFinite(result)) return result;
  return fail(Number.isNaN(result) ? 'a negative number has no such power' : 'the result is too large', at);
}
