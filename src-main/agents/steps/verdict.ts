// The only steps after the checks that see the dimension's statement. They see the findings, and no other evidence.
import type { Assessed } from '@shared/assessment';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { unsourcedFigures } from '../unsourced';
import { courseOf, courseShape } from './course';
import type { Finding } from './finding';
import { LIKELIHOODS, scoreOf } from './score';
import { sentenceLine } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, replyLike, stepOf, tagged } from './step';

export type Verdict = Omit<Assessed, 'status' | 'evidence' | 'checks' | 'confidence'>;

function lineOf({ kind, question, answer, finding, sentences }: Finding): string[] {
  if (kind === 'comparison') return [`Calculated: ${finding} It is ${answer === 'yes' ? 'enough' : 'not enough'}.`];
  if (kind === 'weighing')
    return [answer === 'yes' ? 'Weighed: the danger is removed.' : 'Weighed: the danger stands.'];
  const words = sentences.map(sentenceLine).join(' ');
  if (kind === 'fact') return [`${answer === 'danger' ? 'Danger' : 'Protection'}: ${words}`];
  return answer === 'not stated' ? [] : [`Check: ${inline(question)} ${answer === 'yes' ? 'Yes' : 'No'}.`];
}

function givenOf(subject: Subject, findings: Finding[]): string[] {
  const isQuiet = findings.every(({ kind, answer }) => kind === 'question' || answer === 'protection');
  const parameters = ['Parameters, which override any figure in the scenario:', ...subject.parameters];
  return [
    ...(subject.parameters.length > 0 ? [tagged('scenario', parameters)] : []),
    tagged('findings', [...findings.flatMap(lineOf), ...(isQuiet ? ['No fact showed a danger.'] : [])]),
    `<event>${inline(subject.dimension.statement)}</event>`,
  ];
}

/** `withCourse` asks also for the name, timing and dependencies, which no score depends on. */
export function* reachVerdict(
  subject: Subject,
  findings: Finding[],
  answers: Finding[],
  withCourse: boolean,
): Steps<Verdict> {
  const given = givenOf(subject, findings);
  const sentences = findings.flatMap((finding) => finding.sentences);
  const question = {
    name: 'verdict',
    given,
    lines: [
      'How likely is the event? Judge from the findings alone. Trust what is calculated, and then what is weighed.',
      replyLike({
        decisive: 'the finding that decides it, in under 15 words',
        so: 'what follows from it, in under 15 words',
        likelihood: 'negligible, low, medium, high or very high',
      }),
    ],
    shape: { decisive: z.string(), so: z.string() },
    sentences,
    replyTokens: 160,
  };
  const verdict = yield* ask(closedStepOf(subject, question, 'likelihood', LIKELIHOODS));
  const steps = [verdict.decisive, verdict.so].filter(Boolean);

  const { horizon_days } = subject.case.scenario;
  const course = withCourse
    ? yield* ask(
        stepOf(subject, {
          name: 'course',
          given,
          lines: [
            `You judged its likelihood ${verdict.choice}: ${inline(verdict.so)} If it came, between which days, from 0 to ${horizon_days}?`,
            replyLike({
              mechanism: 'its name, in two to four words',
              assumes: 'one thing that you took for granted, in under 12 words',
              depends_on: ['a supplier, counterparty or system that the findings name'],
              from_day: 0,
              to_day: horizon_days,
            }),
          ],
          shape: { mechanism: z.string(), assumes: z.string(), ...courseShape },
          sentences,
          replyTokens: 160,
        }),
      )
    : { mechanism: subject.dimension.name, assumes: '', depends_on: [], from_day: 0, to_day: horizon_days };

  const { entity, scenario } = subject.case;
  const prose = [course.mechanism, course.assumes, ...steps, ...answers.map(({ finding }) => finding)];
  const sources = [
    ...given,
    ...answers.flatMap((each) => [each.question, ...each.sentences.map(sentenceLine)]),
    entity.overview,
    scenario.brief,
    String(horizon_days),
  ];
  return {
    mechanism: { name: course.mechanism || subject.dimension.name, steps },
    precedent: '',
    assumptions: course.assumes.trim() ? [course.assumes] : [],
    ...courseOf(subject, course, sentences),
    ...scoreOf(verdict),
    bounds_widened: false,
    ...unsourcedFigures(prose, sources),
  };
}
