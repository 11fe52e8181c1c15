// The hidden-losses example a quarter later, and what its scripted agents say. All of it is invented.
import { readFileSync } from 'node:fs';
import { ROOT } from '../support/app';
import type { Debate } from './replies';

function edited(file: string, edits: Record<string, string>): string {
  const text = readFileSync(`${ROOT}/resources/examples/hidden-losses/${file}`, 'utf8');
  return Object.entries(edits).reduce((result, [was, is]) => {
    if (!result.includes(was)) throw new Error(`${file} no longer says “${was}”.`);
    return result.replaceAll(was, () => is);
  }, text);
}

export const NEXT_REPORT = edited('annual-report.md', {
  'annual report 2025': 'report for the first quarter of 2026',
  '| $ million, at 31 December | 2025 | 2024 |': '| $ million | March 2026 | December 2025 |',
  '| 3,300 | 3,600 |': '| 2,900 | 3,300 |',
  '| 6,400 | 7,100 |': '| 6,100 | 6,400 |',
  '| 43,500 | 47,800 |': '| 41,200 | 43,500 |',
  '| 4,000 | 3,900 |': '| 3,950 | 4,000 |',
  '$38.3 billion of deposits': '$36.3 billion of deposits',
  'On 31 December their fair value': 'On 31 March their fair value',
  'duration of 3.4 years': 'duration of 3.3 years',
  'unrealised loss of $560 million': 'unrealised loss of $690 million',
});

export const NEXT_PLAN = edited('funding-plan.md', {
  'committee in December 2025': 'committee in March 2026',
  'balances | 3,300 |': 'balances | 2,900 |',
  'home loan bank | 2,400 |': 'home loan bank | 1,700 |',
  'available for sale | 3,000 |': 'available for sale | 2,700 |',
});

export const DEBATES: Debate[] = [
  {
    views: [
      {
        steps: ['A slow drain', 'Customers spend their cash month by month', 'Deposits fall, but never in one week'],
        assumes: 'Depositors decide one by one.',
        cites: 'In 2025 deposits fell by 9%',
        scores: { ME: [18, 24], RC: [22, 30] },
        against: ['strong', 'Last August, customers of four venture firms withdrew $620 million in two days.'],
      },
      {
        steps: ['A herd of depositors', 'A few venture firms advise their companies to leave', 'All leave at once'],
        assumes: 'Venture firms will advise withdrawal.',
        cites: 'exceed the insurance limit',
        scores: { LS: [66, 78], FC: [70, 80], SR: [61, 72], CT: [58, 69] },
        against: ['weak', 'Most of the money that left in August came back within a month.'],
      },
    ],
    crux: ['Will the venture firms tell their companies to withdraw together?', 'Deposits falling faster than planned'],
  },
  {
    views: [
      {
        steps: ['Cash runs short', 'Outflows use up the cash', 'Securities are sold below their cost'],
        assumes: 'The bank sells before it borrows.',
        cites: 'unrealised loss of',
        scores: { ME: [52, 64], LS: [60, 75], SR: [56, 70], RC: [45, 58] },
        against: ['weak', 'The plan draws on secured lines first.'],
      },
    ],
  },
  {
    views: [
      {
        steps: ['The hub holds', 'The hub was tested at three times its usual load', 'Queues clear within the day'],
        assumes: 'Staff can release large wires in time.',
        cites: 'wires on a normal day',
        scores: { OR: [14, 15], CT: [12, 12], SC: [9, 10] },
        against: ['weak', 'Only eighteen people release large wires.'],
      },
    ],
  },
  {
    views: [
      {
        steps: ['Borrowing bridges the gap', 'The bank pledges its bonds', 'It borrows enough to stay open'],
        assumes: 'Bonds can be pledged to the central bank within a day.',
        cites: 'could be pledged for further borrowing',
        scores: { RC: [12, 20], ME: [15, 25] },
        against: ['strong', 'Moving collateral has taken two business days, and has not been tested since 2021.'],
      },
      {
        steps: ['Too slow to borrow', 'Collateral takes two days to move', 'Cash runs out before it arrives'],
        assumes: 'A run lasts less than two days.',
        cites: 'their fair value was',
        scores: { LS: [44, 62], FC: [48, 66], SR: [41, 57] },
        against: ['weak', 'No run on this bank has been that fast.'],
      },
    ],
    crux: ['Can the bank borrow against its bonds before its cash runs out?', 'Unused borrowing capacity'],
  },
];

export const BLIND_SPOTS = {
  custodian: 'The custodian stops moving bonds at noon, so an afternoon run could not be met that day.',
  'daylight credit': 'Two correspondent banks can withdraw credit without notice, and no agent allowed for that.',
  'overdraft limit is reached': 'Wires stop when the overdraft limit is reached, yet customers see them as sent.',
};
