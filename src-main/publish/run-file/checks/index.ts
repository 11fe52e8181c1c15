// Derives again all that a record lets us, and refuses a contradiction. Hashes alone show only that a file is whole.
import { Refusal } from '@shared/errors';
import { RULES_VERSION } from '@shared/run/inputs';
import { newestRules } from '@shared/run/later-steps';
import type { Bundle } from '../bundle';
import { checkCore } from './passages';
import { checkQuotations } from './quotations';
import { checkReplies } from './replies';
import { checkRevisions } from './revisions';

/** Returns the ids of the calls that follow from their raw replies. */
export function checkRecord(bundle: Bundle, onProgress: (fraction: number) => void): string[] {
  if (newestRules(bundle) > RULES_VERSION)
    throw new Refusal('It is from a newer Dissensus, which makes its maps by other rules. Update the app to open it.');
  checkCore(bundle);
  checkQuotations(bundle);
  const checked = checkReplies(bundle, onProgress);
  checkRevisions(bundle);
  return checked;
}
