// A case becomes the frozen inputs of a run, and the requests that its agents will be sent.
export { type CaseFile, readCaseFile } from './cases/case-file';
export { entityFromRun, storeCase, terminalEntities } from './cases/from-run';
export { readDimensionSets, readLibrary, readyMadeDimensions } from './cases/library';
export {
  type RunSource,
  caseFileSource,
  currentCaseSource,
  entitySource,
  sourceOfRun,
  withDocuments,
} from './cases/sources';
export { assertNothingUnsaved } from './cases/unsaved';
export { type Planned, type Subject, freezeRun } from './freeze';
export { agentOf, assessmentRequest, givenTexts, modelOf, passagesById } from './one-reply/assessment-request';
export { type PassPart, passModel, planPass } from './one-reply/passes/plan';
export { assessmentFormat } from './one-reply/reply';
export { promptTokens } from './one-reply/request';
export { type Panel, chosenAgents, consentOf, defaultIsolation, resolvePanel, resolvePlanner } from './panel';
export { passPrompts } from './pass-prompts';
export { type Drafting, draftStep, draftedPathways, scopeStep, withoutName } from './pathways/draft';
export { Excerpts } from './pathways/excerpts';
export { groundsOfAnswer } from './pathways/kept';
export { PASSES_IN_STEPS, passSteps } from './pathways/passes';
export type { PassScene } from './pathways/passes/request';
export { answerProblem, assertPathwaysWork, planFaults, plannedPathways } from './pathways/plan';
export { type Reader, batchStep, figureStep, questionStep } from './pathways/read';
export { readyMadeFor, readyMadePathways } from './pathways/ready-made';
export { type Asking, doneCalls, draftsLeft, readsLeft } from './pathways/steps-left';
export { EXCERPTS } from './pathways/unread';
export { promptHash } from './prompt-hash';
export { proposeFacts } from './propose-facts';
export { builtInAgents, readPrompt, readRoster } from './roster';
