// Code finds what matters in the passages: figures, red flags, and the evidence for each link and dimension.
export { assertTestsWork, figureChecksOf, libraryOf } from './groundwork';
export { evidenceJob, screenJob, searchJob, selectJob, successorJob, usualFiguresJob } from './jobs';
export { keywords } from './keywords';
export { type SoughtFact, excerptsAbout, searchFrozen, soughtBy, sourcesOf } from './link-sources';
export { corePassages, documentPassages, isBrief } from './passages';
export { readKinds } from './screen/kinds';
export type { ScreenRequest } from './screen/screen';
export { placeOf } from './search/lines';
export type { Selection, SelectionRequest } from './selection';
