import { type RunView, viewRun } from '@shared/run/view';
import { hashJson } from '../../system/hash';
import type { Bundle } from './bundle';

/** All that a run file holds, apart from its hash and signature. */
export function fileBody<Document>(bundle: Bundle<Document>): RunView & { record: object } {
  const { status, contents, inputs, passages, entries, transcripts, documents, papers = [], seals = [] } = bundle;
  const record = {
    contents,
    inputs,
    passages,
    events: entries.map((entry) => ({ hash: hashJson(entry), entry })),
    transcripts,
    documents,
    ...(papers.length > 0 && { papers }),
    ...(seals.length > 0 && { seals }),
  };
  return { ...viewRun(bundle, { status, activities: [] }), record };
}
