// The form of a filing package that gives one fact to a line. The numbers are those of the EBA's data point model.
import type { Version } from '@shared/register/source';
import type { Grid } from './cells';
import type { FoundTable } from './dora-tables';

/** By table, the column of each key and of each datapoint that is read. The two versions share no number that differs. */
const COLUMNS: Record<string, Record<string, string[]>> = {
  'b_02.01': { '0010': ['CRZ'], '0020': ['dp483167'], '0040': ['dp487512'], '0050': ['dp483144'] },
  'b_02.02': {
    '0010': ['CRZ'],
    '0020': ['LES', 'qLES'],
    '0030': ['ICT'],
    '0050': ['IOB'],
    '0060': ['TYA'],
    '0090': ['dp483189', 'dp3291600'],
    '0100': ['dp487451', 'dp3291614'],
    '0110': ['dp487450', 'dp3291615'],
    '0130': ['dp483192', 'qNNB'],
    '0150': ['dp483190', 'qNMP'],
    '0160': ['dp483191', 'qNMR'],
    '0180': ['dp483378', 'dp3291601'],
  },
  'b_05.02': {
    '0010': ['CRZ'],
    '0020': ['TIC'],
    '0030': ['ICT'],
    '0050': ['dp487449', 'ii1713'],
    '0060': ['dp483577', 'si1456'],
  },
  'b_06.01': {
    '0010': ['IOB'],
    '0030': ['dp487452'],
    '0040': ['LES', 'qLES'],
    '0050': ['dp485467'],
    '0080': ['dp487474'],
    '0090': ['dp487475'],
  },
  'b_07.01': {
    '0010': ['CRZ'],
    '0020': ['ICT'],
    '0040': ['TIC'],
    '0050': ['dp485460', 'dp3291608'],
    '0080': ['dp485456', 'dp3291604'],
    '0110': ['dp485458', 'dp3291606'],
  },
};
const PROVIDER_COLUMNS: Record<Version, Record<string, string[]>> = {
  '2024': { '0010': ['ICT'], '0030': ['dp480325'], '0050': ['dp487506'], '0080': ['dp483141'] },
  '4.0': { '0010': ['ICT'], '0050': ['dp3291720'], '0080': ['dp3291616'], '0110': ['dp3291596'] },
};

export function isByDatapoint({ rows }: Grid): boolean {
  return rows[0]?.cells.includes('datapoint') ?? false;
}

/** Gathers the lines with the same keys into one row, which takes the number of the first of them. */
export function tableByDatapoint({ name, rows: [header, ...lines] }: Grid, version: Version): FoundTable {
  const columns = Object.entries(COLUMNS[name] ?? PROVIDER_COLUMNS[version]);
  const columnOf = new Map(columns.flatMap(([, names], column) => names.map((each) => [each, column] as const)));
  const titles = header?.cells ?? [];
  const [point = -1, value = -1] = ['datapoint', 'factValue'].map((title) => titles.indexOf(title));
  const keys = [...titles.keys()].filter((at) => at !== point && at !== value && titles[at] !== 'unit');

  const rows: FoundTable['rows'] = [];
  const byKey = new Map<string, string[]>();
  for (const { row, cells } of lines) {
    const key = keys.map((at) => cells[at]).join('\n');
    const column = columnOf.get(cells[point] ?? '');
    let own = byKey.get(key);
    // A fact that is given twice makes a second row, so that it is seen as the duplicate that it is.
    if (!own || (column !== undefined && own[column] && own[column] !== cells[value])) {
      own = columns.map(() => '');
      for (const at of keys) {
        const keyColumn = columnOf.get(titles[at] ?? '');
        if (keyColumn !== undefined) own[keyColumn] = cells[at] ?? '';
      }
      if (!byKey.has(key)) byKey.set(key, own);
      rows.push({ row, cells: own });
    }
    if (column !== undefined) own[column] = cells[value] ?? '';
  }
  return { name, headings: columns.map(([code]) => code), labels: [], rows };
}
