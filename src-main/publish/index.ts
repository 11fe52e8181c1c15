// A run becomes a paper, a workbook or a run file, and a run file is checked and merged back.
export { type Publication, exportPaper, formatOfFile, publicationBytes, writeExport } from './export-paper';
export { describeExport, digestOf, documentsSize, gatherRun, withDocumentBytes } from './export-run';
export { importRun, provenanceWith } from './import-run';
export { packJob, unpackJob } from './jobs';
export { paperOf } from './paper/content/paper';
export { runSheets } from './paper/content/sheets';
export { portfolioPaper } from './portfolio/paper';
export { portfolioSheets } from './portfolio/sheets';
export type { Bundle } from './run-file/bundle';
export { assertWithinLimit } from './run-file/size';
export { printableOf } from './signed-version';
export { installationOf } from './validation/installation';
export { validationPack } from './validation/pack';
