// The clauses of a contract that may hold each term, best first.
import { maxBy, sum } from '@shared/collections';
import type { Passage } from '@shared/document';
import type { Flag } from '@shared/screen/flag';
import { type Matcher, countIn, plain } from './phrases';
import { type Sentence, flagOf, sentencesOf } from './sentences';

const MOST_CANDIDATES = 3;
const BINDS = /\b(this (agreement|contract|addendum|order form)|these terms|the parties|(either|other|each) party)\b/i;
const OBLIGES = /\b(shall|agrees? to|hereunder|herein)\b/i;
/** A report's exhibits can be contracts, but they are a smaller part of it than this. */
const CONTRACT_SHARE = 0.3;
const DEFINITION = /["”]\s*(shall )?(means?|has the meaning|have the meaning)\b/i;

export function isContract(passages: Passage[]): boolean {
  const prose = passages.filter(({ form }) => form === 'prose');
  const shareWith = (pattern: RegExp): number =>
    prose.filter(({ text }) => pattern.test(plain(text))).length / prose.length;
  // A law obliges too, but does not call itself an agreement.
  return (
    shareWith(BINDS) > CONTRACT_SHARE || (shareWith(BINDS) > CONTRACT_SHARE / 4 && shareWith(OBLIGES) > CONTRACT_SHARE)
  );
}

function weigh({ says, hints, unless }: Matcher, { words }: Sentence): { score: number; isSaid: boolean } {
  const [said, against] = [countIn(words, says), countIn(words, unless)];
  const score = (Math.min(said, 1) + 0.5 * said + 0.25 * countIn(words, hints)) * 0.4 ** against;
  return { score: DEFINITION.test(words) ? score / 2 : score, isSaid: said > against };
}

export function termsIn(document: string, passages: Passage[], matchers: Matcher[]): Flag[] {
  const clauses = passages.map(sentencesOf);
  return matchers.flatMap((matcher) => {
    const candidates = clauses.flatMap((sentences) => {
      const weighed = sentences.map((sentence) => ({ sentence, ...weigh(matcher, sentence) }));
      const best = maxBy(weighed, ({ score }) => score);
      if (!best?.score) return [];
      const others = sum(weighed.map(({ score }) => score)) - best.score;
      return { ...best, score: best.score + Math.min(1, 0.3 * others) };
    });
    return candidates
      .toSorted((a, b) => b.score - a.score)
      .slice(0, MOST_CANDIDATES)
      .map(({ sentence, score, isSaid }) =>
        flagOf(
          matcher.kind,
          document,
          sentence,
          { start: 0, end: sentence.passage.text.length },
          {
            gravity: (matcher.kind.gravity * score) / (1 + score),
            state: isSaid ? 'found' : 'near',
            percent_of_equity: null,
          },
        ),
      );
  });
}
