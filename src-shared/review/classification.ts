import { maxBy } from '../collections';
import { entriesOf } from '../run/entries';
import type { RunLog } from '../run/tasks';
import { standing } from './standing';

const DEFAULT_CLASSIFICATION = 'Confidential';

/** Strictest first. A marking that is none of these ranks just above "Confidential", so an unknown one is never lost to it. */
const MARKINGS: [RegExp, number][] = [
  [/\btop[ -]secret\b/i, 7],
  [/\bsecret\b/i, 6],
  [/\b(strictly|highly)\b/i, 5],
  [/\b(confidential|restricted)\b/i, 3],
  [/\b(internal|official|non-?public|not public)\b/i, 2],
  [/\b(public|unclassified|open|none)\b/i, 1],
];
const UNKNOWN_MARKING = 4;

export function strictnessOf(marking: string): number {
  return MARKINGS.find(([pattern]) => pattern.test(marking))?.[1] ?? UNKNOWN_MARKING;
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
