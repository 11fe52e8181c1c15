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
    if (!amount) return (isHeading(words) ? HEADING : NO_FIGURE) * supposed;
    return (stated ? STATED_VALUE : isMeasured ? 1 : BARE_NUMBER) * otherKind * supposed;
  };
}

/** A fact that ends in one of these, or begins with one and "of", is an amount, a share or a time. */
const MEASURE = String.raw`ratios?|rates?|share|margin|amount|value|income|capital|assets|deposits|loans|loss(?:es)?|costs?|revenue|debt|cash|equity|outflows|provisions?|allowance|period|time|exposures?|capacity|headroom|number`;
const ASKS_FIGURE = new RegExp(String.raw`\b(?:${MEASURE})(?:$| (?:of|on|for|from|to|in|at) )`, 'i');
const MIGHT =
  /\b(could|might|would|if|risk that|may (?:not |be |have |adversely |result |in?crease |decrease |cause |affect ))/i;
const REQUIRED = /\b(must|required to|requires?|minimum|at least|proposed)\b/i;

function isHeading(words: string): boolean {
  return words.length < 70 && !/[.?!;:]["”]?$/.test(words);
}

/** The line uses the fact's words, but as a heading, a supposition or a rule, or without the figure that it asks for. */
export function isMention(fact: string, { kind, words }: Line, amount: Quantity | undefined): boolean {
  const asksFigure = ASKS_FIGURE.test(fact);
  if (kind === 'row') return asksFigure && !amount;
  const isMeasured = amount && (amount.kind !== 'count' || hasUnit(amount) || /\b(number|ratio)\b/i.test(fact));
  if (asksFigure && !isMeasured) return true;
  const lead = words.split(/\d/)[0] ?? words;
  const isSupposed = MIGHT.test(lead) || (asksFigure && REQUIRED.test(lead));
  return (isSupposed && !ASKS_SUPPOSITION.test(fact)) || (!amount && isHeading(words));
}

export function hasUnit({ kind, scale }: Quantity): boolean {
  return kind === 'money' || kind === 'share' || (kind === 'count' && scale > 1);
}
