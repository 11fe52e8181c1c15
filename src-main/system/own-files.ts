// A file is overwritten only by another of its own kind, which this app wrote.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@shared/errors';
import { LIMITS } from '@shared/limits';
import type { ExportFormat } from '@shared/run/file';
import { unzipSync } from 'fflate';

/** Every paper links to its limits, and is known again by that anchor. A run's are in its first annex. */
export const LIMITS_ANCHOR = 'annex_caveats';

function partOf(zip: Buffer, name: string): string {
  try {
    return Buffer.from(
      unzipSync(zip, { filter: (file) => file.name === name && file.originalSize < 1e6 })[name] ?? [],
    ).toString();
  } catch {
    return '';
  }
}

function startOf(bytes: Buffer): string {
  return bytes.subarray(0, 1000).toString();
}

const KINDS: Record<ExportFormat | 'case' | 'list', { name: string; is: (bytes: Buffer) => boolean }> = {
  dissensus: { name: 'a run file', is: (bytes) => /^(age-encryption\.org\/|\{\s*"format":\s*\d)/.test(startOf(bytes)) },
  pdf: {
    name: 'a paper from Dissensus',
    is: (bytes) => bytes.includes('Skia/PDF') && bytes.includes(`/${LIMITS_ANCHOR}`),
  },
  // Word writes the name of whoever saves it, so a paper that someone has edited is safe too.
  docx: {
    name: 'an unedited paper from Dissensus',
    is: (bytes) => partOf(bytes, 'docProps/core.xml').includes('lastModifiedBy>Dissensus<'),
  },
  html: { name: 'a paper from Dissensus', is: (bytes) => bytes.includes(`id="${LIMITS_ANCHOR}"`) },
  xlsx: {
    name: 'a workbook from Dissensus',
    is: (bytes) => /name="(Positions|Firms)".*name="Caveats"/s.test(partOf(bytes, 'xl/workbook.xml')),
  },
  csv: {
    name: 'a table from Dissensus',
    is: (bytes) => /^\ufeff?(Dimension,Agent,Domain|Rank,Firm,Basis),/.test(startOf(bytes)),
  },
  case: {
    name: 'a case file',
    is: (bytes) =>
      ['scenario', 'dimensions'].every((key) => new RegExp(`(^|")${key}"?\\s*:`, 'm').test(bytes.toString())),
  },
  list: { name: 'a mapped supplier list', is: (bytes) => startOf(bytes).startsWith('{"dissensus":') },
};

export function assertReplaceable(file: string, kind: keyof typeof KINDS): void {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile() || found.size === 0) return;
  if (found.size <= LIMITS.runFileBytes && KINDS[kind].is(readFileSync(file))) return;
  throw new Refusal(
    `${path.basename(file)} exists, and is not ${KINDS[kind].name}. It is untouched. Choose another name.`,
  );
}
