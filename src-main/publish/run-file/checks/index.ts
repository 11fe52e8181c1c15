// Derives again all that a record lets us, and refuses a contradiction. Hashes alone show only that a file is whole.
import { Refusal } from '@shared/errors';
import { entriesOf } from '@shared/run/entries';
import { RULES_VERSION } from '@shared/run/inputs';
import type { Bundle } from '../bundle';
import { checkCore } from './passages';
import { checkQuotations } from './quotations';
import { checkReplies } from './replies';
import { checkRevisions } from './revisions';

/** Returns the ids of the calls that follow from their raw replies. */
export function checkRecord(bundle: Bundle, onProgress: (fraction: number) => void): string[] {
  if ((bundle.inputs.rules ?? 1) > RULES_VERSION)
    throw new Refusal('It is from a newer Dissensus, which makes its maps by other rules. Update the app to open it.');
  const passages = new Map(bundle.passages.map((passage) => [passage.id, passage]));
  checkCore(bundle);
  for (const call of entriesOf(bundle, 'call')) checkQuotations(call, passages);
  const checked = checkReplies(bundle, onProgress);
  checkRevisions(bundle);
  return checked;
}
