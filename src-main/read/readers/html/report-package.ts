// An ESEF report package is a zip archive with the report, as a web page, and its taxonomy, which is not read.
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { Refusal } from '@shared/errors';
import { byteSize } from '@shared/format';
import { LIMITS } from '@shared/limits';

const REPORT = /^(?!__MACOSX\/)(?:[^/]+\/)?reports\/(?:[^/]+\/)?[^/]+\.x?html?$/i;

function reportsIn(bytes: Uint8Array): UnzipFileInfo[] {
  const reports: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, { filter: (file) => REPORT.test(file.name) && !reports.push(file) });
  } catch {
    // Whoever reads it next says that it is damaged.
  }
  return reports;
}

export function isReportPackage(name: string, bytes: Uint8Array): boolean {
  return /\.(zip|xbri)$/i.test(name) && reportsIn(bytes).length > 0;
}

export function reportIn(bytes: Uint8Array): Uint8Array {
  const [report, other] = reportsIn(bytes);
  if (!report) throw new Refusal('It holds no report. Download the package again.');
  if (other) throw new Refusal('It holds several reports. Unpack it, and add those that you need.');
  if (report.originalSize > LIMITS.wholeInMemoryBytes)
    throw new Refusal(
      `Its report is larger than the limit of ${byteSize(LIMITS.wholeInMemoryBytes)} for a web page. Add the report as PDF.`,
    );
  try {
    return unzipSync(bytes, { filter: ({ name }) => name === report.name })[report.name] ?? new Uint8Array();
  } catch {
    throw new Refusal('It is damaged. Download the package again.');
  }
}
