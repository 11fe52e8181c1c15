// A folder of small invented banks, whose figures the finder takes from their tables.
import { mkdirSync } from 'node:fs';
import type { Laptop } from './app';

export function bankReport({
  deposits = 8000,
  uninsured = 2000 as number | null,
  cash = 1500,
  year = 2025,
} = {}): string {
  const rows = [
    ['Cash and cash equivalents', cash],
    ['Loans', 10_000 - cash],
    ['Total assets', 10_000],
    ['Total deposits', deposits],
    ['Total liabilities', 9000],
    ['Total equity', 1000],
  ];
  return [
    '# Consolidated balance sheet',
    `| $ million | December 31, ${year} |\n|---|---|\n${rows.map((row) => `| ${row.join(' | ')} |`).join('\n')}`,
    '# Deposits',
    uninsured === null
      ? 'Most customers are households.'
      : `At December 31, ${year}, uninsured deposits were $${uninsured} million.`,
  ].join('\n\n');
}

export function writeFolder(laptop: Laptop, folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(laptop.path(`${folder}/${name}/..`), { recursive: true });
    laptop.write(`${folder}/${name}`, content);
  }
  return laptop.path(folder);
}

export const BOOK = {
  'alder-2025-10k.md': bankReport({ uninsured: 1000 }),
  'birch-2025-10k.md': bankReport({ uninsured: 7000, cash: 300 }),
  'Cedar Bank/annual report.md': bankReport({ uninsured: 7600, cash: 200 }),
  'dogwood-2025-10k.md': bankReport({ uninsured: null }),
};

const drain = (agent: string, strength: number) => ({
  agent,
  name: 'Withdrawals pass the cash',
  strength,
  links: [{ id: 'short', holds_if: 'uninsured * run_off / 100 > cash', usual: 0.2 }],
});

/** It has no entity, and every firm that is short of cash scores 60 to 80. */
export const RUN_ON_CASH = {
  title: 'A run',
  scenario: {
    brief: 'Uninsured depositors leave.',
    horizon_days: 30,
    parameters: [{ id: 'run_off', name: 'share withdrawn', unit: 'percent', base: 30, low: 1, high: 90 }],
  },
  dimensions: [
    {
      id: 'cash-out',
      name: 'Cash runs out',
      statement: 'The bank cannot pay.',
      pathways: [drain('LS', 0.8), drain('FC', 0.7), drain('SR', 0.6)],
    },
  ],
};
