// The ZIP that is sent to the supervisor.
import path from 'node:path/posix';
import { Refusal } from '@shared/errors';
import type { DoraSource, Version } from '@shared/register/source';
import { z } from 'zod';
import { parseYaml } from '../../system/yaml';
import { decodeText } from '../readers/decode';
import { namingFile } from '../../system/files';
import type { Progress } from './progress';
import type { Archive } from './archive';
import { csvGrid } from './cells';
import { isByDatapoint, tableByDatapoint } from './datapoints';
import { type FoundTable, VERSIONS_READ, findTable, layoutShown, tableNamed } from './dora-tables';

const reportSchema = z.object({ documentInfo: z.object({ extends: z.array(z.string()).min(1) }) });
const LARGEST_REPORT = 1024 ** 2;

function tableFiles({ names }: Archive): string[] {
  return names.filter((name) => name.endsWith('.csv') && tableNamed(path.basename(name)));
}

function reportFiles({ names }: Archive): string[] {
  return names.filter((name) => path.basename(name) === 'report.json');
}

export function isFilingPackage(archive: Archive): boolean {
  return tableFiles(archive).length > 0 || reportFiles(archive).some((name) => name.includes('reports/'));
}

function versionNamed(report: Uint8Array): Version {
  if (report.length > LARGEST_REPORT) throw new Refusal('It is far larger than such a file can be.');
  const addresses = parseYaml(decodeText(report).text, reportSchema).documentInfo.extends;
  const named = addresses.map((address) => /\/dora\/(.+?)\/mod\//i.exec(address)?.[1]).find(Boolean);
  if (!named) throw new Refusal(`It names a filing other than the DORA register: ${addresses[0]?.slice(0, 200)}.`);
  // Framework 4.2 has the tables and columns of 4.0.
  if (named === '4.0' || named === '4.2') return '4.0';
  if (named === 'jc-2023-86/2024-07-11') return '2024';
  throw new Refusal(`It names version ${named.slice(0, 60)} of the DORA register. ${VERSIONS_READ}`);
}

export async function readFilingPackage(archive: Archive, onProgress: Progress): Promise<DoraSource> {
  const [files, reports] = [tableFiles(archive), reportFiles(archive)];
  const names = files.map((file) => tableNamed(path.basename(file)) ?? '');
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new Refusal(`It holds table ${repeated} more than once. Zip each filing on its own.`);

  const [report] = await archive.read(reports.slice(0, 1));
  const named = report && (await namingFile('report.json', async () => versionNamed(report)));
  const warnings = named ? [] : ['It has no report.json, so its version was told from the columns of table b_05.01.'];
  const tables: FoundTable[] = [];
  let form: DoraSource['form'] = 'filing package';
  for (const [index, bytes] of (await archive.read(files)).entries()) {
    await namingFile(files[index] ?? '', async () => {
      const grid = csvGrid(names[index] ?? '', bytes);
      warnings.push(...grid.warnings.map((warning) => `Table ${grid.name}: ${warning}`));
      if (grid.rows.length === 0) return;
      if (isByDatapoint(grid)) form = 'filing package by datapoint';
      const table = isByDatapoint(grid) ? named && tableByDatapoint(grid, named) : findTable(grid);
      if (table) tables.push(table);
      else if (isByDatapoint(grid))
        throw new Refusal('Its datapoints cannot be read without the package’s report.json.');
      else throw new Refusal('It has no row of column codes, such as c0010 and c0020.');
    });
    onProgress((0.9 * (index + 1)) / files.length);
  }
  return { form, version: named ?? layoutShown(tables), tables, warnings };
}
