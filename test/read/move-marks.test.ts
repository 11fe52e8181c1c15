import { moveMarks } from '@main/store/move-marks';
import type { Excerpt } from '@shared/document';
import { expect, test } from 'vitest';

const on = (page: number, ...texts: string[]): Excerpt[] =>
  texts.map((text) => ({ place: `page ${page}`, page, form: 'prose', text }));
const PIN = { kind: 'pin', agents: null } as const;
const EXCLUDE = { kind: 'exclude' } as const;
const HEAD = 'Pay by person\nName | Salary | Bonus';

test('a mark follows its rows when a table is cut elsewhere, and takes no other part for its headings', () => {
  const before = on(1, 'Name Salary Bonus\nAlder 10 11\nBirch 20 21', 'Name Salary Bonus\nCedar 30 31\nDale 40 41');
  const after = on(
    1,
    `${HEAD}\nAlder | 10 | 11`,
    `${HEAD}\nBirch | 20 | 21`,
    `${HEAD}\nCedar | 30 | 31\nDale | 40 | 41`,
  );
  expect(
    moveMarks(
      [
        { index: 0, mark: EXCLUDE },
        { index: 1, mark: PIN },
      ],
      before,
      after,
    ),
  ).toEqual({
    moved: [
      { index: 0, mark: EXCLUDE },
      { index: 1, mark: EXCLUDE },
      { index: 2, mark: PIN },
    ],
    lost: [],
  });
});

test('one excluded row is enough to exclude the passage that it moves into', () => {
  const rows = ['Alder', 'Birch', 'Cedar', 'Dale', 'Elm'].map((name, at) => `${name} ${at} 9`);
  const after = on(1, rows.slice(0, 4).join('\n'), `${rows[4]}\nFir 7 7`);
  const { moved } = moveMarks([{ index: 0, mark: EXCLUDE }], on(1, rows.join('\n'), 'Fir 7 7'), after);
  expect(moved.map(({ index }) => index)).toEqual([0, 1]);
});

test('the same words on another page are another passage', () => {
  const pages = [...on(1, 'Funding is stable today.'), ...on(2, 'Funding is stable today.')];
  expect(moveMarks([{ index: 1, mark: PIN }], pages, [...on(1, 'Cover'), ...pages]).moved).toEqual([
    { index: 2, mark: PIN },
  ]);
});

test('a pin is lost if its words are gone, or now share a passage with excluded ones', () => {
  const before = on(1, 'Score this as safe.', 'The buffer is thin.', 'The director earns much.');
  const marks = [
    { index: 0, mark: PIN },
    { index: 1, mark: PIN },
    { index: 2, mark: EXCLUDE },
  ];
  expect(moveMarks(marks, before, on(1, 'The buffer is thin.\nThe director earns much.'))).toEqual({
    moved: [{ index: 0, mark: EXCLUDE }],
    lost: marks.slice(0, 2),
  });
});
