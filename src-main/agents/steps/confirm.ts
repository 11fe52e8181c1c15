// Asked to pick from a list, a small model takes some figure even when none fits: a holding for its loss, or last
// year's outflow for this one's. Shown that figure's sentence alone, it says so. So each pick is put to it again.
import { listed } from '@shared/format';
import { inline } from '../prompt-text';
import { isMoney } from './amounts';
import { type Figure, type Pick, type Picked, speakOfOneThing } from './figures';
import { type Steps, type Subject, ask, closedStepOf, replyLike } from './step';

const MOST_PICKS = 2;
const NAMES_A_DURATION = /time|duration|length|long|period|outage|delay|disrupt|interrupt|halt|stop/i;

type Role = 'shock' | 'buffer';

const QUESTIONS: Record<Role, (entity: string, label: string) => string> = {
  shock: (entity, label) => `In this scenario, could ${entity} lose, or have to pay out, the whole of this ${label}?`,
  buffer: (entity, label) => `Is this ${label} a reserve that ${entity} has, and can use to meet a loss or a payment?`,
};

/** The scenario's own figures are given. */
function needsConfirming(role: Role, figure: Figure): boolean {
  const isShare = role === 'shock' && figure.unit === '%' && figure.line.includes(`${figure.label} of `);
  return figure.sentence !== null && (isMoney(figure) || isShare);
}

/**
 * Asked about a length of time, a small model answers no whatever it measures. But when it was after something else, and
 * took a time only because nothing else was offered, its own description gives that away.
 */
function isMeantAsDuration({ measures, line }: Picked): boolean {
  return !measures || NAMES_A_DURATION.test(measures) || speakOfOneThing(measures, line);
}

function* fits(subject: Subject, role: Role, figure: Picked): Steps<boolean> {
  if (role === 'shock' && figure.unit === 'time') return isMeantAsDuration(figure);
  if (!needsConfirming(role, figure)) return true;
  const asked = QUESTIONS[role](inline(subject.case.entity.name), figure.label);
  const question = {
    name: 'figure',
    lines: [
      `<fact>${figure.line}</fact>`,
      `Topic: ${inline(subject.dimension.name)}. ${asked} ${replyLike({ answer: 'yes or no' })}`,
    ],
    shape: {},
    sentences: figure.sentence ? [figure.sentence] : [],
    replyTokens: 30,
  };
  return (yield* ask(closedStepOf(subject, question, 'answer', ['yes', 'no']))).choice === 'yes';
}

/** It often has the right sentence and the wrong figure in it. A row's other figures are only other periods. */
function neighbourOf({ sentence, label, unit }: Figure, offered: Figure[]): Figure[] {
  if (sentence?.headings !== '') return [];
  return offered
    .filter((other) => other.sentence === sentence && other.unit === unit && other.label !== label)
    .slice(0, 1);
}

/** Null when the model stands by none of its picks. */
export function* pickConfirmed(
  { subject, pick }: { subject: Subject; pick: Pick },
  role: Role,
  question: string,
  offered: Figure[],
): Steps<Picked | null> {
  const refused: string[] = [];
  for (let picks = 0; picks < MOST_PICKS; picks++) {
    const left = offered.filter(({ label }) => !refused.includes(label));
    const picked = yield* pick(role, picks === 0 ? question : `${question} It is not ${listed(refused)}.`, left);
    if (!picked) return null;
    for (const figure of [picked, ...neighbourOf(picked, left)].map((each) => ({ ...picked, ...each }))) {
      if (yield* fits(subject, role, figure)) return figure;
      refused.push(figure.label);
    }
  }
  return null;
}
