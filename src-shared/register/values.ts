// What a cell means. Each reader takes the supervisors' code or the words for it, and gives undefined for anything else.
import { countryCode } from './countries';
import type { Reliance, Substitutability } from './model';
import { plainKey } from './names';

export type ValueReader<Value> = (text: string) => Value | null | undefined;

export function withoutPrefix(text: string): string {
  return text.replace(/^(eba_\w+|iso4217):/i, '');
}

const NOT_RECORDED = /^(|x0|x21|x799|qx2007|n a|not applicable|unknown|tb[cd]|not assessed|assessment not performed)$/;

export function isNotRecorded(text: string): boolean {
  return NOT_RECORDED.test(plainKey(withoutPrefix(text)));
}

function oneOf<Value>(...choices: [Value, RegExp][]): ValueReader<Value> {
  return (text) => choices.find(([, pattern]) => pattern.test(plainKey(withoutPrefix(text))))?.[0];
}

export const yesOrNo = oneOf([true, /^(x28|yes|y|true|1)$/], [false, /^(x29|no|n|false|0|none)$/]);

/** The regulation's one class is "critical or important". */
const graded = oneOf(
  [true, /^(critical|important|critical (or|and) important|high|essential)$/],
  [false, /^(no[nt] ?(critical|important)( or important)?|standard|normal|low)$/],
);
export const criticality: ValueReader<boolean> = (text) => yesOrNo(text) ?? graded(text);

export const substitutability = oneOf<Substitutability>(
  ['not substitutable', /^(x959|not (substitutable|replaceable)|no|impossible)$/],
  ['highly complex', /^(x960|highly complex( substitutability)?|hard|difficult)$/],
  ['medium', /^(x961|medium( complexity( in terms of substitutability)?)?|moderate)$/],
  ['easy', /^(x962|easy|easily (substitutable|replaceable))$/],
);

export const reliance = oneOf<Reliance>(
  ['not significant', /^(x794|not significant|insignificant)$/],
  ['low', /^(x795|low( reliance)?)$/],
  ['material', /^(x796|material( reliance)?)$/],
  ['full', /^(x797|full( reliance)?)$/],
);

/** Codes S01 to S19, in order. */
const SERVICES = [
  'project management',
  'software development',
  'help desk services',
  'security management',
  'data provision',
  'data analysis',
  'facilities and hosting',
  'computation',
  'data storage',
  'telecommunications',
  'network infrastructure',
  'hardware',
  'software licences',
  'ICT operations',
  'consulting',
  'ICT risk management',
  'cloud infrastructure',
  'a cloud platform',
  'cloud software',
];

/** A type of service that is given in words is kept as it is. */
export const service: ValueReader<string> = (text) => {
  const number = /^S(\d\d)$/i.exec(withoutPrefix(text))?.[1];
  if (number) return SERVICES[Number(number) - 1];
  return withoutPrefix(text) === text ? text : undefined;
};

export const country: ValueReader<string> = (text) => countryCode(withoutPrefix(text));

const SIGNS = new Map([
  ['€', 'EUR'],
  ['EURO', 'EUR'],
  ['£', 'GBP'],
]);
const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

/** The dollar sign stays as it is, because many currencies use it. */
export const currency: ValueReader<string> = (text) => {
  const code = withoutPrefix(text).toUpperCase();
  return SIGNS.get(code) ?? (code === '$' || CURRENCIES.has(code) ? code : undefined);
};

/** What a code of the supervisors' means, for showing beside it. */
export function meaningOf(cell: string): string | undefined {
  if (withoutPrefix(cell) === cell) return undefined;
  const answer = yesOrNo(cell);
  if (typeof answer === 'boolean') return answer ? 'yes' : 'no';
  return isNotRecorded(cell)
    ? 'not recorded'
    : (substitutability(cell) ?? reliance(cell) ?? service(cell) ?? undefined);
}
