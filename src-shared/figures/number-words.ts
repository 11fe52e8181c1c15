// Numbers that are spelled out: "forty-eight", "one and a quarter", "two thirds".
const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4, fifth: 5, sixth: 6, eighth: 8, tenth: 10 };

export const NUMBER_WORD = [...SMALL, ...TENS, 'half'].join('|');

const DIGIT = SMALL.slice(1, 10).join('|');
const BELOW_100 = `(?:(?:${TENS.join('|')})(?:[- ](?:${DIGIT}))?|${SMALL.toReversed().join('|')})`;
const WHOLE = String.raw`(?:(?:a|${DIGIT})\shundred(?:(?:\sand)?\s${BELOW_100})?|${BELOW_100})`;
const FRACTION = String.raw`(?:(?:an?|${DIGIT})[- \n](?:${Object.keys(PARTS).join('|')})s?|half)`;
// "Three quarters of the loans" is a share, and "three quarters" alone a time.
const SPELLED = new RegExp(
  String.raw`\b(?:(?<alone>${FRACTION})(?=\s(?:of|an?)\b)|(?<whole>${WHOLE})(?:\sand\s(?<part>${FRACTION}))?)\b(?!-(?:${Object.keys(PARTS).join('|')}))`,
  'gi',
);

function wholeOf(words: string): number {
  return words.split(/[-\s]+/).reduce((total, word) => {
    if (word === 'hundred') return Math.max(1, total) * 100;
    return total + Math.max(0, SMALL.indexOf(word)) + (TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : 0);
  }, 0);
}

function fractionOf(words: string): number {
  const [part = '', times = 'one'] = words.split(/[-\s]+/).toReversed();
  return Math.max(1, wholeOf(times)) / (PARTS[part.replace(/s$/, '')] ?? 1);
}

export interface Spelled {
  start: number;
  end: number;
  value: number;
  /** It is a part of something, as in "a third of deposits". */
  isFraction: boolean;
}

export function spelledNumbersIn(text: string): Spelled[] {
  return [...text.matchAll(SPELLED)].map(({ 0: found, index, groups = {} }) => {
    const [alone, whole, part] = [groups.alone, groups.whole, groups.part].map((words) => words?.toLowerCase());
    const value = alone ? fractionOf(alone) : wholeOf(whole ?? '') + (part ? fractionOf(part) : 0);
    return { start: index, end: index + found.length, value, isFraction: Boolean(alone) };
  });
}
