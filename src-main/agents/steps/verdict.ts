// The only steps after the checks that see the dimension's statement. They see the findings, and no other evidence.
import type { Assessed } from '@shared/assessment';
import { z } from 'zod';
import { inline } from '../prompt-text';
import { unsourcedFigures } from '../unsourced';
import { courseOf, courseShape } from './course';
import { type Finding, isDanger, sharesSource } from './finding';
import { ceilingOf } from './limit';
import { LIKELIHOODS, heldWithin, scoreOf } from './score';
import { sentenceLine } from './sentences';
import { type Steps, type Subject, ask, closedStepOf, replyLike, stepOf, tagged } from './step';
import type { Weighed } from './weighing';

export type Verdict = Omit<Assessed, 'status' | 'evidence' | 'checks' | 'confidence'>;

function lineOf(found: Finding): string {
  const { kind, question, answer, finding, sentences } = found;
  if (kind === 'comparison')
    return `${isDanger(found) ? 'Danger' : 'Protection'}, calculated: ${finding} It is ${isDanger(found) ? 'not ' : ''}enough.`;
  if (kind === 'fact') return `${isDanger(found) ? 'Danger' : 'Protection'}: ${sentences.map(sentenceLine).join(' ')}`;
  return `${kind === 'weighing' ? 'Weighed' : 'Check'}: ${inline(question)} ${answer === 'yes' ? 'Yes' : 'No'}.`;
}

function findingsBlock(findings: Finding[], answers: Finding[]): string {
  // A fact that was weighed and changed nothing would only make the verdict waver.
  const stands = findings.some(({ kind, answer }) => kind === 'weighing' && answer === 'no');
  const shown = stands ? findings.slice(0, 1) : findings;
  const behind = answers.filter((answer) => shown.some((each) => sharesSource(answer, each)));
  const outcome = stands ? ['Weighed: the strongest fact against this does not overturn it.'] : [];
  return tagged('findings', [...[...shown, ...behind].map(lineOf), ...outcome]);
}

function givenOf(subject: Subject): string[] {
  const parameters = ['Parameters, which override any figure in the scenario:', ...subject.parameters];
  return [
    ...(subject.parameters.length > 0 ? [tagged('scenario', parameters)] : []),
    `<event>${inline(subject.dimension.statement)}</event>`,
  ];
}

/** `withCourse` asks also for the name, timing and dependencies, which no score depends on. */
export function* reachVerdict(
  subject: Subject,
  { findings, range }: Weighed,
  answers: Finding[],
  withCourse: boolean,
): Steps<Verdict> {
  const [given, found] = [givenOf(subject), findingsBlock(findings, answers)];
  const sentences = findings.flatMap((finding) => finding.sentences);
  const question = {
    name: 'verdict',
    given,
    lines: [
      'How likely is the event? Judge from the findings below alone. Trust what is calculated, and then what is weighed.',
      replyLike({
        summary: 'the findings, as one sentence of under 15 words',
        so: 'what that means for the event, in under 15 words',
        likelihood: 'negligible, low, medium, high or very high',
      }),
      // Last, or the model reasons from the parameters and forgets what it found.
      found,
    ],
    shape: { summary: z.string(), so: z.string() },
    sentences,
    replyTokens: 160,
  };
  const verdict = yield* ask(closedStepOf(subject, question, 'likelihood', LIKELIHOODS));
  const steps = [verdict.summary, verdict.so].filter(Boolean);

  const { horizon_days } = subject.case.scenario;
  const course = withCourse
    ? yield* ask(
        stepOf(subject, {
          name: 'course',
          given: [...given, found],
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
  const ceiling = ceilingOf(subject.dimension.statement);
  const sources = [
    ...given,
    found,
    ...answers.flatMap((each) => [each.question, ...each.sentences.map(sentenceLine)]),
    entity.overview,
    scenario.brief,
    String(horizon_days),
    // "A quarter" may fairly be retold as 25%.
    ceiling?.unit === '%' ? `${Math.round(ceiling.value)} ${ceiling.value.toFixed(1)}` : '',
  ];
  return {
    mechanism: { name: course.mechanism || subject.dimension.name, steps },
    precedent: '',
    assumptions: course.assumes.trim() ? [course.assumes] : [],
    ...courseOf(subject, course, sentences),
    ...heldWithin(range, scoreOf(verdict)),
    bounds_widened: false,
    ...unsourcedFigures(prose, sources),
  };
}
