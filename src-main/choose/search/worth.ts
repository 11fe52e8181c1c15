// How well a line that uses a fact's words gives the fact: a row or a stated value, rather than a passing mention.
import type { Quantity } from '@shared/figures/quantity';
import type { Line } from './lines';
import { termsOf } from './vocabulary';

const ROW_OF_FIGURES = 1.1;
const STATED_VALUE = 1.25;
const BARE_NUMBER = 0.9;
const NO_FIGURE = 0.8;
const HEADING = 0.6;
const SUPPOSITION = 0.8;
const OTHER_KIND = 0.85;
const TOTAL = 1.03;
const AVERAGE = 0.95;
/** "Loans, net of the allowance" is not the allowance. */
const SET_ASIDE = 0.6;

/** "CET1 capital" asks for an amount and "CET1 ratio" for a percentage, though a report may label both alike. */
const ASKS_PERCENT =
  /%|\b(ratios?|margin|rate|share|percent\w*|requirements?|threshold|LCR|NSFR|NIM|LTV|beta|availability)\b/i;
const ASKS_SUPPOSITION =
  /\b(require\w*|minimum|limit|threshold|target|stress|scenario|sensitivity|shift|shock|may|objective|covenants?)\b/i;
const SUPPOSES =
  /\b(would|could|if|must|at least|at most|targets?|ambition|aims?|expects?|triggered|capped|minimum|required|requirement|assum\w+|stress\w*|pro ?forma|excluding|adjusted|average|underlying)\b/i;
const HAS_VALUE = String.raw`\w*\W+(?:\([^)]{1,20}\)\W*)?(?:\w+,? ){0,6}?(?:was|were|is|are|of|stood at|amounted to|total\w+|(?:rose|fell|grew|\w+creased)(?: by [^ ]+(?: \w+)?)? to) (?:about |approximately )?(?:[A-Z]{3} ?|[$€£])?\d`;

function asPattern(name: string): string {
  return (name.match(/[\p{L}\p{N}]+/gu) ?? []).join(String.raw`\W+`).replace(/s$/, '');
}

/** The judge of lines for one wording, whose last term goes by `names`. */
export function worthFor(
  wording: string,
  names: readonly string[],
): (line: Line, amount: Quantity | undefined) => number {
  const spelt = names.map(asPattern);
  // "The fair value of the bonds" may be given as "their fair value was…".
  const head = wording.includes(' of ') ? (termsOf(wording.slice(0, wording.indexOf(' of '))).at(-1) ?? []) : [];
  const givers = [...spelt, ...head.map((name) => `their ${asPattern(name)}`)];
  const givesValue = new RegExp(String.raw`\b(?:${givers.join('|')})${HAS_VALUE}`, 'i');
  const setsAside = new RegExp(String.raw`\b(?:net of|excluding|before|after)\s(?:the\s)?(?:${spelt.join('|')})`, 'i');
  const [asksPercent, asksSupposition] = [ASKS_PERCENT.test(wording), ASKS_SUPPOSITION.test(wording)];
  return ({ kind, words, frame }, amount) => {
    const isMeasured = amount !== undefined && hasUnit(amount);
    const otherKind = isMeasured && asksPercent !== (amount.kind === 'share') ? OTHER_KIND : 1;
    const text = words.replace(/\s+/g, ' ');
    const stated = kind === 'sentence' ? givesValue.exec(text) : null;
    // What follows a stated value, such as "against a minimum of 100%", does not make it a supposition.
    const supposed = !asksSupposition && SUPPOSES.test(text.slice(0, stated?.index)) ? SUPPOSITION : 1;
    if (kind === 'row') {
      const scope = (/^total\b/i.test(text) ? TOTAL : 1) * (/\baverage balance/i.test(frame) ? AVERAGE : 1);
      return (
        (amount ? ROW_OF_FIGURES : NO_FIGURE) * otherKind * supposed * scope * (setsAside.test(text) ? SET_ASIDE : 1)
      );
    }
    if (!amount) return (words.length < 70 && !/[.?!;:]["”]?$/.test(words) ? HEADING : NO_FIGURE) * supposed;
    return (stated ? STATED_VALUE : isMeasured ? 1 : BARE_NUMBER) * otherKind * supposed;
  };
}

export function hasUnit({ kind, scale }: Quantity): boolean {
  return kind === 'money' || kind === 'share' || (kind === 'count' && scale > 1);
}
