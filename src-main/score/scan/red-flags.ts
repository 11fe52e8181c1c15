import { flagsOfRun } from '@shared/screen/of-run';
import { type Found, NOTHING_ELSE, type ScanInput } from './risks';

export function unweighedFlags({ record, map }: ScanInput): Found[] {
  return flagsOfRun(record, map)
    .filter(({ unweighed }) => unweighed)
    .map(({ name, passage }) => ({
      ...NOTHING_ELSE,
      kind: 'red_flag',
      title: name,
      basis: 'Code found this matter in the documents, and no score rests on its passage.',
      agents: [],
      passages: [passage],
    }));
}
