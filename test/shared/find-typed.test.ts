import { typedFinder } from '@shared/find-typed';
import { expect, test } from 'vitest';

function found(query: string, text: string): string[] {
  const form = text.includes('|') ? 'table' : 'prose';
  return typedFinder(query)({ text, form }).map(({ start, end }) => text.slice(start, end));
}

test.each([
  ['$12,622', 'income of $ 12,622 million', ['$ 12,622']],
  ['$12,622', 'Item | 2023\nIncome | 12,622\nTax | $112,622', ['12,622']],
  ['$12,622', '12,622 staff', []],
  ['114%', 'a ratio of 114 % today', ['114 %']],
  ['114%', 'Item | 2023 | 2022\nCover | 114 | 112\nStaff | 1,114 | 114.5\nOther | 2 | 114', ['114', '114']],
  ['114%', '114 branches', []],
  ["Moody's", 'rated by Moody’s', ['Moody’s']],
  ['moodys', 'rated by Moody’s', ['Moody’s']],
  ['3744305', 'assets of 3,744,305 in all', ['3,744,305']],
  ['3,744,305', 'assets of 3744305', ['3744305']],
  ['3,744,305.5', 'Aktiva von 3.744.305,5', ['3.744.305,5']],
  ['-44.8', 'Bank | Net\nAlder | −44.8\nBirch | (44.8)\nCedar | 44.8', ['−44.8', '(44.8)']],
  ['societe generale', 'with Société\nGénérale', ['Société\nGénérale']],
  ['wholesale', 'on whole-\nsale funding', ['whole-\nsale']],
  ['Tier 1 ratio 15.4', 'Item | 2023\nTier 1 ratio | 15.4', ['Tier 1 ratio | 15.4']],
  ['2023-2024', 'in 2023–2024', ['2023–2024']],
  ['(a.*', 'note (a.* and (abc', ['(a.*']],
])('%s in %j', (query, text, expected) => {
  expect(found(query, text)).toEqual(expected);
});
