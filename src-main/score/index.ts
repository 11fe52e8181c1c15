// What needs the store beside the pure scoring of `src-shared/pathways`: the scan, estimates and comparisons.
export { comparedOf, registerChanges } from './compare-runs';
export { COLD_START_OUTCOMES, aggregatorSchema, explain, trainAggregator } from './estimate/model/aggregator';
export { predict } from './estimate/predict';
export { calibrationReport, outcomeUsesOfRun } from './estimate/report';
export { backtestJob, trainJob } from './jobs';
export { findCandidates } from './scan/candidates';
