// A link, and what is known of it, in words.
import { quantityInWords, roundedInWords } from '../figures/measure';
import { asSentence, listed, sentenceCase } from '../format';
import type { Fact, FigureValue } from './facts';
import type { Link } from './pathway';
import { shocksInWords } from './shocks';

/** What a link asks or states. */
export function subjectOf({ ask, says, assume, shock, dimension, holds_if = '' }: Link): string {
  if (shock) return shocksInWords(shock);
  return dimension ? `The dimension “${dimension}” comes true.` : asSentence(ask ?? assume ?? says ?? holds_if);
}

export function figureValueInWords({
  name,
  quantity,
  by,
  formula,
}: Pick<FigureValue, 'name' | 'quantity' | 'by' | 'formula'>): string {
  if (!quantity) return `${sentenceCase(name)}: not known`;
  const amount = by === 'calculation' ? roundedInWords(quantity) : quantityInWords(quantity);
  return `${sentenceCase(name)}: ${amount}${formula && /\W/.test(formula) ? `, from ${formula}` : ''}`;
}

/** What was found, without who found it: "No.", "EUR 90 million against EUR 40 million.", "Open: …". */
export function factInWords({ yes, isYes, isUnknown, conflict, compared, problem, figures }: Fact): string {
  if (compared) {
    const [value, limit] = [compared.value, compared.limit].map(roundedInWords);
    return `${compared.holds ? 'Yes' : 'No'}: ${value} against ${limit}${compared.certainty % 1 === 0 ? '' : ', which is close'}.`;
  }
  if (yes !== null) return isYes ? 'Yes.' : 'No.';
  if (conflict) return 'Open: the answers conflict.';
  if (problem) return `Open: ${problem}.`;
  const missing = figures.filter(({ quantity }) => !quantity).map(({ name }) => `“${name}”`);
  if (missing.length > 0) return `Open: ${listed(missing)} ${missing.length === 1 ? 'is' : 'are'} not known.`;
  return isUnknown ? 'Open: a person found that the documents do not say.' : 'Open.';
}
