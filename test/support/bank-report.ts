// An invented bank's report in the words of international accounting, with the traps that real ones have.
import { upTo } from '@shared/collections';

const table = (...rows: string[]) =>
  rows
    .flatMap((row, at) => [`| ${row} |`, ...(at === 0 ? [`|${' --- |'.repeat(row.split('|').length)}`] : [])])
    .join('\n');
const others = (noun: string) => upTo(14).map((n) => `${noun} of kind ${n + 1} | ${n + 2} | ${310 + n} | ${290 + n}`);

export const BANK_REPORT = `# Annual report 2025

## Glossary

CET1: Common equity tier 1 capital, on which the CET1 capital ratio is computed.

NSFR: Net stable funding ratio.

## Forward-looking statements

Net interest income, customer deposits and the liquidity coverage ratio may change, and actual results may differ materially.

## Retail division

${table('€m | 2025 | 2024', 'Net interest income | 1,204 | 1,100', 'Customer deposits | 61,020 | 59,800', 'Credit impairment charges | (88) | (70)')}

## The Nordics

${table('€m | 2025 | 2024', 'Net interest income | 415 | 398', 'Risk exposure amount | 9,310 | 9,020', 'Deposits from customers | 12,400 | 12,100')}

## Income statement

${table('€m | Note | 2025 | 2024', ...others('Fees'), 'Net interest income | 3 | 3,412 | 3,150', 'Impairment losses on financial assets | 9 | (263) | (190)', 'Profit for the year | | 1,480 | 1,302')}

## Balance sheet

${table('€m | Note | 2025 | 2024', ...others('Assets'), 'Loans and advances to banks | 11 | 8,200 | 7,900', 'Loans and advances to customers | 12 | 148,730 | 141,200', 'Deposits from banks | 20 | 6,100 | 5,800', 'Amounts due to customers | 21 | 131,905 | 128,400', 'Total equity | | 14,220 | 13,600')}

## Capital

At 31 December 2024 the CET1 capital ratio requirement including buffers was 10.7%.

The CET1 requirement including buffers is 11.3%, of which 1.1% is for Pillar 2.

${table('No | Key metrics, €m | 31.12.2025 | 31.12.2024', '1 | Common Equity Tier 1 (CET1) capital | 11,840 | 11,100', '4 | Total risk exposure amount | 77,385 | 75,020', '5 | Common Equity Tier 1 ratio (%) | 15.3 | 14.8', '15 | Total high-quality liquid assets (HQLA) | 38,610 | 36,000', '16 | Total net cash outflows | 24,130 | 23,500', '17 | Liquidity coverage ratio (%) | 160 | 153')}

## Capital a year earlier

${table('€m | 2024 | 2023', 'CET1 capital | 11,100 | 10,450', 'Risk-weighted assets | 75,020 | 73,300')}

## Fair values

${table('€m, 2025 | Carrying amount | Fair value', 'Loans and advances to banks | 8,200 | 8,190', 'Debt securities at amortised cost | 21,500 | 19,875', 'Debt securities in issue | 30,100 | 29,950', 'Subordinated liabilities | 2,000 | 2,040', 'Other | 90 | 90')}

## Interest rate risk

${table('Change in net interest income, €m | 2025 | 2024', 'Parallel shock up | 214 | 260', 'Parallel shock down | (377) | (410)')}

${upTo(30)
  .map((n) => `## Community, part ${n}\n\nOur staff planted ${n + 40} trees and painted a school.`)
  .join('\n\n')}
`;
