// What a paper or a table is made from: the run as it stands, or a version as it was signed.
import { Refusal } from '@shared/errors';
import { listed } from '@shared/format';
import type { Paper } from '@shared/review/paper';
import { type SignedVersion, signedRecord, signedVersions } from '@shared/review/versions';
import { sameName } from '@shared/run/origin';
import type { RunView } from '@shared/run/view';
import type { App } from '../app';
import { signingKey, withoutHiddenSheets } from '../review';
import { readProvenance } from '../store/provenance';
import { readRecord, readView, viewAsSigned } from '../store/runs';
import { readPaper } from '../store/signed-papers';
import { listCaveats } from '@shared/run/caveat-words';
import { worded } from '@shared/run/caveats';

export interface Printable {
  run: RunView;
  /** The paper that was signed, where this laptop has it. */
  signed?: Paper;
}

interface Wanted {
  signed?: number;
  signedBy?: string;
}

/** Of two versions with one number, the one signed with the first of `keys` that signed either. */
function chosenVersion(all: SignedVersion[], { signed, signedBy }: Wanted, keys: string[]): SignedVersion {
  const found = all.filter(
    ({ number, signOffs }) =>
      number === signed && (!signedBy || signOffs.some(({ author }) => sameName(author, signedBy))),
  );
  const preferred = keys.flatMap((key) =>
    found.filter(({ signOffs }) => signOffs.some(({ signature }) => signature?.key === key)),
  );
  const version = found.length === 1 ? found[0] : preferred[0];
  if (version) return version;
  if (found.length === 0)
    throw new Refusal(`This run has no signed version ${signed}${signedBy ? ` by ${signedBy}` : ''}.`);
  const signers = listed(found.map(({ signOffs }) => signOffs[0].author));
  throw new Refusal(`${signers} each signed a version ${signed} of their own. Name one with --signed-by.`);
}

export function printableOf(app: App, id: string, wanted: Wanted): Printable {
  const { db } = app;
  const record = readRecord(db, id);
  const versions = signedVersions(record);
  const own = versions.length > 0 ? [signingKey(app).publicKey] : [];
  const keys = [...own, ...readProvenance(db, id).seals.map(({ key }) => key)];
  const current = wanted.signed === undefined ? readView(db, id) : undefined;
  const version = current
    ? versions.findLast(({ signOffs }) => signOffs[0].digest === current.version.digest)
    : chosenVersion(versions, wanted, keys);
  if (!version) return { run: withoutHiddenSheets(current ?? readView(db, id)) };

  const run = withoutHiddenSheets(viewAsSigned(db, signedRecord(record, version), version.signOffs[0].status));
  // A second signer's paper names both. One that arrives later never displaces this laptop's own.
  const latestFirst = version.signOffs.toReversed();
  const inOrder = [...latestFirst.filter(({ signature }) => own.includes(signature?.key ?? '')), ...latestFirst];
  const signed = inOrder.map(({ paper }) => (paper ? readPaper(db, id, paper) : undefined)).find(Boolean);
  if (signed) return { run, signed };
  const why = version.signOffs.some(({ paper }) => paper)
    ? 'The signed paper itself is on the signer’s laptop.'
    : 'The release in which it was signed kept no paper.';
  return {
    run: {
      ...run,
      ...listCaveats([worded(`This is drawn again from the signed record. ${why}`), ...run.caveat_details]),
    },
  };
}
