// Registers in each of their forms, from one plain description.
import { readRegister } from '@main/read/register/read';
import { buildRegister } from '@shared/register/build';
import { upTo } from '@shared/collections';
import Papa from 'papaparse';
import { makeXlsx, makeZip } from './documents';

type Cell = string | number | undefined;
type Version = '2024' | '4.0';

export interface Described {
  providers: { id: string; name?: string; country?: string; parent?: string }[];
  functions: { id: string; name?: string; critical?: string; recovery?: Cell; entity?: string }[];
  contracts: { id: string; cost?: Cell; currency?: string }[];
  services: {
    contract: string;
    provider: string;
    function: string;
    notice?: Cell;
    reliance?: string;
    storage?: string;
    entity?: string;
  }[];
  chain: { contract: string; provider: string; rank?: Cell; recipient?: string }[];
  assessments: { contract: string; provider: string; exit_plan?: string; substitutability?: string }[];
}

export const [YES, NO] = ['eba_BT:x28', 'eba_BT:x29'];

/** Four critical functions hang on Stratus, each in another way. A fifth, and one that is not critical, do not. */
export function bank(): Described {
  const uses = [
    ['C1', 'STRATUS', 'F1'],
    ['C2', 'OAK', 'F2'],
    ['C3', 'ELM', 'F3'],
    ['C4', 'FERN', 'F4'],
    ['C5', 'REED', 'F5'],
    ['C6', 'FERN', 'F6'],
  ] as const;
  const names = ['Online banking', 'Payments', 'Core ledger', 'Cards', 'Treasury', 'Canteen'];
  return {
    providers: [
      { id: 'STRATUS', name: 'Stratus Cloud Inc', country: 'eba_GA:US', parent: 'STRATUS' },
      { id: 'OAK', name: 'Oak Data BV', country: 'eba_GA:NL', parent: 'STRATUS' },
      { id: 'ELM', name: 'Elm Réseaux SAS', country: 'eba_GA:FR', parent: 'OAK' },
      { id: 'FERN', name: 'Fern Digital BV', country: 'eba_GA:NL', parent: 'FERN' },
      { id: 'REED', name: 'Reed Systems GmbH', country: 'eba_GA:DE', parent: 'REED' },
    ],
    functions: names.map((name, at) => ({
      id: `F${at + 1}`,
      name,
      critical: at < 5 ? YES : NO,
      recovery: at === 4 ? 480 : 2,
    })),
    contracts: uses.map(([id], at) => ({
      id,
      cost: 1000 * (at + 1),
      currency: at === 2 ? 'eba_CU:USD' : 'eba_CU:EUR',
    })),
    services: uses.map(([contract, provider, served]) => ({
      contract,
      provider,
      function: served,
      notice: 14,
      reliance: 'eba_ZZ:x797',
      storage: contract === 'C5' ? 'eba_GA:IE' : 'eba_GA:qx2007',
    })),
    chain: [
      { contract: 'C4', provider: 'FERN', rank: 1, recipient: 'FERN' },
      { contract: 'C4', provider: 'STRATUS', rank: 2, recipient: 'FERN' },
    ],
    assessments: uses.slice(0, 5).map(([contract, provider]) => ({
      contract,
      provider,
      exit_plan: contract === 'C5' ? YES : NO,
      substitutability: contract === 'C5' ? 'eba_ZZ:x962' : 'eba_ZZ:x959',
    })),
  };
}

/** A third of the providers are subsidiaries, a tenth of the contracts have a subcontractor, and a third of the functions are critical. */
export function largeRegister(size: number): Described {
  const [providers, functions] = [Math.ceil(size * 0.3), Math.ceil(size * 0.15)];
  const services = upTo(size).map((at) => ({
    contract: `CA-${at}`,
    provider: `P${(at * 7) % providers}`,
    function: `F${(at * 11) % functions}`,
    notice: 30 * (1 + (at % 6)),
    reliance: 'eba_ZZ:x796',
    storage: 'eba_GA:IE',
  }));
  return {
    providers: upTo(providers).map((at) => ({
      id: `P${at}`,
      name: `Provider ${at} Ltd`,
      country: `eba_GA:${['US', 'NL', 'DE', 'FR', 'IN'][at % 5]}`,
      parent: `P${at % 3 === 2 ? at % 12 : at}`,
    })),
    functions: upTo(functions).map((at) => ({
      id: `F${at}`,
      name: `Function ${at}`,
      critical: at % 3 ? NO : YES,
      recovery: 4,
    })),
    contracts: services.map(({ contract }, at) => ({ id: contract, cost: 1000 + at, currency: 'eba_CU:EUR' })),
    services,
    chain: services.flatMap(({ contract, provider }, at) => [
      { contract, provider, rank: 1, recipient: provider },
      ...(at % 10 === 1 ? [{ contract, provider: 'P0', rank: 2, recipient: provider }] : []),
    ]),
    assessments: services.map(({ contract, provider }, at) => ({
      contract,
      provider,
      exit_plan: at % 4 ? YES : NO,
      substitutability: 'eba_ZZ:x961',
    })),
  };
}

