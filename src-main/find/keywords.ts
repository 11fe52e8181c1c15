import { unique } from '@shared/collections';

const COMMON = new Set(
  `a about above after again against all also an and any are as at be because been before being below between both but
  by can cannot could day days did do does during each even fall falls few for from had has have how if in including
  into is it its large least less may might more most much must no nor not of on one only or other our out over own per
  risk risks same see should so some such than that the their them then there these they this those three through to
  too two under until up us very was we were what when where whether which while who why will with within without
  would you your`.split(/\s+/),
);

/** The words of a text that say what it is about. */
export function keywords(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}[\p{L}\p{N}]+/gu) ?? [];
  return unique(words.filter((word) => !COMMON.has(word)));
}

export function isCommon(word: string): boolean {
  return COMMON.has(word);
}
