import { maxBy } from '../collections';
import { entriesOf } from '../run/entries';
import type { RunLog } from '../run/tasks';
import { standing } from './standing';

const DEFAULT_CLASSIFICATION = 'Confidential';

const MARKINGS = new Map([
  ['public', 1],
  ['unclassified', 1],
  ['internal', 2],
  ['confidential', 3],
  ['restricted', 3],
  ['strictly confidential', 5],
  ['highly confidential', 5],
  ['secret', 6],
  ['top secret', 7],
]);
/** A firm's own marking is never lost to the default one. */
const OWN_MARKING = 4;

export function isCommonMarking(marking: string): boolean {
  return MARKINGS.has(marking.toLowerCase());
}

export function strictnessOf(marking: string): number {
  return MARKINGS.get(marking.toLowerCase()) ?? OWN_MARKING;
}

export function firstClassification({ inputs }: Pick<RunLog, 'inputs'>): string {
  return inputs.previous?.classification ?? DEFAULT_CLASSIFICATION;
}

/** Where edits conflict, the stricter counts. An edit that names nothing replaced only its own laptop's. */
export function classificationOf(log: RunLog): string {
  const edits = entriesOf(log, 'paper_text').filter(({ subject }) => subject.type === 'classification');
  const named = edits.map((edit, at) => ({
    ...edit,
    replaces:
      edit.replaces ??
      edits.slice(0, at).flatMap(({ id, signature }) => (signature?.key === edit.signature?.key ? id : [])),
  }));
  const markings = standing(named).map(({ text }) => text ?? firstClassification(log));
  return maxBy(markings, strictnessOf) ?? firstClassification(log);
}