/** Each table's fields in the order of its columns. The dashes are columns that nothing reads. */
function columnsOf(version: Version): Record<string, [keyof Described, string]> {
  return {
    'b_02.01': ['contracts', 'id - - currency cost'],
    'b_02.02': ['services', 'contract entity provider - function _ - - _ - notice - _ - storage _ - reliance'],
    'b_05.01': [
      'providers',
      version === '2024' ? 'id - name - country - - parent -' : 'id - - - name - - country - - parent -',
    ],
    'b_05.02': ['chain', 'contract - provider - rank recipient -'],
    'b_06.01': ['functions', 'id - name entity critical - - recovery _ -'],
    'b_07.01': ['assessments', 'contract provider - - substitutability - - exit_plan - - _ -'],
  };
}

export function tablesOf(described: Described, version: Version) {
  return Object.entries(columnsOf(version)).map(([name, [kind, layout]]) => {
    const fields = layout.split(' ');
    return {
      name,
      codes: fields.map((_, at) => String(10 * (at + 1)).padStart(4, '0')),
      rows: described[kind].map((item: object): Cell[] =>
        fields.map((field) => (field === '-' ? 'other' : item[field])),
      ),
    };
  });
}

const MODULES = { '2024': 'jc-2023-86/2024-07-11', '4.0': '4.0' };

export function packageOf(files: Record<string, string>, module: string): Uint8Array {
  const report = {
    documentInfo: { extends: [`http://www.eba.europa.eu/eu/fr/xbrl/crr/fws/dora/${module}/mod/dora.json`] },
  };
  const all = Object.entries({ ...files, 'report.json': JSON.stringify(report) });
  return makeZip(Object.fromEntries(all.map(([name, text]) => [`filing/reports/${name}`, text])));
}

/** The columns are written last to first, since a filing may have them in any order. */
export function csvFilesOf(described: Described, version: Version = '4.0'): Record<string, string> {
  return Object.fromEntries(
    tablesOf(described, version).map(({ name, codes, rows }) => [
      `${name}.csv`,
      Papa.unparse([codes.map((code) => `c${code}`), ...rows].map((row) => row.toReversed())),
    ]),
  );
}

export function filingPackage(described: Described, version: Version = '4.0'): Uint8Array {
  return packageOf(csvFilesOf(described, version), MODULES[version]);
}

const DATAPOINTS: Record<Version, Record<string, string>> = {
  '2024': {
    'b_02.01': '0010=CRZ 0040=dp487512 0050=dp483144',
    'b_02.02': '0010=CRZ 0020=LES 0030=ICT 0050=IOB 0100=dp487451 0110=dp487450 0150=dp483190 0180=dp483378',
    'b_05.01': '0010=ICT 0030=dp480325 0050=dp487506 0080=dp483141',
    'b_05.02': '0010=CRZ 0030=ICT 0050=dp487449 0060=dp483577',
    'b_06.01': '0010=IOB 0040=LES 0030=dp487452 0050=dp485467 0080=dp487474',
    'b_07.01': '0010=CRZ 0020=ICT 0050=dp485460 0080=dp485456',
  },
  '4.0': {
    'b_02.01': '0010=CRZ 0040=dp487512 0050=dp483144',
    'b_02.02': '0010=CRZ 0020=qLES 0030=ICT 0050=IOB 0150=qNMP 0100=dp3291614 0110=dp3291615 0180=dp3291601',
    'b_05.01': '0010=ICT 0050=dp3291720 0080=dp3291616 0110=dp3291596',
    'b_05.02': '0010=CRZ 0030=ICT 0050=ii1713 0060=si1456 0040=dp3296071',
    'b_06.01': '0010=IOB 0040=qLES 0030=dp487452 0050=dp485467 0080=dp487474',
    'b_07.01': '0010=CRZ 0020=ICT 0050=dp3291608 0080=dp3291604',
  },
};

export function datapointPackage(described: Described, version: Version): Uint8Array {
  const files = tablesOf(described, version).map(({ name, codes, rows }) => {
    const named = DATAPOINTS[version]
      [name]!.split(' ')
      .map((pair) => ({ at: codes.indexOf(pair.slice(0, 4)), as: pair.slice(5) }));
    const [facts, keys] = [
      named.filter(({ as }) => as.startsWith('dp')),
      named.filter(({ as }) => !as.startsWith('dp')),
    ];
    const lines = facts.flatMap(({ at, as }) => rows.map((row) => [as, row[at], ...keys.map((key) => row[key.at])]));
    return [`${name}.csv`, Papa.unparse([['datapoint', 'factValue', ...keys.map(({ as }) => as)], ...lines])];
  });
  return packageOf(Object.fromEntries(files), MODULES[version]);
}

/** As the template has it, and with the first row of data hidden by a filter. */
export function workbook(described: Described, version: Version = '2024'): Uint8Array {
  const sheets = tablesOf(described, version).map(({ name, codes, rows }) => ({
    name,
    hiddenRows: [7],
    rows: [
      [],
      ['TEMPLATE'],
      [],
      codes.map((code) => `${name}.${code}`),
      codes.map((code) => `Column ${code}`),
      codes.map(() => 'Alphanumerical'),
      ...rows,
    ].map((row: Cell[]) => [null, ...row.map((cell) => cell ?? null)]),
  }));
  return makeXlsx([{ name: 'Instructions', rows: [['Name every provider, notice period and exit plan.']] }, ...sheets]);
}

export function sourceOf(name: string, content: Uint8Array | string, chosen = {}) {
  return readRegister(name, Buffer.from(content), { chosen, remembered: [] }, () => {});
}

export async function registerOf(described: Described) {
  return buildRegister(await sourceOf('filing.zip', filingPackage(described)));
}
