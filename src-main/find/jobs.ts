import { workerJob } from '../system/worker-job';
import type { SuccessorRequest } from '@shared/quarter/successor';
import type { ScreenRequest } from './screen/screen';
import type { DocumentText } from '../store/documents';
import type { SelectionRequest, dimensionEvidence, searchLibrary } from './selection';

export const selectJob = workerJob(
  'select',
  async (request: SelectionRequest) => (await import('./selection')).selectPassages(request),
  { isRepeated: true },
);

export const evidenceJob = workerJob(
  'evidence',
  async (request: Parameters<typeof dimensionEvidence>[0]) => (await import('./selection')).dimensionEvidence(request),
  { isRepeated: true },
);

export const searchJob = workerJob(
  'search',
  async (request: Parameters<typeof searchLibrary>[0]) => (await import('./selection')).searchLibrary(request),
  { isRepeated: true },
);

export const screenJob = workerJob('screen', async (request: ScreenRequest) =>
  (await import('./screen/screen')).screenDocuments(request),
);

export const usualFiguresJob = workerJob('usualFigures', async (documents: DocumentText[]) =>
  (await import('./usual-figures')).usualFiguresOf(documents),
);

export const successorJob = workerJob('successor', async (request: SuccessorRequest) =>
  (await import('@shared/quarter/successor')).proposeFor(request),
);
