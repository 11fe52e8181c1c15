// Takes a run through planning, asking and scoring, from its start to its end.
export { type Sample, missingProbes, missingSensitivity } from './advance';
export { assertCanSaveCase, pathwaysOfCase, plannerRequests, proposeShocks, saveWithPathways } from './case-pathways';
export { confirmFlags } from './confirm-flags';
export { forecastTime } from './forecast';
export {
  assertCanVary,
  continueRun,
  hostsOfRun,
  isAnsweredByCode,
  launchNewRun,
  madeInEarlierSteps,
  startRun,
  untilEnded,
} from './lifecycle';
export { type LoneReader, openReader } from './lone-reader';
export { previewRun } from './preview';
