// A file becomes passages, or a register.
export { officeText, pdfPages } from './bare-text';
export { readDocuments, readOneDocument } from './import-documents';
export {
  mapListJob,
  previewListJob,
  readFileJob,
  registerChangesJob,
  registerFileJob,
  registerLossJob,
  registerReportJob,
  registerSourceJob,
} from './jobs';
export { documentFromBytes } from './load-document';
export { readAgain } from './read-again';
export { decodeText } from './readers/decode';
export { parseDelimited } from './readers/delimited';
export { DOCUMENT_ENDINGS } from './readers/kinds';
export { splitProse } from './readers/prose';
export { freezeLoss } from './register/frozen-loss';
export { storedLoss } from './register/reports';
