// Each agent takes its turn with a model, and every attempt is stored.
export { assess } from './assess';
export { ranOutOfAttempts } from './attempts';
export { replayParts } from './parts';
export { runPass } from './pass';
export { inCallOrder, readingOf } from './reading';
export { allowsSideBySide, callsAtOnce, startFirstProcesses } from './scheduling';
export { Session } from './session';
export { recordFor } from './without-evidence';
