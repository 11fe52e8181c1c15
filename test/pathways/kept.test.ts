import { groundsOfAnswer, keptFor } from '@main/plan/pathways/kept';
import { expect, test } from 'vitest';
import { OFFLINE, RANSOM } from '../support/pathways';

const askedOf = (text: string, link = OFFLINE, id = 'p1') => ({
  case: RANSOM,
  links: [link],
  sources: [{ fact: link.id, spans: [{ passage: id, start: 0, end: text.length }], close: 1 }],
  passages: [{ id, text }],
});
const BEFORE = 'No copy is kept offline.';
const answer = { link: OFFLINE.id, answer: 'no', author: 'Analyst' };
const stored = [
  {
    ...answer,
    reason: 'It may quote a secret.',
    question: OFFLINE.ask,
    grounds: groundsOfAnswer(askedOf(BEFORE), OFFLINE.id),
  },
];

test('a kept answer stands when its passage has only moved', () => {
  expect(keptFor(stored, askedOf('No copy is\nkept offline.', OFFLINE, 'p7'))).toEqual({
    kept: [answer],
    asked_again: [],
  });
});

test.each([
  ['passage', askedOf('One copy is kept offline.')],
  ['question', askedOf(BEFORE, { ...OFFLINE, ask: 'Is a copy kept abroad?' })],
])('it is asked again when its %s has changed', (_, asked) => {
  expect(keptFor(stored, asked)).toEqual({ kept: [], asked_again: [OFFLINE.id] });
});
