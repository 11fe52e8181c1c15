// Banks often give their uninsured deposits in a sentence, as an amount, a share or both. Total deposits tell which is which.
import type { Excerpt } from '../../document';
import type { Located } from '../figure-at';
import { datesIn, isSameEnd } from '../periods';
import { figuresIn } from '../quantities';
import type { Candidate } from './candidates';
import { repeats } from './choose';

const UNINSURED =
  /\buninsured\b|\bnot (?:FDIC[- ])?insured\b|\b(?:exceed\w*|in excess of|above) (?:the )?(?:\S+ ){0,3}insur\w+ (?:limit|coverage)/i;
const A_PART =
  /\btime deposits|certificates? of deposit|\bexclud|\bcollateral|\bpublic funds|\baverage\b|\bcover(?:s|age of)\b|\bliquidity\b|\b(?:in|de)creased?\b|\bother (?:banks|financial institutions)|\bcorrespondent/i;
/** Less than this share of deposits is an insurance limit, or some other amount. */
const LEAST_SHARE = 0.02;

export interface Uninsured {
  amount?: Located;
  share?: Located;
}

/** In a sentence with two dates, the amounts stand in their order. */
function ofPeriod(sentence: string, own: Located[], end: string): Located | undefined {
  const dates = datesIn(sentence);
  const place = dates.findIndex((date) => isSameEnd(date.end, end));
  if (dates.length <= 1) return own.length === 1 && (dates.length === 0 || place === 0) ? own[0] : undefined;
  return own.length === dates.length ? own[place] : undefined;
}

export function uninsuredInProse(excerpts: readonly Excerpt[], end: string, deposits: Candidate): Uninsured | null {
  const found = excerpts.flatMap((excerpt, index) => {
    if (excerpt.form !== 'prose' || !UNINSURED.test(excerpt.text.replace(/\s+/g, ' '))) return [];
    return [...excerpt.text.matchAll(/[^]+?(?:[.?!](?=\s+\p{Lu})|\n\n|$)/gu)].flatMap(
      ({ 0: words, index: start }): Uninsured[] => {
        const sentence = words.replace(/\s+/g, ' ');
        if (!UNINSURED.test(sentence) || !/\bdeposit/i.test(sentence) || A_PART.test(sentence)) return [];
        const own = figuresIn(excerpt)
          .filter((quantity) => quantity.start >= start && quantity.end <= start + words.length && !quantity.unsettled)
          .map((quantity) => ({ quantity, excerpt, index, base: quantity.base }));
        const amounts = own.filter(
          (each) =>
            each.quantity.kind === 'money' &&
            each.base >= LEAST_SHARE * deposits.base &&
            each.base < deposits.base &&
            !repeats(each, deposits.base),
        );
        const shares = /\bof (?:\w+[’']?s? ){0,3}deposits\b/i.test(sentence)
          ? own.filter(({ quantity }) => quantity.unit === '%')
          : [];
        const [amount, share] = [ofPeriod(sentence, amounts, end), ofPeriod(sentence, shares, end)];
        const agree =
          !amount || !share || Math.abs((100 * amount.quantity.base) / deposits.base - share.quantity.base) <= 1;
        return (amount ?? share) && agree ? [{ amount, share }] : [];
      },
    );
  });
  const shareOf = ({ amount, share }: Uninsured): number =>
    amount ? (100 * amount.quantity.base) / deposits.base : (share?.quantity.base ?? 0);
  const best = found.find(({ amount }) => amount) ?? found[0];
  return best && found.every((each) => Math.abs(shareOf(each) - shareOf(best)) <= 1) ? best : null;
}
