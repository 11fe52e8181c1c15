import { searchFrozen, sourcesOf } from '@main/find';
import { expect, test } from 'vitest';
import { PASSAGES } from '../support/records';

const LOSS = {
  fact: 'htm_loss',
  ask: 'What is the unrealised loss on securities held to maturity?',
  words: ['unrealised loss on securities held to maturity'],
  figure: { unit: 'money' },
};

/** What a small model would be shown for the loss. */
function closeTo(inReport: string, keyFigure: string) {
  const prose = { ...PASSAGES[3]!, form: 'prose' as const, follows: null };
  const passages = [
    { ...prose, id: 'p1', where: 'Key figure, as the analyst gives it', document: null, text: keyFigure },
    { ...prose, id: 'p2', text: inReport },
  ];
  const [found] = searchFrozen(passages, undefined, (documents, profile) => sourcesOf([LOSS], documents, profile));
  return found!.spans
    .slice(0, found!.close)
    .map(({ passage, start, end }) => passages.find(({ id }) => id === passage)!.text.slice(start, end));
}

test('a figure that a sentence gives as "theirs" is shown with the sentence that says whose', () => {
  const note = 'Securities held to maturity are agency bonds. None is past due. Their value is $90 million below cost.';
  expect(closeTo(`${note} Repayments are monthly.`, 'Equity stood at USD 400 million.')).toEqual([note]);
});

test('a key figure is offered for a figure only if it bears the whole name', () => {
  const keyFigure = (book: string) => `Unrealised loss on securities ${book} stood at USD 56 million.`;
  expect(closeTo('We have eleven offices.', keyFigure('available for sale'))).toEqual([]);
  expect(closeTo('We have eleven offices.', keyFigure('held to maturity'))).toEqual([keyFigure('held to maturity')]);
});
