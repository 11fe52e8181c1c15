// People correct, annotate, sign and roll forward.
export { assertAnswers, correct, editPathways, pathwaysOfPosition, takeLead } from './correct';
export {
  UNKNOWN,
  closedUp,
  contentOf,
  mapWording,
  originalHash,
  outlineOf,
  spreadOut,
  wordingByPath,
} from './entry-wording';
export { findRow } from './find-row';
export { entityHistory } from './quarter/history';
export { discardSuccessors, findSuccessor, rollForward } from './quarter/roll-forward';
export { fixedInputs, mapReadingNotes, withoutHiddenSheets, withoutNamesInNotes } from './reading-notes';
export {
  eventSignatureHolds,
  fileSignatureHolds,
  identityOf,
  sealHolds,
  sealRun,
  signFile,
  versionDigest,
} from './signatures';
export { type Edit, appendEdit, appendSigned, storeSigned } from './signed-entry';
export { type SigningKey, signingKey } from './signing-key';
