// One agent's steps on one dimension, from scope to verdict.
import type { Assessed, Assessment } from '@shared/assessment';
import { unique } from '@shared/collections';
import { answerQuestion, chooseQuestions } from './checks';
import { compareFigures } from './comparison';
import { factsToRead, readFacts } from './facts';
import { FactList, type Finding, isDanger } from './finding';
import { findOtherRisks } from './other-risks';
import { isInScope } from './scope';
import { evidenceOf } from './sentences';
import type { Steps, Subject } from './step';
import { reachVerdict } from './verdict';
import { weigh } from './weighing';

/** Steps that no score depends on. Each is decided only when the task reaches it. */
export type Wants = (step: 'course' | 'other risk') => boolean;

export interface Outcome {
  answer: Assessment['dimensions'][string];
  other_risks: Assessment['other_risks'];
}

const NO_EVIDENCE: Outcome = {
  answer: {
    status: 'cannot_assess',
    reason: 'The documents do not say: nothing that it read bears on this.',
    ground: 'no_evidence',
  },
  other_risks: [],
};

/** It describes the evidence: how much of what the agent asked, the documents answered. */
function confidenceOf(findings: Finding[]): Assessed['confidence'] {
  const asked = findings.filter(({ kind }) => kind === 'question' || kind === 'comparison');
  const answered = asked.filter(({ answer }) => answer !== 'not stated').length;
  if (answered === 0) return 'low';
  return answered === asked.length && answered > 1 ? 'high' : 'medium';
}

export function* assessDimension(subject: Subject, wants: Wants): Steps<Outcome> {
  if (!(yield* isInScope(subject))) {
    const reason = `Outside its field, ${subject.agent.name}.`;
    return { answer: { status: 'cannot_assess', reason, ground: 'outside_field' }, other_risks: [] };
  }
  const questions = yield* chooseQuestions(subject);
  const facts = new FactList(factsToRead(subject, questions));
  const read = yield* readFacts(subject, facts.sentences);
  const { readings } = read;
  if (readings.length === 0) return NO_EVIDENCE;

  const answers: Finding[] = [];
  for (const question of questions) answers.push(yield* answerQuestion(subject, facts, question));
  const protections = readings.filter((reading) => !isDanger(reading)).flatMap(({ sentences }) => sentences);
  const comparison = yield* compareFigures(subject, facts, protections);
  const weighed = yield* weigh(subject, { ...read, answers, comparison });
  if (!weighed) return NO_EVIDENCE;
  const verdict = yield* reachVerdict(subject, weighed, answers, wants('course'));

  const checks = [...weighed.findings, ...answers];
  const cited = unique(checks.flatMap(({ sentences }) => sentences));
  const answer: Assessed = {
    status: 'assessed',
    evidence: cited.map(evidenceOf),
    ...verdict,
    confidence: confidenceOf(checks),
    checks: checks.map(({ sentences, ...check }) => ({
      ...check,
      evidence: sentences.map((each) => cited.indexOf(each)),
    })),
  };
  return { answer, other_risks: wants('other risk') ? yield* findOtherRisks(subject, facts.sentences) : [] };
}
