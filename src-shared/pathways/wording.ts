// Pathways in words, for the window, the terminal and the paper alike.
import { quantityInWords } from '../figures/quantities';
import { rounded } from '../figures/units';
import { asSentence, count, listed, sentenceCase } from '../format';
import type { Fact, FigureValue } from './facts';
import type { Link, PathwaySource } from './pathway';
import { shocksInWords } from './shocks';
import type { Position } from '../map/map';
import type { PathwayView } from './positions';
import type { Lead } from './records';
import type { CorrectionView } from './view';

/** What a link asks or states. */
export function subjectOf({ ask, says, assume, shock, dimension, holds_if = '' }: Link): string {
  if (shock) return shocksInWords(shock);
  return dimension ? `The dimension “${dimension}” comes true.` : asSentence(ask ?? assume ?? says ?? holds_if);
}

export const SOURCE_NAMES: Record<PathwaySource, string> = {
  case: 'from the case',
  'ready-made': 'ready-made',
  drafted: 'drafted by a model',
  edited: 'edited in this run',
};

export function figureValueInWords({
  name,
  quantity,
  by,
  formula,
}: Pick<FigureValue, 'name' | 'quantity' | 'by' | 'formula'>): string {
  if (!quantity) return `${sentenceCase(name)}: not known`;
  const amount = quantityInWords(quantity, by === 'calculation' ? rounded(quantity.value) : undefined);
  return `${sentenceCase(name)}: ${amount}${formula && /\W/.test(formula) ? `, from ${formula}` : ''}`;
}

/** What was found, without who found it: "No.", "EUR 90 million against EUR 40 million.", "Open: …". */
export function factInWords({ yes, isYes, isUnknown, conflict, compared, problem, figures }: Fact): string {
  if (compared) {
    const [value, limit] = [compared.value, compared.limit].map((side) => quantityInWords(side, rounded(side.value)));
    return `${compared.holds ? 'Yes' : 'No'}: ${value} against ${limit}${compared.certainty % 1 === 0 ? '' : ', which is close'}.`;
  }
  if (yes !== null) return isYes ? 'Yes.' : 'No.';
  if (conflict) return 'Open: the answers conflict.';
  if (problem) return `Open: ${problem}.`;
  const missing = figures.filter(({ quantity }) => !quantity).map(({ name }) => `“${name}”`);
  if (missing.length > 0) return `Open: ${listed(missing)} ${missing.length === 1 ? 'is' : 'are'} not known.`;
  return isUnknown ? 'Open: a person found that the documents do not say.' : 'Open.';
}

export function ruledOutInWords({ ruled_out, days }: PathwayView): string {
  return ruled_out === 'shock'
    ? 'The scenario does not have its shock.'
    : `It takes ${count(days ?? 0, 'day')}, which the horizon does not allow.`;
}

export function restsOnInWords({ rests_on, pathways = [] }: Position): string | null {
  const link = pathways.flatMap(({ links }) => links).find(({ id }) => id === rests_on?.link);
  return rests_on && link
    ? `It rests on an unchecked reading, and would be ${rests_on.score_if_wrong} if that is wrong: ${link.text}`
    : null;
}

export function leadInWords({ raises, pathway, evidence }: Lead): string {
  return `No link asks about ${evidence.where}, which the model took to make “${pathway}” ${raises ? 'likelier' : 'rarer'}.`;
}

export function correctionInWords({
  author,
  question,
  answer,
  model_said,
  reason,
  where,
  conflict,
}: CorrectionView): string {
  const done = answer === null ? 'took the answer back' : `answered ${answer}${where ? `, from ${where}` : ''}`;
  const model = model_said.length > 0 ? ` The model had read ${listed(model_said)}.` : '';
  return `${asSentence(question)} ${author} ${done}${conflict ? ', in conflict with another answer' : ''}: ${asSentence(reason)}${model}`;
}
